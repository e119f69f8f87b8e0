"""The screens of /deck. A deck's address is a ready deck's key, or a saved deck's id."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import Final

from bot.features.decks.model import DRAFT_DAYS, MOST_DECKS, Draft, SavedDeck
from bot.games.bonsai import decklists
from bot.games.bonsai.hand import MY_DECKS
from bot.games.bonsai.names import card_name, deck_name, deck_plan
from bot.games.bonsai.words import KIND_EMOJI
from bot.kit.refusal import RefusalError
from bot.kit.screen import Accent, Button, Option, Part, Picker, Picture, Screen, Style, back_button
from bot.kit.text import clipped, dotted, lines, literal, times
from bot.runtime.language import lazy, lazy_n, tr, tr_as, tr_n
from data.bonsai.cards import CARDS, DECKS, LIMITS, TREES
from data.bonsai.vocabulary import Kind
from engine.bonsai.board import GOAL
from engine.bonsai.decklist import Problem
from engine.bonsai.piles import TOO_BIG_ABOVE

NEW: Final = Button(lazy("New deck"), "deck-build", emoji="📝", style=Style.MAIN)
ALL: Final = Button(lazy("All decks"), "deck-show")

_NONE_YET: Final = lazy("None yet. Building one takes a few taps.")
_KEPT: Final = lazy_n(
    "Your list is kept for {count} day, under `/deck list`.",
    "Your list is kept for {count} days, under `/deck list`.",
    DRAFT_DAYS,
)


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
    options = [Option(deck.name, str(deck.id), _summary(deck), "🗂️") for deck in saved]
    options += [
        Option(deck_name(key), key, deck_plan(key), deck.emoji) for key, deck in DECKS.items()
    ]
    text = lines(
        note,
        "### 🗂️ " + tr("Your Bonsai! decks"),
        *(f"**{literal(deck.name)}**\n-# {_summary(deck)}" for deck in saved),
        None if saved else _NONE_YET,
        f"-# {limits()}",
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
    return Screen(
        [
            text,
            picker,
            [
                NEW,
                Button(tr("Cards"), "deck-cards", emoji="📔"),
                Button(tr("Paste a list"), "deck-form"),
            ],
            unsaved,
        ]
    )


def ready_deck(key: str, picture: Picture | None, *, as_list: bool) -> Screen:
    deck = DECKS[key]
    heading = lines(f"### {deck.emoji} {deck_name(key)}", deck_plan(key))
    listed = decklists.listing(deck.cards) if as_list else contents(deck.cards)
    copy = Button(tr("Copy and edit"), "deck-build", key, "📝", Style.MAIN)
    return Screen([heading, picture, listed, [copy, ALL]])


def saved_deck(
    deck: SavedDeck,
    picture: Picture | None,
    note: str | None = None,
    *,
    as_list: bool = False,
    in_server: bool,
) -> Screen:
    trees, number = sum(key in TREES for key in deck.cards), str(deck.id)
    warning = tr_n(
        "With {count} Tree, it will hardly reach {goal} points.",
        "With {count} Trees, it will hardly reach {goal} points.",
        trees,
        goal=GOAL,
    )
    few = trees * 2 * TOO_BIG_ABOVE < GOAL
    listed = decklists.listing(deck.cards) if as_list else contents(deck.cards)
    main = [
        Button(tr_as("start a game", "Play"), "deck-play", number, "🌱", Style.GO),
        Button(tr("Edit"), "deck-build", number, "📝"),
        test_button(deck),
    ]
    more = [Button(tr("Share"), "deck-share", number)] if in_server else []
    more += [
        Button(tr("Name and list"), "deck-form", number),
        Button(tr("Delete"), "deck-ask", number),
    ]
    heading = lines(note, f"### 🗂️ {literal(deck.name)}\n-# {_summary(deck)}")
    return Screen(
        [heading, picture, lines(listed, f"⚠️ {warning}" if few else None), main, [*more, ALL]]
    )


def saved_note() -> str:
    return tr("✅ Saved. **{button}** offers it when a game starts.", button=MY_DECKS.label)


def shared_deck(deck: SavedDeck, name: str, code: str, picture: Picture | None) -> Screen:
    title = literal(name) if name else tr("A Bonsai! deck")
    copy = Button(tr("Copy this deck"), "deck-copy", code, "🗂️", Style.MAIN)
    return Screen([f"### 🗂️ {title}\n-# {_summary(deck)}", picture, contents(deck.cards), [copy]])


def test_button(deck: SavedDeck) -> Button:
    return Button(tr("Test it"), "deck-test", str(deck.id), "🧪")


def contents(cards: Sequence[str]) -> str:
    """A line for each kind of card."""
    held, kinds = Counter(cards), defaultdict(list)
    for key in filter(held.get, CARDS):
        kinds[CARDS[key].kind].append(card_name(key) + times(held[key]))
    return lines(*(f"-# {KIND_EMOJI[kind]} {', '.join(names)}" for kind, names in kinds.items()))


def count_of(deck: SavedDeck) -> str:
    return tr("{count} of {size} cards", count=len(deck.working), size=LIMITS.deck_size)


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


def gone(error: Exception) -> RefusalError:
    return RefusalError(tr("That deck has been deleted."), ALL)


def too_many(error: Exception) -> RefusalError:
    return RefusalError(
        tr("You can keep {most} decks. Delete one to make room.", most=MOST_DECKS), ALL
    )


def to_play(decks: Sequence[SavedDeck]) -> list[Part]:
    """In the hand, at the start of a game."""
    options = [
        Option(deck.name, str(deck.id), _make_up(deck.cards)) for deck in decks if deck.cards
    ]
    return [
        "### 🗂️ " + tr("Your decks"),
        Picker(tr("Play with…"), "deck-play", "", options) if options else _NONE_YET,
        [NEW, ALL, back_button()],
    ]


def _not_saved(problem: str, *offers: Button) -> Screen:
    text = lines(tr("**Not saved**, and nothing has changed."), problem, f"-# {_KEPT}")
    return Screen([text, list(offers)], Accent.CLAY)


def _reopen(label: str, draft: Draft, style: Style = Style.MAIN) -> Button:
    return Button(label, "deck-form", draft.address, "📝", style)


def _summary(deck: SavedDeck) -> str:
    if deck.is_draft:
        return dotted(tr("Draft"), count_of(deck))
    record = tr_n(
        "Won {wins} of {count} game", "Won {wins} of {count} games", deck.games, wins=deck.wins
    )
    return dotted(record if deck.games else None, _make_up(deck.cards))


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
