"""The rivals' remarks and their records against a person, through the commands."""

from bot.features.standings.model import Record, Standing
from bot.table.names import RIVAL_NAMES
from tests.club import open_club
from tests.loopback.reading import stamp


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

        stats = (await club.ann.records()).text
        assert "ahead/behind" in stats
        own, *others = (result.score for result in table.match.results())
        for seat, score in zip(table.seats[1:], others, strict=True):
            assert f"{seat.name}\u00a0{own > score:d}/{own < score:d}/{own == score:d}" in stats

        manager = club.join("Mo", manage_messages=True)
        asked = await manager.slash("moderate reset", game="root-rivals", member=club.ann.actor)
        await manager.press(asked, "Remove the entry")
        assert "ahead/behind" not in (await club.ann.records()).text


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


async def test_a_rival_is_chosen_from_their_record_and_no_other_table_is_disturbed(tmp_path):
    async with open_club(tmp_path) as club:
        basil = club.join("Basil")
        standing = Standing(rivals=dict.fromkeys(RIVAL_NAMES, Record(7, 4, 1))).model_dump_json()
        row = (basil.id, club.guild.id, "treasure", standing)
        club.sql("INSERT INTO standings VALUES (?, ?, ?, NULL, ?)", *row)
        assert "Play a rival" not in (await club.ann.records(member=basil.actor)).buttons

        async def table_with(rival):
            records = await basil.press(await basil.records(), "Play a rival")
            assert records.selects[0]["options"][0]["description"].startswith("You: 7 ahead")
            hand = await basil.pick(records, "treasure", rival)
            table = await club.app.store.tables.get(stamp(hand).table)
            assert rival in [seat.name for seat in table.seats if seat.named_rival]
            assert len({seat.name for seat in table.seats}) == table.size
            return table

        first = await table_with("Basil")
        absent = next(name for name in RIVAL_NAMES if name not in [s.name for s in first.seats])
        assert (await table_with(absent)).id != first.id
        await club.restart()
        again = await table_with("Basil")
        assert (again.id, again.match) == (first.id, first.match)
