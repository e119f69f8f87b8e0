"""Deciding whether to edit a table's post, send a new one, look first or do nothing."""

import pytest

from bot.chat.delivery import Sent
from bot.chat.posts import plan
from bot.chat.posts.plan import PostState, PostStep, Situation
from bot.store.posts import Post
from tests.tables import dealt

SHOWN = Post(message=10, serial=1, revision=4, call=2, turn=7, season=1)


def table_at(**changes):
    """A table one revision ahead of SHOWN."""
    return PostState.of(dealt().model_copy(update={"revision": 5, "call": 2, "turn": 7, **changes}))


@pytest.mark.parametrize(
    ("table", "post", "situation", "step"),
    [
        ({"revision": 4}, {}, {}, PostStep.NOTHING),
        ({"revision": 3}, {}, {"unsure": True, "buried": True}, PostStep.NOTHING),
        ({}, {}, {}, PostStep.EDIT),
        ({"turn": 8}, {}, {}, PostStep.EDIT),
        ({}, {}, {"repost": True}, PostStep.EDIT),
        ({"parked_at": 1}, {}, {}, PostStep.EDIT),
        ({}, {"message": None}, {}, PostStep.SEND),
        ({"call": 3}, {}, {}, PostStep.SEND),
        ({}, {"season": 0}, {}, PostStep.SEND),
        ({"turn": 8}, {}, {"repost": True}, PostStep.SEND),
        ({}, {}, {"buried": True}, PostStep.SEND),
        ({}, {}, {"archived": True}, PostStep.SEND),
        ({}, {}, {"missing": True}, PostStep.SEND),
        ({"parked_at": 1}, {}, {"archived": True}, PostStep.SKIP),
        ({"parked_at": 1}, {}, {"missing": True}, PostStep.SKIP),
        ({}, {}, {"unsure": True}, PostStep.LOOK),
        ({"call": 3}, {}, {"unsure": True}, PostStep.LOOK),
        # Skipping first would forget the doubt, and leave an unrecorded post live for good.
        ({"parked_at": 1}, {}, {"unsure": True, "archived": True}, PostStep.LOOK),
    ],
)
def test_the_next_step(table, post, situation, step):
    found = plan.next_step(table_at(**table), SHOWN.model_copy(update=post), Situation(**situation))
    assert found is step


def next_after(table, post):
    return plan.next_step(table, post, Situation())


def test_a_new_message_replaces_the_old_and_takes_the_next_nonce():
    table = table_at(call=3)
    post = plan.after_send(table, SHOWN, Sent(11, 5))
    assert (post.message, post.serial, post.retiring) == (11, 2, {10: 1})
    assert next_after(table, post) is PostStep.NOTHING


def test_a_message_that_shows_an_older_state_is_replaced_in_turn():
    table = table_at(revision=6)
    assert next_after(table, plan.after_send(table, SHOWN, Sent(11, 5))) is PostStep.SEND


def test_a_nonce_whose_message_was_deleted_is_not_used_again():
    post = plan.after_deleted(SHOWN)
    assert (post.message, post.serial) == (10, 2)
    assert next_after(table_at(call=3), post) is PostStep.SEND


def test_of_several_unrecorded_messages_the_newest_stays_and_the_rest_are_deleted():
    table = table_at(revision=6)
    post = plan.after_look(table, SHOWN, [Sent(13, 6), Sent(12, 5)])
    assert (post.message, sorted(post.retiring)) == (13, [10, 12])
    assert [plan.keepsake_season(table, post, message) for message in (10, 12)] == [None, None]
    assert next_after(table, post) is PostStep.NOTHING


def test_only_the_last_post_of_a_season_that_is_over_is_kept():
    table, post = table_at(ended=True), SHOWN.model_copy(update={"retiring": {7: 1, 8: 1, 9: 0}})
    assert [plan.keepsake_season(table, post, message) for message in (7, 8, 9)] == [None, 1, None]


def test_a_message_that_is_ahead_of_a_restored_table_is_replaced_too():
    table = table_at(revision=6)
    assert next_after(table, plan.after_look(table, SHOWN, [Sent(11, 9)])) is PostStep.SEND
