"""Make the README's picture: a real game in the demo, at the width of a phone."""

import asyncio
from io import BytesIO
from pathlib import Path

from PIL import Image

from tests.browser import demo_page

DESTINATION = Path("docs/screenshot.webp")
SEED = 4
GAP = 18


async def channel(demo, scroll=1e9):
    await demo.page.locator("#channel-name").click()  # so that no message has the focus
    await demo.page.evaluate(f"document.querySelector('#channel-timeline').scrollTop = {scroll}")
    return Image.open(BytesIO(await demo.page.locator("#channel-timeline").screenshot()))


async def build_a_deck(demo):
    async def pick(menu, card):
        await channel(demo)  # A menu closes if the page scrolls.
        await demo.pick(menu, card)
        await demo.refresh()

    await demo.slash("deck cards")
    await pick("Look closer", "Red Maple")
    await demo.slash("deck build")
    await pick("Add an Ornament", "Koi Pond")
    await pick("Add a Tool", "Fine Watering Can")
    await pick("Add a Tree", "Weeping Wisteria")
    await demo.press("One more")


async def main():
    async with demo_page((400, 1440), SEED) as demo:
        shots = [await channel(demo, scroll=0)]
        await demo.choose("Root Rivals")
        await demo.press("Play now")
        for week in range(1, 9):
            if week == 5:
                shots.append(await channel(demo))
            await demo.take_hint()
        harvest = await channel(demo)
        await demo.view_as("Bo")
        await demo.slash("preferences")
        await demo.pick("Language", "Deutsch")
        await demo.slash("daily")
        daily = await channel(demo)
        await demo.view_as("Cy")
        await build_a_deck(demo)
        shots += [await channel(demo), daily, harvest]
    width, height = shots[0].size
    sheet = Image.new("RGBA", (len(shots) * (width + GAP) - GAP, height))
    for index, shot in enumerate(shots):
        sheet.paste(shot, (index * (width + GAP), 0))
    sheet.save(DESTINATION, quality=88)


if __name__ == "__main__":
    asyncio.run(main())
