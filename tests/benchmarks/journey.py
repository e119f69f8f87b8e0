"""How hard the journey's stages are. Run `python -m tests.benchmarks.journey`."""

import random
from functools import partial

from bot.features.journey.stages import MOST_STARS, read_stages
from engine.root_rivals.rules import RULES
from tests.bot.features.journey.tries import follow, play, reshuffled

TRIES = {"random": 300, "greedy": 20, "master": 5}
RESHUFFLES = 50


def choose(player, luck, view):
    if player == "random":
        return str(luck.choice(view.season.legal_moves()))
    return RULES.players[player](view, str(luck.random()))


def main():
    print("The share of tries that reach the goal, and of reshuffles that the solution survives.")
    print(f"{'':10}{'Turns':>6}{''.join(f'{player:>8}' for player in TRIES)}{'solution':>10}")
    shares = {player: [] for player in TRIES}
    for key, stage in read_stages().items():
        for player, tries in TRIES.items():
            playing = partial(choose, player, random.Random(key))
            won = sum(stage.stars(play(stage, playing)) > 0 for _ in range(tries))
            shares[player].append(won / tries)
        ends = (follow(reshuffled(stage, number), stage.solution) for number in range(RESHUFFLES))
        held = sum(stage.stars(end) == MOST_STARS for end in ends) / RESHUFFLES
        row = "".join(f"{each[-1]:8.1%}" for each in shares.values())
        print(f"{key:10}{len(stage.solution):6}{row}{held:10.0%}", flush=True)
    for player, each in shares.items():
        ever = sum(map(bool, each))
        print(f"{player}: {sum(each) / len(each):.1%} of tries; won {ever} stages at least once")


if __name__ == "__main__":
    main()
