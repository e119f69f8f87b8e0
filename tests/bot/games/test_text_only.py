"""What a screen reader gets of each game: no fact lies in an emoji or a picture alone."""

import re

import pytest

from bot.chat.components import Layout
from bot.games.bonsai.cards import listings
from bot.games.bonsai.choices import BonsaiChoices
from bot.games.catalog import GAMES
from bot.kit.screen import Screen
from bot.kit.text import Name, spoken, unmarked
from bot.screens.private import private_screen
from bot.table.model import Mover, Venue
from tests.engine.bonsai.positions import fill, position, put
from tests.engine.garden_glory.positions import arranged
from tests.tables import ANN, dealt

NAMES = [Name("Ann"), Name("Bo")]


def sent(screen, *, text_only):
    text = "\n".join(item["content"] for item in Layout(screen, spoken=text_only).texts)
    return text.replace("\u00a0", " ")


def hand(key, match, step="", *, text_only=True):
    return sent(Screen(GAMES[key].hand(match.view(0), NAMES, step)), text_only=text_only)


@pytest.mark.parametrize("key", GAMES)
@pytest.mark.parametrize("picture", [None, b"a picture"])
def test_a_private_table_says_its_week_or_round_once(key, picture):
    table = dealt(game=key, size=GAMES[key].default_seats)
    table.venue = Venue(guild=0, owner=ANN.id)
    for _ in range(12):
        if table.user_to_act and table.tally_of(table.to_act).own_moves:  # past choosing a deck
            screen = private_screen(table, table, picture, "", note=None, chatter=False)
            said = len(re.findall(r"(?:Week|Round) \d", sent(screen, text_only=False)))
            # A full Bonsai! hand leaves it to the picture.
            assert said in ((0, 1) if picture and key == "bonsai" else (1,))
        table.play(table.to_act, table.match.legal_moves(table.to_act)[-1], Mover.PERSON)


def test_bonsai_says_the_element_that_each_card_gives():
    match = position("fine-watering-can koi-pond")
    assert "**Fine Watering Can** (Iron or Water). Pay" in hand("bonsai", match)
    assert "-# ⚙️💧 **Fine Watering Can** Pay" in hand("bonsai", match, text_only=False)


def test_bonsai_tells_a_long_hand_in_words():
    choices = BonsaiChoices(position("red-maple heatwave").view(0), NAMES)
    assert unmarked(spoken(listings(choices)[-2])).splitlines() == [
        "Heatwave (Fire). Pay 1 Fire. Rival Trees +5 Fire.",
        "Red Maple (Earth). 2 Fire, 1 Water",
    ]


def test_bonsai_tells_trees_from_ornaments_and_numbers_from_counters():
    match = position()
    for card in ("red-maple", "red-maple", "koi-pond"):
        put(match, 0, card)
    fill(match, 0, fire=1, iron=2)
    board = unmarked(spoken(GAMES["bonsai"].board(match.view(None), NAMES))).replace("\u00a0", " ")
    assert "Pool: 1 Fire, 2 Iron\nTree: Red Maple #1 · 2 Fire, 1 Water\n" in board
    assert "\nKoi Pond · 3 Water, 1 Earth" in board
    assert "Your Ornaments: Koi Pond" in hand("bonsai", match)


def test_garden_glory_says_the_season_and_what_a_bundle_is():
    text = hand("garden-glory", arranged(round_=3))
    assert "Summer · Round 4 of 12" in text
    assert "Bundle: Salsa +8" in text


def test_a_line_of_emoji_alone_leaves_no_gap():
    table = dealt()
    board = GAMES[table.game].board(table.match.view(None), [*NAMES, *NAMES])
    assert "\n\n" not in spoken(f"Week 1\n{board}")
