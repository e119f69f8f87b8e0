"""Strength, character and cost of the AI gardeners.

    python -m tests.benchmarks.rivals [--seasons N] [--seed N] [PLAYER[/RIVAL] ...]

Each PLAYER meets three RIVALs, `greedy` by default. The RIVAL `cast` stands for three `normal`
rivals with personalities.
"""

import argparse
import time
from dataclasses import replace
from statistics import fmean, quantiles

from engine.arena import Arena, interval, tally
from engine.root_rivals import cards, effects
from engine.root_rivals.moves import Action, parse_move
from engine.root_rivals.personalities import Personality
from engine.root_rivals.rivals import coach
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
CAST = ["normal:purist", "normal:guardian", "normal:raider"]
TRAITS = {
    "cultivator": ("plays a Fence or Greenhouse", {cards.FENCE, cards.GREENHOUSE}),
    "guardian": ("reaches Monoculture or plays a Greenhouse", {"monoculture", cards.GREENHOUSE}),
    "purist": ("crafts", {Action.CRAFT}),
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
        self.deeds[-1].add(move.card if move.action is Action.GARDEN else move.action)
        if effects.after_move(season.gardens, season.me, move)[season.me].monoculture:
            self.deeds[-1].add("monoculture")
        return text


def share(successes, trials):
    low, high = interval(successes, trials)
    return f"{successes / trials:.1%} ({low:.1%} to {high:.1%})"


def measure(match_up, seasons, seed):
    name, _, rival = match_up.partition("/")
    rivals = CAST if rival == "cast" else [rival or "greedy"] * 3
    watched = Watched(RULES.players[name])
    rules = replace(RULES, players={**RULES.players, "watched": watched})
    arena = Arena(rules, ["watched", *rivals], seed)
    player, *others = tally(cards.GARDENERS, map(arena.play, range(seasons))).players
    mean, slow = fmean(watched.seconds), quantiles(watched.seconds, n=100)[-1]
    print(
        f"{match_up}: first {share(player.wins, seasons)}, "
        f"best rival {max(other.win_share for other in others):.1%}, "
        f"score {player.mean_score:.1f}, "
        f"{mean * 1000:.2f} ms a move (99% under {slow * 1000:.1f})"
    )
    if trait := TRAITS.get(name.partition(":")[2]):
        shown = sum(bool(deeds & trait[1]) for deeds in watched.deeds)
        print(f"    {trait[0]}: {share(shown, seasons)}")


def measure_reviews(seed):
    seconds = []
    for number in range(REVIEWS):
        match = RULES.match.start(f"review {seed} {number}", [True] * cards.GARDENERS, {})
        while (chair := match.to_act) is not None:
            match.play(chair, RULES.players["normal"](match.view(chair), str(match.season.turn)))
        start = time.process_time()
        coach.review(match.season, number % cards.GARDENERS, "")
        seconds.append(time.process_time() - start)
    print(f"review: {fmean(seconds) * 1000:.0f} ms a Season (at most {max(seconds) * 1000:.0f})")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seasons", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=2027)
    parser.add_argument("match_ups", nargs="*", default=MATCH_UPS, metavar="PLAYER[/RIVAL]")
    arguments = parser.parse_args()
    for match_up in arguments.match_ups:
        measure(match_up, arguments.seasons, arguments.seed)
    measure_reviews(arguments.seed)


if __name__ == "__main__":
    main()
