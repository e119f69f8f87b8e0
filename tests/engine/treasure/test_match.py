from collections import Counter
from itertools import product

import pytest
from pydantic import TypeAdapter

from engine.arena import Arena, LineUpError
from engine.game import MalformedError
from engine.treasure.cards import SEATS, TARGETS
from engine.treasure.match import Match
from engine.treasure.rules import RULES
from tests.engine.treasure.positions import finished, random_game


@pytest.mark.parametrize(("size", "target", "more"), list(product(SEATS, TARGETS, (0, 1))))
def test_under_every_option_a_game_keeps_its_cards_and_ends_with_one_winner(size, target, more):
    for match in random_game(target, size, target=target, more_actions=more):
        game = match.game
        assert game.all_cards() == game.options.deck(size)
        assert (game.deck + game.discards).count("trap") == 5
    assert match.wins == [int(score == target) for score in game.scores]
    assert sum(match.wins) == 1


def test_a_view_counts_the_unseen_cards_rightly_and_keeps_the_seed_until_the_end():
    for match in random_game(1, more_actions=1):
        game, view = match.game, match.view(0)
        assert view.unseen() == Counter(game.deck + game.players[1].hand + game.players[2].hand)
        assert (match.seed in repr(view)) == (match.to_act is None)


def test_the_history_is_what_everybody_saw():
    seen = [(match := each).view(None) for each in random_game(2)]
    assert match.public_history() == seen


def test_the_next_game_keeps_the_wins_and_options_and_passes_the_first_turn():
    match = finished(3, target=6)
    first, wins, seed = match.game.first, list(match.wins), match.seed
    match.next_season()
    assert (match.to_act, match.wins, match.game.options.target) == ((first + 1) % 3, wins, 6)
    assert match.seed != seed


def test_a_latecomer_may_sit_down_in_the_first_round_only():
    for match in random_game(4):
        assert (match.latecomer_chair() is not None) == (match.game.round == 1)


@pytest.mark.parametrize("options", [{"target": 4}, {"target": 11}, {"more_actions": 2}])
def test_bad_options_are_refused(options):
    with pytest.raises(MalformedError, match=next(iter(options))):
        Match.start("s", [False, True], options)
    with pytest.raises(LineUpError, match=next(iter(options))):
        Arena(RULES, ["normal", "easy"], options=options)


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda save: save["wins"].pop(), "chairs"),
        (lambda save: save["game"]["deck"].pop(), "deck"),
        (
            lambda save: save["game"]["players"][0]["hand"].append(save["game"]["deck"].pop()),
            "hand",
        ),
    ],
)
def test_a_damaged_save_is_refused(damage, cause):
    adapter = TypeAdapter(Match)
    save = adapter.dump_python(Match.start("s", [False, True], {}), mode="json")
    damage(save)
    with pytest.raises(ValueError, match=f"Value error, [^[]*{cause}"):
        adapter.validate_python(save)
