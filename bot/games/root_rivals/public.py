"""The public side of a Season in words: the gardens, the news, the log and Harvest Day."""

from itertools import groupby

from bot.games.root_rivals import turns, words
from bot.kit.game import Names
from bot.kit.icons import icon
from bot.kit.results import place_text, shuffle_text
from bot.kit.text import dotted, joined, labelled, lines, ordinal, points, times
from bot.runtime.language import lazy, number, tr, tr_as, tr_n
from engine.game import places
from engine.root_rivals import cards, stakes
from engine.root_rivals.legality import Reason
from engine.root_rivals.match import Gardener, MatchView

LAST_CHANCE = lazy("**{emoji} LAST CHANCE TO CRAFT**", emoji=words.CRAFT_EMOJI)


def header(view: MatchView) -> str:
    if view.season.to_act is None:
        return f"## 🌾 {dotted(tr('Harvest Day'), words.season_note(view))}"
    heading = dotted(words.week_text(view.season.week), words.season_note(view))
    crafting_ends = view.season.week == cards.LAST_CRAFT_WEEK
    return lines(f"### {heading}", LAST_CHANCE if crafting_ends else None)


def board(view: MatchView, names: Names) -> str:
    season, rows = view.season, []
    if season.to_act is not None:
        rows.append("🟩" * (season.week - 1) + "🟨" + "⬜" * (cards.WEEKS - season.week) + "🌾")
    for index, name in enumerate(words.in_order(view, names)):
        garden, gardener = season.gardens[index], view.gardeners[index]
        turn = "👉 " if index == season.to_act else ""
        plots = (labelled(number, words.plot_text(p)) for number, p in enumerate(garden.plots, 1))
        style = [words.personality_text(gardener.personality)] if gardener.personality else []
        facts = [words.gardener_text(index), *_standing(gardener), *style, *words.bonuses(garden)]
        rows += [
            f"{turn}**{name} · {points(garden.score)}**",
            " · ".join(plots),
            f"-# {' · '.join(facts)}",
        ]
    return lines(*rows)


def news(view: MatchView, names: Names) -> str:
    ordered, season = words.in_order(view, names), view.season
    told = [f"-# {turns.told(event, ordered)}" for event in season.events[-cards.GARDENERS :]]
    for name, rival in zip(ordered, view.gardeners, strict=True):
        if season.week == 1 and rival.switched and rival.personality:
            new = words.personality_text(rival.personality)
            rethink = tr(
                "{who} has had a rethink. New personality: {personality}.",
                who=name,
                personality=new,
            )
            told.append(f"-# {rethink}")
    return lines(*told, _harvest(view, names) if season.to_act is None else None)


def details(view: MatchView, names: Names) -> str:
    season = view.season
    pile = [f"{words.card_text(c)}{times(n)}" for c, n in words.tally(season.discards).items()]
    rivals = [
        f"**{name}** · {words.personality_text(style)}\n-# {words.HABITS[style]}"
        for name, gardener in zip(words.in_order(view, names), view.gardeners, strict=True)
        if (style := gardener.personality)
    ]
    prizes = ", ".join(f"**{ordinal(n)}** {prize}" for n, prize in enumerate(stakes.PRIZES, 1))
    deck = tr_n("{count} card to draw.", "{count} cards to draw.", season.deck_count)
    return lines(
        f"### 🗑️ {tr('Discards')}",
        ", ".join(pile) or tr_as("discards", "None"),
        f"-# {deck} {tr('Discards go back in as each Week ends.')}",
        f"### {tr('Gardens')}\n{board(view, names)}",
        _workbenches(view, names),
        lines(f"### {tr('Rivals')}", *rivals) if rivals else None,
        f"### {icon('kit/coin')} {tr('Prizes')}",
        tr("{gold} GP", gold=prizes),
        shuffle_text(view.commitment, view.seed),
    )


def log(view: MatchView, names: Names) -> list[str]:
    ordered = words.in_order(view, names)
    weeks = [
        lines(
            f"### {tr('Week {week}', week=week)}",
            *(turns.told(event, ordered, full=True) for event in played),
        )
        for week, played in groupby(view.season.events, lambda event: event.week)
    ]
    if view.season.to_act is None:
        results = _harvest(view, names, purses=False)
        shuffle = shuffle_text(view.commitment, view.seed)
        weeks.append(lines(f"### {tr('Harvest Day')}", results, shuffle))
    return weeks


def standings(view: MatchView, names: Names) -> str:
    rows = sorted(
        zip(words.in_order(view, names), view.gardeners, strict=True),
        key=lambda row: (row[1].out, -row[1].purse, -row[1].trophies),
    )
    finished = view.season_number - (view.season.to_act is not None)
    told = [tr_n("{count} Season played.", "{count} Seasons played.", finished)]
    if finished < view.season_number:
        told.append(tr("One more was called off, and its antes returned."))
    told.append(tr("The richest purse wins, and trophies break a tie."))
    return lines(
        *(f"**{name}** · {' · '.join(_standing(gardener))}" for name, gardener in rows),
        f"-# {' '.join(told)}",
    )


def empty_chair(view: MatchView) -> str:
    return tr(
        "The ante is {ante} GP. Play on with a fresh {purse} GP in that chair, or end the Match.",
        ante=stakes.ANTE,
        purse=view.buy_in,
    )


def _workbenches(view: MatchView, names: Names) -> str | None:
    rows = [
        " · ".join([f"**{name}**", words.uses_left(made), *map(words.card_text, made)])
        for gardener, name in enumerate(words.in_order(view, names))
        if (made := view.season.workbench_of(gardener)) is not None
    ]
    heading = f"### {words.WORKBENCH_EMOJI} {words.WORKBENCH}"
    closing = f"-# {words.REFUSALS[Reason.WORKBENCH_CLOSED]}"
    return lines(heading, *rows, closing) if rows else None


def _harvest(view: MatchView, names: Names, *, purses: bool = True) -> str:
    scores, ordered = view.season.scores, words.in_order(view, names)
    ranks, prizes, rows = places(scores), stakes.payouts(scores), []
    for index in sorted(range(cards.GARDENERS), key=ranks.__getitem__):
        garden, rank = view.season.gardens[index], ranks[index]
        parts = [words.plant_text(plot) for plot in garden.plots if plot.plant]
        if garden.biodiverse:
            parts.append(f"{tr('Biodiversity')} {cards.BIODIVERSITY}")
        place = place_text(rank, ranks)
        won = f"+{words.gold(prizes[index])}"
        if purses:
            # Translators: A prize, and the purse that it went into: "+13 GP, now 23".
            won = tr("{prize}, now {purse}", prize=won, purse=number(view.gardeners[index].purse))
        rows += [
            f"{place} **{ordered[index]} · {scores[index]}** · {won}",
            f"-# {' + '.join(parts) or tr('Nothing grown')}",
        ]
    # By rank, the prize of the last who has it, which never holds a spare coin.
    smallest = dict(zip(ranks, prizes, strict=True))
    odd = [ordered[index] for index, rank in enumerate(ranks) if prizes[index] > smallest[rank]]
    if odd:
        spare = tr("A tie's spare coins go to whoever played first: {names}.", names=joined(odd))
        rows.append(f"-# {spare}")
    return lines(*rows)


def _standing(gardener: Gardener) -> list[str]:
    facts = [f"{icon('kit/coin')} {words.gold(gardener.purse)}"]
    if gardener.trophies:
        facts.append(f"🏆 {words.trophies(gardener.trophies)}")
    # Translators: Said of a gardener whose purse is too small to play on with.
    return [*facts, tr_as("gardener", "out")] if gardener.out else facts
