"""The card set and its data files."""

from collections import Counter

import pytest

from data.bonsai.cards import CARDS, DECKS, FOLDER, read_cards, read_decks
from data.bonsai.vocabulary import Kind
from data.files import DataFileError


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
        ("[[tool]]", "[[tools]]", "cards.toml: tools: Input should be 'tree', "),
        ('"Red Maple"', '"@everyone"', "@everyone: name: must be words of letters"),
        ("flavour =", "flavor =", "Red Maple: flavor: there is no such key"),
        ("amount = 1", "amount = true", "Desert Rose: effects: amount: must be a number"),
        ("fire = 2,", "fire = 2, Fire = 1,", "has a key twice, in different spellings: fire"),
        ('name = "Red Maple"', "", "card 1 of tree: name: Field required"),
    ],
)
def test_a_broken_card_is_refused_by_name(tmp_path, old, new, problem):
    with pytest.raises(DataFileError, match=problem):
        read_cards(edited(tmp_path, "cards.toml", old, new))


def test_a_broken_ready_deck_is_refused_by_name(tmp_path):
    with pytest.raises(DataFileError, match="Monsoon: there is no card 'red-marble'"):
        read_decks(edited(tmp_path, "decks.toml", "Red Maple", "Red Marble"), CARDS)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('when = "dawn"', 'When\xa0= " Dawn"'),
        ('"rival_plants"', '"Rival plants"'),
        ('["earth"]', '["Earth"]'),
        ("{ fire = 2, water = 1 }", '{ Fire = "2", WATER = 1 }'),
        ('do = "add", amount = 1, pile = "each"', 'do = "Add", amount = 1, pile = "Each"'),
        ('target = "this"', 'target = "This"'),
        ('"Red Maple"', '" Red  Maple "'),
    ],
)
def test_ordinary_typing_reads_the_same(tmp_path, old, new):
    assert read_cards(edited(tmp_path, "cards.toml", old, new)) == CARDS


@pytest.mark.parametrize(
    ("old", "name", "key"),
    [
        ("Emperor's Ginkgo", "Emperor’s Ginkgo", "emperors-ginkgo"),
        ("Red Maple", "Érable doré", "erable-dore"),
    ],
)
def test_a_name_may_have_accents_and_a_curly_apostrophe(tmp_path, old, name, key):
    cards = read_cards(edited(tmp_path, "cards.toml", old, name))
    assert cards[key].name == name


def test_ready_decks_take_the_same_typing(tmp_path):
    path = edited(tmp_path, "decks.toml", 'key = "monsoon"', 'Key\xa0= "Monsoon "')
    assert read_decks(path, CARDS)[1] == DECKS


def test_a_blank_name_and_an_empty_file_are_refused(tmp_path):
    with pytest.raises(DataFileError, match=r"deck 1: name: .*at least 1 character"):
        read_decks(edited(tmp_path, "decks.toml", '"Monsoon"', '" "'), CARDS)
    (tmp_path / "cards.toml").touch()
    with pytest.raises(DataFileError, match=r"cards\.toml: it has no card"):
        read_cards(tmp_path / "cards.toml")
