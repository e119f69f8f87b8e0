"""Strength, character and cost of the AI gardeners.

    python -m tests.benchmarks.rivals [--seasons N] [--seed N] [--workbench] [PLAYER[/RIVAL] ...]

Each PLAYER meets three RIVALs, `greedy` by default. The RIVAL `cast` stands for three `normal`
rivals with personalities. A PLAYER who meets its own kind, as in `master/master`, shows the game's
balance instead: each seat's wins, and how often each card and recipe is used.
"""

import argparse
import time
from collections import Counter
from dataclasses import replace
from statistics import fmean, quantiles

from engine.arena import Arena, interval, tally
from engine.root_rivals import cards, effects
from engine.root_rivals.moves import parse_move
from engine.root_rivals.personalities import Personality
from engine.root_rivals.rivals import coach
from engine.root_rivals.rivals.outlook import played
from engine.root_rivals.rules import RULES

MATCH_UPS = [
    "greedy",
    "easy",
    "normal",
    *(f"normal:{personality}" for personality in Personality),
    "master",
    *(f"master:{personality}" for personality in Personality),
    "master/normal",
    "master/cast",
]
WORKBENCH_MATCH_UPS = ["easy", "normal", "master", "master/normal", "master/master"]
CAST = ["normal:purist", "normal:guardian", "normal:raider"]
TRAITS = {
    "cultivator": ("plays a Fence or Greenhouse", {cards.FENCE, cards.GREENHOUSE}),
    "guardian": ("reaches Monoculture or plays a Greenhouse", {"monoculture", cards.GREENHOUSE}),
    "purist": ("crafts", {"craft"}),
    "raider": ("lands a Spade", {cards.SPADE}),
}
REVIEWS = 100


class Watched:
    """A player, with a note of its CPU time and of what it did in each Season."""

    def __init__(self, player):
        self.player, self.seconds, self.deeds = player, [], []

    def __call__(self, view, seed):
        start = time.process_time()
        text = self.player(view, seed)
        self.seconds.append(time.process_time() - start)

        season, move = view.season, parse_move(text)
        if season.week == 1:
            self.deeds.append(set())
        self.deeds[-1].add(played(move) or move.action)
        if effects.after_move(season.gardens, season.me, move)[season.me].monoculture:
            self.deeds[-1].add("monoculture")
        return text


def share(successes, trials):
    low, high = interval(successes, trials)
    return f"{successes / trials:.1%} ({low:.1%} to {high:.1%})"


def cost(watched):
    mean, slow = fmean(watched.seconds), quantiles(watched.seconds, n=100)[-1]
    return f"{mean * 1000:.2f} ms a move (99% under {slow * 1000:.1f})"


def measure(match_up, seasons, seed, options):
    name, _, rival = match_up.partition("/")
    watched = Watched(RULES.players[name])
    rules = replace(RULES, players={**RULES.players, "watched": watched})
    if rival == name:
        measure_balance(Arena(rules, ["watched"] * cards.GARDENERS, seed, options), seasons)
        print(f"    {cost(watched)}")
        return
    rivals = CAST if rival == "cast" else [rival or "greedy"] * 3
    arena = Arena(rules, ["watched", *rivals], seed, options)
    player, *others = tally(cards.GARDENERS, map(arena.play, range(seasons))).players
    print(
        f"{match_up}: first {share(player.wins, seasons)}, "
        f"best rival {max(other.win_share for other in others):.1%}, "
        f"score {player.mean_score:.1f}, {cost(watched)}"
    )
    if trait := TRAITS.get(name.partition(":")[2]):
        shown = sum(bool(deeds & trait[1]) for deeds in watched.deeds)
        print(f"    {trait[0]}: {share(shown, seasons)}")


def measure_balance(arena, seasons):
    games = [arena.play(number) for number in range(seasons)]
    seats = tally(cards.GARDENERS, games).seats
    print("seats:", ", ".join(share(seat.wins, seasons) for seat in seats))
    winning = quantiles((max(showing.score for showing in game) for game in games), n=20)
    ties = sum(all(showing.win < 1 for showing in game) for game in games)
    print(f"    nine winning scores in ten: {winning[0]:.0f} to {winning[-1]:.0f}")
    print(f"    ties for first: {share(ties, seasons)}")
    used = Counter(use for game in games for showing in game for use in showing.uses)
    for use, count in sorted(used.items()):
        print(f"    {use}: {share(count, seasons * cards.GARDENERS)}")


def measure_reviews(seed, options):
    seconds = []
    for number in range(REVIEWS):
        match = RULES.match.start(f"review {seed} {number}", [True] * cards.GARDENERS, options)
        while (chair := match.to_act) is not None:
            match.play(chair, RULES.players["normal"](match.view(chair), str(match.season.turn)))
        start = time.process_time()
        coach.review(match.season, number % cards.GARDENERS)
        seconds.append(time.process_time() - start)
    print(f"review: {fmean(seconds) * 1000:.0f} ms a Season (at most {max(seconds) * 1000:.0f})")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seasons", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=2027)
    parser.add_argument("match_ups", nargs="*", metavar="PLAYER[/RIVAL]")
    parser.add_argument("--workbench", action="store_true")
    arguments = parser.parse_args()
    options = {"workbench": int(arguments.workbench)}
    usual = WORKBENCH_MATCH_UPS if arguments.workbench else MATCH_UPS
    for match_up in arguments.match_ups or usual:
        measure(match_up, arguments.seasons, arguments.seed, options)
    if not arguments.match_ups:
        measure_reviews(arguments.seed, options)


if __name__ == "__main__":
    main()
