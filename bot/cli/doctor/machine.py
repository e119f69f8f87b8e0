"""Checking the settings on the host's machine."""

from bot.cli.doctor.report import Report
from bot.runtime import settings


def check_settings(report: Report) -> settings.Settings | None:
    try:
        for doubt in settings.doubts():
            report.fail(f"Settings: {doubt}")
        chosen = settings.load()
    except settings.SettingsError as error:
        report.fail(f"Settings: {error}\nMend that in .env or in the environment.")
        return None
    saved = f"{settings.ENV_FILE.resolve()} and " if settings.ENV_FILE.is_file() else ""
    report.ok(f"Settings: read from {saved}the environment.")
    if chosen.health_port and not chosen.health_host.is_loopback:
        report.note("Settings: ROOT_RIVALS_HEALTH_HOST lets other machines see /metrics.")
    return chosen
