import pytest

from bot.features.learning.tutorial import MARK, Place, TutorialStep
from bot.games.catalog import GAMES
from bot.kit import buttons
from bot.kit.screen import Picker
from tests.contract.test_contract import payload
from tests.learner import TAUGHT, effort, exits, marked, obedient, text
from tests.loopback import limits

DEEPEST = 8  # taps: back out of any step, and then into the lesson's move


@pytest.mark.parametrize("picture", [None, b"picture"])
@pytest.mark.parametrize("game", TAUGHT)
def test_from_wherever_wrong_taps_lead_the_marked_controls_lead_on(game, picture):
    path = ""
    for _ in range(len(GAMES[game].lessons.guides) - 1):
        places, ways = [Place(game, path)], {}
        for place in places:
            scene = TutorialStep(place, "*_~" * 10)
            screen = scene.screen(picture if scene.drawing else None)
            limits.check_message(payload(screen))
            for to, is_marked in exits(screen):
                if is_marked:
                    ways[place] = to
                to = to._replace(tried=to.tried and "a move")
                if to.path == path and to not in places:
                    places.append(to)
        for place in places:
            for _ in range(DEEPEST):
                place = ways[place] if place.path == path else place
            assert place.path != path
        path = place.path
    assert buttons.play_now(game) in TutorialStep(Place(game, path), "Ann").screen(None).parts[-1]


@pytest.mark.parametrize("game", TAUGHT)
def test_every_lesson_is_read_on_the_way_to_a_win_within_five_minutes(game):
    texts = [text(screen) for screen in obedient(game)]
    for guide in GAMES[game].lessons.guides.values():
        assert any(str(guide.why) in told for told in texts)
        assert any(str(guide.aiming) in told for told in texts)
    assert "You won" in texts[-1]
    assert effort(game).minutes < 5


def test_a_menu_is_named_with_its_picks_and_takes_no_fewer():
    guide, *hand = filter(None, TutorialStep(Place("bonsai", "00"), "Ann").screen(None).parts)
    [menu] = [part for part in hand if isinstance(part, Picker) and marked(part)]
    assert menu.least == len(marked(menu)) == 3
    assert menu.placeholder.removeprefix(MARK).strip() in guide
    assert all(option.label in guide for option in marked(menu))


def test_a_step_that_the_hand_no_longer_has_shows_the_lesson():
    lost, top = (TutorialStep(Place("bonsai", "00", step), "Ann") for step in ("gone", ""))
    assert lost.screen(None) == top.screen(None)
