"""The CPU that wording a move takes in each language: its hand, its post and its picture."""

import random
import time

from bot.games.catalog import GAMES
from bot.runtime.language import codes, load, speaking
from bot.screens import hand, post
from bot.table import seating
from bot.table.model import Mover, Pace, Person, Table, Venue
from engine.game import Level

POSITIONS, ROUNDS = 60, 7


def positions(game):
    """Ann's first Turns, from as many random games as that takes."""
    found, chance = [], random.Random(0)
    while len(found) < POSITIONS:
        seed = str(len(found))
        table = Table(
            id="0",
            venue=Venue(guild=1, channel=1),
            seed=seed,
            secret=seed,
            game=game,
            size=GAMES[game].default_seats,
            pace=Pace.LIVE,
            level=Level.NORMAL,
        )
        seating.sit(table, Person(1, "Ann"))
        seating.start_season(table)
        while (chair := table.to_act) is not None and len(found) < POSITIONS:
            if table.user_to_act:
                found.append(table.model_copy(deep=True))
            table.play(chair, chance.choice(table.match.legal_moves(chair)), Mover.PERSON)
    return found


def milliseconds(tables):
    began = time.process_time()
    for table in tables:
        hand.hand_screen(table, 1)
        picture = GAMES[table.game].picture(table.match.view(None), post.picture_names(table))
        post.table_screen(table, picture=picture, words=False, chatter=True)
    return 1000 * (time.process_time() - began) / len(tables)


def main():
    for game in GAMES:
        tables, best = positions(game), {}
        for _ in range(ROUNDS):  # Interleaved, since the machine's speed drifts.
            for language in map(load, codes()):
                with speaking(language):
                    taken = milliseconds(tables)
                best[language.code] = min(taken, best.get(language.code, taken))
        print(game, *(f"{code} {taken:.2f}" for code, taken in best.items()), sep=" · ")


if __name__ == "__main__":
    main()
