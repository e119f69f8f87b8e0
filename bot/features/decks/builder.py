"""The screens of /deck build, and of testing a deck."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Final

from bot.features.decks import screens
from bot.features.decks.model import TEST_GAMES, SavedDeck
from bot.games.bonsai import card_text, words
from bot.games.bonsai.controls import MENU_LIMIT, description
from bot.games.bonsai.names import card_name, deck_name, element_name
from bot.kit.screen import Button, Option, Picker, Screen, Style
from bot.kit.text import joined, labelled, lines, literal, percent
from bot.runtime.language import lazy, tr
from data.bonsai.cards import CARDS, DECKS, LIMITS
from data.bonsai.vocabulary import Element, Kind
from engine.arena import interval
from engine.bonsai import deckbuilding

_SHORT: Final = 0.1  # of the deck: a smaller lack of an element is not worth a warning
_ADD_MENUS: Final = (
    (lazy("Add a Tree…"), (Kind.TREE,)),
    (lazy("Add an Ornament…"), (Kind.ORNAMENT,)),
    (lazy("Add a Tool or an Event…"), (Kind.TOOL, Kind.EVENT)),
)


def builder(deck: SavedDeck, touched: str = "") -> Screen:
    """`touched` is the card that was just added or removed. Its buttons do so again in one tap."""
    cards, number = deck.working, str(deck.id)
    held, full = Counter(cards), deck.is_full
    tip = tr("Add cards that you like. **Finish it for me** fills the rest, whenever you wish.")
    heading = lines(
        f"### 🗂️ {literal(deck.name)}",
        screens.contents(cards) or f"-# {screens.limits()} {tip}",
    )
    room = [] if full else [key for key in CARDS if held[key] < LIMITS.copies]
    menus = [
        menu
        for title, kinds in _ADD_MENUS
        for menu in _menus(deck, str(title), [k for k in room if CARDS[k].kind in kinds], 1)
    ]
    menus += _menus(deck, tr("Remove a card…"), [key for key in CARDS if held[key]], -1)
    steps = [
        Button(label, "deck-set", f"{number} step {touched} {held[touched] + change}", emoji)
        for label, change, emoji, possible in (
            (tr("One more"), 1, "➕", touched in room),
            (tr("One less"), -1, "➖", touched in held),
        )
        if possible
    ]
    onward = (
        [Button(tr("Save"), "deck-keep", number, "✅", Style.GO), screens.test_button(deck)]
        if full
        else [Button(tr("Finish it for me"), "deck-finish", number, "🪄", Style.MAIN)]
    )
    if not deck.cards:
        onward.append(Button(tr("Delete"), "deck-ask", number))
    elif deck.unsaved is not None:
        onward.append(Button(tr("Discard changes"), "deck-discard", f"{number} {deck.version}"))
    latest = card_text.line(CARDS[touched], held[touched]) if held[touched] else None
    if touched and not latest:
        latest = tr("**{card}** is not in the deck.", card=card_name(touched))
    # A phone shows the bottom of a tall message, so what each tap changes is near the menus.
    status = lines(f"**{screens.count_of(deck)}**", balance(cards), latest)
    cover = screens.cover(cards[::-1])
    return Screen([heading, cover, status, steps, *menus, [*onward, screens.ALL]])


def _menus(deck: SavedDeck, title: str, keys: Sequence[str], change: int) -> list[Picker]:
    """A value holds the new count of copies, so a repeated pick changes nothing more."""
    held = Counter(deck.working)
    options = [
        Option(
            f"{card_name(key)} ×{held[key]}" if held[key] else card_name(key),
            f"{key} {held[key] + change}",
            description(card_text.gist(CARDS[key]), card_text.sacrifice_text(CARDS[key])),
            words.ELEMENT_EMOJI[CARDS[key].symbols[0]],
        )
        for key in sorted(keys, key=lambda key: CARDS[key].symbols)
    ]
    runs = (options[start : start + MENU_LIMIT] for start in range(0, len(options), MENU_LIMIT))
    # The arg's second word only tells the menus apart.
    return [
        Picker(title, "deck-set", f"{deck.id} {run[0].value.replace(' ', '')}", run) for run in runs
    ]


def balance(cards: Sequence[str]) -> str | None:
    """How many of the cards give each element, and how many would to match what they need."""
    gives, needs = (
        tuple(round(share * len(cards)) for share in shares(cards))
        for shares in (deckbuilding.gives, deckbuilding.needs)
    )
    if not (any(gives) and any(needs)):
        return None
    short = [element_name(e) for e in Element if needs[e] - gives[e] > _SHORT * len(cards)]
    warning = tr("It needs more cards that give {elements}.", elements=joined(short))
    return lines(
        # Translators: What sacrificing a deck's cards gives. Keep it as short as you can.
        "-# " + tr("Gives {counters}", counters=words.icons(gives)),
        "-# " + tr("Needs {counters}", counters=words.icons(needs)),
        f"-# ⚠️ {warning}" if short else None,
    )


def trial(deck: SavedDeck, result: str | None = None) -> Screen:
    """Until the result it has no button, since the result would replace wherever that led."""
    text = result or tr("It is playing the ready decks. This takes a little while…")
    back = Button(tr("Back"), "deck-show", str(deck.id), "↩️")
    return Screen([f"### 🧪 {literal(deck.name)}\n{text}", [back] if result else None])


def verdict(wins: Mapping[str, float]) -> str:
    """`wins` is by ready deck."""
    won, games = sum(wins.values()), TEST_GAMES * len(wins)
    shares = {key: percent(wins[key] / TEST_GAMES) for key in wins}
    low, high = interval(won, games)
    return lines(
        tr(
            "It won **{share}** of {games} games against the ready decks. Allowing for luck, its"
            " true rate is likely from {low} to {high}.",
            share=percent(won / games),
            games=games,
            low=percent(low),
            high=percent(high),
        ),
        *(labelled(f"{DECKS[key].emoji} {deck_name(key)}", shares[key]) for key in wins),
        "-# " + tr("Normal rivals played both sides. One deck's figure is only a rough guide."),
    )
