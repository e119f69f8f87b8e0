"""The rivals' remarks and their records against a person, through the commands."""

from bot.features.standings.model import Record, Standing
from bot.table.names import RIVAL_NAMES
from tests.club import open_club


def remark(shown):
    return next((line for line in shown.text.splitlines() if "💬" in line), None)


async def test_a_remark_outlasts_a_restart_and_a_record_is_counted_once(tmp_path):
    async with open_club(tmp_path) as club:
        await club.ann.slash("sow")
        await club.play_season(club.ann)
        said, table = remark(club.post), await club.table()
        assert "Ann" in said
        await club.restart()
        await club.ann.slash("table")
        assert remark(club.post) == said

        stats = (await club.ann.slash("stats")).text
        assert "ahead/behind" in stats
        own, *others = (result.score for result in table.match.results())
        for seat, score in zip(table.seats[1:], others, strict=True):
            assert f"{seat.name}\u00a0{own > score:d}/{own < score:d}/{own == score:d}" in stats

        manager = club.join("Mo", manage_messages=True)
        asked = await manager.slash("moderate reset", game="root-rivals", member=club.ann.actor)
        await manager.press(asked, "Remove the entry")
        assert "ahead/behind" not in (await club.ann.slash("stats")).text


async def test_a_rival_greets_a_person_with_their_record(tmp_path):
    async with open_club(tmp_path) as club:
        standing = Standing(rivals=dict.fromkeys(RIVAL_NAMES, Record(7, 4, 1))).model_dump_json()
        row = (club.ann.id, club.guild.id, "root-rivals", standing)
        club.sql("INSERT INTO standings VALUES (?, ?, ?, NULL, ?)", *row)
        await club.ann.slash("sow")
        assert "7–4" in remark(club.post)
        assert (await club.table()).chatter.remark.line.occasion == "trailing"
        await club.ann.slash("tend")
        assert "7–4" not in club.post.text
