"""The screens of /deck. A deck's address is a ready deck's key, or a saved deck's id."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import Final

from bot.features.decks.model import DRAFT_DAYS, MOST_DECKS, Draft, SavedDeck
from bot.features.decks.service import DeckError, NotSaved
from bot.games.bonsai.controls import MENU_LIMIT
from bot.games.bonsai.decklist import Problem
from bot.games.bonsai.deckwords import listing
from bot.games.bonsai.hand import MY_DECKS
from bot.games.bonsai.names import PLANS, card_name, deck_name
from bot.games.bonsai.pictures.faces import card_face
from bot.games.bonsai.words import KIND_EMOJI
from bot.kit.phrases import Sentences
from bot.kit.refusal import RefusalError
from bot.kit.screen import Accent, Button, Faces, Option, Part, Picker, Screen, Style, back_button
from bot.kit.text import clipped, dotted, joined, lines, literal, times
from bot.runtime.language import lazy, tr, tr_as, tr_n
from data.bonsai.cards import CARDS, DECKS, LIMITS, TREES
from data.bonsai.vocabulary import Kind
from engine.bonsai.board import GOAL
from engine.bonsai.piles import TOO_BIG_ABOVE

NEW: Final = Button(lazy("New deck"), "deck-build", emoji="📝", style=Style.MAIN)
ALL: Final = Button(lazy("All decks"), "deck-show")

_NONE_YET: Final = lazy("None yet. Building one takes a few taps.")
_BLANKS: Final = ("typed", "deck", "card", "cards", "lines", "found", "most")
_FAULTS: Final = Sentences("bonsai", "deck_faults", _BLANKS)
_REFUSALS: Final = Sentences("bonsai", "deck_refusals", _BLANKS)


def limits() -> str:
    return tr_n(
        "{count} card, at most {most} of each.",
        "{count} cards, at most {most} of each.",
        LIMITS.deck_size,
        most=LIMITS.copies,
    )


def shelf(saved: Sequence[SavedDeck], drafts: Sequence[Draft], note: str | None) -> Screen:
    options = [Option(deck.name, str(deck.id), _summary(deck), "🗂️") for deck in saved]
    options += [Option(deck_name(key), key, PLANS[key], deck.emoji) for key, deck in DECKS.items()]
    text = lines(
        note,
        "### 🗂️ " + tr("Your Bonsai! decks"),
        *(f"**{literal(deck.name)}**\n-# {_summary(deck)}" for deck in saved),
        None if saved else _NONE_YET,
        f"-# {limits()}",
    )
    picker = Picker(tr("Look at a deck…"), "deck-show", "one", options[:MENU_LIMIT])
    more = [Button(tr("Cards"), "deck-cards", emoji="📔"), Button(tr("Paste a list"), "deck-form")]
    return Screen([text, picker, [NEW, *more], [*map(_finish_button, drafts)]])


def _finish_button(draft: Draft) -> Button:
    named = tr("Finish “{name}”", name=clipped(draft.name, 16))
    label = named if draft.name.strip() else tr("Finish your list")
    return Button(label, "deck-form", draft.address, "📝")


def ready_deck(key: str, *, as_list: bool) -> Screen:
    deck = DECKS[key]
    heading = lines(f"### {deck.emoji} {deck_name(key)}", PLANS[key])
    copy = Button(tr("Copy and edit"), "deck-build", key, "📝", Style.MAIN)
    return Screen([heading, *_cards(deck.cards, as_list=as_list), [copy, ALL]])


def saved_deck(
    deck: SavedDeck, note: str | None = None, *, as_list: bool = False, in_server: bool
) -> Screen:
    trees, number = sum(key in TREES for key in deck.cards), str(deck.id)
    warning = tr_n(
        "With {count} Tree, it will hardly reach {goal} points.",
        "With {count} Trees, it will hardly reach {goal} points.",
        trees,
        goal=GOAL,
    )
    play = Button(tr_as("start a game", "Play"), "deck-play", number, "🌱", Style.GO)
    share = [Button(tr("Share"), "deck-share", number)] if in_server and deck.is_legal else []
    form = Button(tr("Name and list"), "deck-form", number)
    return Screen(
        [
            lines(note, f"### 🗂️ {literal(deck.name)}\n-# {_summary(deck)}"),
            *_cards(deck.cards, as_list=as_list),
            f"⚠️ {warning}" if trees * 2 * TOO_BIG_ABOVE < GOAL else None,
            [play, edit_button(deck), test_button(deck)] if deck.is_legal else [edit_button(deck)],
            [*share, form, Button(tr("Delete"), "deck-ask", number), ALL],
        ]
    )


def saved_note() -> str:
    return tr("✅ Saved. **{button}** offers it when a game starts.", button=MY_DECKS.label)


def shared_deck(deck: SavedDeck, name: str, code: str) -> Screen:
    title = literal(name) if name else tr("A Bonsai! deck")
    copy = Button(tr("Copy this deck"), "deck-copy", code, "🗂️", Style.MAIN)
    return Screen([f"### 🗂️ {title}\n-# {_summary(deck)}", *_cards(deck.cards), [copy]])


def edit_button(deck: SavedDeck) -> Button:
    return Button(tr("Edit"), "deck-build", str(deck.id), "📝")


def test_button(deck: SavedDeck) -> Button:
    return Button(tr("Test it"), "deck-test", str(deck.id), "🧪")


def _cards(cards: Sequence[str], *, as_list: bool = False) -> list[Part]:
    return [listing(cards)] if as_list else [cover(cards), contents(cards)]


def cover(cards: Sequence[str]) -> Faces:
    """One row of faces: the first three different cards."""
    held = Counter(key for key in cards if key in CARDS)
    return Faces([card_face(key, copies=held[key]) for key in list(held)[:3]])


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


def not_saved(draft: Draft, why: NotSaved) -> Screen:
    again, others = tr("Fix the list"), []
    if why.problems:
        told = lines(*(literal(explained(problem)) for problem in why.problems))
    elif not why.name:
        told = tr("It needs a name, in the form or as the list's first line.")
    elif deck := why.taken_by:
        told = tr(
            "You already have a deck called **{deck}**. Replace it with this list?",
            deck=literal(deck.name),
        )
        again, both = tr("Use another name"), f"{draft.id} {deck.id}"
        others.append(Button(tr("Replace it"), "deck-replace", both, style=Style.DANGER))
    else:
        told = tr(
            "You can keep {most} decks. Delete one, or use its name to replace it.", most=MOST_DECKS
        )
        others.append(ALL)
    kept = tr_n(
        "Your list is kept for {count} day, under `/deck list`.",
        "Your list is kept for {count} days, under `/deck list`.",
        DRAFT_DAYS,
    )
    text = lines(tr("**Not saved**, and nothing has changed."), told, f"-# {kept}")
    reopen = Button(again, "deck-form", draft.address, "📝", Style.MAIN)
    return Screen([text, [reopen, *others]], Accent.CLAY)


def explained(problem: Problem) -> str:
    fault, line, text, number, listed = problem
    blanks = {"cards": joined(listed, "or"), "lines": joined(listed), "most": LIMITS.copies}
    told = _FAULTS.say(fault, number, typed=text, card=text, found=text, **blanks)
    # Translators: {problem} is one or two whole sentences.
    return tr("Line {line}: {problem}", line=line, problem=told) if line else told


def refusal(error: DeckError) -> RefusalError:
    return RefusalError(_REFUSALS.say(error.reason, 0, **error.blanks), ALL)


def to_play(decks: Sequence[SavedDeck]) -> list[Part]:
    """In the hand, at the start of a game."""
    options = [
        Option(deck.name, str(deck.id), _make_up(deck.cards)) for deck in decks if deck.is_legal
    ]
    return [
        "### 🗂️ " + tr("Your decks"),
        Picker(tr("Play with…"), "deck-play", "", options) if options else _NONE_YET,
        [NEW, ALL, back_button()],
    ]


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
