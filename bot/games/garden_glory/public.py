"""The public side of a game in words: the Planter Boxes, the news, the log and the result."""

from itertools import groupby

from bot.games.garden_glory import story, words
from bot.kit.game import Names
from bot.kit.results import game_note, place_text, shuffle_text
from bot.kit.text import counted, dotted, hand_size, lines, points
from bot.runtime.language import lazy, tr, tr_n
from engine.game import places
from engine.garden_glory import cards
from engine.garden_glory.cards import Token
from engine.garden_glory.position import Position
from engine.garden_glory.view import View

_YEARS_END = lazy("Year's end")


def header(view: View) -> str:
    position = view.position
    if position.to_act is None:
        return f"## 🌻 {dotted(_YEARS_END, game_note(view))}"
    heading = f"### {words.season_text(position.season)} · {round_text(position)}"
    return lines(heading, warning(position))


def round_text(position: Position) -> str:
    return tr("Round {round} of {rounds}", round=position.round + 1, rounds=position.setup.rounds)


def warning(position: Position) -> str | None:
    if not position.rounds_left:
        return tr("**Last round: sell what is ripe!**")
    return "-# " + tr("Hands are discarded after this round.") if position.season_ends else None


def board(view: View, names: Names) -> str:
    position = view.position
    if position.to_act is None:
        return lines(*(f"{line}\n{_sum(view, chair)}" for chair, line in _ranking(view, names)))
    rows = [words.bundle_line(bundle) for bundle in position.offers]
    for chair in position.order:
        seat, turn = position.seats[chair], "👉 " if chair == position.to_act else ""
        holdings = [hand_size(seat.held), *counted(map(words.token_text, seat.tokens))]
        if seat.bundles:
            holdings.append(tr_n("{count} Bundle", "{count} Bundles", len(seat.bundles)))
        rows += [
            f"{turn}**{names[chair]} · {points(seat.score)}**",
            lines(*(words.growing_text(plant) for plant in seat.box if plant))
            or tr("An empty box"),
            dotted(*holdings),
        ]
    return lines(*rows)


def news(view: View, names: Names) -> str:
    position = view.position
    if position.to_act is None:
        return lines(*(line for _, line in _ranking(view, names)))
    # One round of Turns, up to the current one if that has begun.
    since = position.turn - position.setup.players + story.begun(view)
    deeds, everyone = story.credited(view, names)
    turns = story.turns(deed for deed in deeds if deed.turn >= since)
    return lines(*(f"-# {story.brief_text(turn, everyone)}" for turn in turns))


def details(view: View, names: Names) -> str:
    position = view.position
    pile = tr_n("{count} card to draw.", "{count} cards to draw.", position.pile)
    if position.sold:
        pile += " " + tr("Sold, to refill it: {cards}.", cards=words.plant_names(position.sold))
    supply = " · ".join(f"{words.token_text(token)} {position.supply(token)}" for token in Token)
    claimed = [
        f"**{names[chair]}** · {', '.join(map(words.bundle_text, bundles))}"
        for chair in position.order
        if (bundles := position.seats[chair].bundles)
    ]
    return lines(
        f"### {words.season_text(position.season)} · {tr('The pile')}",
        pile,
        "### " + tr("Bundles and Planter Boxes"),
        board(view, names),
        lines("### " + tr("Bundles claimed"), *claimed) if claimed else None,
        "### " + tr("Tokens for sale"),
        supply,
        shuffle_text(view.setting.commitment, view.setting.seed),
    )


def log(view: View, names: Names) -> list[str]:
    setup = view.position.setup
    played, everyone = story.credited(view, names)
    rounds = []
    for round_, deeds in groupby(played, lambda deed: deed.turn // setup.players):
        season = words.season_text(setup.season(round_))
        number = tr("Round {round}", round=round_ + 1)
        told = (story.full_text(turn, everyone) for turn in story.turns(deeds))
        rounds.append(lines(f"### {season} · {number}", *told))
    if view.position.to_act is None:
        rounds.append(f"### {_YEARS_END}\n{board(view, names)}")
    return rounds


def _ranking(view: View, names: Names) -> list[tuple[int, str]]:
    scores = view.position.scores
    ranks = places(scores)
    return [
        (chair, f"{place_text(ranks[chair], ranks)} **{names[chair]} · {scores[chair]}**")
        for chair in sorted(view.position.order, key=ranks.__getitem__)
    ]


def _sum(view: View, chair: int) -> str:
    earned = view.earnings(chair)
    parts = [
        # Translators: The parts of a final score: "Start 5 + plants 80 + Bundles 16 − tokens 6".
        tr("Start {points}", points=cards.STARTING_POINTS),
        tr("plants {points}", points=earned.plants),
    ]
    parts += [tr("Bundles {points}", points=earned.bundles)] if earned.bundles else []
    parts += [tr("Boosts {points}", points=earned.boosts)] if earned.boosts else []
    spent = " − " + tr("tokens {points}", points=earned.spent) if earned.spent else ""
    return f"-# {' + '.join(parts)}{spent}"
