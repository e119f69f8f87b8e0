"""Each feat can be earned, and is not earned by less."""

import json
import re

import pytest

from bot.games.catalog import GAMES
from engine.community.garden import ERA_QUORUM, Garden
from tests.benchmarks.feats import PROOFS, earned, start
from tests.bot.features.community.gardens import plant_in
from tests.club import open_club
from tests.engine.community.plants import drawn


@pytest.mark.parametrize("game", GAMES)
def test_stored_games_against_normal_rivals_earn_every_feat(game):
    """After a change of rules or cards: `python -m tests.benchmarks.feats --write`."""
    proofs = [proof for proof in json.loads(PROOFS.read_text()) if proof["game"] == game]
    for proof in proofs:
        match = start(game, proof["seed"], proof["options"])
        for move in proof["moves"].split(";"):
            match.play(match.to_act, move)
        assert earned(game, match) == proof["earns"]
    for feat in GAMES[game].feats:
        assert {feat.key in proof["earns"] for proof in proofs} == {True, False}, feat.key


async def test_each_feat_of_the_community_garden_is_told_once(tmp_path):
    async def did(garden, command, **options):
        await plant_in(club.app, club.guild.id, club.channel.id, garden)
        shown = await club.ann.slash(f"community {command}", **options)
        if command == "era":
            shown = await club.ann.press(shown, shown.presses("plant-begin")[0])
        return re.findall(r"New feat: \*\*(.*?)\*\*", shown.text)

    async with open_club(tmp_path) as club:
        bug = {"feature": "bug", "cell": "1, 1"}
        assert await did(drawn("|& |& |.", pile={"bug": 1}), "place", **bug) == []
        assert await did(drawn("|@ |& |.", pile={"bug": 1}), "place", **bug) == ["Matchmaker"]
        await club.restart()
        assert await did(drawn("|@ |& |.", pile={"bug": 1}), "place", **bug) == []
        fruit = drawn("|@ |B |.", pile={"fruit": 1})
        assert await did(fruit, "place", feature="fruit", cell="1, 2") == ["First Fruits"]
        assert await did(drawn("|@ |B |.", points=20), "remove-bug", cell="1, 1") == []
        assert await did(drawn("|& |B |.", points=20), "remove-bug", cell="1, 1") == [
            "Pest Control"
        ]
        branch = {"feature": "branch", "cell": "1, 2"}
        assert await did(drawn("|. |- |.", pile={"branch": 1}), "place", **branch) == []
        split = drawn("|. |# |.", splits={(1, 1): club.ann.id})
        assert await did(split, "place", **branch) == ["New Wood"]
        agreed = Garden(points=100, agreed=[club.join(f"P{n}").id for n in range(ERA_QUORUM)])
        assert await did(agreed, "era") == ["A New Dawn"]
        assert "Feats: 5/30" in (await club.ann.slash("stats")).alt_texts[0]
