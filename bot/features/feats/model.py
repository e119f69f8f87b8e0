"""Who can earn a feat in a finished Season, and how near they came to each."""

from typing import Any

from bot.games.catalog import GAMES
from bot.kit.feats import Feat
from bot.table.model import Table

NAME = "feats"
SEASONS_BEFORE_OFFER = 3


def season_key(played: Table) -> str:
    return f"{played.id} {played.season}"


def contenders(played: Table) -> dict[int, int]:
    """Each person's chair, by user. There are none if the cards could have been known."""
    if played.unrated or (played.fixture and not played.fixture.deals_unseen(played)):
        return {}
    seats = enumerate(played.seats)
    return {s.user: c for c, s in seats if s.user and not s.guest and played.tally_of(c).own_moves}


def unaided(played: Table, user: int) -> bool:
    """A guest's host plays two hands, and a table does not record who took a hint."""
    own, *guests = played.chairs_of(user)
    return not (played.hinted or guests or played.tally_of(own).stand_in_moves)


def progress(played: Table, chair: int) -> dict[Feat[Any], float]:
    assert played.match
    view, won = played.match.view(chair), played.match.results()[chair].place == 1
    return {feat: feat.progress(view, won=won) for feat in GAMES[played.game].feats}
