"""The privacy notice, and the question that /forget asks."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from bot.kit.game import Topic
from bot.kit.pages import Page
from bot.kit.phrases import Message
from bot.kit.screen import Accent, Button, Screen, Style
from bot.kit.stored import declaration
from bot.kit.text import duration, lines, literal, paginate
from bot.kit.topics import read_topics
from bot.runtime.clock import DAY
from bot.runtime.language import lazy, tr, tr_n
from bot.runtime.settings import Retention

PRIVACY = Button(lazy("Privacy"), "privacy")
DOWNLOAD = Button(lazy("Download my data"), "privacy-download")
ASK_TO_DELETE = Button(lazy("Delete my data…"), "privacy-delete")
DELETE = Button(lazy("Delete my data"), "forget", style=Style.DANGER)
PAGE_LIMIT = 900  # characters

_PLAIN_LINK = re.compile(r"https://[\w./#?=&%-]+", re.ASCII)


class PrivacyFacts(NamedTuple):
    # By the name of each file in data/stored/, the days that its notice quotes.
    periods: Mapping[str, Mapping[str, int]]
    retention: Retention
    backup_days: int | None
    contact: str | None


def notice(facts: PrivacyFacts) -> list[Topic]:
    hosts = _durations(dict(zip(("match_period", "server_period"), facts.retention, strict=True)))
    stored = (
        "- " + Message(paragraph).filled(hosts | _durations(periods))
        for name, periods in facts.periods.items()
        for paragraph in declaration(name).notice
    )
    return read_topics(
        "privacy",
        **hosts,
        contact=_contact(facts.contact),
        stored=lines(*stored),
        deleted=_deleted(facts),
        backups=backup_note(facts.backup_days),
    )


def notice_screen(facts: PrivacyFacts, wanted: int) -> Screen:
    pages = [
        lines(f"### {topic.title}", text)
        for topic in notice(facts)
        for text in paginate(topic.body.splitlines(), PAGE_LIMIT)
    ]
    page = Page.of(len(pages), wanted, size=1)
    turning = page.buttons(PRIVACY.verb)
    return Screen([pages[page.number], page.caption, turning, [DOWNLOAD, ASK_TO_DELETE]])


def question(facts: PrivacyFacts) -> Screen:
    heading = "### " + tr("Delete your data?")
    return Screen(
        [
            lines(heading, tr("On every server, and for good:"), _deleted(facts)),
            "-# " + tr("Messages already posted stay on Discord."),
            [DELETE, Button(tr("Keep it"), "dismiss"), PRIVACY],
        ],
        Accent.CLAY,
    )


def backup_note(days: int | None) -> str:
    if days is None:
        return tr("-# If my host keeps backups, your data stays in them until they are deleted.")
    return tr_n(
        "-# My backups keep a copy of your data for {count} more day.",
        "-# My backups keep a copy of your data for {count} more days.",
        days,
    )


def _deleted(facts: PrivacyFacts) -> str:
    listed = (line for name in facts.periods for line in declaration(name).forget)
    return lines(*(f"- {Message(line).filled({})}" for line in listed))


def _durations(periods: Mapping[str, int]) -> dict[str, str]:
    return {name: duration(days * DAY) for name, days in periods.items()}


def _contact(contact: str | None) -> str:
    if contact is None:
        return tr("The bot's host has given no contact. Ask whoever added the bot to the server.")
    shown = f"<{contact}>" if _PLAIN_LINK.fullmatch(contact) else literal(contact)
    return tr("For a problem or a question, write to the bot's host: {contact}", contact=shown)
