"""The demo in headless Chromium, as a person would use it.

    async def main():
        async with demo_page() as demo:
            await demo.slash("sow")
            await demo.take_hint()
            print(await demo.text(demo.hand), await demo.buttons(demo.hand))
            await demo.screenshot("week-2.png")

    asyncio.run(main())

Each action returns once the bot has answered and the page has drawn the answer.
"""

import shutil
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.async_api import async_playwright

from bot.cli.simulator import simulated_demo
from tests.club import secrets
from tests.virtual_time import virtual_time

CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "google-chrome"))), None)
PHONE, DESKTOP = (390, 844), (1280, 900)
_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
_TIMEOUT_MS = 90_000  # Only a failure waits this long, so it can allow for a busy machine.
_PRIVATE = "Only you can see this"


@asynccontextmanager
async def demo_page(size=PHONE, seed=0, *, url=None):
    """A page on a fresh demo with seeded deals, or on the running one at `url`."""
    if CHROMIUM is None:
        raise FileNotFoundError("Neither chromium nor google-chrome is on the PATH.")
    if url is None:
        with TemporaryDirectory() as folder, virtual_time():
            async with (
                simulated_demo(Path(folder, "demo.db"), secrets(seed)) as preview,
                demo_page(size, url=preview.url) as demo,
            ):
                yield demo
        return
    async with (
        async_playwright() as playwright,
        await playwright.chromium.launch(executable_path=CHROMIUM, args=_QUIET) as browser,
    ):
        viewport = dict(zip(("width", "height"), size, strict=True))
        demo = Demo(await browser.new_page(viewport=viewport, device_scale_factor=1.5))
        await demo.page.goto(url)
        await demo.settle()
        yield demo


class Demo:
    """`page` is Playwright's. `post` and `hand` follow the newest public and private message."""

    def __init__(self, page):
        page.set_default_timeout(_TIMEOUT_MS)
        self.page = page
        self.messages = page.locator("#channel-message-list")
        self.post = self.messages.locator("article").filter(has_not_text=_PRIVATE).last
        self.hand = self.messages.locator("article").filter(has_text=_PRIVATE).last
        self.script_errors = []
        page.on("pageerror", lambda error: self.script_errors.append(error))

    async def slash(self, command, **options):
        """An option's value is typed, and the first suggestion for it is taken."""
        await self.page.locator("#channel-composer-input").click()
        await self.page.keyboard.type(f"/{command}")
        await self._until("status.commandPicker.activeEntryKey")
        await self.page.keyboard.press("Enter")
        await self._until("status.commandPicker.draft")
        for name, value in options.items():
            field = self.page.locator(f'input[data-option="{name}"]')
            if not await field.count():
                await self.page.locator(".command-ghost").click()
                await self.page.get_by_role("option", name=name).first.click()
            await field.fill(str(value))
            await self._until(
                "status.ready && status.commandPicker.autocomplete.state != 'loading'"
            )
            suggested = self.page.locator("#command-suggestion-listbox").get_by_role("option")
            if await suggested.count():
                await suggested.first.click()
        await self.click(self.page.locator("#channel-composer [type=submit]:visible"))

    async def choose(self, game, label="Play"):
        """The button under a game's title, in the lowest hub."""
        title = self.messages.locator("strong", has_text=game).last
        await self.click(title.locator(f"xpath=following::button[normalize-space()='{label}'][1]"))

    async def press(self, label):
        """The lowest button whose label holds this text."""
        buttons = self.messages.get_by_role("button", name=label)
        if not await buttons.count():
            raise LookupError(f"No button says {label!r}. There are: {await self.buttons()}")
        await self.click(buttons.last)

    async def click(self, control):
        """Click something that the bot answers, and wait for the answer."""
        await self.settle()
        before = await self.page.evaluate("simcordPreview.lastAction?.sequence ?? 0")
        await control.click()
        await self._until(f"status.lastAction?.sequence > {before} && status.ready")
        # The simulator stops waiting for a slow bot, and then shows nothing until it is asked.
        while await self.page.evaluate("simcordPreview.lastAction.settlement") == "timeout":
            await self.refresh()

    async def refresh(self):
        """Show what the bot has done since the last action."""
        before = await self.page.evaluate("simcordPreview.lastAction?.sequence ?? 0")
        await self.page.locator("#refresh").dispatch_event("click")
        await self._until(f"status.lastAction?.sequence > {before} && status.ready")

    async def pick(self, menu, *options):
        """From the lowest select menu that shows this text."""
        await self.messages.get_by_role("combobox").filter(has_text=menu).last.click()
        for option in options:
            await self.page.get_by_role("option", name=option).last.click()
        await self.settle()

    async def take_hint(self):
        """Play one move: the first that the coach offers."""
        await self.press("Hint")
        await self.click(self.hand.get_by_role("button").filter(has_not_text="Back").first)

    async def view_as(self, name):
        [viewer] = await self.page.select_option("#viewer-picker", label=name)
        await self._until(f"status.viewerId == '{viewer}' && status.ready")

    async def text(self, message=None):
        """Of one message, or of the whole channel."""
        return await (message or self.messages).inner_text()

    async def buttons(self, message=None):
        """Their labels, in one message or in the whole channel."""
        found = await (message or self.messages).get_by_role("button").all_inner_texts()
        return [" ".join(label.split()) for label in found if label.strip()]

    async def screenshot(self, path=None):
        """Of the newest messages. Returns the PNG."""
        await self.page.evaluate("document.querySelector('#channel-timeline').scrollTop = 1e9")
        return await self.page.screenshot(path=path)

    async def settle(self):
        await self._until("status.ready")

    async def _until(self, condition):
        """Wait on `status`, the simulator page's report of itself."""
        await self.page.wait_for_function(
            f"() => {{ const status = window.simcordPreview; return status && {condition} }}",
            polling=50,
        )
