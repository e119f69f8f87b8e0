"""Playing on from the tournaments that 0.2 stored."""

import pytest

from bot.runtime.clock import DAY, MINUTE
from tests.released.upgrade import upgraded

pytestmark = pytest.mark.sqlite  # They choose their databases themselves.


def post_in(club, channel):
    [post] = (post for post in club.posts(channel) if post.text.startswith("## "))
    return post


async def test_a_round_under_way_is_played_to_a_champion(tmp_path, on_both):
    async with upgraded(tmp_path, on_both) as club:
        channel, players = club.channels["cup-running"], (club.bo, club.cy, club.dee, club.eli)

        async def play(thread):
            while table := await club.table(thread):
                player = await club.on_turn(*players, channel=thread)
                answer = await player.slash("tend")
                if answer and "Which table" in answer.text:  # Their daily deal is under way too.
                    answer = await player.press(answer, answer.labelled("This one")[0])
                assert (await club.app.store.tables.get(table.id)).turn > table.turn, answer

        post = post_in(club, channel)
        assert "Tables finished: 1 of 2" in post.text  # Its outcome waited.
        assert post.message.created_at.timestamp() < club.env.now().timestamp() - MINUTE / 2
        under_way = channel.threads[1]
        refusal = await club.ann.at(under_way).slash("seat")
        assert "no guests or latecomers" in refusal.text
        await play(under_way)
        await club.wait(3 * MINUTE)
        [_, _, final] = channel.threads
        await play(final)
        assert "is the champion" in post_in(club, channel).text


async def test_a_title_is_kept_and_a_sign_up_starts_when_it_is_due(tmp_path, on_both):
    async with upgraded(tmp_path, on_both) as club:
        assert "1 tournament title" in (await club.eli.slash("stats")).text
        finished = await club.ann.at(club.channels["cup-finished"]).slash("tournament show")
        assert "Eli is the champion" in finished.text

        channel = club.channels["cup-sign-up"]
        await club.cy.at(channel).press(post_in(club, channel), "Join")
        assert "Ann, Bo, Cy" in post_in(club, channel).text
        await club.wait(2 * DAY)
        assert "With a bye" in post_in(club, channel).text
        assert (await club.table(channel.threads[0])).game == "bonsai"
