"""The post that calls people to a table, which is a classic message until it is edited."""

import pytest

from bot.chat import components
from bot.games.catalog import GAMES
from bot.screens.ping import notification
from bot.table import ending, seating
from bot.table.model import Mover
from bot.table.posting import Happening
from tests.club import open_club
from tests.tables import ANN, BO, dealt


async def pass_the_turn(club):
    """Returns whoever is then pinged."""
    mover = await club.on_turn(club.ann, club.bo)
    while await club.on_turn(club.ann, club.bo) is mover:
        await mover.take_turn()
    return await club.on_turn(club.ann, club.bo)


@pytest.mark.parametrize("game", GAMES)
async def test_a_ping_names_its_game_and_keeps_the_picture_and_the_buttons(tmp_path, game):
    async with open_club(tmp_path) as club:
        await club.gather(club.ann, club.bo, game=game)
        called = await pass_the_turn(club)
        first_line = club.post.message.content.splitlines()[0]
        assert GAMES[game].title in first_line
        assert first_line.endswith(f"It is your Turn. <@{called.id}>")
        assert "My hand" in club.post.buttons
        assert "Ann" in club.post.alt_texts[0]


async def test_a_ping_too_long_for_a_classic_message_is_completed_by_an_edit(tmp_path, monkeypatch):
    monkeypatch.setattr(components, "CLASSIC_TEXT_LIMIT", 100)
    async with open_club(tmp_path) as club:
        await club.gather(club.ann, club.bo)
        called = await pass_the_turn(club)
        *_, sent = (r for r in club.env.http_requests if r.json and "nonce" in r.json)
        assert f"It is your Turn. <@{called.id}>" in sent.json["content"]
        assert len(sent.json["content"]) <= 100
        assert "👉" in club.post.text
        assert f"<@{called.id}>" in club.post.text


async def test_whoever_is_called_is_mentioned_through_edits_even_without_a_chair(tmp_path):
    async with open_club(tmp_path) as club:
        await club.gather(club.ann, club.bo)
        for edit in (False, True):
            async with club.app.tables.change_at(club.venue) as table:
                if edit:
                    table.note(Happening.RETURNED, 0)
                else:
                    table.post_anew(club.cy.id)
            await club.app.posts.wait_until_shown(table)
            assert f"<@{club.cy.id}>" in club.post.text
            assert club.post.message.flags.components_v2 == edit
        assert club.pings().count([club.cy.id]) == 1


def test_the_words_follow_the_state_of_the_table():
    table = dealt(ANN, BO, game="treasure", size=2)
    user = table.user_to_act
    other = ANN.id + BO.id - user
    assert notification(table, [user, 99]).count("\n") == 1
    assert "chair has gone" in notification(table, [99])
    table.warned = True
    assert "running out" in notification(table, [user])
    ending.ask_to_end(table, user, 0, moderator=False)
    assert "Shall the Match end?" in notification(table, [other])
    ending.play_on(table, other)
    seating.leave(table, other)
    assert "stand-in" in notification(table, [other])
    while (chair := table.to_act) is not None:
        table.play(chair, table.match.legal_moves(chair)[0], Mover.STAND_IN)
    assert notification(table, [user, other]).endswith(f"result is in. <@{user}> <@{other}>")
    table.note(Happening.JOINED, table.chairs_of(user)[0])
    assert "it is yours" in notification(table, [user])
    ending.end(table)
    assert "Match is over" in notification(table, [user])
