"""Correcting the search's figures for the rivals who are at the table.

The search expects the same play of every rival, and no raid but at the Workbench. Two small
regressions, fitted to Seasons of a gardener who followed every hint, make up for that. They change
no move's rank.
"""

from collections.abc import Mapping, Sequence
from itertools import accumulate
from math import exp, log
from typing import Final

from data.root_rivals import calibration
from engine.game import Level
from engine.root_rivals import cards
from engine.root_rivals.match import MatchView
from engine.root_rivals.moves import Action
from engine.root_rivals.personalities import Personality
from engine.root_rivals.rivals.outlook import exposed, seat
from engine.root_rivals.season import SeasonView
from engine.rules import Advice

_RIVALS_TURNS: Final = cards.TURNS - cards.WEEKS
# With fewer Turns left than this, a Raider without a Spade is less and less likely to get one.
_TURNS_TO_RAID: Final = 4
# Chances are kept this far from 0 and 1, so that their log-odds stay finite.
_DOUBT: Final = 0.002


def rescored(view: MatchView, advised: Sequence[Advice]) -> list[Advice]:
    """The advice, with the points that raids will cost taken off each score."""
    fitted = calibration.load()
    weights = fitted.workbench_score if view.season.workbench else fitted.score
    change = weigh(weights, score_terms(view))
    return [advice._replace(score=advice.score + change) for advice in advised]


def against(view: MatchView, advised: Sequence[Advice], level: Level) -> list[Advice] | None:
    """The advice, with its chances against rivals of this level. None where nothing was fitted."""
    turns = _turns_left(view.season)
    if view.season.workbench or not all(view.gardeners[rival].personality for rival in turns):
        return None
    if not any(turns.values()):
        return list(advised)  # the last move of the Season, whose outcome is known
    weights = calibration.load().chance[level]
    chances = (logistic(weigh(weights, chance_terms(view, each.chance))) for each in advised)
    # The weights are fitted to best moves, so no other move may promise more.
    capped = accumulate(chances, min)
    return [each._replace(chance=chance) for each, chance in zip(advised, capped, strict=True)]


def score_terms(view: MatchView) -> dict[str, float]:
    """How much the rivals have yet to play, and the threat of a raid, each from 0 to 1."""
    season, turns = view.season, _turns_left(view.season)
    at_risk = exposed(season.gardens[seat(season)])
    armed = any(left and _holds_spade(season, rival) for rival, left in turns.items())
    raider = min(1, _turns_of(view, Personality.RAIDER) / _TURNS_TO_RAID)
    return {
        "turns": sum(turns.values()) / _RIVALS_TURNS,
        "spade": at_risk and armed,
        "raider": raider if at_risk and not armed else 0,
    }


def chance_terms(view: MatchView, searched: float) -> dict[str, float]:
    """The regression's inputs for the chance of first place, from the search's own estimate."""
    chance = min(max(searched, _DOUBT), 1 - _DOUBT)
    odds, terms = log(chance / (1 - chance)), score_terms(view)
    return {
        "base": 1,
        **{f"week {week}": week == view.season.week for week in range(1, cards.WEEKS + 1)},
        **terms,
        **{f"{each} turns": _turns_of(view, each) / _RIVALS_TURNS for each in Personality},
        "odds": odds,
        "odds by turns": odds * terms["turns"],
        # Raids fall on the leader, so under threat a lead is worth much less.
        "lead by spade": max(0, odds) * terms["spade"],
        "lead by raider": max(0, odds) * terms["raider"],
    }


def weigh(weights: Mapping[str, float], terms: Mapping[str, float]) -> float:
    return sum(weights[name] * value for name, value in terms.items())


def logistic(log_odds: float) -> float:
    return 1 / (1 + exp(-log_odds))


def _turns_left(season: SeasonView) -> dict[int, int]:
    """By rival, once the gardener to act has moved."""
    me = seat(season)
    rivals = (rival for rival in range(cards.GARDENERS) if rival != me)
    return {rival: cards.WEEKS - season.week + (rival > me) for rival in rivals}


def _turns_of(view: MatchView, personality: Personality) -> int:
    turns = _turns_left(view.season).items()
    return sum(left for rival, left in turns if view.gardeners[rival].personality is personality)


def _holds_spade(season: SeasonView, rival: int) -> bool:
    """Whether a rival was seen to craft a Spade, and has neither played it nor Tended since."""
    own = season.moves[rival :: cards.GARDENERS]
    telling = [move for move in own if move.card == cards.SPADE or move.action is Action.TEND]
    return bool(telling) and telling[-1].action is Action.CRAFT
