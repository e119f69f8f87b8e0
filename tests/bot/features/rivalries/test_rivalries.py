from bot.table.choices import MOST_PINGS_BETWEEN_TWO
from bot.table.opening import RequestedOptions
from tests import leaving
from tests.bot.features.challenges.playing import finish
from tests.club import open_club
from tests.loopback.reading import stamp


async def play_a_match(club):
    """Returns Ann's and Bo's places."""
    table = await finish(club, (await club.table()).id)
    return [table.match.results()[table.chair_for(p.id)].place for p in (club.ann, club.bo)]


async def test_two_peoples_record_shows_and_a_rematch_invites_the_same_people(tmp_path):
    async with open_club(tmp_path) as club:
        ann, bo = club.ann, club.bo
        assert (
            "no finished Match" in (await ann.press(await ann.slash("games"), "Past Matches")).text
        )
        await ann.slash("seat", game="treasure", level="easy", seats=3, invite=club.cy.actor)
        await club.cy.slash("leave")
        await club.gather(bo)
        first = await club.table()
        anns, bos = await play_a_match(club)
        assert anns != bos
        record = "Head to head: Ann **1–0** Bo" if anns < bos else "Head to head: Bo **1–0** Ann"
        assert record in club.post.text
        await ann.slash("end")
        await bo.press(club.post, "Agree to end")
        await club.restart()

        own = f"against them: **{int(anns < bos)}–{int(anns > bos)}**"
        assert own in (await ann.slash("stats", member=bo.actor)).text
        cy = club.cy
        assert "against them" not in (await cy.slash("stats", member=bo.actor)).text
        assert "no finished Match" in (await cy.press(await cy.slash("games"), "Past Matches")).text
        past = await ann.press(await ann.slash("games"), "Past Matches")
        assert "The deal" in (await ann.press(past, "Replay")).text
        await ann.press(await ann.press(await ann.slash("games"), "Past Matches"), "Rematch")
        assert club.pings()[-1] == [bo.id]
        assert RequestedOptions.same_as(await club.table()) == RequestedOptions.same_as(first)
        past = await bo.press(await bo.slash("games"), "Past Matches")
        assert "already has a table" in (await bo.press(past, "Rematch")).text
        await bo.press(club.post, "Take a seat")
        assert record in club.post.text

        await ann.slash("leave")
        await bo.slash("leave")
        await leaving.go(club, bo, "bar")
        assert "against them" not in (await ann.slash("stats", member=bo.actor)).text
        await ann.press(await ann.press(await ann.slash("games"), "Past Matches"), "Rematch")
        assert (await club.table()).named_users == {ann.id}
        await leaving.go(club, ann, "forget")
        assert club.sql("SELECT * FROM rivalries") == []


async def test_the_last_twenty_matches_are_listed_and_any_can_be_chosen(tmp_path):
    async with open_club(tmp_path) as club:
        ann = club.ann
        table = await finish(club, stamp(await ann.slash("sow", private=True, level="easy")).table)
        await club.app.tables.end(table.id)
        for number in range(1, 22):
            copy = table.model_copy(update={"id": f"p{number}", "version": 0, "ended": True})
            copy.unsaved.finished = copy
            await club.app.store.tables.save(copy, club.app.clock.now() + number)
        past = await ann.press(await ann.slash("games"), "Past Matches")
        listed = [option["value"] for option in past.selects[0]["options"]]
        assert listed == [f"p{number}" for number in range(21, 1, -1)]
        assert stamp(await ann.pick(past, "match", "p5")).table == "p5"


async def test_rematches_cannot_go_on_pinging_someone(tmp_path):
    async with open_club(tmp_path) as club:
        ann, bo = club.ann, club.bo
        await ann.slash("seat", game="treasure", level="easy")
        await club.gather(bo)
        await club.app.tables.end((await finish(club, (await club.table()).id)).id)
        pinged = []
        for _ in range(MOST_PINGS_BETWEEN_TWO + 1):
            await ann.press(await ann.press(await ann.slash("games"), "Past Matches"), "Rematch")
            assert bo.id in (await club.table()).named_users
            pinged.append(bo.id in club.pings()[-1])
            await ann.slash("leave")
        assert pinged == [True] * MOST_PINGS_BETWEEN_TWO + [False]


async def test_tries_at_the_journey_do_not_crowd_out_past_matches(tmp_path):
    async with open_club(tmp_path) as club:
        ann = club.ann
        await finish(club, stamp(await ann.press(await ann.slash("journey"), "Play")).table)
        past = await ann.press(await ann.slash("games"), "Past Matches")
        assert "no finished Match" in past.text
