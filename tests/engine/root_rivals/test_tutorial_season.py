import pytest

from engine.game import MalformedError
from engine.root_rivals import cards
from engine.root_rivals.tutorial import LEARNER, RAIDER, Lesson, position


def every_position(choices=()):
    here = position(choices)
    yield here
    for choice in range(1 if here.lesson is Lesson.SPADE else len(here.moves)):
        yield from every_position((*choices, choice))


def test_whichever_plots_are_chosen_the_spade_strikes_and_then_the_learner_wins():
    positions = list(every_position())
    assert all(p.moves for p in positions if p.lesson not in (Lesson.SPADE, Lesson.HARVEST))
    raids = [p.view.season for p in positions if p.lesson is Lesson.SPADE]
    harvests = [p.view for p in positions if p.lesson is Lesson.HARVEST]
    assert len(raids) == len(harvests) == 3 * 2 * 2 * 2

    for season in raids:
        tend, *_, dig = season.moves[-RAIDER - 1 :]
        assert (str(tend), dig.card, dig.target[0]) == ("tend", cards.SPADE, LEARNER)
        assert season.scores[LEARNER] == min(season.scores)
    for view in harvests:
        mine, *theirs = view.season.scores
        assert view.season.to_act is None
        assert mine > max(theirs)
        assert view.gardeners[LEARNER].trophies == 1
        verbs = [str(move).split()[0] for move in view.season.moves[:: cards.GARDENERS]]
        assert " ".join(verbs) == "plant plant compost plant mulch craft graft greenhouse"


@pytest.mark.parametrize("choices", [[3], [-1], [0, 0, 1], [0] * 11])
def test_choices_that_were_never_offered_are_refused(choices):
    with pytest.raises(MalformedError):
        position(choices)
