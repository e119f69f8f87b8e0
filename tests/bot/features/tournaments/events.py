"""Tournaments that are played without tables."""

from bot.features.tournaments import progress, scoring
from bot.features.tournaments.model import Entrant, Format, Tournament, Turnout
from bot.table.model import Pace


def signed_up(count, format_=Format.KNOCKOUT, size=4, secret="s", name="Player {}".format):
    return Tournament(
        id="0123456789",
        guild=1,
        channel=2,
        game="bonsai" if size == 2 else "root-rivals",
        size=size,
        format=format_,
        pace=Pace.LIVE,
        secret=secret,
        due=0,
        entrants=[Entrant(user=n + 1, name=name(n)) for n in range(count)],
    )


def play_round(tournament, random, highest=5):
    for heat in tournament.heats:
        if not heat.bye:
            heat.table, heat.starter = "table", 10**18
            scores = {player: random.randint(0, highest) for player in heat.players}
            scoring.settle(tournament, heat, dict.fromkeys(scores, Turnout.PLAYED), scores)
    progress.advance(tournament, 0)
