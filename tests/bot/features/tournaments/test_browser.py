import re

import pytest

from tests.browser import PHONE, demo_page


@pytest.mark.browser
async def test_a_tournaments_table_is_reached_and_played_at():
    async with demo_page(PHONE) as demo:
        await demo.slash("tournament create")
        for name in ("Bo", "Ann"):
            await demo.view_as(name)
            await demo.press("Join")
        await demo.press("Start")
        await demo.slash("goto")
        await demo.press("The final")
        await demo.view_as(re.search(r"Your Turn, (\w+)", await demo.text(demo.post))[1])
        await demo.press("My hand")
        await demo.press("Tend")
        assert "tended" in await demo.text(demo.post)
