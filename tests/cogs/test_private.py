"""Private tables: the same table, in one message that takes no channel."""

import pytest

from bot.games.catalog import GAMES
from bot.runtime.clock import DAY
from bot.screens.hand import STALE
from bot.table.model import Mover, Venue
from engine.catalog import RULES
from engine.game import Level
from tests.club import Shown, open_club


async def private_table(club, player, game="root-rivals"):
    venue = Venue(guild=club.guild.id, owner=player.id, slot=game)
    return await club.app.store.tables.open_at(venue)


async def test_a_match_is_played_in_one_message_beside_a_public_one(tmp_path):
    async with open_club(tmp_path) as club:
        await club.bo.slash("sow")
        await club.bo.slash("tend")
        public, posts = await club.table(), len(club.pings())
        first = shown = await club.ann.press(await club.ann.slash("sow"), "Play privately")
        await club.cy.slash("sow", private=True)
        for week in range(8):
            assert (shown.id, bool(shown.alt_texts)) == (first.id, True)
            shown = await club.ann.press(shown, "Tend")
            if week == 3:
                await club.wait(3 * DAY)
                await club.restart()
        assert "**You came 4th**" in shown.text
        assert "minutes a Turn" not in shown.text
        shown = await follow(club.ann, shown, "More", "Back to the table")
        assert [*shown.buttons][1:] == ["Review", "More", "Challenge", "Journey"]
        for label in ("Log", "Replay"):
            shown = await follow(club.ann, shown, "More", label, "Back to the table")
        shown = await club.ann.press(shown, "Sow the Gardens again")
        question = await club.ann.press(await club.ann.press(shown, "More"), "End Match")
        over = await club.ann.press(question, "End Match")
        assert "Tend" in (await club.ann.press(over, "Play again")).buttons

        assert "1 Season in 1 Match" in (await club.ann.slash("stats")).text
        assert "Back to the table" in (await club.ann.slash("replay")).buttons
        assert (await club.table()).match == public.match
        assert len(club.pings()) == posts


@pytest.mark.parametrize("game", GAMES)
async def test_sowing_again_resumes_it(tmp_path, game):
    async with open_club(tmp_path) as club:
        await club.ann.slash("sow", game=game, private=True)
        table = await private_table(club, club.ann, game)
        await club.ann.slash("sow", game=game, private=True)
        assert (await private_table(club, club.ann, game)).match == table.match
        assert (len(club.ann.private()), club.posts()) == (1, [])
        assert (
            "other options"
            in (await club.ann.slash("sow", game=game, private=True, level="easy")).text
        )


async def test_a_stale_press_plays_nothing(tmp_path):
    async with open_club(tmp_path) as club:
        old = await club.ann.slash("sow", private=True)
        await club.restart()  # so that the bot no longer knows how to remove it
        await club.ann.slash("tend")
        assert str(STALE) in (await club.ann.press(old, "Tend")).text
        assert (await private_table(club, club.ann)).match.season.week == 2


async def test_a_typed_command_never_guesses_among_private_tables(tmp_path):
    async with open_club(tmp_path) as club:
        for game in ("root-rivals", "treasure"):
            await club.ann.slash("sow", game=game, private=True)
        assert "Which table" in (await club.ann.slash("end")).text


async def test_in_a_dm_every_table_is_private(tmp_path):
    async with open_club(tmp_path) as club:
        user = club.ann.actor.user
        await user.slash("sow")
        await user.slash("tend")
        [shown] = map(Shown, user.dm_channel.history(viewer=user))
        assert (shown.private, "Week 2" in shown.text) == (True, True)
        await club.ann.press(await club.ann.slash("forget"), "Delete my data")
        assert club.sql("SELECT count(*) FROM tables") == [(0,)]


async def finish_season(club, game, mover=Mover.PERSON, play=None):
    table = await private_table(club, club.ann, game)
    while (chair := table.to_act) is not None:
        view, mine = table.match.view(chair), table.seats[chair].user
        move = play if mine and play else RULES[game].players[Level.NORMAL](view, str(table.turn))
        table.play(chair, move, mover if mine else Mover.RIVAL)
    await club.app.store.tables.save(table, club.app.clock.now())


async def follow(player, shown, *labels):
    """Press each in turn. All must answer in the same message."""
    for label in labels:
        shown, before = await player.press(shown, label), shown
        assert shown.id == before.id, label
    return shown


@pytest.mark.parametrize("game", GAMES)
async def test_everything_happens_in_the_one_message(tmp_path, game):
    async with open_club(tmp_path, seed=1) as club:
        ann, back = club.ann, "Back to the table"
        shown = await ann.slash("sow", game=game, seats=4, private=True)
        shown = await follow(ann, shown, "More", "Log", back)
        while "Hint" not in shown.buttons:
            shown = await follow(ann, shown, shown.presses("move", "step")[0])
        shown = await follow(ann, shown, "Hint", "Back")

        await finish_season(club, game)
        shown = await follow(ann, shown, shown.presses("move", "step")[0])
        assert str(STALE) in shown.text
        assert "**You came" in shown.text or "**You tied" in shown.text
        assert "Take a seat" not in shown.buttons
        shown = await follow(ann, shown, "More", "Details", back)
        if GAMES[game].review:
            shown = await follow(ann, shown, "Review", back, "More")
        shown = await follow(ann, shown, "Replay", "Next", back)
        assert GAMES[game].title in (await ann.slash("export")).text

        shown = await follow(ann, shown, str(GAMES[game].again_label), "More", "End Match")
        shown = await follow(ann, shown, "Keep playing", "More", "End Match", "End Match")
        playing = await follow(ann, shown, "Play again")
        over = await follow(ann, await ann.slash("replay"), back)
        assert "Play again" in over.buttons
        assert playing.id in [message.id for message in ann.private()]
        assert club.posts() == []


async def test_someone_who_is_out_buys_in_again(tmp_path):
    async with open_club(tmp_path) as club:
        async with club.app.store.settings.change(club.guild.id) as settings:
            settings.options["purse"] = 6
        await club.ann.slash("sow", private=True)
        await finish_season(club, "root-rivals", play="tend")
        shown = await club.ann.slash("hand")
        assert "You are out" in shown.text
        shown = await follow(club.ann, shown, "Buy in again")
        while "Seat a rival" in shown.buttons:
            assert "Buy in again" not in shown.buttons
            shown = await follow(club.ann, shown, "Seat a rival")
        assert "Tend" in (await follow(club.ann, shown, "Sow the Gardens again")).buttons


async def test_someone_whose_moves_were_all_automatic_is_told_their_result(tmp_path):
    async with open_club(tmp_path) as club:
        await club.ann.slash("sow", game="treasure")
        async with club.rigging() as table:
            while (chair := table.to_act) is not None:
                table.play(chair, table.match.legal_moves(chair)[0], Mover.AUTOMATIC)
        assert "**You " in (await club.ann.slash("hand")).text


async def test_it_resumes_from_games_for_its_owner_alone(tmp_path):
    async with open_club(tmp_path) as club:
        for game in ("root-rivals", "treasure"):
            await club.ann.slash("sow", game=game, private=True, pace="relaxed")
        await club.wait(30 * DAY)
        await club.restart()
        assert "private" not in (await club.bo.slash("games")).text
        listed = await club.ann.slash("games")
        assert (listed.text.count("Your Turn"), listed.links) == (2, [])
        table = await private_table(club, club.ann)
        await follow(club.ann, listed, f"at::0:hand:{table.id}:{table.turn}:", "Tend")
        assert (await private_table(club, club.ann)).match.season.week == 2
        assert (
            "Resume"
            not in (await club.ann.press(await club.ann.slash("games"), "Open tables")).buttons
        )


async def test_the_hub_offers_it_in_a_taken_channel_and_where_the_bot_cannot_post(tmp_path):
    async with open_club(tmp_path) as club:
        await club.bo.slash("sow")
        for game, may_post in (("treasure", True), ("bonsai", False)):
            await club.let_bot_post(may_post)
            hub = await club.ann.slash("help")
            await follow(club.ann, hub, f"hub-play::0:{game}", "Play privately")
            assert await private_table(club, club.ann, game)


async def test_typed_commands_find_it_beside_other_tables(tmp_path):
    async with open_club(tmp_path) as club:
        ann = club.ann
        await club.bo.slash("sow")
        public = await club.table()
        await ann.slash("sow", game="treasure", private=True)
        assert "Treasure" in (await ann.slash("rules")).text
        await ann.slash("sow", private=True)
        assert await ann.suggestions("garden", "card")
        await ann.slash("tend")
        assert (await private_table(club, ann)).match.season.week == 2
        assert (await club.table()).match == public.match
        assert len((await ann.slash("hand")).labelled("This one")) == 2


async def test_a_bar_ends_it_and_old_ones_are_deleted(tmp_path):
    async with open_club(tmp_path) as club:
        mo = club.join("Mo", administrator=True)
        shown = await club.ann.slash("sow", private=True)
        await club.bo.actor.user.slash("sow")
        await mo.slash("moderate bar", member=club.ann.actor, reason="Spam")
        assert "Spam" in (await club.ann.press(shown, "Tend")).text
        assert await private_table(club, club.ann) is None
        await club.wait(93 * DAY)
        assert club.sql("SELECT count(*) FROM tables") == [(0,)]


async def test_a_slow_table_never_links_on_to_it(tmp_path):
    async with open_club(tmp_path) as club:
        await club.gather(club.ann, club.bo, pace="relaxed")
        player = await club.on_turn(club.ann, club.bo)
        await player.slash("sow", private=True)
        question = await player.slash("tend")
        hand = await player.press(question, question.labelled("This one")[0])
        assert (await club.table()).user_to_act != player.id
        assert ("Also waiting" in hand.text, hand.links) == (False, [])


async def test_without_pictures_it_gives_the_board_once(tmp_path):
    async with open_club(tmp_path) as club:
        async with club.app.store.preferences.change(club.ann.id) as preferences:
            preferences.text_only = True
        shown = await follow(club.ann, await club.ann.slash("sow", private=True), "Tend")
        assert shown.alt_texts == []
        assert (shown.text.count("Week 2"), shown.text.count("Gardener")) == (1, 4)
