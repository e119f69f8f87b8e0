"""The public side of a game in words: the board, the news, the log and the result."""

from collections.abc import Iterable
from itertools import groupby

from bot.games.treasure import story, words
from bot.kit.game import Names
from bot.kit.phrases import Sentences
from bot.kit.results import game_note, ranking_text, shuffle_text
from bot.kit.text import dotted, hand_size, joined, lines, sentences, times, wins
from bot.runtime.language import tr, tr_as, tr_n
from engine.treasure.cards import Card
from engine.treasure.view import View

_DEALT = Sentences("treasure", "dealt", ("who",))


def header(view: View) -> str:
    if view.to_act is None:
        return "## 💎 " + dotted(tr("The game is won"), game_note(view))
    return f"### {tr('Round {round}', round=view.round)} · {words.race(view.options.target)}"


def board(view: View, names: Names) -> str:
    rows = []
    for chair, seat in enumerate(view.seats):
        facts = [hand_size(seat.cards), *words.seat_states(seat)]
        if won := view.setting.wins[chair]:
            facts.append(f"🏆 {wins(won)}")
        turn = "👉 " if chair == view.to_act else ""
        score = tr_n(
            "{found} of {count} Treasure",
            "{found} of {count} Treasures",
            view.options.target,
            found=seat.treasures,
        )
        rows += [
            f"{turn}**{names[chair]} · {score}**",
            f"{words.EMOJI[Card.TREASURE] * seat.treasures} {' · '.join(facts)}".lstrip(),
        ]
    # Translators: Cards in the deck. In the picture, about 18 letters fit.
    deck = tr_n("{count} to draw", "{count} to draw", view.deck_count)
    discards = tr_n("{count} discarded", "{count} discarded", len(view.discards))
    return lines(*rows, f"-# {deck} · {discards}")


def news(view: View, names: Names) -> str:
    view, everyone = story.credited(view, names)
    told = [f"-# {story.brief_text(turn, everyone)}" for turn in story.turns(view.recent)]
    if view.to_act is not None:
        return lines(*told, _near_win(view, names))
    return lines(*told, _result(view, names))


def details(view: View, names: Names) -> str:
    return lines(
        "### " + tr("Players"),
        board(view, names),
        "### " + tr("Still to be seen"),
        _pile(view.unseen().elements()),
        "-# " + tr("The Treasures and Traps are in the deck. The rest may be in a hand."),
        "### " + tr("Discards"),
        _pile(view.discards),
        "-# " + tr("They become the deck when it runs out."),
        shuffle_text(view.setting.commitment, view.setting.seed),
    )


def log(view: View, names: Names) -> list[str]:
    view, everyone = story.credited(view, names)
    dealt_to = (name.as_of(0) for name in names)
    pages = [lines("### " + tr("The deal"), *map(_dealt, dealt_to, view.dealt))]
    for index, events in groupby(view.events, lambda event: event.turn // len(view.seats)):
        told = (story.full_text(turn, everyone) for turn in story.turns(events))
        pages.append(lines("### " + tr("Round {round}", round=index + 1), *told))
    if view.to_act is None:
        pages.append(lines("### " + tr("Result"), _result(view, names)))
    return pages


def _near_win(view: View, names: Names) -> str | None:
    one_short = view.options.target - 1
    close = [name for name, score in zip(names, view.scores, strict=True) if score == one_short]
    if not close:
        return None
    if len(close) == 1:
        return tr("🚨 **{who}** needs just one more!", who=close[0])
    # Translators: Two or more people, who each lack one Treasure.
    return tr("🚨 **{people}** need just one more!", people=joined(close))


def _result(view: View, names: Names) -> str:
    return ranking_text(names, view.scores, words.treasures)


def _dealt(name: object, shown: tuple[int, int]) -> str:
    treasures, traps = shown
    began = _DEALT.say("treasures", treasures, who=name)
    return sentences(began, _DEALT.say("traps", traps, who=name) if traps else None)


def _pile(cards: Iterable[Card]) -> str:
    kinds = (f"{words.card_text(card)}{times(n)}" for card, n in words.tally(cards).items())
    return ", ".join(kinds) or tr_as("no cards", "None")
