"""Deck lists and cards' text, in English and with a small made-up catalogue."""

import re
from contextlib import suppress
from dataclasses import replace
from itertools import product

import pytest
from babel import Locale

from bot.features.decks.screens import explained
from bot.games.bonsai import card_text
from bot.games.bonsai.decklist import DeckListError, read_deck
from bot.games.bonsai.deckwords import write_deck
from bot.games.bonsai.game import GAME
from bot.kit.text import Name
from bot.runtime.language import speaking
from data.bonsai.cards import CARDS, DECKS
from data.bonsai.vocabulary import Do, Effect, Element, Pile, Target
from data.translations import Key, Language
from tests.engine.bonsai.positions import position, put

DECK = DECKS["monsoon"].cards
LIST = write_deck(DECK)
NAMES = {
    "Red Maple": "Красный клён",
    "Fine Watering Can": "Große Gießkanne",
    "Swamp Cypress": "Cyprès d’eau, dit « chauve »",
    "Silver Birch": "Birke",
    "Weeping Wisteria": "Birke am Bach",
    "Heatwave": "Sonne",
    "Burning Glass": "Sonne",
}
LISTED = {
    "name, title": "название, Titel",
    "card, cards": "карта, карт",
    "quantity, copies": "количество, шт.",
    "deck, main": "колода",
    "sideboard, maybeboard": "запас",
    "tree, trees, ornament, ornaments, tool, tools, event, events, total, list, and": (
        "Bäume, всего"
    ),
}
MIXED = Language(
    "ru",
    Locale("ru"),
    {
        **{Key("Bonsai! card", english): [name] for english, name in NAMES.items()},
        **{Key("deck list", english): [words] for english, words in LISTED.items()},
        Key("element", "Water"): ["Вода"],
        Key("counters", "{amount} {element}"): ["{element} ×{amount}"],
        Key(None, "Add {counters} to the Tree."): ["Добавьте Дереву: {counters}."],
    },
)


def refusal(text):
    with pytest.raises(DeckListError) as raised:
        read_deck(text)
    return "\n".join(map(explained, raised.value.args))


@pytest.mark.parametrize(
    ("new", "problem"),
    [
        ("3 Red Marble", "Line 1: No card is “Red Marble”. Nearest: Red Maple."),
        ("Red Mapel", "Line 1: .* Nearest: Red Maple"),
        ("Red Mapel\t3", "Line 1: .* Nearest: Red Maple"),
        ("3 Sunrise", "“Sunrise”. Nearest: Particularly Auspicious Sunrise.$"),
        ("Maple x3", "Nearest: Red Maple or Trident Maple.$"),
        ("3 Lightning Bolt (M10) 146", "^Line 1: No card is “Lightning Bolt”.$"),
        ("3 Red Maple\nqwerty", "^Line 2: No card is “qwerty”.$"),
        ("Rain\n3 Oak, 2 m tall", "Line 2: No card is"),
        ("3 Red Maple x2", "Line 1: Red Maple has more than one count"),
        ("2.5 Red Maple", "Line 1: "),
        ("1,Red Maple,3", "Line 1: It is not clear which cells"),
        ("Name,Qty\nRed Maple,lots", "Line 2: “lots” is not a number"),
        ("4 Red Maple", "4 copies of Red Maple, and the limit is 3"),
        ("2 Red Maple\n# Red Maple", "list has 39.\nLines not counted as cards: 2.$"),
        ("x" * 4000, "at most 4,000 characters"),
        ("q\n" * 1000, "at most 200 lines"),
        ("1 q\n" * 100, "Line 5: No card is “q”.\nOther lines are wrong too.$"),
    ],
    ids=lambda text: text[:30],
)
def test_a_wrong_list_says_where_and_why(new, problem):
    assert re.search(problem, refusal(LIST.replace("3 Red Maple", new)))


def test_a_list_is_written_in_my_language_and_read_in_it_or_in_english():
    with speaking(MIXED):
        mine = write_deck(DECK)
        assert "3 Красный клён" in mine
        typed = mine.replace("ё", "е").replace("’", "'").replace("« chauve »", "chauve")
        for text in (mine, mine.upper(), typed, LIST):
            assert read_deck(text) == ("", DECK)
    assert "No card is “Красный клён”" in refusal(mine)


@pytest.mark.parametrize(
    ("new", "title"),
    [
        ("3х красный клен", ""),
        ("Красный клён - 3 шт.", ""),
        ("Название: Дождь\nBaume (13)\n3 Красный клён\nВсего карт: 40", "Дождь"),
        ("Дождь (40 карт)\nBäume: 2 Красный клён, 1 Red Maple", "Дождь"),
        ("Запас: 2 Red Maple\nЗапас\n1 Ironwood\nКолода\n3 Red Maple", ""),
        ("Цена;Карта;Количество\n1;Красный клён;3", ""),
    ],
)
def test_a_list_may_have_headings_and_counts_in_my_language(new, title):
    with speaking(MIXED):
        assert read_deck(LIST.replace("3 Red Maple", new)) == (title, DECK)


@pytest.mark.parametrize(
    ("new", "problem"),
    [
        ("3 Красный клон", "Nearest: Красный клён."),
        ("3 giesskanne", "Nearest: Große Gießkanne."),
        ("3 Red Mapel", "Nearest: Red Maple."),
        ("3 sonne", "Several cards are called “Sonne”. Write Burning Glass или Heatwave."),
        ("4 Red Maple", "4 copies of Красный клён, and the limit is 3."),
    ],
)
def test_a_misspelt_or_shared_name_is_refused_with_names_that_work(new, problem):
    with speaking(MIXED):
        assert refusal(LIST.replace("3 Red Maple", new)).endswith(problem)


def test_a_hand_and_the_rules_are_in_my_language_and_the_moves_are_not():
    match = position("fine-watering-can")
    put(match, 0, "red-maple")
    with speaking(MIXED):
        hand = str(GAME.hand(match.view(0), [Name("Ann"), Name("Bo")], ""))
        [page] = [topic for topic in GAME.topics() if "Gießkanne" in topic.title]
    assert all(text in hand for text in ("Красный клён", "Вода ×1", "fine-watering-can:water"))
    assert "Red Maple" not in hand
    assert "Добавьте Дереву: Вода ×1–4." in page.body
    assert page.everyday == "Fine Watering Can"


def test_no_two_effects_that_a_card_may_have_read_alike():
    texts, piles, flags = [], (None, Element.FIRE, *Pile), (False, True)
    for do, pile, target, up_to, new in product(Do, piles, (None, *Target), flags, flags):
        with suppress(ValueError):
            effect = Effect(do, 2, pile, target, up_to, new)
            texts.append(card_text.rules_text(replace(CARDS["seed-bomb"], effects=(effect,))))
    assert len(set(texts)) == len(texts) > 100
