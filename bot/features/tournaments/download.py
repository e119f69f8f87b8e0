"""One person's part of a tournament, for the download of their data."""

from bot.features.tournaments.model import Tournament


def own_part(tournament: Tournament, user: int) -> dict[str, object]:
    player = tournament.player_of(user)
    results = [
        {
            "round": number,
            "turnout": finish.turnout.name.lower(),
            "score": finish.score,
            "points": finish.points,
            "through": finish.through,
        }
        for number, heats in enumerate(tournament.rounds, 1)
        for heat in heats
        for finish in heat.finishes or ()
        if finish.player == player
    ]
    return {
        **tournament.model_dump(include={"id", "guild", "game", "format", "stage"}),
        **({} if player is None else tournament.entrants[player].model_dump(exclude={"user"})),
        "removed": user in tournament.kept_out,
        "results": results,
    }
