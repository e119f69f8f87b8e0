"""The screens of /deck cards, and what a result says of the album."""

from collections.abc import Mapping, Sequence
from typing import Final, NamedTuple, Self

from bot.features.decks.album import AlbumCard
from bot.features.decks.screens import ALL
from bot.games.bonsai import card_text, words
from bot.games.bonsai.names import KINDS, card_name, element_name
from bot.kit.pages import Page
from bot.kit.pictures.faces import Mark
from bot.kit.screen import Button, Option, Picker, Picture, Screen
from bot.kit.text import Name, dotted, lines
from bot.runtime.language import tr
from bot.screens.extras import LINE_LIMIT, Extra
from data.bonsai.cards import CARDS
from data.bonsai.vocabulary import Element, Kind
from engine.bonsai.deckbuilding import needed

PAGE_SIZE: Final = 6
_SENTENCE_ROOM, _LEAST_ROOM = 35, 15  # characters, for the words around the cards and for the cards


class Query(NamedTuple):
    """What the gallery shows. Its controls carry one as their arg, or as each option's value."""

    kind: str = ""
    element: str = ""  # as in "gives fire" or "needs fire"
    page: int = 0
    card: str = ""  # the one that is looked at, if any

    def __str__(self) -> str:
        return ",".join(map(str, self))

    @classmethod
    def parse(cls, text: str) -> Self:
        kind, element, page, card = (text or str(cls())).split(",")
        return cls(kind, element, int(page), card if card in CARDS else "")

    def found(self) -> tuple[Page, list[str]]:
        keys = [key for key in CARDS if self._matches(key)]
        page = Page.of(len(keys), self.page, PAGE_SIZE)
        return page, [self.card] if self.card else keys[page.span]

    def _matches(self, key: str) -> bool:
        card = CARDS[key]
        elements = [f"gives {element.word}" for element in card.symbols]
        elements += [f"needs {element.word}" for element in Element if needed(card)[element]]
        return self.kind in ("", card.kind) and self.element in ("", *elements)


def marks(album: Sequence[AlbumCard]) -> dict[str, Mark]:
    held = {card.key: Mark.GILDED if card.gilded_in else Mark.ALBUM for card in album}
    return dict.fromkeys(CARDS, Mark.NONE) | held


def gallery(query: Query, marked: Mapping[str, Mark], picture: Picture | None) -> Screen:
    (page, keys), each = query.found(), list(marked.values())
    if query.card:
        card, back = CARDS[query.card], str(query._replace(card=""))
        text = None if picture else f"### {card_name(card.key)}\n{card_text.face(card)}"
        how = tr(
            "A card joins your album when you play it in a finished game. Win that game against a"
            " master or a person, and it is gilded."
        )
        told = lines(_mark_name(marked[card.key]), f"-# {how}")
        return Screen([picture, text, told, [Button(tr("Back"), "deck-cards", back, "↩️")]])
    progress = tr(
        "In your album: {count} of {total}. Gilded: {gilded}. Every card is always playable.",
        count=len(each) - each.count(Mark.NONE),
        total=len(each),
        gilded=each.count(Mark.GILDED),
    )
    listed = (
        "-# " + dotted(card_text.line(CARDS[key]), None if picture else _mark_name(marked[key]))
        for key in keys
    )
    closer = [Option(card_name(key), str(query._replace(card=key))) for key in keys]
    turning = [
        Button(button.label, button.verb, str(query._replace(page=int(button.arg))))
        for button in page.buttons("deck-cards")
    ]
    return Screen(
        [
            picture,
            lines(*listed, page.caption) or tr("No card is like that."),
            f"-# 📔 {progress}",
            Picker(tr("Look closer…"), "deck-cards", "card", closer) if keys else None,
            *_filters(query._replace(page=0)),
            [*turning, ALL],
        ]
    )


def _filters(query: Query) -> list[Picker]:
    def option(label: object, wanted: Query, emoji: str | None = None) -> Option:
        return Option(str(label), str(wanted), emoji=emoji, chosen=wanted == query)

    kinds = [option(tr("Every kind"), query._replace(kind=""))]
    kinds += [option(KINDS[k], query._replace(kind=k), words.KIND_EMOJI[k]) for k in Kind]
    elements = [option(tr("Every element"), query._replace(element=""))]
    for element, emoji in zip(Element, words.ELEMENT_EMOJI, strict=True):
        name = element_name(element)
        for use, label in (
            ("gives", tr("Gives {element}", element=name)),
            ("needs", tr("Needs {element}", element=name)),
        ):
            elements.append(option(label, query._replace(element=f"{use} {element.word}"), emoji))
    return [
        Picker(options[0].label, "deck-cards", arg, options)
        for arg, options in (("kind", kinds), ("element", elements))
    ]


def _mark_name(mark: Mark) -> str | None:
    return {Mark.ALBUM: "📔 " + tr("In your album"), Mark.GILDED: "✨ " + tr("Gilded")}.get(mark)


def news(albums: Sequence[tuple[Name, Sequence[AlbumCard]]], game: str) -> list[Extra]:
    """Each person has an equal part of a line's room, and cards that do not fit are counted."""
    joined, gilded = list[str](), list[str]()
    for name, album in albums:
        room = LINE_LIMIT // len(albums) - len(str(name)) - _SENTENCE_ROOM
        if cards := _named([card for card in album if card.joined_in == game], room):
            joined.append("-# 📔 " + tr("New in {name}'s album: {cards}", name=name, cards=cards))
        if cards := _named([card for card in album if card.gilded_in == game], room):
            gilded.append("-# ✨ " + tr("{name} gilded: {cards}", name=name, cards=cards))
    button = Button(tr("My album"), "deck-cards", emoji="📔") if joined or gilded else None
    return [Extra(lines(*joined), button), Extra(lines(*gilded))]


def _named(cards: Sequence[AlbumCard], room: int) -> str:
    return words.fitted((card_name(card.key) for card in cards), max(room, _LEAST_ROOM), ", ")
