import asyncio

import discord
import pytest

from bot.features.challenges import deals
from bot.features.challenges.feature import Challenges
from bot.features.challenges.model import GRACE, LENGTH, Contender
from bot.features.challenges.screens import parting_text
from bot.games.catalog import GAMES
from bot.runtime.clock import DAY, HOUR, MINUTE
from bot.table import seating
from bot.table.choices import ServerSettings
from bot.table.model import Mover, Venue
from bot.table.opening import RequestedOptions
from engine.game import Level
from tests import leaving
from tests.bot.features.challenges.playing import finish, finish_well, play_out
from tests.bot.services.offline import offline
from tests.bot.services.shards import ODD, two_shards
from tests.club import open_club
from tests.loopback.reading import stamp
from tests.tables import ANN, BO

PLAY = "Play this deal"
SECRET = "That would give the deal away"


async def attempt(player, post, play=finish):
    return await play(player.club, stamp(await player.press(post, PLAY)).table)


def score(table):
    return table.match.results()[0].score


async def test_two_people_play_one_deal_apart_and_then_see_where_they_parted(tmp_path):
    async with open_club(tmp_path) as club:
        ann, bo = club.ann, club.bo
        await ann.slash("challenge", member=bo.actor)
        post = club.post
        assert club.pings() == [[bo.id]]
        assert "between two other people" in (await club.cy.press(post, PLAY)).text
        first, second = await ann.press(post, PLAY), await bo.press(post, PLAY)
        assert (first.text, list(first.buttons)) == (second.text, list(second.buttons))
        assert "without hints" in (await ann.slash("hint")).text

        won = await finish_well(club, stamp(first).table)
        await club.restart()
        assert (club.post.id, len(club.pings())) == (post.id, 1)
        assert f"**Ann** · {score(won)} points" in club.post.text
        result = await ann.press(club.post, PLAY)
        assert (stamp(result), "The challenge so far" in result.text) == (None, True)
        for command in ("review", "replay", "export"):
            assert SECRET in (await ann.slash(command)).text

        assert stamp(await bo.press(club.post, PLAY)).table == stamp(second).table
        lost = await finish(club, stamp(second).table)
        [last] = club.posts()
        assert score(won) > score(lost)
        assert "**Ann** wins the challenge!" in last.text
        assert "games parted at move 1" in last.text
        assert club.pings()[1:] == [[ann.id, bo.id]]
        assert "The deal" in (await bo.press(await bo.press(last, "My game"), "Replay")).text
        assert club.sql("SELECT * FROM standings") == []


async def test_an_open_challenge_allows_one_attempt_and_closes_after_three_days(tmp_path):
    async with open_club(tmp_path) as club:
        ann, bo, cy = club.ann, club.bo, club.cy
        await ann.slash("challenge")
        await attempt(ann, club.post)
        await bo.press(club.post, PLAY)
        await bo.press(await bo.slash("end"), "End Match")
        assert "not finished" in (await bo.press(club.post, PLAY)).text
        late = stamp(await cy.press(club.post, PLAY)).table
        await club.wait(LENGTH - MINUTE)
        await club.restart(down_for=DAY)
        assert PLAY in club.post.buttons  # Its time ran out while nobody could play.
        await club.wait(GRACE + MINUTE)
        assert "only **Ann** finished" in club.post.text
        assert (await club.app.store.tables.get(late)).ended
        assert club.pings() == [[]]
        assert "has closed" in (await club.join("Di").press(club.post, "My game")).text
        club.sql("UPDATE challenges SET closes = 0")
        await club.app.retention.sweep()
        assert club.sql("SELECT * FROM contenders") == []


@pytest.mark.parametrize("way", ["leave", "bar", "forget"])
async def test_someone_who_has_gone_is_not_named_and_cannot_win(tmp_path, way):
    async with open_club(tmp_path) as club:
        await club.ann.slash("challenge")
        await attempt(club.ann, club.post, finish_well)
        await leaving.go(club, club.ann, way)
        if way in ("bar", "forget"):
            assert "Ann" not in club.post.text
        if way == "forget":
            assert "no attempt left" in (await club.ann.press(club.post, PLAY)).text
        await attempt(club.bo, club.post)
        await club.wait(LENGTH)
        assert "Ann" not in club.post.text
        assert "only **Bo** finished" in club.post.text
        assert len(club.sql("SELECT * FROM contenders")) == (1 if way == "forget" else 2)


async def test_a_leaver_comes_off_an_open_post_though_nobody_plays(tmp_path):
    async with open_club(tmp_path) as club:
        await club.ann.slash("challenge")
        await leaving.go(club, club.ann, "leave")
        await club.wait(4 * HOUR)
        assert "Ann" not in club.post.text
        edits = club.calls("PATCH", "messages")
        await club.restart()
        await club.wait(DAY)
        assert club.calls("PATCH", "messages") == edits


@pytest.mark.parametrize("way", ["bar", "forget"])
async def test_a_winner_who_goes_is_taken_off_the_result_without_a_new_ping(tmp_path, way):
    async with open_club(tmp_path) as club:
        await club.ann.slash("challenge", member=club.bo.actor)
        await attempt(club.ann, club.post, finish_well)
        await attempt(club.bo, club.post)
        await club.wait(MINUTE)
        result, pings = club.post, club.pings()
        assert "**Ann** wins" in result.text
        await leaving.go(club, club.ann, way)
        assert "Ann" not in club.post.text
        assert (club.post.id, club.pings()) == (result.id, pings)


async def test_the_result_waits_until_discord_says_who_has_left(tmp_path, monkeypatch):
    async def broken(*args, **kwargs):
        raise TimeoutError

    async with open_club(tmp_path) as club:
        await club.ann.slash("challenge")
        await attempt(club.ann, club.post, finish_well)
        await attempt(club.bo, club.post)
        await leaving.go(club, club.ann, "leave")
        with monkeypatch.context() as patch:
            patch.setattr(discord.Guild, "query_members", broken)
            await club.wait(LENGTH)
            assert "wins" not in club.post.text
        await club.wait(3 * MINUTE)
        assert "only **Bo** finished" in club.post.text


async def test_a_result_that_could_not_be_posted_follows_once(tmp_path):
    async with open_club(tmp_path) as club:
        await club.ann.slash("challenge", member=club.bo.actor)
        await attempt(club.ann, club.post, finish_well)
        last = stamp(await club.bo.press(club.post, PLAY)).table
        await club.let_bot_post(False)
        await finish(club, last)
        await club.restart()
        await club.let_bot_post(True)
        await club.wait(3 * MINUTE)
        [result] = club.posts()
        assert "**Ann** wins" in result.text
        assert club.pings()[1:] == [[club.ann.id, club.bo.id]]


async def test_a_result_in_text_only_mode_says_how_the_season_ended(tmp_path):
    async with open_club(tmp_path) as club:
        ann = club.ann
        await ann.pick(await ann.slash("preferences"), "text_only", "True")
        await ann.slash("challenge")
        table = await attempt(ann, club.post)
        result = await ann.press(club.post, PLAY)
        assert all(rival.name in result.text for rival in table.seats[1:])


async def test_a_double_press_begins_one_attempt(tmp_path):
    async with offline(tmp_path) as services:
        service = services.app.features.get(Challenges).service
        key = await service.issue(Venue(guild=1, channel=2), ANN, None, "root-rivals")
        first, second = await asyncio.gather(*(service.play(key, 1, BO) for _ in range(2)))
        assert first.id == second.id


async def test_nobody_can_be_pestered_with_challenges(tmp_path):
    async with open_club(tmp_path) as club:
        ann, bo, cy = club.ann, club.bo, club.cy
        await club.deny(cy.actor, club.channel, view_channel=True)
        assert "can't play in this channel" in (await ann.slash("challenge", member=cy.actor)).text
        assert "another person" in (await ann.slash("challenge", member=ann.actor)).text
        for _ in range(3):
            await ann.slash("challenge", member=bo.actor)
        assert "You can share again" in (await ann.slash("challenge")).text
        await club.restart()
        await ann.slash("challenge", member=bo.actor)
        await ann.pick(await ann.slash("preferences"), "pings", "False")
        await bo.slash("challenge", member=ann.actor)
        assert club.pings() == [[bo.id], [bo.id], [], [], []]


async def test_a_private_season_becomes_a_challenge_and_is_secret_meanwhile(tmp_path):
    async with open_club(tmp_path) as club:
        ann = club.ann
        own = await finish_well(club, stamp(await ann.slash("sow", private=True)).table)
        result = await ann.slash("hand")
        await ann.press(await ann.press(result, "Challenge"), "Post the challenge")
        assert f"**Ann** · {score(own)} points" in club.post.text
        await club.restart()
        assert "a challenge already" in (await ann.press(result, "Challenge")).text
        assert SECRET in (await ann.press(result, "Review")).text
        more = await ann.press(await ann.slash("hand"), "More")
        for label in ("Details", "Log", "Replay"):
            assert SECRET in (await ann.press(more, label)).text
        assert SECRET in (await ann.slash("export")).text
        assert "so far" in (await ann.press(club.post, PLAY)).text

        same = await attempt(club.bo, club.post, finish_well)
        assert same.match == own.match
        await club.wait(LENGTH)
        assert "**Ann and Bo** share the win!" in club.post.text
        assert "the same moves" in club.post.text
        assert own.match.seed in (await ann.press(more, "Details")).text


@pytest.mark.parametrize("spoiler", ["export", "Details", "Log", "hint"])
async def test_a_season_whose_cards_may_be_known_becomes_no_challenge(tmp_path, spoiler):
    async with open_club(tmp_path) as club:
        ann = club.ann
        table_id = stamp(await ann.slash("sow", private=True, level="easy")).table
        async with club.app.tables.change(table_id) as table:
            table.hinted = spoiler == "hint"
        await finish(club, table_id)
        result = await ann.slash("hand")
        if spoiler != "hint":
            asked = await ann.press(result, "Challenge")
            more = await ann.press(result, "More")
            await (ann.slash(spoiler) if spoiler == "export" else ann.press(more, spoiler))
            assert "may be known" in (await ann.press(asked, "Post the challenge")).text
        assert "Challenge" not in (await ann.slash("hand")).buttons
        assert not club.posts()


async def test_a_restore_closes_a_challenge_since_its_deal_may_have_been_shown(tmp_path):
    async with open_club(tmp_path) as club:
        await club.ann.slash("challenge")
        table_id = stamp(await club.bo.press(club.post, PLAY)).table
        club.sql("INSERT INTO pending_restores DEFAULT VALUES")
        await club.restart()
        await finish(club, table_id)
        assert "nobody finished" in club.post.text
        assert club.sql("SELECT score FROM contenders") == [(None,), (None,)]


@pytest.mark.parametrize("game", GAMES)
async def test_a_later_season_of_any_game_is_dealt_again_as_it_was(tmp_path, game):
    async with offline(tmp_path) as services:
        app, venue = services.app, Venue(guild=1, owner=ANN.id, slot=game)
        challenges = app.features.get(Challenges)
        challenges.posts.wake = lambda key: None
        table = await app.opening.sow(venue, ANN, RequestedOptions(game, Level.EASY, None))
        await play_out(app, table.id, Level.EASY)
        async with app.tables.change(table.id) as table:
            seating.start_season(table)
        own = await play_out(app, table.id, Level.EASY)
        finished = await challenges.service.reusable(own.id, own.turn, ANN.id)
        key = await challenges.service.issue_from(Venue(guild=1, channel=2), ANN, finished)
        again = await play_out(app, (await challenges.service.play(key, 1, BO)).id, Level.EASY)
        assert (again.season, again.ended) == (2, True)
        assert again.match.record([""] * own.size) == own.match.record([""] * own.size)
        assert ANN.name not in (await challenges.store.dealt(key)).model_dump_json()


@pytest.mark.parametrize("game", GAMES)
def test_any_games_parting_names_both_moves(game):
    dealt, lines = deals.fresh(game, ServerSettings(), "seed"), []
    for choice in (0, -1):
        table = dealt.model_copy(deep=True)
        while (chair := table.to_act) is not None and table.turn < 40:
            table.play(chair, table.match.legal_moves(chair)[0 if chair else choice], Mover.RIVAL)
        lines.append([played.move for played in table.unsaved.played])
    pair = [Contender(1, "Ann", ""), Contender(2, "Bo", "")]
    *_, anns, bos = parting_text(dealt, pair, lines).splitlines()
    assert anns.removeprefix("- **Ann**") != bos.removeprefix("- **Bo**")


async def test_a_result_from_another_process_is_posted_by_the_servers_own(tmp_path, on_both):
    async with two_shards(tmp_path) as (other, owner):
        shown = []
        for app in (other, owner):

            async def show(challenge, app=app):
                shown.append((app, challenge.contender(BO.id).score))

            app.features.get(Challenges).posts._show = show
        service = owner.features.get(Challenges).service
        key = await service.issue(Venue(guild=ODD, channel=2), ANN, None, "root-rivals")
        table = await play_out(other, (await service.play(key, ODD, BO)).id)
        await other.tasks.idle()
        await owner.shard_jobs.run()
        await owner.tasks.idle()
        assert set(shown) == {(owner, score(table))}
