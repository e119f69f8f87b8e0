"""The screens of /deck. A deck's address is a ready deck's key, or a saved deck's id."""

from collections import Counter
from collections.abc import Sequence
from itertools import count
from typing import Final

from bot.features.decks.model import DRAFT_DAYS, MOST_DECKS, NAME_LIMIT, Draft, SavedDeck
from bot.games.bonsai import decklists
from bot.games.bonsai.names import card_name, deck_name, deck_plan
from bot.kit.screen import Accent, Button, Option, Part, Picker, Screen, Style, back_button
from bot.kit.text import clipped, lines, literal
from bot.runtime.language import lazy, lazy_n, tr, tr_n
from data.bonsai.cards import CARDS, DECKS, LIMITS, TREES
from data.bonsai.vocabulary import Kind
from engine.bonsai.board import GOAL
from engine.bonsai.decklist import Problem
from engine.bonsai.piles import TOO_BIG_ABOVE

NEW: Final = Button(lazy("New deck"), "deck-form", emoji="📝", style=Style.MAIN)
ALL: Final = Button(lazy("All decks"), "deck-show")

_KEPT: Final = lazy_n(
    "Your list is kept for {count} day, under `/deck list`.",
    "Your list is kept for {count} days, under `/deck list`.",
    DRAFT_DAYS,
)


def name_for_copy(key: str, saved: Sequence[SavedDeck]) -> str:
    """A name for a copy of a ready deck, which none of the person's decks has."""
    taken = {deck.name.casefold() for deck in saved}
    # Translators: The name that is offered for a person's copy of a ready deck.
    first = clipped(tr("My {deck}", deck=deck_name(key)), NAME_LIMIT - len(f" {MOST_DECKS}"))
    names = (f"{first} {number}" if number > 1 else first for number in count(1))
    return next(name for name in names if name.casefold() not in taken)


def example() -> str:
    first, second, third = map(card_name, decklists.EXAMPLES)
    return clipped(f"3 {first}\n2x {second}\n{third} x3", 100)


def limits() -> str:
    return tr_n(
        "{count} card, at most {most} of each.",
        "{count} cards, at most {most} of each.",
        LIMITS.deck_size,
        most=LIMITS.copies,
    )


def shelf(saved: Sequence[SavedDeck], drafts: Sequence[Draft], note: str | None = None) -> Screen:
    options = [Option(deck.name, str(deck.id), _make_up(deck.cards), "🗂️") for deck in saved]
    options += [
        Option(deck_name(key), key, deck_plan(key), deck.emoji) for key, deck in DECKS.items()
    ]
    text = lines(
        note,
        "### 🗂️ " + tr("Your Bonsai! decks"),
        *(f"**{literal(deck.name)}**\n-# {_make_up(deck.cards)}" for deck in saved),
        None if saved else tr("None yet. Paste a list, or start from a ready deck."),
        f"-# {limits()} " + tr("`/rules` has every card."),
    )
    unsaved = [
        _reopen(
            tr("Finish “{name}”", name=clipped(draft.name, 16))
            if draft.name.strip()
            else tr("Finish your list"),
            draft,
            Style.PLAIN,
        )
        for draft in drafts
    ]
    picker = Picker(tr("Look at a deck…"), "deck-show", "one", options[:25])
    return Screen([text, picker, [NEW, *unsaved]])


def ready_deck(key: str) -> Screen:
    deck = DECKS[key]
    text = lines(
        f"### {deck.emoji} {deck_name(key)}", deck_plan(key), decklists.listing(deck.cards)
    )
    return Screen([text, [Button(tr("Copy and edit"), "deck-form", key, "📝", Style.MAIN), ALL]])


def saved_deck(deck: SavedDeck, note: str | None = None) -> Screen:
    trees = sum(key in TREES for key in deck.cards)
    warning = tr_n(
        "With {count} Tree, it will hardly reach {goal} points.",
        "With {count} Trees, it will hardly reach {goal} points.",
        trees,
        goal=GOAL,
    )
    few = trees * 2 * TOO_BIG_ABOVE < GOAL
    text = lines(
        note,
        f"### 🗂️ {literal(deck.name)}\n-# {_make_up(deck.cards)}",
        decklists.listing(deck.cards),
        f"⚠️ {warning}" if few else None,
    )
    edit = Button(tr("Edit"), "deck-form", str(deck.id), "📝", Style.MAIN)
    return Screen([text, [edit, Button(tr("Delete"), "deck-ask", str(deck.id)), ALL]])


def deleting(deck: SavedDeck) -> Screen:
    answers = [
        Button(tr("Delete"), "deck-delete", str(deck.id), style=Style.DANGER),
        Button(tr("Keep it"), "deck-show", str(deck.id)),
    ]
    question = tr("Delete **{deck}** for good?", deck=literal(deck.name))
    return Screen([question, answers], Accent.CLAY)


def unreadable(draft: Draft, problems: Sequence[Problem]) -> Screen:
    explained = lines(*(literal(decklists.explained(problem)) for problem in problems))
    return _not_saved(explained, _reopen(tr("Fix the list"), draft))


def nameless(draft: Draft) -> Screen:
    problem = tr("It needs a name, in the form or as the list's first line.")
    return _not_saved(problem, _reopen(tr("Fix the list"), draft))


def name_taken(draft: Draft, deck: SavedDeck) -> Screen:
    return _not_saved(
        tr(
            "You already have a deck called **{deck}**. Replace it with this list?",
            deck=literal(deck.name),
        ),
        _reopen(tr("Use another name"), draft),
        Button(tr("Replace it"), "deck-replace", f"{draft.id} {deck.id}", style=Style.DANGER),
    )


def no_room(draft: Draft) -> Screen:
    problem = tr(
        "You can keep {most} decks. Delete one, or use its name to replace it.", most=MOST_DECKS
    )
    return _not_saved(problem, _reopen(tr("Fix the list"), draft), ALL)


def to_play(saved: Sequence[SavedDeck]) -> list[Part]:
    """In the hand, at the start of a game."""
    if not saved:
        return [
            tr("You have no decks of your own yet. `/deck save` takes a pasted list."),
            [back_button()],
        ]
    options = [Option(deck.name, str(deck.id), _make_up(deck.cards)) for deck in saved]
    picker = Picker(tr("Play with…"), "deck-play", "", options)
    return ["### 🗂️ " + tr("Your decks"), picker, [back_button()]]


def _not_saved(problem: str, *offers: Button) -> Screen:
    text = lines(tr("**Not saved**, and nothing has changed."), problem, f"-# {_KEPT}")
    return Screen([text, list(offers)], Accent.CLAY)


def _reopen(label: str, draft: Draft, style: Style = Style.MAIN) -> Button:
    return Button(label, "deck-form", draft.address, "📝", style)


def _make_up(cards: Sequence[str]) -> str:
    kinds = Counter(CARDS[key].kind for key in cards if key in CARDS)
    return ", ".join(
        [
            tr_n("{count} Tree", "{count} Trees", kinds[Kind.TREE]),
            tr_n("{count} Ornament", "{count} Ornaments", kinds[Kind.ORNAMENT]),
            tr_n("{count} Tool", "{count} Tools", kinds[Kind.TOOL]),
            tr_n("{count} Event", "{count} Events", kinds[Kind.EVENT]),
        ]
    )
