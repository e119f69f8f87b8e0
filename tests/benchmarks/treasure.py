"""Treasure & Traps in figures. Run `python -m tests.benchmarks.treasure PART...`.

lengths   whether games end, and how soon, under every option
strength  each level against weaker ones
speed     CPU time of moves and pictures
fit       the weights for engine/treasure/chances.py
"""

import statistics
import sys
import time
from collections import defaultdict
from itertools import product

from engine.arena import MOVE_CAP, RANDOM, Arena, interval, tally
from engine.game import Level
from engine.randomness import Stream
from engine.treasure import chances
from engine.treasure.cards import SEATS, TARGETS
from engine.treasure.match import Match
from engine.treasure.rules import RULES

LONGEST = {"target": TARGETS[-1], "more_actions": 1}


def turns(match, player=Level.NORMAL):
    """Play a game, yielding the chair to act before each move."""
    for number in range(MOVE_CAP):
        if (chair := match.to_act) is None:
            return
        yield chair
        seed, moves = f"{match.secret} {number}", match.legal_moves(chair)
        if player == RANDOM or len(moves) == 1:
            match.play(chair, Stream(seed, RANDOM).choice(moves))
        else:
            match.play(chair, RULES.players[player](match.view(chair), seed))


def matches(purpose, count, size, options):
    for number in range(count):
        yield Match.start(f"{purpose} {size} {options} {number}", [False] * size, options)


def lengths(games=60):
    print("players  target  games  unfinished  median rounds  most rounds  most moves")
    for size, target in product(SEATS, TARGETS):
        played = []
        for more, player in product((0, 1), (RANDOM, Level.NORMAL)):
            for match in matches(player, games, size, {"target": target, "more_actions": more}):
                played.append((sum(1 for _ in turns(match, player)), match.game))
        rounds = [game.round for _, game in played]
        unfinished = sum(game.to_act is not None for _, game in played)
        print(
            f"{size:7} {target:7} {len(played):6} {unfinished:11} {statistics.median(rounds):14.0f}"
            f" {max(rounds):12} {max(moves for moves, _ in played):11}"
        )


def strength():
    for size, games in zip(SEATS, (4000, 3000, 1600), strict=True):
        for player, others in (("easy", RANDOM), ("normal", RANDOM), ("master", "normal")):
            arena = Arena(RULES, [player, *[others] * (size - 1)], seed=1)
            totals = tally(size, map(arena.play, range(games))).players[0]
            low, high = interval(totals.wins, totals.games)
            print(
                f"{player} against {size - 1} {others}: {totals.win_share:.1%}"
                f" ({low:.1%} to {high:.1%}) of {totals.games}"
            )


def speed(games=15):
    from bot.games.treasure.pictures.table import draw_table
    from tests.bot.games.root_rivals.scenes import NAMES

    times, sizes = defaultdict(list), []

    def timed(kind, work, *arguments):
        start = time.process_time()
        result = work(*arguments)
        times[kind].append((time.process_time() - start) * 1000)
        return result

    for size, options in product(SEATS, ({}, LONGEST)):
        for match in matches("speed", games, size, options):
            for chair in turns(match):
                if len(match.legal_moves(chair)) > 1:
                    for level in Level:
                        timed(level, RULES.players[level], match.view(chair), "seed")
            for view in match.public_history()[::-30]:
                sizes.append(len(timed("picture", draw_table, view, NAMES)))
    for kind, spent in times.items():
        print(
            f"{kind}: median {statistics.median(spent):.2f} ms, 95% within"
            f" {statistics.quantiles(spent, n=20)[-1]:.2f}, most {max(spent):.2f}, of {len(spent)}"
        )
    print(f"largest picture: {max(sizes) / 1000:.0f} KB")


def fit(games=4500, passes=3):
    """A softmax regression of who won on the players' traits, by gradient descent."""
    for size in SEATS:
        samples = []
        for options, count in (({}, games), ({"more_actions": 1, "target": 6}, games // 3)):
            for match in matches("fit", count, size, options):
                seen = [
                    [chances.traits(match.game, chair) for chair in range(size)]
                    for _ in turns(match)
                    if not match.game.drawn
                ]
                samples += [(traits, match.wins.index(1)) for traits in seen[:: size + 1]]
        samples = Stream("fit", "order").shuffled(samples) * passes
        weights = [0.0] * len(chances.WEIGHTS[size])
        for step, (traits, winner) in enumerate(samples):
            rate = 0.003 * (1 - step / len(samples))
            for chair, share in enumerate(chances.shares(traits, weights)):
                pull = rate * ((chair == winner) - share)
                weights = [w + pull * x for w, x in zip(weights, traits[chair], strict=True)]
        print(f"{size}: ({', '.join(f'{weight:.2f}' for weight in weights)}),")


if __name__ == "__main__":
    parts = {part.__name__: part for part in (lengths, strength, speed, fit)}
    if not sys.argv[1:] or not set(sys.argv[1:]) <= set(parts):
        sys.exit(__doc__)
    for name in sys.argv[1:]:
        parts[name]()
