"""The hand's screens below its first one.

Their steps are "card KEY [TARGET]", "arm KEY [TARGET]", "cards [FIRST]", "gardens",
"piece ID [arm]", "offer [ID [TAKER]]", "armed" and "confirm MOVE".
"""

from collections import Counter
from collections.abc import Sequence
from typing import Final

from bot.games.bonsai import card_text, controls, growing, words
from bot.games.bonsai.choices import BonsaiChoices
from bot.games.bonsai.controls import CONFIRM
from bot.games.bonsai.names import BRIEFS, card_name
from bot.games.bonsai.pictures.faces import card_face
from bot.games.bonsai.public import piece_line
from bot.kit.screen import Faces, Part, Style, back_button, move_button, step_button
from bot.kit.text import lines, literal, points
from bot.runtime.language import lazy, tr, tr_as
from data.bonsai.cards import CARDS
from engine.bonsai import legality, piles
from engine.bonsai.board import Piece
from engine.bonsai.moves import Move, Verb, parse_move
from engine.game import MalformedError

CARD, ARM, GARDENS, PIECE, OFFER, ARMED = "card", "arm", "gardens", "piece", "offer", "armed"
CARDS_HELD: Final = "cards"
SEE_CARDS: Final = step_button(lazy("See my cards"), CARDS_HELD)

_FACES_A_PAGE: Final = 12
_MOST_ADDED: Final = 5  # the most offered of each element, so that all five fit in a menu
_MY_ROOM, _RIVALS_ROOM = 1200, 1600  # characters


def deeper(choices: BonsaiChoices, step: str) -> list[Part] | None:
    kind, subject, detail, *_ = (*step.split(), "", "", "")
    mine = {str(piece.id): piece for piece in choices.pieces}
    if kind in (CARD, ARM) and subject in choices.me.hand:
        return _card(choices, subject, detail, arming=kind == ARM or not choices.my_turn)
    if kind == CARDS_HELD and choices.me.hand:
        return _faces(choices.me.hand, int(subject) if subject.isdecimal() else 0)
    if kind == GARDENS:
        return _gardens(choices)
    if kind == PIECE and subject in mine:
        return _piece(choices, mine[subject], arming=detail == ARM or not choices.my_turn)
    if kind == OFFER and (ready := givers(choices)):
        giver = mine.get(subject, None if subject or ready[1:] else ready[0])
        if giver in ready:
            return _offer(choices, giver, mine.get(detail))
        return [controls.piece_menu(choices, tr("Which one gives?"), OFFER, ready), [back_button()]]
    if kind == ARMED and choices.armed:
        moves = [move.disarmed for move in choices.armed]
        heading, secret = tr_as("heading", "Armed"), tr("Nobody sees these until they fire.")
        offered = controls.offered(choices, moves, choices.summary, tr("Disarm…"))
        return [f"### ⚡ {heading}\n-# {secret}", *offered, [back_button()]]
    if kind == CONFIRM:
        return _confirm(choices, step.removeprefix(CONFIRM))
    return None


def givers(choices: BonsaiChoices) -> list[Piece]:
    """The Ornaments that can give counters now."""
    return [p for p in choices.pieces if p.id in choices.board.offers and _takers(choices, p)]


def _takers(choices: BonsaiChoices, giver: Piece) -> list[Piece]:
    return [piece for piece in choices.pieces if legality.offers(choices.board, giver, [piece])]


def _card(choices: BonsaiChoices, key: str, target: str, *, arming: bool) -> list[Part]:
    card, moves = CARDS[key], choices.uses(key, arming=arming)
    face = f"### {words.KIND_EMOJI[card.kind]} {card_name(key)}\n{card_text.face(card)}"
    here = f"{ARM if arming else CARD} {key}"
    aimed = [move for move in moves if str(move.piece) == target]
    last = [back_button(here if aimed else "")]
    if armed := next((move for move in choices.armed if move.card == key), None):
        last.append(move_button(tr("Disarm"), armed.disarmed, "⚡", Style.PLAIN))
    elif not arming and choices.uses(key, arming=True):
        if card.when and not moves:
            return _card(choices, key, target, arming=True)  # Arming is all that can be done.
        last.append(step_button(tr("Arm it"), f"{ARM} {key}", "⚡"))
    if armed and moves == [armed.armed]:
        moves = []
    if not moves:
        why = "⚡ " + tr("It is armed.") if armed else f"🚫 {choices.why_not(key, arming=arming)}"
        return [face, why, last]

    short = words.plainly(piles.shortfall(choices.me.pool, card.cost))
    unpaid = tr("It fires only if paid for, and your pool lacks {counters}.", counters=short)
    note = f"⚠️ {unpaid}" if short else None
    targets = [choices.board.pieces[n] for n in dict.fromkeys(m.piece for m in moves) if n]
    if card.most and targets[1:] and not aimed:
        return [face, note, controls.piece_menu(choices, tr("On which Tree?"), here, targets), last]

    def label(move: Move) -> str:
        plain = tr("Arm it") if arming else tr("Plant it") if card.stays else tr("Play it")
        return choices.particulars(move) or plain

    note = lines(note, tr("Choose how to arm it.") if arming and moves[1:] else None)
    return [face, note, *controls.offered(choices, aimed or moves, label, tr("Choose…")), last]


def _faces(hand: Sequence[str], start: int) -> list[Part]:
    held = sorted(Counter(hand).items())
    start = start if start < len(held) else 0  # The last page leads to the first.
    page, following = held[start : start + _FACES_A_PAGE], start + _FACES_A_PAGE
    more = [step_button(tr("More cards"), f"{CARDS_HELD} {following}")] if page != held else []
    return [
        Faces([card_face(key, copies=copies) for key, copies in page]),
        lines(*(f"-# {card_text.line(CARDS[key], copies)}" for key, copies in page)),
        [back_button(), *more],
    ]


def _gardens(choices: BonsaiChoices) -> list[Part]:
    """Every card in play with its text, and every pool."""
    board, parts = choices.board, list[Part]()
    for chair in board.order_from(choices.chair):
        gardener, mine = board.gardeners[chair], chair == choices.chair
        pieces = sorted(board.pieces_of(chair), key=lambda p: (p.garden, not p.is_tree, p.card))
        # Cards that are alike stand together, and only the last has their text.
        told = [
            lines(
                piece_line(board, piece),
                None if after and after.card == piece.card else _does(piece),
            )
            for piece, after in zip(pieces, [*pieces[1:], None], strict=False)
        ]
        name = tr("You") if mine else choices.names[chair]
        room = _MY_ROOM if mine else _RIVALS_ROOM // (len(board.gardeners) - 1)
        heading = f"### {name} · {points(gardener.score)}"
        garden = words.fitted(told, room) or "-# " + tr("Nothing is planted.")
        parts.append(lines(heading, words.pool(gardener.pool), garden))
        if mine:
            parts.append(controls.piece_menu(choices, tr("Tend my garden…"), PIECE, choices.pieces))
    return [*parts, [back_button()]]


def _does(piece: Piece) -> str | None:
    card = piece.printed
    return f"-# {str(BRIEFS[card.key]) or card_text.rules_text(card)}" if card.effects else None


def _piece(choices: BonsaiChoices, piece: Piece, *, arming: bool) -> list[Part]:
    pool = choices.me.pool
    text = lines(
        piece_line(choices.board, piece),
        card_text.rules_text(piece.printed),
        *(f"-# {size}" for size in growing.every_size(piece.piles) if piece.is_tree),
        words.pool(pool),
    )
    additions = [
        Move(Verb.ADD, piece=piece.id, counters=piles.only(element, amount))
        for element in piles.present(piece.piles)
        for amount in range(1, min(pool[element], _MOST_ADDED) + 1)
    ]
    moves, last = choices.balances(piece, arming=arming)[::-1], [back_button(GARDENS)]
    if not arming:
        moves += legality.digging(choices.board, piece) if piece.is_tree else []
        if choices.legal(additions, arming=True):
            last.append(step_button(tr("Arm a move"), f"{PIECE} {piece.id} {ARM}", "⚡"))
        if piece in givers(choices):
            emoji = words.KIND_EMOJI[piece.printed.kind]
            last.append(step_button(tr("Use it"), f"{OFFER} {piece.id}", emoji))
    adding = choices.legal(additions, arming=arming)
    start = f"{ARM} {Verb.ADD} #{piece.id}" if arming else f"{Verb.ADD} #{piece.id}"
    placeholder = tr("Arm: add counters…") if arming else tr("Add counters…")
    return [
        text,
        *controls.offered(choices, moves, choices.summary, tr("Balance or dig…")),
        *controls.menus(choices, adding, choices.summary, placeholder, start),
        None if additions or not any(pool) else "-# " + tr("Your pool has none of its elements."),
        last,
    ]


def _offer(choices: BonsaiChoices, giver: Piece, taker: Piece | None) -> list[Part]:
    text = lines(piece_line(choices.board, giver), f"-# {card_text.rules_text(giver.printed)}")
    possible, here = _takers(choices, giver), f"{OFFER} {giver.id}"
    if taker not in possible and possible[1:]:
        return [text, controls.piece_menu(choices, tr("Give to…"), here, possible), [back_button()]]
    moves = legality.offers(choices.board, giver, [taker] if taker in possible else possible)
    moves.sort(key=lambda move: (-choices.forecast(move).points, -sum(move.counters)))
    offered = controls.offered(choices, moves, choices.summary, tr("Move counters…"))
    return [text, *offered, [back_button(here if possible[1:] else "")]]


def _confirm(choices: BonsaiChoices, text: str) -> list[Part] | None:
    try:
        move = parse_move(text)
    except MalformedError:
        return None
    if move.verb is Verb.DECK or not choices.legal([move]):
        return None
    ahead = choices.forecast(move)
    return [
        lines(f"**{literal(choices.summary(move))}**", f"⚠️ {literal(ahead.text)}"),
        [move_button(tr("Do it anyway"), move, style=Style.DANGER), back_button()],
    ]
