"""Counters and pieces in words."""

import re
from collections.abc import Hashable, Iterable
from functools import lru_cache
from typing import Final

from bot.games.bonsai.names import card_name, element_name
from bot.kit.icons import icon
from bot.kit.phrases import read_phrases
from bot.kit.text import or_spoken, spoken, visual
from bot.runtime.language import current, tr, tr_as, tr_n
from data.bonsai.vocabulary import Counters, Element, Kind
from engine.bonsai import match, piles
from engine.bonsai.board import Board, Piece
from engine.bonsai.legality import Reason

ELEMENT_EMOJI: Final = tuple(icon(f"bonsai/{element.word}") for element in Element)
KIND_EMOJI: Final = {kind: icon(f"bonsai/{kind}") for kind in Kind}
REFUSALS: Final = read_phrases("bonsai", "refusals", Reason, match=match, piles=piles)


def quantity(amount: object, element: Element) -> str:
    # Translators: A number of counters, as in "2 Fire" or "1–3 Water". It is the {counters} of many
    # sentences, alone or in a list. Choose a form that needs no plural and no case, such as
    # "{element} ×{amount}".
    return tr_as("counters", "{amount} {element}", amount=amount, element=element_name(element))


def counters(amounts: Counters) -> str:
    """Counters as in "🔥2 Fire 💧1 Water", which still reads well without its emoji."""
    return or_spoken(" ", ", ").join(
        ELEMENT_EMOJI[e] + quantity(amounts[e], e).replace(" ", "\u00a0")
        for e in piles.present(amounts)
    )


def icons(amounts: Counters) -> str:
    """Counters as in "🔥2 💧1", and in text-only mode as `plainly` gives them."""
    shown = (f"{ELEMENT_EMOJI[e]}{abs(amounts[e])}" for e in piles.present(amounts))
    return or_spoken(" ".join(shown), plainly(amounts))


def with_icons(text: str) -> str:
    """A card's words, with each "2 Fire" as `icons` gives it. A form that is declined stays."""
    return _with_icons(text, current())


@lru_cache(maxsize=1024)
def _with_icons(text: str, language: Hashable) -> str:
    for element, emoji in zip(Element, ELEMENT_EMOJI, strict=True):
        written = re.escape(quantity("AMOUNT", element)).replace("AMOUNT", r"(\+?\d+(?:–\d+)?)")
        text = re.sub(rf"{written}\b", or_spoken(rf"{emoji}\1", r"\g<0>"), text)
    return text


def plainly(amounts: Counters) -> str:
    """Counters as in "2 Fire, 1 Water". A loss reads like a gain: the sentence says which it is."""
    return ", ".join(quantity(abs(n), Element(e)) for e, n in enumerate(amounts) if n)


def pool(amounts: Counters, *, short: bool = False) -> str:
    if not any(amounts):
        return tr("The pool is empty.")
    # Translators: A player's store of counters, which pays for cards and feeds Trees.
    return tr("Pool: {counters}", counters=(icons if short else counters)(amounts))


def piece_name(board: Board, piece: Piece) -> str:
    """A piece's card, with the piece's number if its owner has several of that card."""
    alike = sum(other.card == piece.card for other in board.pieces_of(piece.chair))
    return f"{card_name(piece.card)} #{piece.id}" if alike > 1 else card_name(piece.card)


def garden(index: int) -> str:
    return tr("Garden {garden}", garden=index + 1)


def fitted(items: Iterable[str], limit: int, between: str = "\n") -> str:
    """Join whole items, and a count of those left out, in at most `limit` characters."""
    listed = list(items)
    for kept in range(len(listed), -1, -1):
        left_out = len(listed) - kept
        rest = [tr_n("({count} more)", "({count} more)", left_out)] if left_out else []
        text = between.join([*listed[:kept], *rest])
        if len(visual(text)) <= limit and len(spoken(text)) <= limit:
            return text
    return ""
