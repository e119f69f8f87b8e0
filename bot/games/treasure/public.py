"""The public side of a game in words: the board, the news, the log and the result."""

from collections.abc import Iterable
from itertools import groupby

from bot.games.treasure import story, words
from bot.kit.game import Names
from bot.kit.results import ranking_text, shuffle_text, wins_text
from bot.kit.text import counted, joined, lines, times
from engine.treasure.cards import Card
from engine.treasure.view import View


def header(view: View) -> str:
    if view.to_act is None:
        return f"## 💎 Game {view.setting.number} is won"
    return f"### Round {view.round} · first to {view.options.target} Treasures"


def board(view: View, names: Names) -> str:
    rows = []
    for chair, seat in enumerate(view.seats):
        facts = [counted(seat.cards, "card"), *words.seat_states(seat)]
        if wins := view.setting.wins[chair]:
            facts.append(f"🏆 {counted(wins, 'win')}")
        turn = "👉 " if chair == view.to_act else ""
        rows += [
            f"{turn}**{names[chair]} · {seat.treasures} of {view.options.target} Treasures**",
            f"{'💎' * seat.treasures} {' · '.join(facts)}".lstrip(),
        ]
    return lines(*rows, f"-# {view.deck_count} to draw · {len(view.discards)} discarded")


def news(view: View, names: Names) -> str:
    told = [f"-# {story.brief_text(turn, names)}" for turn in story.turns(view.recent)]
    if view.to_act is not None:
        return lines(*told, _alarm(view, names))
    return lines(*told, _result(view, names), _shuffle(view))


def details(view: View, names: Names) -> str:
    return lines(
        f"### Players\n{board(view, names)}",
        f"### Still to be seen\n{_pile(view.unseen().elements())}",
        "-# The Treasures and Traps are in the deck. The rest may be in a hand.",
        f"### Discards\n{_pile(view.discards)}",
        "-# They become the deck when it runs out.",
        _shuffle(view),
    )


def log(view: View, names: Names) -> list[str]:
    pages = [lines("### The deal", *map(_dealt, names, view.dealt))]
    pages += [
        lines(
            f"### Round {index + 1}",
            *(story.full_text(turn, names) for turn in story.turns(events)),
        )
        for index, events in groupby(view.events, lambda event: event.turn // len(view.seats))
    ]
    return [*pages, f"### Result\n{_result(view, names)}"] if view.to_act is None else pages


def standings(view: View, names: Names) -> str:
    return wins_text(names, view.setting, finished=view.to_act is None)


def _shuffle(view: View) -> str:
    return f"-# {shuffle_text(view.setting.commitment, view.setting.seed)}"


def _alarm(view: View, names: Names) -> str | None:
    one_short = view.options.target - 1
    close = [name for name, score in zip(names, view.scores, strict=True) if score == one_short]
    if not close:
        return None
    if len(close) == 1:
        return f"🚨 **{close[0]}** needs just one more!"
    return f"🚨 **{joined(close)}** need just one more!"


def _result(view: View, names: Names) -> str:
    return ranking_text(names, view.scores, lambda count: counted(count, "Treasure"))


def _dealt(name: object, shown: tuple[int, int]) -> str:
    treasures, traps = shown
    began = f"**{name}** began with {counted(treasures, 'Treasure')}."
    return f"{began} **{name}** threw out {counted(traps, 'Trap')}." if traps else began


def _pile(cards: Iterable[Card]) -> str:
    kinds = (f"{words.FACES[card]}{times(n)}" for card, n in words.tally(cards).items())
    return ", ".join(kinds) or "None"
