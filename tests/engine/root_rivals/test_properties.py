"""What holds at every step of whole Matches, played at random."""

from collections import Counter
from dataclasses import replace
from itertools import chain, combinations_with_replacement, product
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import TypeAdapter

from engine.game import IllegalMoveError
from engine.root_rivals.match import Match
from engine.root_rivals.playback import play_back
from tests.engine.root_rivals.positions import NAMES, column
from tests.engine.root_rivals.referee import BASE, CRAFTED, MATERIALS, Referee

SEASONS = 5
DECK = Counter(bamboo=6, rose=5, oak=5, compost=6, graft=5, mulch=5)
SNAPSHOT = TypeAdapter(Match)
TARGETED = [
    "tend",
    "fence",
    *map(" ".join, product(["plant"], BASE, "123")),
    *map(" ".join, product(["compost", "mulch", "fertilizer", "greenhouse"], "123")),
    *map(" ".join, product(["graft"], "123", "123")),
    *map(" ".join, product(["spade"], "1234", "123")),
]


def matches(count):
    """Run a test on `count` Matches. Small purses bring eliminations early."""
    games = st.builds(
        Game,
        seed=st.integers(0, 2**32),
        rivals=st.tuples(*[st.booleans()] * 4),
        purse=st.sampled_from([16, 6, 11]),
        workbench=st.sampled_from([0, 1]),
    )
    seeded = settings(derandomize=True, database=None, deadline=None, max_examples=count)
    return lambda test: seeded(given(games)(test))


class Game:
    """Iterating plays the Match, and yields it after every change."""

    def __init__(self, seed, rivals, purse, workbench):
        self.seed, self.rivals, self.purse, self.workbench = seed, rivals, purse, workbench

    def __repr__(self):
        return f"Game({self.seed}, {self.rivals}, {self.purse}, {self.workbench})"

    def __iter__(self):
        random = Random(self.seed)
        options = {"purse": self.purse, "workbench": self.workbench}
        match = Match.start(f"secret-{self.seed}", self.rivals, options)
        self.entries, self.retired, self.left_with = 4, 0, 0
        if random.random() < 0.3 and (chair := match.latecomer_chair()) is not None:
            match.take_over(chair)
        while True:
            yield match
            if match.to_act is not None:
                match.play(match.to_act, varied(match.legal_moves(match.to_act), random))
            elif match.season_number == SEASONS:
                return
            elif empty := match.empty_chairs():
                self._buy_in(match, empty[0], rival=random.random() < 0.7)
            elif random.random() < 0.2 and (chair := match.retiring_chair()) is not None:
                self.retired += 1
                self._buy_in(match, chair, rival=False)
            else:
                match.next_season()

    def _buy_in(self, match, chair, rival):
        self.entries += 1
        self.left_with += match.gardeners[chair].purse
        match.buy_in(chair, rival=rival)


def varied(moves, random):
    """A kind of move first, then a move: otherwise the many recipes would crowd out the rest."""
    verb = random.choice(sorted({move.split()[0] for move in moves}))
    return random.choice([move for move in moves if move.startswith(verb)])


def conceivable(hand):
    """Every well-formed move, but with only one of the Scions that are not in the hand."""
    scions = {"rose+4", *(card for card in hand if "+" in card)}
    pairs = combinations_with_replacement(sorted({*BASE, *MATERIALS, *scions}), 2)
    return {
        *TARGETED,
        *map(" ".join, product(["scion"], scions, "123")),
        *(f"craft {recipe} {a} {b}" for a, b in pairs for recipe in CRAFTED),
        *(
            play.replace(recipe, f"workbench {recipe} {a} {b}")
            for a, b in combinations_with_replacement(sorted(set(hand)), 2)
            for play in TARGETED
            if (recipe := play.split()[0]) in CRAFTED
        ),
    }


def copied(match):
    return SNAPSHOT.validate_json(SNAPSHOT.dump_json(match))


def test_random_play_reaches_every_part_of_the_game():
    seen = set()
    for seed in range(8):
        game = Game(seed, (False, True, True, True), 16, seed % 2)
        for match in game:
            seen |= {str(turn.move).split()[0] for turn in match.season.turns[-1:]}
            seen |= {name for name in ("out", "switched") if any(column(match, name))}
        seen |= {"retired"} if game.retired else set()
    verbs = {"tend", "plant", "craft", "workbench", "scion", *MATERIALS}
    assert seen == {*verbs, "out", "switched", "retired"}


@matches(40)
def test_a_referee_agrees_on_moves_and_scores_and_no_card_is_lost(game):
    for match in game:
        season = match.season
        if not season.turn:
            referee, cards, judged = Referee(game.workbench), DECK.copy(), 0
        for turn in season.turns[judged:]:
            cards.update(referee.play(str(turn.move)))
        judged = season.turn

        assert Counter(chain(season.deck, season.discards, *season.hands)) == cards
        assert [[plot.growth for plot in garden.plots] for garden in season.gardens] == [
            [bed.growth for bed in garden.values()] for garden in referee.gardens
        ]
        assert [len(hand) for hand in season.hands] == [5] * 4
        assert season.scores == referee.scores()
        if match.to_act is not None:
            legal = referee.legal(season.hands[referee.gardener])
            assert sorted(match.legal_moves(match.to_act)) == sorted(legal)


@matches(25)
def test_gold_is_conserved_and_rivals_stay_unlike(game):
    for match in game:
        purses = column(match, "purse")
        assert (match.house, match.taken_away) == (game.entries, game.left_with)
        assert sum(purses) + match.pot + match.house + match.taken_away == match.brought_in
        assert match.brought_in == game.entries * game.purse
        assert min(purses) >= 0
        between = match.to_act is None
        assert match.pot == (0 if between else 20)
        assert match.empty_chairs() == [c for c in range(4) if between and purses[c] < 5]
        active = [g.personality for g in match.gardeners if g.personality and not g.out]
        assert len(active) == len(set(active))


@matches(4)
def test_every_offered_move_applies_and_every_other_changes_nothing(game):
    for match in game:
        saved = SNAPSHOT.dump_json(match)
        for chair in range(4):
            legal = match.legal_moves(chair)
            assert bool(legal) == (chair == match.to_act)
            for move in legal:
                trial = SNAPSHOT.validate_json(saved)
                trial.play(chair, move)
                assert trial.season.turn == match.season.turn + 1
            others = conceivable(match.view(chair).season.hand) if legal else {"tend"}
            for move in others - set(legal):
                try:
                    match.play(chair, move)
                except IllegalMoveError:
                    continue
                pytest.fail(f"{move} was not offered, and was accepted")
        assert SNAPSHOT.dump_json(match) == saved


@matches(8)
def test_saving_and_loading_change_nothing(game):
    loaded = None
    for match in game:
        if loaded and loaded.to_act is not None:
            loaded.play(loaded.to_act, str(match.season.turns[-1].move))
            assert loaded == match
        loaded = copied(match)
        assert loaded == match
        # Unlike ==, repr tells a plain tuple from a Plot, and a string from an enum.
        assert repr(loaded) == repr(match)


@matches(6)
def test_a_view_is_the_same_whatever_is_hidden_from_it(game):
    random = Random(game.seed)
    for match in game:
        viewer = random.choice([None, *range(4)])
        other = copied(match)
        season = other.season
        hidden = [hand for c, hand in zip(match.order, season.hands, strict=True) if c != viewer]
        for pile in (season.deck, *hidden):
            pile[:] = random.choices(sorted(DECK), k=len(pile))
        season.dealt = ()
        season.turns = [turn._replace(draws=()) for turn in season.turns]
        view = match.view(viewer)
        assert other.view(viewer) == view
        assert match.secret not in repr(view)
        assert (match.seed in repr(view)) == (match.to_act is None)


@matches(8)
def test_a_record_plays_back_to_the_same_position(game):
    for match in game:
        if match.season.turn in (0, 13, 32):
            playback = play_back(match.record(NAMES))
            assert playback.commitment
            assert playback.names == [NAMES[chair] for chair in match.order]
            assert playback.view.season == match.view(match.to_act).season
            if match.to_act is None:
                prizes = [match.results()[chair].prize for chair in match.order]
                assert playback.position["payouts"] == prizes


@matches(8)
def test_the_public_history_is_what_everybody_saw(game):
    def shown(view):
        return replace(view, gardeners=[(g.purse, g.trophies, g.out) for g in view.gardeners])

    for match in game:
        if not match.season.turn:
            seen = []
        if len(seen) == match.season.turn:
            seen.append(shown(match.view(None)))
            if match.season.turn in (5, 32):
                assert list(map(shown, match.public_history())) == seen
