"""Bonsai! by simulation: its length, seats, decks and cards, and its AI players.

python -m tests.benchmarks.bonsai balance [--games N] [--seed N] [--seats N]
python -m tests.benchmarks.bonsai duel PLAYER PLAYER [--games N] [--seed N]
python -m tests.benchmarks.bonsai finish [--games N] [--seed N]
python -m tests.benchmarks.bonsai pictures [FOLDER]
"""

import argparse
import itertools
import statistics
import time
from collections import Counter, defaultdict
from pathlib import Path

from data.bonsai.cards import CARDS, DECKS, LIMITS
from engine.arena import RANDOM, interval
from engine.bonsai import deckbuilding
from engine.bonsai.board import What
from engine.bonsai.rules import RULES
from engine.randomness import Stream
from tests.engine.bonsai.games import play


def share(wins):
    low, high = interval(sum(wins), len(wins))
    return f"{statistics.mean(wins):.1%} ({low:.1%} to {high:.1%}, n = {len(wins)})"


def balance(args):
    """`normal` players, with every line-up of different ready decks in turn."""
    line_ups = itertools.cycle(itertools.permutations(DECKS, args.seats))
    rounds, seats, decks, played = Counter(), defaultdict(list), defaultdict(list), Counter()
    for number in range(args.games):
        line_up = next(line_ups)
        match, wins = play([f"normal:{deck}" for deck in line_up], f"{args.seed}:{number}")
        rounds[match.board.round] += 1
        for seat, (deck, win) in enumerate(zip(line_up, wins, strict=True), 1):
            seats[seat].append(win)
            decks[deck].append(win)
        uses = (What.PLANTED, What.PLAYED, What.FIRED)
        played.update({event.card for event in match.events if event.what in uses})
    usual = sum(count for length, count in rounds.items() if 6 <= length <= 15) / args.games
    print(f"All {args.games} games ended; {usual:.1%} in 6 to 15 rounds")
    print(f"rounds: {dict(sorted(rounds.items()))}")
    for seat, wins in seats.items():
        print(f"seat {seat}: {share(wins)}")
    for deck, wins in decks.items():
        print(f"{deck}: {share(wins)}")
    rarest = sorted(CARDS, key=played.__getitem__)[:8]
    print("games in which the rarest cards were played:", {key: played[key] for key in rarest})


def duel(args):
    """Each deal is played twice, with the seats exchanged and the same ready deck for both."""
    wins, timings = [], defaultdict(list)
    for number in range(args.games):
        deck, seat = list(DECKS)[number // 2 % len(DECKS)], number % 2
        players = [name if name == RANDOM else f"{name}:{deck}" for name in args.players]
        order = players[::-1] if seat else players
        wins.append(play(order, f"{args.seed}:{number // 2}", timings)[1][seat])
    print(f"{args.players[0]} beats {args.players[1]} in {share(wins)}")
    for name in dict.fromkeys(name for name in args.players if name != RANDOM):
        times = sorted(t for key, ts in timings.items() if key.startswith(name) for t in ts)
        print(f"{name}: {spread(times)} a decision")


def finish(args):
    """Decks from Finish it for me against the ready decks.

    Each game has a deck of its own, so the interval covers the decks' variety too.
    """
    ready, every_copy = list(DECKS), list(CARDS) * LIMITS.copies
    for picked in (0, 15, LIMITS.deck_size):
        wins = []
        for number in range(args.games):
            seed = f"{args.seed}:{number}"
            cards = deckbuilding.finish(Stream(seed, "picks").shuffled(every_copy)[:picked], seed)
            against = ready[number % len(ready)]
            wins.append(deckbuilding.play_ready_deck(cards, against, range(number, number + 1)))
        print(f"after {picked} random picks: {share(wins)}")


def pictures(args):
    from bot.games.bonsai.pictures.table import draw_table
    from bot.kit.text import Name

    for seats in RULES.seats:
        games = [play(["normal"] * seats, f"{args.seed}:{number}")[0] for number in range(3)]
        views = [view for match in games for view in match.public_history()[::-4]]
        names, times, drawn = ["Ada", "Basil", "Clementine", "Dmitri"][:seats], [], []
        for view in views:
            began = time.process_time()
            drawn.append(draw_table(view, [*map(Name, names)]))
            times.append(1000 * (time.process_time() - began))
        largest = max(drawn, key=len)
        print(f"{seats} seats: {spread(sorted(times))}; largest {len(largest) // 1000} KB")
        if args.players:
            Path(args.players[0], f"bonsai-{seats}.jpg").write_bytes(largest)


def spread(times):
    mean, high = statistics.mean(times), times[len(times) * 99 // 100]
    return f"mean {mean:.1f} ms, 99th percentile {high:.1f} ms, slowest {times[-1]:.1f} ms"


if __name__ == "__main__":
    tasks = {task.__name__: task for task in (balance, duel, finish, pictures)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("task", choices=tasks)
    parser.add_argument("players", nargs="*")
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--seed", default="figures")
    parser.add_argument("--seats", type=int, default=2, choices=RULES.seats)
    arguments = parser.parse_args()
    tasks[arguments.task](arguments)
