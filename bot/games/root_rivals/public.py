"""The public side of a Season in words: the gardens, the news, the log and Harvest Day."""

from itertools import groupby

from bot.games.root_rivals import words
from bot.kit.game import Names
from bot.kit.results import place_text, shuffle_text
from bot.kit.text import counted, joined, lines, ordinal, times
from engine.game import places
from engine.root_rivals import cards, stakes
from engine.root_rivals.effects import events
from engine.root_rivals.match import Gardener, MatchView

LAST_CHANCE = f"**{words.CRAFT_EMOJI} LAST CHANCE TO CRAFT**"


def header(view: MatchView) -> str:
    crafting_ends = view.season.week == cards.LAST_CRAFT_WEEK
    return lines(heading(view), LAST_CHANCE if crafting_ends else None)


def heading(view: MatchView) -> str:
    if view.season.to_act is None:
        return f"## 🌾 Harvest Day · Season {view.season_number}"
    week = f"### Week {view.season.week} of {cards.WEEKS}"
    return week if view.season_number == 1 else f"{week} · Season {view.season_number}"


def board(view: MatchView, names: Names) -> str:
    season, rows = view.season, []
    if season.to_act is not None:
        rows.append("🟩" * (season.week - 1) + "🟨" + "⬜" * (cards.WEEKS - season.week) + "🌾")
    for index, name in enumerate(words.in_order(view, names)):
        garden, gardener = season.gardens[index], view.gardeners[index]
        turn = "👉 " if index == season.to_act else ""
        plots = (f"{number}: {words.plot_text(p)}" for number, p in enumerate(garden.plots, 1))
        style = [words.personality_text(gardener.personality)] if gardener.personality else []
        facts = [f"Gardener {index + 1}", *_standing(gardener), *style, *words.bonuses(garden)]
        rows += [
            f"{turn}**{name} · {counted(garden.score, 'point')}**",
            " · ".join(plots),
            f"-# {' · '.join(facts)}",
        ]
    return lines(*rows)


def news(view: MatchView, names: Names) -> str:
    if view.season.to_act is None:
        return lines(latest_moves(view, names), _harvest(view, names))
    rethinks = (
        f"-# {name} has had a rethink, and is now a {words.personality_text(rival.personality)}."
        for name, rival in zip(words.in_order(view, names), view.gardeners, strict=True)
        if view.season.week == 1 and rival.switched and rival.personality
    )
    return lines(latest_moves(view, names), *rethinks)


def latest_moves(view: MatchView, names: Names) -> str:
    ordered, latest = words.in_order(view, names), events(view.season.moves)[-cards.GARDENERS :]
    return lines(*(f"-# {words.event_text(event, ordered)}" for event in latest))


def details(view: MatchView, names: Names) -> str:
    season = view.season
    pile = [f"{words.card_text(c)}{times(n)}" for c, n in words.tally(season.discards).items()]
    rivals = [
        f"**{name}** · {words.personality_text(style)}: {words.PERSONALITIES[style].habit}"
        for name, gardener in zip(words.in_order(view, names), view.gardeners, strict=True)
        if (style := gardener.personality)
    ]
    prizes = ", ".join(f"{ordinal(n)} {prize}" for n, prize in enumerate(stakes.PRIZES, 1))
    return lines(
        f"### 🗑️ Discards\n{', '.join(pile) or 'None'}",
        f"-# {counted(season.deck_count, 'card')} to draw. Discards go back in as each Week ends.",
        f"### Gardens\n{board(view, names)}",
        lines("### Rivals", *rivals) if rivals else None,
        f"### 🪙 Prizes\n{prizes} GP",
        f"-# {shuffle_text(view.commitment, view.seed)}",
    )


def log(view: MatchView, names: Names) -> list[str]:
    ordered = words.in_order(view, names)
    weeks = [
        lines(f"### Week {week}", *(words.event_text(event, ordered, full=True) for event in turns))
        for week, turns in groupby(events(view.season.moves), lambda event: event.week)
    ]
    if view.season.to_act is None:
        shuffle = f"-# {shuffle_text(view.commitment, view.seed)}"
        weeks.append(lines("### Harvest Day", _harvest(view, names, purses=False), shuffle))
    return weeks


def standings(view: MatchView, names: Names) -> str:
    rows = sorted(
        zip(words.in_order(view, names), view.gardeners, strict=True),
        key=lambda row: (row[1].out, -row[1].purse, -row[1].trophies),
    )
    finished = view.season_number - (view.season.to_act is not None)
    told = [f"{counted(finished, 'Season')} played."]
    if finished < view.season_number:
        told.append("One more was called off, and its antes returned.")
    told.append("The richest purse wins, and trophies break a tie.")
    return lines(
        *(f"**{name}** · {' · '.join(_standing(gardener))}" for name, gardener in rows),
        f"-# {' '.join(told)}",
    )


def _harvest(view: MatchView, names: Names, *, purses: bool = True) -> str:
    scores, ordered = view.season.scores, words.in_order(view, names)
    ranks, prizes, rows = places(scores), stakes.payouts(scores), []
    for index in sorted(range(cards.GARDENERS), key=ranks.__getitem__):
        garden, rank = view.season.gardens[index], ranks[index]
        parts = [words.plant_text(plot) for plot in garden.plots if plot.plant]
        if garden.biodiverse:
            parts.append(f"Biodiversity {cards.BIODIVERSITY}")
        place = place_text(rank, ranks)
        purse = f", now {view.gardeners[index].purse}" if purses else ""
        rows += [
            f"{place} **{ordered[index]} · {scores[index]}** · +{prizes[index]} GP{purse}",
            f"-# {' + '.join(parts) or 'Nothing grown'}",
        ]
    odd = [i for i, rank in enumerate(ranks) if prizes[i] > min(_tied(prizes, ranks, rank))]
    if odd:
        earliest = joined(ordered[index] for index in odd)
        rows.append(f"-# A tie's spare coins go to whoever played first: {earliest}.")
    return lines(*rows)


def _tied(prizes: list[int], ranks: list[int], rank: int) -> list[int]:
    return [prize for prize, other in zip(prizes, ranks, strict=True) if other == rank]


def _standing(gardener: Gardener) -> list[str]:
    facts = [f"🪙 {gardener.purse} GP"]
    if gardener.trophies:
        facts.append(f"🏆 {counted(gardener.trophies, 'trophy', 'trophies')}")
    return [*facts, "out"] if gardener.out else facts
