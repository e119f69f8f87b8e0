from dataclasses import replace

import pytest

from engine.bonsai import tutorial as bonsai
from engine.game import MalformedError
from engine.garden_glory import cards
from engine.garden_glory import tutorial as garden_glory
from engine.treasure import tutorial as treasure
from engine.tutorial import LEARNER, EditedCardsError

GAMES = pytest.mark.parametrize("game", [bonsai, garden_glory, treasure])


@GAMES
def test_each_lesson_is_the_learners_to_play_and_the_last_is_a_win(game):
    script = game.SCRIPT
    lessons = range(len(script.lessons))
    for lesson in lessons:
        position, match = script.position([0] * lesson), script._after(lesson)
        assert position.lesson == lesson
        assert match.to_act == (None if lesson == lessons[-1] else LEARNER)
    assert [result.place for result in match.results()] == [1, 2]


@GAMES
@pytest.mark.parametrize("choices", [[1], [0] * 20])
def test_choices_that_were_never_offered_are_refused(game, choices):
    with pytest.raises(MalformedError):
        game.SCRIPT.position(choices)


@pytest.mark.parametrize("edit", [{"points": 1}, {"growth": 3}])
def test_an_edited_card_is_noticed_before_the_first_lesson(monkeypatch, edit):
    monkeypatch.setitem(cards.PLANTS, "wasabi", cards.PLANTS["wasabi"].model_copy(update=edit))
    with pytest.raises(EditedCardsError):
        replace(garden_glory.SCRIPT).position([])


def test_a_removed_card_is_noticed_too(monkeypatch):
    monkeypatch.setitem(cards.PILES, cards.Season.SUMMER, cards.PILES[cards.Season.SPRING])
    with pytest.raises(EditedCardsError):
        replace(garden_glory.SCRIPT).position([])
