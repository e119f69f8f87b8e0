"""Deck lists as people paste them."""

from collections import Counter
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.games.bonsai.decklist import DeckListError, read_deck
from bot.games.bonsai.deckwords import write_deck
from data.bonsai.cards import CARDS, DECKS

DECK = DECKS["monsoon"].cards
LIST = write_deck(DECK)


def written(form, spelt=str, deck=DECK, between="\n"):
    entries = enumerate(Counter(deck).items(), 1)
    return between.join(
        form.format(n=count, card=spelt(CARDS[key].name), i=i) for i, (key, count) in entries
    )


@pytest.mark.parametrize(
    "form",
    [
        *("{n} {card}", "{n}x {card}", "{n}x{card}", "{n} × {card}", "x{n} {card}", "{n}. {card}"),
        *("{card} x{n}", "{card} ({n})", "{card}: {n}", "{card} - {n}", "{card} [x{n}]"),
        *(" - {n}  {card} ", "• **{n}x** _{card}_ 🌳", "> `{n} {card}`", "{n} copies of {card}"),
        *("{i}. {card} x{n}", "{i}) {n} {card}", "{n} [{card}](https://example.com/{i})"),
        *("{n} {card} (BON) {i}", "{n} {card} BON {i}", "{n} [BON:{i}] {card}"),
        *("{n}x {card} (bon) {i}a *F* [Ramp,Draw] ^Have,#37d67a^", "{card} (Tree) {n}"),
        *("{n} {card} #ramp #2", "{n} {card} // or 2 Koi Pond", "{n} {card} - good with Heatwave"),
        *("{card}\t{n}", '{n},"{card}",,', "{card};{n},0;Tree", "| {n} | {card} | keep |"),
    ],
)
def test_a_card_is_read_however_its_line_is_dressed(form):
    for spelt in (str, str.upper, lambda name: name.replace("'", "’").replace("e", "é")):
        assert read_deck("\ufeff" + written(form, spelt, between="\r\n\r\n")) == ("", DECK)


def test_every_card_is_read_and_a_list_may_be_one_line():
    for deck in DECKS.values():
        assert read_deck(write_deck(deck.cards))[1] == deck.cards
        assert read_deck(written("{n} {card}", deck=deck.cards, between=", "))[1] == deck.cards


@pytest.mark.parametrize("heading", ["Trees (13):", "**Deck:**"])
def test_a_heading_may_share_its_line_with_its_cards(heading):
    text = f"{heading} {written('{n} {card}', between=', ')}\nSideboard: 2 Koi Pond"
    assert read_deck(text) == ("", DECK)


def test_numbers_that_run_on_are_not_counts():
    text = "\n".join(f"{number}. {CARDS[key].name}" for number, key in enumerate(DECK, 1))
    assert read_deck(text)[1] == DECK


@pytest.mark.parametrize(
    ("header", "form"),
    [
        ("Count,Tradelist Count,Name,Edition,Card Number", "{n},0,{card},Base,{i}"),
        ("#\tCard\tQty\tNotes", "{i}\t{card}\t{n}\tHeatwave"),
        ("| Card | Copies |\n|---|--:|", "| {card} | {n} |"),
        ('"Name";"Price";"Quantity"', '"{card}";"0,25";"{n}"'),
        ("Anzahl;Karte", "{n};{card}"),
    ],
)
def test_a_spreadsheets_header_picks_the_columns_and_is_not_the_name(header, form):
    sheet = f"{header}\n{written(form)}\n{form.format(i='', card='Total', n=40)}"
    assert read_deck(sheet) == ("", DECK)
    assert read_deck(f"Rain,,\n,,\n{sheet}") == ("Rain", DECK)


@pytest.mark.parametrize(
    ("top", "title"),
    [
        *(
            (title, title)
            for title in ("Wet Wednesday", "Rain 2", "2026 league", "Title fight", "Heatwave rush")
        ),
        *((top, "Rain") for top in ("# Rain", "**Rain**", "== Rain ==", "Rain (40 cards)\nby Ann")),
        *((top, "Rain") for top in ("About\nName Rain\n\nDeck", "Format: duel\n// NAME: Rain")),
        *(
            (top, "")
            for top in ("About", "Deck list", "[Main]", "# Heatwave", "```csv", "Date: 1 May")
        ),
    ],
)
def test_the_name_comes_from_a_title_or_a_field(top, title):
    assert read_deck(f"{top}\n{LIST}") == (title, DECK)


@pytest.mark.parametrize(
    "line",
    [
        *("Trees (13):", "**Events (10)**", "Tool: 12", "🌳 TREES – 13 cards", "Total Cards: 40"),
        *("Removal:", "== Early game ==", "Ramp (3)", "\nFinishers", "-----"),
        *("# Koi Pond", "// 2 Koi Pond", "SB: 2 Koi Pond", "1x Koi Pond [Maybeboard{noDeck}]"),
        "Sideboard\n2 Koi Pond\nMain deck",
    ],
)
def test_headings_totals_comments_and_sideboards_are_no_cards(line):
    assert read_deck(LIST.replace("\n", f"\n{line}\n", 1)) == ("", DECK)
    assert read_deck(f"{LIST}\n{line}") == ("", DECK)


PIECES = ["Koi Pond", "Name", "Qty", "one", "ſ", "İ", *'03x²٣#/.,;|"()[]*-: \t\n\0']


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.lists(st.sampled_from(PIECES)).map("".join))
def test_any_text_is_a_legal_deck_or_is_refused(text):
    with suppress(DeckListError):
        assert len(read_deck(f"{text}\n{LIST}")[1]) == 40
