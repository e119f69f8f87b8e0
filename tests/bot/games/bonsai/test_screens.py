import re

import pytest

from bot.features.decks.builder import builder
from bot.features.decks.model import SavedDeck
from bot.games.bonsai import card_text, growing, words
from bot.games.bonsai.game import GAME
from bot.games.bonsai.words import REFUSALS
from bot.kit import phone
from bot.kit.screen import Picker, Screen, Style
from bot.kit.text import Name, unmarked, visual
from bot.runtime.language import load, speaking
from bot.screens.hand import STALE
from bot.screens.private import private_screen
from bot.table.model import Person, Venue
from data.bonsai.cards import CARDS
from engine.bonsai.legality import Reason
from engine.bonsai.match import MOST_ARMINGS, Match
from tests.contract.test_contract import choices, payload
from tests.engine.bonsai.positions import counters, fill, position, put
from tests.loopback import limits
from tests.tables import dealt

NAMES = [Name("Ann"), Name("Bo")]


def hand(match, step="", chair=0):
    """Its text, and what each of its buttons does."""
    parts = GAME.hand(match.view(chair), NAMES, step)
    buttons = {b.label: b.arg for part in parts if isinstance(part, list) for b in part}
    return visual("\n".join(part for part in parts if isinstance(part, str))), buttons


def menu(match, placeholder, step="", chair=0):
    """What each option does, with its description. Empty if there is no such menu."""
    parts = GAME.hand(match.view(chair), NAMES, step)
    return {
        " ".join(f"{part.verb} {part.arg} {option.value}".split()): option.description
        for part in parts
        if isinstance(part, Picker) and part.placeholder.startswith(placeholder)
        for option in part.options
    }


def one_tap_moves(match, step):
    screen = Screen(GAME.hand(match.view(0), NAMES, step))
    return [arg for verb, arg in choices(screen) if verb == "move"]


def news(match):
    return unmarked(GAME.news(match.view(None), NAMES))


def play(match, *moves):
    for move in moves:
        match.play(match.to_act, move)


@pytest.mark.parametrize(
    ("card", "text"),
    [
        (
            "fine-watering-can",
            "Cost 1 Iron. Choose a Tree in anyone's garden. Add 1–4 Water to the Tree.",
        ),
        ("borrowed-hosepipe", "In your garden: Add 2 Water to each Tree that has Water."),
        (
            "wind-chime",
            "At the start of your Turn: Draw 1 card. It works only while it is balanced.",
        ),
        ("seed-bomb", "Play right after a rival plants a Tree. Add 1 Earth to the Tree."),
    ],
)
def test_rules_text_comes_from_the_data(card, text):
    assert card_text.rules_text(CARDS[card]) == text


def test_every_reason_has_words():
    assert set(REFUSALS) == set(Reason)


def test_a_tree_shows_what_it_lacks_and_each_size_that_the_pool_pays_for():
    match = position()
    put(match, 0, "red-maple")
    fill(match, 0, fire=2, water=9)
    text, buttons = hand(match)
    assert "Find 🔥2 to score 12." in text
    assert {label: move for label, move in buttons.items() if "balance" in move} == {
        "Score 8": "balance #1 4",
        "Score 6": "balance #1 3",
        "Score 4": "balance #1 2",
    }


def test_a_card_shows_why_it_cannot_be_played_and_then_what_it_would_do():
    match = position("fine-watering-can")
    assert "no target" in hand(match, "card fine-watering-can")[0]
    put(match, 0, "red-maple", fire=5, water=1)
    assert "Your pool lacks 1 Iron" in hand(match, "card fine-watering-can")[0]
    fill(match, 0, iron=1)
    text, buttons = hand(match, "card fine-watering-can")
    assert "Your Red Maple will score 10 points." in text
    assert "play fine-watering-can #1 4" in buttons.values()


def test_what_a_rivals_tree_gives_its_owner_is_not_forecast_as_mine():
    match = position("fine-watering-can")
    put(match, 1, "ironwood", wood=2, iron=2, water=1)
    put(match, 1, "forge-juniper", iron=2, fire=2, water=1)
    fill(match, 0, iron=1)
    for tree in (1, 2):
        _, why = GAME.advice(match.view(0), NAMES, f"play fine-watering-can #{tree} 1")
        assert why == "Bo will score 6 points."


def test_a_menus_description_ends_with_a_whole_sentence():
    match = position("bapoleon-nonapartes-retreat")
    put(match, 0, "red-maple")
    with speaking(load("de")):
        parts = GAME.hand(match.view(0), NAMES, "") + builder(SavedDeck(1, "Neu", ())).parts
    menus = [part for part in parts if isinstance(part, Picker)]
    assert max(len(o.description or "") for menu in menus for o in menu.options) <= 100


def test_on_my_own_turn_i_am_asked_and_off_it_i_arm():
    sunrise = "particularly-auspicious-sunrise"
    match = position(f"{sunrise} koi-pond", sunrise)
    put(match, 0, "red-maple")
    assert f"card {sunrise}" not in hand(match)[1].values()
    match.play(0, "sacrifice koi-pond:water")
    assert f"card {sunrise}" in hand(match)[1].values()
    assert hand(match, f"card {sunrise}", chair=1)[1]["Arm it"] == f"arm play {sunrise}"


def test_the_news_tells_of_a_reaction_and_its_harm():
    match = position("red-maple", "seed-bomb")
    match.play(1, "arm play seed-bomb")
    match.play(0, "plant red-maple")
    assert "Bo sprang Seed Bomb. Ann's Red Maple gained 1 Earth." in news(match)
    assert "Bo sprang **Seed Bomb**. Your Red Maple gained 1 Earth." in hand(match)[0]


@pytest.mark.parametrize(
    ("planted", "moves", "told"),
    [
        ("gnome-sentry", ["end", "end"], "Gnome Sentry: Bo's pool lost 1 Iron."),
        ("paper-pagoda", ["end", "end"], "Paper Pagoda: Ann scored 2 points."),
        ("koi-pond", ["plant firethorn"], "Ann planted Firethorn. Bo's pool lost 1 Iron."),
        ("koi-pond", ["play guerrillas-almanac"], "Guerrilla's Almanac. Ann drew 3 cards."),
        ("red-maple", ["play borrowed-hosepipe"], "Hosepipe. Ann's Red Maple gained 2 Water."),
    ],
)
def test_the_news_tells_a_card_and_its_effect_together(planted, moves, told):
    match = position("firethorn guerrillas-almanac borrowed-hosepipe")
    put(match, 0, planted, **({} if planted == "red-maple" else {"fire": 2, "earth": 2}))
    fill(match, 0, fire=1)
    fill(match, 1, iron=2)
    play(match, *moves)
    assert told in news(match)


def test_long_news_keeps_the_attacks_and_points_to_the_log():
    ornaments = [key for key, card in CARDS.items() if card.kind == "ornament"]
    match = position(" ".join([*ornaments, "kenghis-ghans-stampede"]))
    fill(match, 0, water=9, earth=9)
    fill(match, 1, iron=2)
    play(match, *(f"plant {key}" for key in ornaments), "play kenghis-ghans-stampede")
    assert news(match).endswith("Stampede. Bo's pool lost 2 Iron.\nThe Log has more.")
    [log] = GAME.log(match.view(None), NAMES)
    assert all(CARDS[key].name in log for key in ornaments)


def test_the_shuffle_is_in_the_details_and_not_in_the_post():
    match = Match.start("secret", [False] * 2, {})
    view = match.view(None)
    assert view.setting.commitment in GAME.details(view, NAMES)
    assert view.setting.commitment not in news(match)


def test_the_hand_opens_with_the_round_the_scores_and_what_was_done_to_me():
    match = position("heatwave", "heatwave", timed=6)
    put(match, 0, "wired-larch")
    theirs = put(match, 1, "red-maple")
    fill(match, 1, fire=1, water=1)
    play(match, "end", "play heatwave", f"balance {theirs} 2", "end")
    text = unmarked(hand(match)[0]).replace("\u00a0", " ")
    assert "Round 2 of 6" in text
    assert "Bo 4 (+4) · You 0" in text
    assert "Bo played Heatwave. Your Wired Larch gained 5 Fire." in text
    assert "Heatwave Pay 🔥1. Rival Trees gain 🔥5." in text


def test_what_is_sprung_as_my_turn_ends_is_news_on_my_next():
    match = position("", "kenghis-ghans-stampede")
    fill(match, 0, wood=2)
    match.play(1, "arm play kenghis-ghans-stampede")
    play(match, "end", "end")
    assert "Stampede**. Your pool lost 2 Wood." in hand(match)[0]


def test_what_my_last_move_sprang_is_not_told_again_on_my_next_turn():
    match = position("red-maple", "seed-bomb kenghis-ghans-stampede")
    fill(match, 0, wood=2)
    match.play(1, "arm play seed-bomb")
    match.play(1, "arm play kenghis-ghans-stampede")
    match.play(0, "plant red-maple")
    assert "Seed Bomb" in hand(match)[0]
    play(match, "end", "end")
    assert "Seed Bomb" not in hand(match)[0]
    assert "Stampede" in hand(match)[0]


def test_a_turn_does_not_end_by_itself_before_what_it_sprang_is_read():
    match = position("red-maple", "seed-bomb")
    match.play(1, "arm play seed-bomb")
    match.play(0, "plant red-maple")
    assert match.legal_moves(0) == ["end"]
    assert GAME.automatic_move(match.view(0), slow=True) is None


@pytest.mark.parametrize(
    "card", [card for card in CARDS.values() if card.effects], ids=lambda c: c.key
)
def test_a_cards_brief_has_the_numbers_of_its_effects(card):
    said = {int(number) for number in re.findall(r"\d", card.brief)}
    amounts = {effect.amount for effect in card.effects}
    assert card.brief
    assert amounts - {1} <= said <= amounts
    assert {int(number) for number in re.findall(r"\d", card.short)} <= amounts
    assert card.short or card.kind == "tree"


def test_every_tree_in_hand_can_be_planted_and_says_what_it_could_score():
    trees = ["red-maple", "wired-larch", "ironwood", "firethorn", "swamp-cypress"]
    match = position(" ".join([*trees, "koi-pond", "deer-scarer"]))
    fill(match, 0, fire=9)
    offered = menu(match, "Plant")
    assert set(offered) == {f"move plant {tree}" for tree in trees}
    assert offered["move plant red-maple"] == "2 Fire, 1 Water. You can pay for 6 points now."


def test_the_sacrifices_that_a_tree_needs_come_first_and_say_how_many():
    match = position("heatwave koi-pond deer-scarer")
    put(match, 0, "red-maple", fire=3, water=1)
    assert "Sacrifice for 💧2 to score 6." in hand(match)[0]
    needed = ["needs 2 Water" in about for about in menu(match, "Sacrifice").values()]
    assert needed == [True, True, False]


def test_a_card_that_hits_a_great_many_trees_is_still_named_in_the_news():
    match = position("", "heatwave")
    for _ in range(60):
        put(match, 0, "red-maple")
    fill(match, 1, fire=1)
    play(match, "end", "play heatwave", "end")
    assert "Bo played **Heatwave**. 60 of your Trees each gained 5 Fire." in hand(match)[0]
    assert "Bo played Heatwave." in news(match)
    assert len(news(match)) < 400


def test_several_raids_on_my_pool_are_told_as_one():
    match = position("", "firethorn horseshoe-magnet")
    fill(match, 0, iron=2, wood=3)
    play(match, "end", "plant firethorn", "play horseshoe-magnet", "end")
    told = "Your pool lost 2 Iron, 1 Wood to Firethorn and Horseshoe Magnet."
    assert told in unmarked(hand(match)[0])


def test_a_card_of_two_elements_counts_once_towards_a_tree():
    tree, cans = counters(water=1, iron=1, fire=2), ["fine-watering-can"] * 2
    assert [growing.reach(tree, counters(), cards) for cards in (cans[:1], cans)] == [0, 2]


def test_gardens_are_chosen_by_what_they_hold():
    match = position("red-maple", gardens=2)
    put(match, 0, "koi-pond", garden=1)
    assert list(menu(match, "Plant")) == ["step card red-maple"]
    text, _ = hand(match, "card red-maple")
    assert "Garden 1 is empty." in text
    assert "Garden 2 holds Koi Pond. Your Red Maple will have 2 Fire, 3 Water." in text


def test_nobody_is_asked_which_of_empty_gardens():
    match = position("red-maple", gardens=3)
    assert list(menu(match, "Plant")) == ["move plant red-maple"]
    put(match, 0, "koi-pond", garden=0)
    assert list(hand(match, "card red-maple")[1]) == ["Garden 1", "Garden 2", "Back"]


def test_a_full_hand_says_what_each_card_does_and_each_trees_piles():
    tools = "heatwave koi-pond seed-bomb copper-wire pea-catapult concave-cutters"
    match = position(f"{tools} red-maple wired-larch ironwood")
    text, _ = hand(match)
    assert phone.height(GAME.hand(match.view(0), NAMES, "")) <= phone.ROOM
    assert len(re.findall(r"^-# \S+\s\*\*.+\*\* .+", text, re.M)) == 9
    assert "**Red Maple** 🔥2 💧1" in text
    assert "**Heatwave** −🔥1 Rival Trees 🔥+5." in text
    assert "Pay 🔥1. Rival Trees gain 🔥5." in hand(match, "cards")[0]


def test_more_faces_than_a_sheet_holds_take_a_second_page():
    held = list(CARDS)[:14]
    match = position(" ".join(held))
    first, buttons = hand(match, "cards")
    second, buttons = hand(match, buttons["More cards"])
    assert all(
        (f"*{CARDS[key].name}*" in first) != (f"*{CARDS[key].name}*" in second) for key in held
    )
    assert hand(match, buttons["More cards"])[0] == first


def test_everyones_ornaments_can_be_read_and_like_trees_told_apart():
    match = position()
    for chair, card in [(0, "red-maple"), (0, "red-maple"), (1, "gnome-sentry")]:
        put(match, chair, card)
    assert "step gardens" in menu(match, "Play")
    assert CARDS["gnome-sentry"].brief in hand(match, "gardens")[0]
    assert all(f"Red Maple #{number}" in hand(match)[0] for number in (1, 2))


def test_a_tree_that_is_too_big_has_its_button_and_one_about_to_be_has_a_warning():
    match = position()
    put(match, 0, "red-maple", fire=7, water=1)
    put(match, 0, "desert-rose", fire=6, earth=1)
    text, buttons = hand(match)
    assert buttons["Uproot it"] == "uproot #1 fire"
    assert "Your Desert Rose will grow too big" in text


@pytest.mark.parametrize(
    ("step", "move", "warning"),
    [
        ("piece 1", "move #1 g2 fire", "will die"),
        ("piece 1", "add #1 fire=2", "will grow too big"),
        ("piece 1 arm", "arm add #1 fire=2", "will grow too big"),
        ("piece 2", "add #2 wood=1", "stop working"),
        ("card burning-glass", "play burning-glass #1 2", "will grow too big"),
    ],
)
def test_a_move_that_harms_my_garden_asks_first(step, move, warning):
    match = position("burning-glass", gardens=2)
    put(match, 0, "red-maple", fire=5, water=1)
    put(match, 0, "wind-chime", iron=2, wood=2)
    fill(match, 0, fire=3, earth=1, wood=1)
    assert move not in one_tap_moves(match, step)
    assert ("step", f"confirm {move}") in choices(Screen(GAME.hand(match.view(0), NAMES, step)))
    text, (go, _) = GAME.hand(match.view(0), NAMES, f"confirm {move}")
    assert warning in text
    assert (go.arg, go.style) == (move, Style.DANGER)


@pytest.mark.parametrize(
    "step", ["confirm", "confirm add #9 fire=1", "confirm ?", "piece 9", "offer 1"]
)
def test_a_step_that_leads_nowhere_shows_the_top(step):
    match = position("heatwave")
    assert hand(match, step) == hand(match)


def test_sacrificing_an_armed_card_is_warned_of_and_then_reported():
    match = position("seed-bomb")
    match.play(0, "arm play seed-bomb")
    assert "disarms it" in menu(match, "Sacrifice")["move sacrifice seed-bomb:earth:1"]
    match.play(0, "sacrifice seed-bomb:earth")
    assert "**Seed Bomb** is no longer armed" in hand(match)[0]


def test_i_am_told_when_an_undo_takes_away_my_armed_plays_target():
    match = position("red-maple", "concave-cutters")
    match.play(0, "plant red-maple")
    match.play(1, "arm play concave-cutters #1 1")
    match.play(0, "undo")
    assert "**Concave Cutters** is no longer armed" in hand(match, chair=1)[0]


def test_arming_past_the_limit_is_explained_instead_of_offered():
    match = position("", "seed-bomb")
    for move in ("arm play seed-bomb", "disarm play seed-bomb") * MOST_ARMINGS:
        match.play(1, move)
    text, buttons = hand(match, "card seed-bomb", chair=1)
    assert str(REFUSALS[Reason.TOO_MANY_ARMINGS]) in text
    assert list(buttons) == ["Back"]


def test_a_turn_ends_by_itself_only_when_nothing_can_be_done_or_undone():
    match = position("heatwave")
    assert GAME.automatic_move(match.view(0), slow=True) is None
    match.play(0, "sacrifice heatwave:fire")
    assert GAME.automatic_move(match.view(0), slow=True) is None
    match.play(0, "end")
    assert GAME.automatic_move(match.view(1), slow=False) == "end"


def test_a_large_hand_names_every_card_and_its_menu_describes_all():
    held = [key for key, card in CARDS.items() if not card.stays][:12]
    match = position(" ".join(held))
    assert phone.height(GAME.hand(match.view(0), NAMES, "")) <= phone.ROOM
    assert all(CARDS[key].name in hand(match)[0] for key in held)
    described = menu(match, "Play")
    assert all(CARDS[key].brief in described[f"step card {key}"] for key in held)


@pytest.mark.parametrize("limit", range(0, 60, 3))
def test_a_fitted_list_keeps_to_its_limit_count_and_all(limit):
    assert len(words.fitted(["Red Maple"] * 5, limit, ", ")) <= limit
    assert words.fitted(["Red Maple"] * 5, 30, ", ") == "Red Maple, Red Maple, (3 more)"


def crowded():
    match = position(" ".join(list(CARDS)[::3]), gardens=3)
    for card in [*["tiny-buddha"] * 3, *["red-maple", "wind-chime"] * 14]:
        put(match, 0, card)
        put(match, 1, card)
    fill(match, 0, fire=30, water=30, earth=30, iron=30, wood=30)
    match.board.offers = (1, 3, 5)
    match.play(0, "arm balance #7 6")
    return match


@pytest.mark.parametrize("picture", [None, b"a picture"])
def test_a_crowded_private_table_fits_discord(picture):
    table = dealt(Person(1, "🌹" * 32), game="bonsai", size=2)
    table.seats.sort(key=lambda seat: seat.user is None)
    table.match, table.venue, table.unrated = crowded(), Venue(guild=0, owner=1), True
    screen = private_screen(table, table, picture, "", note=STALE, chatter=True)
    limits.check_message(payload(screen))
    limits.check_message(payload(screen, spoken=True))


def test_every_step_of_a_crowded_hand_fits_discord():
    match, steps = crowded(), [""]
    for step in steps:
        screen = Screen(["A note.", *GAME.hand(match.view(0), NAMES, step)], table="a" * 12)
        limits.check_message(payload(screen))
        found = [arg for verb, arg in choices(screen) if verb == "step" and arg not in steps]
        steps += found[:1] if step else found
