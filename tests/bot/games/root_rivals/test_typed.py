"""Reading the options of /garden and /craft."""

import pytest
from babel import Locale

from bot.games.root_rivals import typed
from bot.games.root_rivals.choices import SeasonChoices
from bot.kit.refusal import RefusalError
from bot.kit.text import Name
from bot.runtime.language import speaking
from data.translations import Key, Language
from engine.root_rivals.garden import Plot
from tests.engine.root_rivals.positions import garden, new_match

CARDS = {
    "Compost": "Компост",
    "Graft": "Прививка",
    "Oak": "Дуб",
    "Woven Fence": "Плетёный забор",
    "Poacher's Spade": "Лопата браконьера",
    "Bamboo Scion +{growth}": "Черенок бамбука +{growth}",
}
TYPED = {
    "graft": "прививку",
    "fence": "забор",
    "spade, poachers spade": "лопата",
    "scion": "черенок",
    "plot": "грядка, грядку",
    "into, onto, to": "в, на",
    "from": "из",
    "of": "у",
    "and, with": "и",
    "a, an, the, my, in, on, at, s": "мой, из",  # "из" gives a direction, so it is not skipped.
}
MADE_UP = Language(
    "ru",
    Locale("ru"),
    {Key("card", english): [word] for english, word in CARDS.items()}
    | {Key("typed", english): [word] for english, word in TYPED.items()},
)


@pytest.mark.parametrize(
    ("card", "target", "move"),
    [
        ("compost", "Bamboo 3", "compost 1"),
        ("compost", "oak", "compost 3"),
        ("spade", "R2D2's oak", "spade 3 2"),
        ("Poacher's Spade", "Bo 4, plot 1", "spade 2 1"),
        ("spade", "gardener 3 plot 1", "spade 3 1"),
        ("spade", "4 1", "spade 4 1"),
    ],
)
def test_a_number_in_a_name_is_not_taken_for_a_plot(card, target, move):
    assert str(typed.garden(crowded_choices(), card, target)) == move


@pytest.mark.parametrize(
    ("card", "target", "why"),
    [
        ("compost", "bamboo", "more than one"),
        ("compost", "Bamboo 2", "more than one"),  # plot 2, or the Bamboo whose Growth is 2
        ("compost", "Oak in plot 1", "fits no place"),
        ("compost", "not 3", "fits no place"),
        ("compost", "Bo 4's plot 3", "fits no place"),
        ("compost", "-1", "fits no place"),
        ("graft", "1 and 2", "more than one"),
        ("graft", "2 <- 1", "fits no place"),
        ("graft", "Oak 1 into Oak 2", "fits no place"),
        ("spade", "R2D2", "more than one"),
        ("spade", "Bo 4", "more than one"),
        ("spade", "Rose 1", "more than one"),  # the gardener called Rose, or anyone's Rose
        ("spade", "R2D2's oak in plot 1", "fits no place"),
        ("fence", "R2D2", "fits no place"),
    ],
)
def test_a_target_that_is_ambiguous_or_contradicts_itself_is_asked_about(card, target, why):
    asked = typed.garden(crowded_choices(bamboo=2), card, target)
    assert asked.step == card
    assert why in asked.note


@pytest.mark.parametrize("card", ["oak scion", "scion +5", "compost 2", "no graft", "graft · oak"])
def test_a_card_is_not_guessed_from_a_part_of_what_was_typed(card):
    with pytest.raises(RefusalError, match="not the name of one card"):
        typed.garden(crowded_choices(), card, "1")


@pytest.mark.parametrize("pair", ["2 graft, compost", "oak scion graft compost", "graft or fence"])
def test_no_ingredient_is_passed_over(pair):
    with pytest.raises(RefusalError, match="does not name two"):
        typed.craft(crowded_choices(), "greenhouse", pair)


def test_a_scion_is_an_ingredient_by_its_title():
    asked = typed.craft(crowded_choices(), "spade", "Woven Fence + Bamboo Scion +4")
    assert asked.step == "craft spade bamboo+4 fence"


@pytest.mark.parametrize(
    ("card", "target", "move"),
    [
        ("КОМПОСТ", "мой дуб", "compost 3"),
        ("компост", "на грядку 2", "compost 2"),
        ("прививку", "из 1 в 2", "graft 1 2"),
        ("прививка", "1 из 2", "graft 2 1"),
        ("прививка", "1 → 2", "graft 1 2"),
        ("лопата", "дуб у R2D2", "spade 3 2"),
        ("лопата", "на R2D2, на грядку 2", "spade 3 2"),
        ("плетеный забор", "", "fence"),
        ("черенок", "1", "scion bamboo+4 1"),
        ("Черенок бамбука 4", "plot 2", "scion bamboo+4 2"),
        ("the Poacher's Spade", "R2D2's oak in plot 2", "spade 3 2"),
    ],
)
def test_a_move_is_typed_in_the_players_language_or_in_english(card, target, move):
    with speaking(MADE_UP):
        assert str(typed.garden(crowded_choices(), card, target)) == move


def test_a_recipe_is_typed_in_the_players_language_and_a_vague_target_is_still_asked_about():
    with speaking(MADE_UP):
        asked = typed.craft(crowded_choices(), "забор", "прививка и compost")
        assert asked.step == "craft fence compost graft"
        assert "more than one" in typed.garden(crowded_choices(), "лопата", "дуб").note
    with pytest.raises(RefusalError, match="not the name of one card"):
        typed.garden(crowded_choices(), "лопата", "2 1")


def test_a_translated_suggestion_is_understood_by_its_value_and_by_its_label():
    with speaking(MADE_UP):
        choices = crowded_choices()
        assert typed.card_suggestions(choices)["fence"].startswith("Плетёный забор")
        for card, title in typed.card_suggestions(choices).items():
            targets = typed.target_suggestions(choices, title).items()
            for move, (value, label) in zip(choices.plays(card), targets, strict=True):
                assert typed.garden(choices, card, value) == move
                assert typed.garden(choices, title, label) == move


def test_gardeners_whose_names_begin_alike_have_different_buttons():
    choices = crowded_choices(names=("Ann", "Bartholomew the Elder", "Bartholomew II", "Di"))
    labels = [choices.label(move) for move in choices.plays("spade")]
    assert len(set(labels)) == len(labels) == 6


def crowded_choices(bamboo=3, names=("Ann", "Bo 4", "R2D2", "Rose")):
    match = new_match()
    match.order = [0, 1, 2, 3]
    match.season.hands[0] = ["compost", "graft", "spade", "fence", "bamboo+4"]
    own = garden(Plot("bamboo", bamboo), Plot("bamboo", 7), Plot("oak", 10))
    match.season.gardens = (own, *[garden(Plot("rose", 20), Plot("oak", 12))] * 3)
    return SeasonChoices(match.view(0), [*map(Name, names)])
