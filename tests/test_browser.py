"""A person's first Season, in a real browser at the width of a phone."""

import re

import pytest

from engine.root_rivals import cards, stakes
from tests.browser import PHONE, demo_page

pytestmark = pytest.mark.browser

_SPILLING = """(message, width) => [...message.querySelectorAll('button, img')]
    .filter(part => part.getBoundingClientRect().right > width)
    .map(part => part.innerText || part.alt)"""


async def picture_of(demo):
    """The alt text of the table's picture, once the browser has decoded the picture itself."""
    image = demo.post.locator("img.gallery-image")
    await image.scroll_into_view_if_needed()
    await demo.page.wait_for_function("img => img.naturalWidth", arg=await image.element_handle())
    return await image.get_attribute("alt")


async def test_a_whole_season_is_played_on_a_phone():
    async with demo_page(PHONE) as demo:
        await demo.slash("sow")
        assert "Shuffle hash" not in await demo.text(demo.post)
        pictures = set()
        for week in range(1, cards.WEEKS + 1):
            post = await demo.text(demo.post)
            assert f"Week {week} of 8" in post
            assert "Your Turn, Ann" in post
            assert f"Your Turn · Week {week} of 8" in await demo.text(demo.hand)
            pictures.add(await picture_of(demo))
            for message in (demo.post, demo.hand):
                assert await message.evaluate(_SPILLING, PHONE[0]) == []
            if week == 1:
                emoji = await demo.hand.locator("img[alt^=rr_oak]").first.element_handle()
                await demo.page.wait_for_function("img => img.naturalWidth", arg=emoji)
                await demo.press("Oak")
                assert "Ann planted Oak" in await demo.text(demo.post)
            else:
                await demo.take_hint()
        assert len(pictures) == cards.WEEKS

        harvest, picture = await demo.text(demo.post), await picture_of(demo)
        assert "Harvest Day" in harvest
        rows = re.findall(r"\d\w\w(?: \(tie\))? (.+) · (\d+) · \+(\d+) GP", harvest)
        names, scores, prizes = zip(*rows, strict=True)
        assert len(set(names)) == cards.GARDENERS
        assert list(scores) == sorted(scores, key=int, reverse=True)
        assert sum(map(int, prizes)) == sum(stakes.PRIZES)
        assert int(scores[names.index("Ann")]) > 30
        for name, score in zip(names, scores, strict=True):
            assert f"{name} · {score} points" in picture

        await demo.view_as("Bo")
        assert "Harvest Day" in await demo.text(demo.post)
        assert await demo.hand.count() == 0
        assert demo.script_errors == []
