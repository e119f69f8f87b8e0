"""Over random games, what the news says of a score is true, and nothing is told twice."""

import random
import re
from collections import Counter

import pytest

from bot.games.bonsai.choices import BonsaiChoices
from bot.games.bonsai.recap import recap
from bot.games.catalog import GAMES
from bot.kit.game import Beside
from bot.kit.text import Name, spoken, unmarked
from engine.bonsai.board import What
from engine.catalog import RULES
from engine.game import Level
from engine.garden_glory.cards import PLANTS

NAMES = [Name("Ann"), Name("Bo"), Name("Cy")]


def decisions(key, seed, *, skilled=False):
    """The Match at each of Ann's decisions at a live table, with the move that she then makes."""
    match, rng = RULES[key].match.start(f"news {seed}", [False] * 3, {}), random.Random(seed)
    while (chair := match.to_act) is not None:
        view = match.view(chair)
        if not (move := GAMES[key].automatic_move(view, slow=False)):
            move = (
                RULES[key].players[Level.EASY](view, str(rng.random()))
                if skilled
                else rng.choice(match.legal_moves(chair))
            )
            if chair == 0:
                yield match, move
        match.play(chair, move)


def hand(key, match, beside=Beside.NOTHING):
    parts = GAMES[key].hand(match.view(0), NAMES, "", beside)
    return plain("\n".join(part for part in parts if isinstance(part, str)))


def plain(text):
    return unmarked(spoken(text)).replace("\u00a0", " ")


def points_told(text):
    told = Counter()
    for who, verb, points in re.findall(r"(Ann|Bo|Cy)\b[^.\n]*? (scored|bought \D+) (\d+)", text):
        told[who] += int(points) if verb == "scored" else -int(points)
    return told


def test_bonsai_tells_all_of_a_rivals_gain_or_none_of_it():
    explained = 0
    for seed in range(4):
        for match, _ in decisions("bonsai", seed, skilled=True):
            text = plain(recap(BonsaiChoices(match.view(0), NAMES), Beside.NOTHING, crowded=False))
            gains = {who: int(n) for who, n in re.findall(r"(Bo|Cy) \d+ \(\+(\d+)\)", text)}
            for who, points in points_told(text).items():
                assert points == gains[who], text
                explained += 1
    assert explained > 10


def test_bonsais_post_tells_all_of_a_turns_points_or_none_of_them():
    for seed in range(4):
        for match, _ in decisions("bonsai", seed, skilled=True):
            by_turn = []
            for event in match.events:
                if event.what is What.TURN:
                    by_turn.append(Counter())
                elif event.what in (What.PRESENTED, What.SCORED):
                    by_turn[-1][NAMES[event.chair].raw] += event.amount
            for line in plain(GAMES["bonsai"].news(match.view(None), NAMES)).splitlines():
                assert any(points_told(line).items() <= turn.items() for turn in by_turn[-4:]), line


@pytest.mark.parametrize("seed", range(6))
def test_garden_glorys_news_adds_up_to_the_change_in_each_rivals_score(seed):
    seen = None
    for match, _ in decisions("garden-glory", seed):
        view = match.view(None)
        if seen and seen.turn != view.position.turn and view.position.rounds_left:
            for text in (hand("garden-glory", match), GAMES["garden-glory"].news(view, NAMES)):
                told = points_told(plain(text))
                for chair in (1, 2):
                    change = view.position.scores[chair] - seen.scores[chair]
                    assert told[NAMES[chair].raw] == change, text
        seen = view.position


@pytest.mark.parametrize("beside", Beside)
def test_garden_glory_names_each_card_that_a_move_brought_just_once(beside):
    ended_a_turn = 0
    for seed in range(6):
        before = None
        for match, _ in decisions("garden-glory", seed):
            view = match.view(0)
            if before:
                deed, text = view.story[len(before.story)], hand("garden-glory", match, beside)
                new_turn = view.position.turn != before.position.turn
                if deed.plants and deed.move.verb != "sell":
                    assert re.search(f"(You drew|and got) {PLANTS[deed.plants[0]].name}", text)
                    ended_a_turn += new_turn
                elif new_turn:
                    assert not re.search("You drew|and got", text)
            before = view
    assert ended_a_turn > 5


@pytest.mark.parametrize("beside", Beside)
def test_treasure_tells_each_change_to_my_treasures_and_no_older_one(beside):
    changes = {"You found": 1, "You stole": 1, "You lost a Treasure": -1, "from you": -1}
    for seed in range(20):
        held = None
        for match, _ in decisions("treasure", seed):
            view, text = match.view(0), hand("treasure", match, beside)
            # After the draw, the rivals' Turns stay on the screen as what the choice rests on.
            told = sum(
                text.count(words) * change
                for words, change in changes.items()
                if not (view.drawn and words == "from you")
            )
            if held is not None:
                # The next Turn's hand sums up this one, draw and all.
                assert told == view.scores[0] - held, text
            if not view.drawn:
                held = view.scores[0]
