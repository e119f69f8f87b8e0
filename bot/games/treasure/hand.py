"""The hand's menu. Its steps are "" and a card that can be played in more than one way."""

from itertools import groupby

from bot.games.treasure import choices, words
from bot.games.treasure.recap import recap
from bot.kit.game import Beside, Names
from bot.kit.icons import icon
from bot.kit.screen import Button, Part, Style, back_button, move_button, step_button
from bot.kit.text import dotted, labelled, lines, or_spoken, times
from bot.runtime.language import Text, tr
from engine.treasure.cards import Card
from engine.treasure.moves import DRAW, Move
from engine.treasure.view import View

_DEPEND_ON_RIVAL = (Card.STEAL, Card.SWAP_HANDS)
_MOST_SHORTCUTS = 3  # More buttons than this would not fit on the screen.


def menu(
    view: View, names: Names, step: str, beside: Beside = Beside.NOTHING, *, slow: bool = False
) -> list[Part]:
    overview = _overview(view, names, beside, slow=slow)
    round_ = tr("Round {round}", round=view.round) if beside is Beside.PICTURE else None

    def headed(title: str) -> str:
        return lines(overview, dotted(f"**{title}**", round_))

    if view.to_act != view.me:
        return [lines(headed(tr("Your hand")), *_held(view))]
    if not view.drawn:
        text = lines(headed(tr("Your Turn")), *_held(view))
        return [text, [move_button(words.DRAW_LABEL, DRAW, icon("treasure/card"))]]

    legal = view.situation.legal_moves()
    plays = {card: [move for move in legal if move.card is card] for card in words.tally(view.hand)}
    for card, moves in plays.items():
        if step == card and moves:
            return (_gifts if card is Card.TRADE else _targets)(view, names, card, moves)
    if len({move.card for move in legal}) == 1 and 1 < len(legal) <= _MOST_SHORTCUTS:
        return _one_card(view, names, headed(tr("Play your card")), legal)
    return _cards(view, names, headed(tr("Play a card")), plays)


def _cards(view: View, names: Names, top: str, plays: dict[Card, list[Move]]) -> list[Part]:
    playable, buttons = [], []
    for card, moves in plays.items():
        count, emoji = view.hand.count(card), words.EMOJI[card]
        if len(moves) == 1:
            # One tap plays a card that has only one use, so its line must say what will happen.
            gist = choices.effect(view, moves[0]) if card in _DEPEND_ON_RIVAL else words.GISTS[card]
            playable.append(_card_line(card, count, gist))
            buttons.append(move_button(choices.summary(moves[0], names), moves[0], emoji))
        elif moves:
            playable.append(_card_line(card, count, words.GISTS[card]))
            buttons.append(step_button(f"{words.NAMES[card]}…", card, emoji, Style.MAIN))
    return [lines(top, *playable, *_idle(view)), buttons]


def _one_card(view: View, names: Names, top: str, moves: list[Move]) -> list[Part]:
    """With one card to play, there is no card to choose: ask at once how to play it."""
    card = moves[0].card
    assert card is not None
    line = _card_line(card, view.hand.count(card), words.GISTS[card])
    buttons = [move_button(choices.shortcut(view, move, names), move) for move in moves]
    return [lines(top, line, *_idle(view)), buttons]


def _idle(view: View) -> list[str]:
    playable = {move.card for move in view.situation.legal_moves()}
    return [
        labelled(f"-# {words.card_text(card)}{times(count)}", choices.why_not(view, card))
        for card, count in words.tally(view.hand).items()
        if card not in playable
    ]


def _targets(view: View, names: Names, card: Card, moves: list[Move]) -> list[Part]:
    # One button per row, so that a phone never cuts a label short.
    rows = [
        [move_button(labelled(names[move.rival].short, choices.effect(view, move)), move)]
        for move in moves
        if move.rival is not None
    ]
    return [_card_line(card, 1, words.GISTS[card]), *rows, [back_button()]]


def _gifts(view: View, names: Names, card: Card, moves: list[Move]) -> list[Part]:
    """A Trade's rival and gift are chosen together, in one tap."""
    parts: list[Part] = [_card_line(card, 1, tr("take a random card"))]
    for rival, group in groupby(moves, lambda move: move.rival):
        assert rival is not None
        trades = list(group)
        parts.append(f"**{names[rival]}** · {choices.effect(view, trades[0])}")
        parts.append([_gift_button(move.gift, move) for move in trades if move.gift])
    return [*parts, [back_button()]]


def _gift_button(gift: Card, move: Move) -> Button:
    return move_button(tr("Give {card}", card=words.NAMES[gift]), move, words.EMOJI[gift])


def _overview(view: View, names: Names, beside: Beside, *, slow: bool) -> str:
    """The top of the hand: what happened, how everyone stands, and what is left to draw."""
    news = recap(view, names, brief=beside is Beside.PICTURE, slow=slow)
    odds = f"-# {choices.odds(view)}"
    if beside is not Beside.NOTHING:
        return lines(*news, odds)
    round_ = tr("Round {round}", round=view.round)
    race = f"**{round_}** · {words.race(view.options.target)}"
    ranked = sorted(range(len(view.seats)), key=lambda chair: -view.scores[chair])
    standing = dotted(*(_seat_text(view, names, chair) for chair in ranked))
    return lines(*news, race, f"-# {standing}", odds)


def _seat_text(view: View, names: Names, chair: int) -> str:
    seat = view.seats[chair]
    held = or_spoken(
        f" {words.EMOJI[Card.TREASURE]}{seat.treasures}",
        labelled("", words.treasures(seat.treasures)),
    )
    who = f"**{tr('You')}{held}**" if chair == view.me else f"{names[chair]}{held}"
    return ", ".join([who, *words.seat_states(seat)])


def _held(view: View) -> list[str]:
    held = words.tally(view.hand)
    return [_card_line(card, n, words.GISTS[card]) for card, n in held.items()] or [
        "-# " + tr("No cards")
    ]


def _card_line(card: Card, count: int, gist: Text) -> str:
    return f"{words.EMOJI[card]} **{words.NAMES[card]}**{times(count)} · {gist}"
