"""The card set, its data files, and pasted deck lists."""

from collections import Counter

import pytest

from data.bonsai.cards import CARDS, DECKS, FOLDER, read_cards, read_decks
from data.bonsai.vocabulary import Kind
from data.files import DataFileError
from engine.bonsai.decklist import read_deck, write_deck
from engine.game import MalformedError

DECK = DECKS["monsoon"].cards
ENTRIES = [(count, CARDS[key].name) for key, count in Counter(DECK).items()]


def test_the_set_has_sixty_cards_and_each_is_in_a_ready_deck():
    kinds = Counter(card.kind for card in CARDS.values())
    assert [kinds[kind] for kind in Kind] == [24, 12, 12, 12]
    assert len(DECKS) == 5
    assert {key for deck in DECKS.values() for key in deck.cards} == set(CARDS)


def edited(tmp_path, name, old, new):
    text = (FOLDER / name).read_text(encoding="utf-8")
    assert old in text
    path = tmp_path / name
    path.write_text(text.replace(old, new, 1), encoding="utf-8-sig", newline="\r\n")
    return path


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        ("{ fire = 2, water = 1 }", "{ fire = 2, water = 2 }", "Red Maple: .* not all equal"),
        ("{ fire = 2, water = 1 }", "{ fire = 2, air = 1 }", "Red Maple: piles: 'air' is not an"),
        ('"Hot Spring Plum"', '"Red maple"', "Red maple: another card has that name"),
        ('when = "dawn"', 'when = "pooled"', "Desert Rose: no tree has that trigger"),
        ('target = "this"', 'target = "own"', "Desert Rose: .* cannot ask for a choice"),
        ('do = "offer"', 'do = "levitate"', "Tiny Buddha: effects: do: Input should be"),
        ("[[tool]]", "[[tool]", "cards.toml: .*line"),
    ],
)
def test_a_broken_card_is_refused_by_name(tmp_path, old, new, problem):
    with pytest.raises(DataFileError, match=problem):
        read_cards(edited(tmp_path, "cards.toml", old, new))


def test_a_broken_ready_deck_is_refused_by_name(tmp_path):
    with pytest.raises(DataFileError, match="Monsoon: there is no card 'red-marble'"):
        read_decks(edited(tmp_path, "decks.toml", "Red Maple", "Red Marble"), CARDS)


@pytest.mark.parametrize(
    "form",
    ["{} {}", "{}x {}", "{} × {}", "{1} x{0}", "{1} ({0})", "{1}\t{0}", '{},"{}",,', " - {}  {} "],
)
@pytest.mark.parametrize("spelt", [str, str.upper, lambda name: name.replace("'", "’")])
def test_lists_are_read_as_people_write_them(form, spelt):
    text = "\r\n\r\n".join(form.format(count, spelt(name)) for count, name in ENTRIES)
    assert read_deck(f"\ufeff{text}") == ("", DECK)


@pytest.mark.parametrize("title", ["Wet Wednesday", "Rain 2", "# Rain", "2026 league"])
def test_a_title_headings_and_repeated_lines_are_understood(title):
    cards = "\n".join(CARDS[key].name for key in DECK)
    assert read_deck(f"{title}\n\nTrees (13):\n{cards}\nTotal: 40") == (title.strip("# "), DECK)


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        ("3 Red Maple", "3 Red Marble", "Line 1: no card is “Red Marble”. Nearest: Red Maple."),
        ("3 Red Maple", "Red Mapel", "Line 1: .* Nearest: Red Maple"),
        ("Fine Watering Can", "watering can", "“watering can”. Nearest: Fine Watering Can"),
        ("3 Red Maple", "Rain\n3 Oak, 2 m tall", "Line 2: no card is"),
        ("3 Red Maple", "4 Red Maple", "4 copies of Red Maple, and the limit is 3"),
        ("3 Red Maple", "2 Red Maple", "exactly 40 cards, and it has 39"),
        ("3 Red Maple", "x" * 4000, "at most 4000 characters"),
    ],
)
def test_a_wrong_list_says_where_and_why(old, new, problem):
    with pytest.raises(MalformedError, match=problem):
        read_deck(write_deck(DECK).replace(old, new))
