"""How often each table game's feats are earned against `normal` rivals, by ways of playing.

`--write` also stores a game that earns each feat, which tests/bot/features/feats/ replays.
"""

import json
import random
import sys
from collections import Counter
from pathlib import Path

from bot.games.catalog import GAMES
from data.bonsai.cards import DECKS
from engine.bonsai.moves import Move, Verb
from engine.catalog import RULES
from engine.game import Level

PROOFS = Path(__file__).parent.parent / "bot/features/feats/proofs.json"
GAMES_EACH = {"root-rivals": 400, "garden-glory": 200, "treasure": 400, "bonsai": 100}
# The share of a player's moves that are made at random, in place of `normal`'s.
PLAYERS = {"random": 1, "curious": 0.2, "normal": 0}
# Every other game is played with these, since some feats ask for them or are helped by them.
VARIATIONS = {"root-rivals": {"workbench": 1}, "treasure": {"target": 8, "more_actions": 1}}


def start(key, seed, options):
    rivals = [chair > 0 for chair in range(GAMES[key].default_seats)]
    return RULES[key].match.start(seed, rivals, options)


def earned(key, match):
    view, won = match.view(0), match.results()[0].place == 1
    return [feat.key for feat in GAMES[key].feats if feat.progress(view, won=won) == 1]


def play(key, number, wandering):
    """Returns the finished Match, and how to play it again."""
    seed, options = f"feats {number}", VARIATIONS.get(key, {}) if number % 2 else {}
    match, moves, dice = start(key, seed, options), [], random.Random(number)
    while (chair := match.to_act) is not None:
        if chair == 0 and dice.random() < wandering:
            move = dice.choice(match.legal_moves(chair))
        else:
            move = RULES[key].players[Level.NORMAL](match.view(chair), f"{seed} {len(moves)}")
        if key == "bonsai" and move.startswith("deck") and chair == 0 and number % 2:
            move = str(Move(Verb.DECK, own_deck=dice.choice([*DECKS.values()]).cards))
        match.play(chair, move)
        moves.append(move)
    return match, {"game": key, "seed": seed, "options": options, "moves": ";".join(moves)}


def measure(key, proofs):
    counts, proved = {player: Counter() for player in PLAYERS}, set()
    for player, wandering in reversed(PLAYERS.items()):
        for number in range(GAMES_EACH[key]):
            match, proof = play(key, number, wandering)
            counts[player].update(feats := earned(key, match))
            # The first random game is kept too, as one that earns little.
            if not proved.issuperset(feats) or (wandering, number) == (1, 0):
                proved.update(feats)
                proofs.append({"earns": feats, **proof})
    print(f"{key}, {GAMES_EACH[key]} games each: {', '.join(PLAYERS)}")
    for feat in GAMES[key].feats:
        shares = (f"{counts[player][feat.key] / GAMES_EACH[key]:7.1%}" for player in PLAYERS)
        print(f"  {feat.key:16}{''.join(shares)}", flush=True)


if __name__ == "__main__":
    found = []
    for game in GAMES:
        measure(game, found)
    if "--write" in sys.argv:
        PROOFS.write_text(json.dumps(found, indent=1) + "\n")
