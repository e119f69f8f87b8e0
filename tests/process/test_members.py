"""Looking members up over a real gateway connection, which has no privileged intent."""

import pytest

from bot.features.standings.model import Standing

pytestmark = pytest.mark.asyncio(loop_scope="package")


def rate(scene, person):
    rated = Standing(name="Old name", rated=1)
    row = (person.id, scene.channel.guild.id, rated.rating.points, rated.model_dump_json())
    scene.bot.sql("INSERT INTO standings VALUES (?, ?, 'root-rivals', ?, ?)", *row)


async def test_the_board_has_todays_members_under_todays_names(scene):
    gone = scene.discord.add_person("Gone")
    for person in (scene.bo, gone):
        rate(scene, person)
    del scene.discord.members[gone.id]
    await scene.told(scene.ann.slash(scene.channel, "leaderboard"))
    await scene.bot.idle()  # On a loaded machine, the answer may be too late for the first board.
    board = await scene.told(scene.ann.slash(scene.channel, "leaderboard"))
    assert (board.text.count("1st"), "Bo" in board.text) == (1, True)


async def test_a_gateway_that_never_answers_does_not_stop_the_board(scene, monkeypatch):
    monkeypatch.setattr(scene.discord.gateway, "_send_members", lambda data: None)
    rate(scene, scene.bo)
    board = await scene.told(scene.ann.slash(scene.channel, "leaderboard"))
    assert "Old name" in board.text
    assert "were not looked up" not in scene.bot.log  # The board came before the bot gave up.
