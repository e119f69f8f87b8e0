"""/moderate: removing, barring, resetting ratings, and the log."""

import discord
import pytest
from simcord.backend.models import Overwrite
from simcord.enums import OverwriteType

from bot.features.moderation import store
from bot.features.moderation.feature import Moderation
from bot.features.moderation.model import Act, Measure
from bot.games.catalog import DEFAULT_GAME, GAMES
from bot.runtime.clock import DAY, MINUTE
from bot.table.model import Person, Phase
from bot.table.opening import RequestedOptions
from engine.community.garden import Garden
from engine.root_rivals.garden import Plot
from tests.bot.features.community.gardens import garden_of, plant_in
from tests.bot.features.standings.test_boards import rate, rows
from tests.bot.features.standings.test_commands import tend
from tests.club import open_club
from tests.cogs.rigging import garden
from tests.cogs.test_privacy import NAME, forget, traces

BARRED = "has barred you"
REMOVED = "has removed you from this table"


def moderator(club, name="Mo"):
    return club.join(name, manage_messages=True)


def last_ping(club):
    """The words of the newest post, as it was sent."""
    sent = [
        r for r in club.env.http_requests if r.method == "POST" and r.path.endswith("/messages")
    ]
    return sent[-1].json["content"]


@pytest.mark.parametrize("game", GAMES)
async def test_a_rival_takes_the_chair_of_a_removed_player_who_cannot_return(tmp_path, game):
    async with open_club(tmp_path) as club:
        mo = moderator(club)
        await club.gather(club.ann, club.bo, game=game)
        troll = await club.on_turn(club.ann, club.bo)
        other = club.bo if troll is club.ann else club.ann
        assert "is removed" in (await mo.slash("moderate remove", member=troll.actor)).text
        assert troll.id in club.pings()[-1]
        assert REMOVED in last_ping(club)
        assert "A moderator has removed a player" in club.post.text

        await club.restart()
        assert REMOVED in (await troll.slash("seat")).text
        assert REMOVED in (await troll.press(club.post, "My hand")).text
        assert "can't be invited back" in (await other.slash("seat", invite=troll.actor)).text
        await other.take_turn()
        assert (await club.table()).people == [other.id]
        assert (
            "no seat or invitation" in (await mo.slash("moderate remove", member=troll.actor)).text
        )


async def test_a_lobby_frees_the_chairs_and_closes_when_nobody_is_left(tmp_path):
    async with open_club(tmp_path) as club:
        mo, ann, bo = moderator(club), club.ann, club.bo
        await ann.slash("seat")
        await bo.slash("seat", guest="Pal")
        await bo.slash("seat", invite=club.cy.actor)
        await mo.slash("moderate remove", member=bo.actor)
        await club.restart()
        assert (await club.table()).named_users == {ann.id}
        assert REMOVED in (await bo.press(club.post, "Take a seat")).text
        assert "has closed" in (await mo.slash("moderate remove", member=ann.actor)).text
        assert club.pings()[-1] == [ann.id]
        assert await club.table() is None


@pytest.mark.parametrize("dealt", [False, True])
async def test_a_removed_guests_host_plays_on_and_seats_no_other(tmp_path, dealt):
    async with open_club(tmp_path) as club:
        mo, ann = moderator(club), club.ann
        await ann.slash("seat", guest="Rude Name")
        if dealt:
            await ann.press(club.post, "Start")
        assert list(await mo.suggestions("moderate remove", "guest", "ru")) == ["Rude Name"]
        assert "no guest called Ann" in (await mo.slash("moderate remove", guest="Ann")).text
        assert "Give either" in (await mo.slash("moderate remove")).text
        await mo.slash("moderate remove", guest="rude name")
        assert "has removed your guest" in last_ping(club)
        assert "Rude" not in club.post.text
        await club.restart()
        assert "seat no other" in (await ann.slash("seat", guest="Ruder")).text
        assert [seat.name for seat in (await club.table()).seats if seat.user] == ["Ann"]
        assert "removed a guest of **Ann**" in (await mo.slash("moderate log")).text


@pytest.mark.parametrize("how", ["remove", "bar"])
async def test_a_playing_moderator_gains_no_rating_by_it(tmp_path, how):
    async with open_club(tmp_path) as club:
        mo = moderator(club)
        await club.gather(mo, club.ann, club.bo)
        await mo.slash(f"moderate {how}", member=club.bo.actor)
        await club.restart()
        async with club.rigging() as table:  # The two people tie for first.
            table.match.season.gardens = tuple(
                garden(Plot("oak", 90)) if table.seats[chair].user else garden()
                for chair in table.match.order
            )
        await club.skip_to_harvest()
        assert "rating +" in (await club.ann.slash("stats")).text
        told = (await mo.slash("stats")).text
        assert "rating +" not in told
        assert "only a loss counts" in told
        assert "has not finished" in (await mo.slash("stats", member=club.bo.actor)).text


async def test_removing_the_only_rated_opponent_saves_no_loss(tmp_path):
    async with open_club(tmp_path) as club:
        mo = moderator(club)
        await club.gather(mo, club.bo, level="easy")
        await tend(club, mo, club.bo, turns=6)
        await mo.slash("moderate remove", member=club.bo.actor)
        await tend(club, mo)
        assert "rating −" in (await mo.slash("stats")).text


async def test_a_seat_that_was_being_taken_as_the_bar_came_is_soon_lost(tmp_path):
    async with open_club(tmp_path) as club:
        await club.ann.slash("seat")
        await moderator(club).slash("moderate bar", member=club.bo.actor)
        await club.app.opening.take_seat(club.venue, Person(club.bo.id, "Bo"), RequestedOptions())
        await club.wait(MINUTE)
        assert (await club.table()).people == [club.ann.id]


async def test_a_bar_covers_every_game_of_one_server_until_it_is_lifted(tmp_path):
    async with open_club(tmp_path) as club:
        mo, ann, bo, cy = moderator(club), club.ann, club.bo, club.cy
        await plant_in(club.app, club.guild.id, club.channel.id, Garden(agreed=[bo.id, ann.id]))
        await club.gather(ann, bo)
        cy.channel = club.guild.create_text_channel("other")
        await cy.slash("seat", invite=bo.actor)
        done = await mo.slash("moderate bar", member=bo.actor, reason="Spam *again*")
        assert "from 2 tables" in done.text
        assert (await club.table(cy.channel)).named_users == {cy.id}
        assert (await garden_of(club.app, club.guild.id)).agreed == [ann.id]

        await club.restart()
        for command in ("sow", "seat", "end", "community care", "leaderboard"):
            assert (
                f"{BARRED} from this server's games.\n> Spam \\*again"
                in (await bo.slash(command)).text
            )
        assert BARRED in (await bo.press(club.post, "My hand")).text
        assert "can't play on this server" in (await cy.slash("seat", invite=bo.actor)).text
        posts = len(club.pings())
        for _ in range(2):
            await bo.actor.send(club.channel, f"<@{club.app.client.user.id}> waters the plant")
            await club.wait(11)
        assert (await garden_of(club.app, club.guild.id)).points == 0
        assert len(club.pings()) == posts + 1

        chosen = await bo.pick(await bo.slash("preferences"), "pings", "False")
        assert "Your preferences" in chosen.text
        rules = await bo.slash("rules", topic="tend")
        for shown in (
            rules,
            *[await bo.press(rules, press) for press in rules.presses("topic", "rules")[:1]],
        ):
            assert BARRED not in shown.text
        elsewhere = club.env.create_guild()
        await elsewhere.add_member(bo.actor.user).slash(elsewhere.create_text_channel("g"), "seat")
        assert club.sql("SELECT count(*) FROM tables WHERE guild = ?", elsewhere.id) == [(1,)]

        assert "may play again" in (await mo.slash("moderate unbar", member=bo.actor)).text
        assert "is not barred" in (await mo.slash("moderate unbar", member=bo.actor)).text
        await club.restart()
        await bo.slash("community care")
        assert "Bo +" in club.post.text


async def test_a_bar_that_a_crash_cut_off_is_finished_at_the_next_start(tmp_path):
    async with open_club(tmp_path) as club:
        await club.gather(club.ann, club.bo)
        bo = Person(club.bo.id, "Bo")
        act = Act(club.guild.id, club.app.clock.now(), Measure.BAR, 1, "Mo", *bo)
        await club.app.features.get(Moderation).store.bar(act)
        await club.restart()
        table = await club.table()
        assert (table.people, table.phase) == ([club.ann.id], Phase.PLAYING)


async def test_forgetting_takes_the_names_and_lifts_no_bar(tmp_path):
    async with open_club(tmp_path) as club:
        mo, zeb, gone = moderator(club), club.join(NAME), moderator(club, "Xanthippe")
        await club.gather(club.ann, zeb, gone)
        await mo.slash("moderate remove", member=gone.actor, reason="Quibbling")
        await gone.slash("moderate bar", member=zeb.actor, reason="Spam")
        await forget(zeb)
        await forget(gone)
        assert traces(club, gone.id, NAME, "Xanthippe", "Quibbling") == []
        await club.restart()
        assert "> Spam" in (await zeb.slash("sow")).text
        log = await mo.slash("moderate log")
        assert "**Anonymous** barred **Anonymous**" in log.text
        assert f"<@{zeb.id}>" in (await mo.press(log, "Who is barred")).text

        club.env.backend.remove_guild(club.guild.id)
        await club.wait(32 * DAY)
        assert traces(club, zeb.id, "Spam") == []
        assert club.app.bars.why_barred(club.guild.id, zeb.id) is None


async def test_only_a_moderator_may_and_each_press_asks_again(tmp_path):
    async with open_club(tmp_path) as club:
        mo, other, ann = moderator(club), moderator(club, "Max"), club.ann
        rate(club, ann)
        assert "can't bar yourself" in (await mo.slash("moderate bar", member=mo.actor)).text
        await other.slash("moderate bar", member=mo.actor)
        assert "Only another" in (await mo.slash("moderate unbar", member=mo.actor)).text

        question = await other.slash("moderate reset", game=DEFAULT_GAME)
        club.env.backend.edit_member(club.guild.id, other.id, {"role_ids": []})
        assert (
            "needs the **Manage Messages**" in (await other.press(question, "Reset the board")).text
        )

        allowed = discord.Permissions(manage_messages=True).value
        overwrite = Overwrite(club.cy.id, OverwriteType.MEMBER, allow=allowed)
        club.env.backend.set_overwrite(club.channel.id, overwrite)
        await ann.slash("seat")
        assert "whole server" in (await club.cy.slash("moderate bar", member=ann.actor)).text
        assert "is removed" in (await club.cy.slash("moderate remove", member=ann.actor)).text
        assert rows(await ann.slash("leaderboard")) == ["1st Ann"]


async def test_an_entry_or_a_board_is_reset_only_after_a_confirmation(tmp_path):
    async with open_club(tmp_path) as club:
        mo, ann, bo = moderator(club), club.ann, club.bo
        rate(club, ann, bo, club.cy)
        rate(club, ann, game="treasure")
        question = await mo.slash("moderate reset", game=DEFAULT_GAME, member=ann.actor)
        assert len(rows(await bo.slash("leaderboard"))) == 3
        await club.restart()
        assert "Ann is off" in (await mo.press(question, "Remove the entry")).text
        assert rows(await bo.slash("leaderboard")) == ["1st Bo", "2nd Cy"]
        stats = (await ann.records()).text
        assert "A moderator has reset the rating" in stats
        assert stats.count("5 ") == 2  # Both games keep their five Seasons.
        again = await mo.slash("moderate reset", game=DEFAULT_GAME, member=ann.actor)
        assert "not on the" in again.text

        old = await mo.slash("moderate reset", game=DEFAULT_GAME)
        assert "clears 2 ratings" in old.text
        await club.wait(11 * MINUTE)
        assert "out of date" in (await mo.press(old, "Reset the board")).text
        await mo.press(await mo.slash("moderate reset", game=DEFAULT_GAME), "Reset the board")
        assert "Nobody is rated" in (await bo.slash("leaderboard")).text
        assert rows(await bo.slash("leaderboard", game="treasure")) == ["1st Ann"]
        log = (await mo.slash("moderate log")).text
        assert log.index("reset the Root Rivals leaderboard") < log.index("removed **Ann**")


async def test_the_log_is_paged_bounded_and_kept_for_ninety_days(tmp_path, monkeypatch):
    monkeypatch.setattr(store, "MOST_LOGGED", 12)
    async with open_club(tmp_path) as club:
        mo, troll = moderator(club, "*" * 32), club.join("_" * 32)
        for number in range(14):
            await mo.slash("moderate bar", member=troll.actor, reason=f"{'*' * 96} n{number}")
        first = await mo.slash("moderate log")
        assert "n13" in first.text
        await club.restart()
        last = await mo.press(await mo.press(first, "Next"), "Next")
        assert [line[-2:] for line in last.text.splitlines() if "· " in line] == ["n3", "n2"]
        await club.wait(89 * DAY)
        assert "n13" in (await mo.slash("moderate log")).text
        await club.wait(3 * DAY)
        assert "Nothing is in the log" in (await mo.slash("moderate log")).text
        assert "n13" in (await troll.slash("sow")).text
