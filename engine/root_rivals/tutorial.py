"""The tutorial's Season: a fixed deal, scripted rivals, and one lesson each Week.

It teaches nine moves in eight Weeks, so Week 8 is played twice: first with a Tend, which a Spade
punishes, and then with the Greenhouse.
"""

from collections.abc import Sequence
from enum import IntEnum
from typing import Final

from data.lessons import read_lessons
from engine.game import MalformedError
from engine.root_rivals import cards, stakes
from engine.root_rivals.match import Gardener, Match, MatchView
from engine.root_rivals.moves import TEND, Move, craft_move, parse_move
from engine.root_rivals.personalities import Personality
from engine.root_rivals.season import Season, SeasonView
from engine.root_rivals.setup import Setup
from engine.tutorial import LEARNER, Position, scripted


class Lesson(IntEnum):
    """The lessons in order. A lesson's value is the number of choices made before it."""

    PLANT = 0
    PLANT_AGAIN = 1
    COMPOST = 2
    REPLANT = 3
    MULCH = 4
    CRAFT = 5
    GRAFT = 6
    TEND = 7
    SPADE = 8  # its one choice takes the Tend back
    GREENHOUSE = 9
    HARVEST = 10


RAIDER: Final = 2
CRAFT: Final = craft_move(cards.GREENHOUSE, cards.COMPOST, cards.COMPOST)
_CAST: Final = (None, Personality.CULTIVATOR, Personality.RAIDER, Personality.PURIST)
_DEAL: Final = (
    "bamboo oak compost compost mulch",
    "oak rose compost graft graft",
    "bamboo rose compost graft mulch",
    "oak rose compost graft mulch",
)
_SETUP: Final = Setup.model_validate({"gardeners": [{"hand": hand} for hand in _DEAL]})


def position(choices: Sequence[int]) -> Position[MatchView]:
    """The tutorial after these choices. Each is an index into `Position.moves` at its lesson."""
    if len(choices) > Lesson.HARVEST:
        raise MalformedError("the tutorial is not that long")
    match = Match.set_up("tutorial", _SETUP, [Gardener(stakes.FIRST_PURSE, each) for each in _CAST])
    for lesson, choice in zip(Lesson, choices, strict=False):
        if lesson is Lesson.SPADE or (lesson is Lesson.TEND and len(choices) > Lesson.SPADE):
            continue
        moves = _accepted(lesson, match.season.view(LEARNER))
        if not 0 <= choice < len(moves):
            raise MalformedError(f"lesson {lesson + 1} has no such choice")
        if match.season.week < cards.WEEKS:
            _play_week(match.season, lesson, moves[choice])
        else:
            _play_last_week(match, moves[choice])
    lesson, view = Lesson(len(choices)), match.view(LEARNER)
    return Position(lesson, view, _accepted(lesson, view.season))


def _accepted(lesson: Lesson, view: SeasonView) -> list[Move]:
    """The legal moves that teach the lesson. Any plot is accepted if it teaches the same."""

    def fits(move: Move) -> bool:
        plot = view.gardens[LEARNER].plots[move.target[0]] if move.target else None
        if plot is None:
            return (lesson, move) in ((Lesson.CRAFT, CRAFT), (Lesson.TEND, TEND))
        return {
            Lesson.PLANT: move.card == cards.BAMBOO,
            Lesson.PLANT_AGAIN: move.card == cards.OAK,
            Lesson.COMPOST: move.card == cards.COMPOST and plot.plant == cards.OAK,
            Lesson.REPLANT: move.card == cards.BAMBOO and plot.enriched,
            Lesson.MULCH: move.card == cards.MULCH,
            Lesson.GRAFT: move.card == cards.GRAFT,
            Lesson.GREENHOUSE: move.card == cards.GREENHOUSE and plot.plant is not None,
        }.get(lesson, False)

    return list(filter(fits, view.legal_moves()))


def _play_week(season: Season, lesson: Lesson, move: Move) -> None:
    (_, own_draw), *replies = map(scripted, [*read_lessons("root_rivals").values()][lesson].moves)
    season.play(move, own_draw)
    for reply, draws in replies:
        season.play(parse_move(reply), draws)


def _play_last_week(match: Match, move: Move) -> None:
    """Play Week 8, in which the Raider uses its Spade on the biggest plant that it can.

    Play stops early if that plant is the learner's.
    """
    match.play(LEARNER, str(move))
    while (rival := match.to_act) is not None:
        gardens, reply = match.season.gardens, TEND
        if rival == RAIDER:
            digs = (dig for dig in match.season.legal_moves() if dig.card == cards.SPADE)
            reply = max(digs, key=lambda dig: gardens[dig.target[0]].plots[dig.target[1]].growth)
        match.play(rival, str(reply))
        if reply.target[:1] == (LEARNER,):
            return
