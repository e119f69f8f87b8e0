"""Finding a setting among the pages of /settings."""

from bot.kit.screen import Press


async def settings_page(manager, key):
    page = await manager.slash("settings")
    tabs = iter(page.presses("settings-page"))
    while key not in (Press.parse(menu["custom_id"]).arg for menu in page.selects):
        page = await manager.press(page, next(tabs))
    return page


async def choose(manager, key, *values):
    return await manager.pick(await settings_page(manager, key), key, *values)


async def choose_zone(manager, region, zone):
    zones = await manager.press(await manager.slash("settings"), "Change")
    page = await manager.pick(await manager.press(zones, region), "time_zone", zone)
    assert f"Time zone: {zone.rpartition('/')[2]}" in page.text
