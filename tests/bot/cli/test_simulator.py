"""The demo's page, when the bot is slow."""

import os
import signal

import pytest

from bot.cli import simulator
from tests.browser import demo_page
from tests.club import secrets


@pytest.mark.browser
async def test_the_demo_plays_on_after_a_worker_is_stopped_during_a_hint(tmp_path):
    async with (
        simulator.simulated_demo(tmp_path / "demo.db", secrets(0), keep_current=True) as preview,
        demo_page(url=preview.url) as demo,
    ):
        await demo.slash("sow")
        search = preview.env.bot.get_cog("CoachCog").core.workers.search
        os.kill(await search.run(os.getpid), signal.SIGSTOP)
        # Not `demo.press`, which would redraw a page that has given up waiting.
        await demo.hand.get_by_role("button", name="Hint").click()
        await demo.messages.get_by_text("coach is busy").wait_for()
        await demo.press("Tend")
        assert "Week 2" in await demo.text(demo.post)
