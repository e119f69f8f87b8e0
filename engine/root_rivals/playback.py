"""A record's last position, for `replay` and `advise`."""

from engine.records import Playback
from engine.root_rivals import cards, stakes
from engine.root_rivals.match import Gardener, MatchView
from engine.root_rivals.record import Record, replay


def play_back(data: object) -> Playback[MatchView]:
    record = Record.model_validate(data)
    season = replay(record)
    to_act = season.to_act
    # A record holds one Season, and nothing of the Match around it.
    view = MatchView(
        season=season.view(to_act),
        season_number=1,
        chairs=tuple(range(cards.GARDENERS)),
        gardeners=(Gardener(0, None),) * cards.GARDENERS,
        buy_in=stakes.STARTING_PURSE,
        commitment=record.commitment or "",
        seed=record.seed if to_act is None else None,
    )
    position: dict[str, object] = {
        "week": season.week,
        "to_act": None if to_act is None else to_act + 1,
        "scores": season.scores,
        "growth": [[plot.growth for plot in garden.plots] for garden in season.gardens],
        "legal": [str(move) for move in season.legal_moves()],
        "payouts": stakes.payouts(season.scores) if to_act is None else None,
    }
    return Playback(record.gardeners, to_act, view, position, record.seed_hash)
