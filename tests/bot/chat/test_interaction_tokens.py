import sys

from bot.chat.interaction_tokens import MessageHandle
from tests.club import open_club


async def test_a_handle_keeps_none_of_the_large_parts_of_its_interaction(tmp_path):
    seen = []

    async def on_interaction(interaction):
        seen.append(interaction)

    async with open_club(tmp_path) as club:
        hand = await club.ann.slash("sow")
        club.app.client.add_listener(on_interaction)
        await club.ann.press(hand, "Tend")
        [pressed] = seen
        parts = pressed, pressed.response, pressed.message, pressed.data
        before = [*map(sys.getrefcount, parts)]
        seen.append(MessageHandle(pressed))
        assert [*map(sys.getrefcount, parts)] == before
