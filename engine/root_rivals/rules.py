"""Root Rivals' `Rules`, which the table, the arena and the command line use."""

from collections.abc import Callable
from functools import partial
from typing import Final, TypeAlias

from engine.game import Level
from engine.root_rivals import cards, record
from engine.root_rivals.match import Match, MatchView
from engine.root_rivals.moves import Action, Move, parse_move
from engine.root_rivals.personalities import Personality
from engine.root_rivals.playback import play_back
from engine.root_rivals.rivals import calibration, master, quick
from engine.root_rivals.rivals.outlook import seat
from engine.root_rivals.season import SeasonView
from engine.rules import Advice, Hint, Player, Rules

_Strategy: TypeAlias = Callable[[SeasonView, Personality | None, str], Move]
_LEVELS: Final[dict[Level, _Strategy]] = {
    Level.EASY: quick.easy,
    Level.NORMAL: quick.normal,
    Level.MASTER: master.master,
}


def _play(strategy: _Strategy, fixed: Personality | None, view: MatchView, seed: str) -> str:
    """Without a `fixed` personality, it plays with its chair's, if that has one."""
    personality = fixed or view.gardeners[seat(view.season)].personality
    return str(strategy(view.season, personality, seed))


def _greedy(view: MatchView, seed: str) -> str:
    return str(quick.greedy(view.season, None, seed))


def _players() -> dict[str, Player[MatchView]]:
    players: dict[str, Player[MatchView]] = {"greedy": _greedy}
    for level, strategy in _LEVELS.items():
        players[level.value] = partial(_play, strategy, None)
        players |= {f"{level}:{each}": partial(_play, strategy, each) for each in Personality}
    return players


def _advise(view: MatchView, seed: str) -> list[Advice]:
    """Its chances suppose that the Match's rivals play at `normal`."""
    # The search averages over all draws instead of sampling them, so it needs no seed.
    advised = calibration.rescored(view, master.advise(view.season))
    return calibration.against(view, advised, Level.NORMAL) or advised


def _forecast(view: MatchView, rivals: Level | None) -> list[Hint]:
    advised = calibration.rescored(view, master.advise(view.season))
    if rivals and (fitted := calibration.against(view, advised, rivals)):
        return [Hint(*advice) for advice in fitted]
    return [Hint(advice.move, advice.score) for advice in advised]


def _usage(text: str) -> str:
    move = parse_move(text)
    if move.action in (Action.CRAFT, Action.WORKBENCH):
        return f"{move.action} {move.card}"
    return "scion" if move.card in cards.SCIONS else move.card or move.action.value


RULES: Final[Rules[MatchView]] = Rules(
    key=record.GAME,
    match=Match,
    seats=range(cards.GARDENERS, cards.GARDENERS + 1),
    options=("purse", "workbench"),
    players=_players(),
    advise=_advise,
    replay=play_back,
    usage=_usage,
    forecast=_forecast,
    master_ahead=0.58,
)
