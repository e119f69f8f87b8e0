"""The screens of /status and of Privacy, for tests/tour.py."""

from bot.features.daily.board_screens import MORNING
from bot.features.status.feature import StatusReports
from bot.store.database import LastBackup


async def scene(tour):
    club, boss, app = tour.club, tour.boss, tour.club.app
    app.client.owner_id = boss.id
    app.client.get_guild(club.guild.id).name = "?"
    await tour.press(boss, await boss.slash("status"), "status-all")
    status = app.features.get(StatusReports)
    for days_ago in (0, 9):
        day = status.today - days_ago
        await app.database.write(*status.store.counting(club.guild.id, day, "treasure", [1, 2]))
    async with app.store.settings.change(club.guild.id) as settings:
        MORNING.set(settings, club.channel.id)
    await club.deny(club.env.backend.bot_user, club.channel, send_messages=True)
    app.database.last_backup = LastBackup(app.clock.now(), "?", 2)
    app.metrics.recent_errors.append((app.clock.now(), "?"))
    await tour.press(boss, await boss.slash("status"), "status-all")

    await club.let_bot_post(True)
    notice = await tour.press(boss, await boss.slash("forget"), "privacy")
    page = 1
    while (turn := f"privacy::0:{page}") in notice.buttons.values():
        notice, page = await boss.press(notice, turn), page + 1
    await tour.press(boss, notice, "privacy-download")
