"""Checking what is on the host's machine: the settings and the languages."""

from bot.cli.doctor.report import CheckReport
from bot.runtime import settings
from data import translations
from data.files import DataFileError


def check_settings(report: CheckReport) -> settings.Settings | None:
    try:
        for doubt in settings.doubts():
            report.fail(f"Settings: {doubt}")
        chosen = settings.load()
    except settings.SettingsError as error:
        report.fail(f"Settings: {error}\nMend that in .env or in the environment.")
        return None
    saved = f"{settings.ENV_FILE.resolve()} and " if settings.ENV_FILE.is_file() else ""
    report.ok(f"Settings: read from {saved}the environment.")
    for note in settings.notes():
        report.note(f"Settings: {note}")
    if chosen.health_port and not chosen.health_host.is_loopback:
        report.note("Settings: ROOT_RIVALS_HEALTH_HOST lets other machines see /metrics.")
    return chosen


def check_languages(report: CheckReport) -> None:
    """Says nothing unless a translation is broken."""
    for path in translations.files().values():
        try:
            problems = translations.read(path).problems
        except DataFileError as error:
            problems = [str(error)]
        for problem in problems:
            report.note(f"Languages: {problem} English is used in its place.")
