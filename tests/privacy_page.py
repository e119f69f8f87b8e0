"""`python -m tests.privacy_page` writes the notice in docs/privacy.md, as the bot shows it."""

import textwrap
from pathlib import Path

from bot.app import FEATURES
from bot.kit.text import visual
from bot.runtime.settings import Settings
from bot.screens.privacy import PrivacyFacts, notice
from bot.services.features import Features

PATH = Path(__file__).parent.parent / "docs/privacy.md"
RULE = "\n---\n"
CONTACT = "CONTACT"


def page():
    usual = Settings()
    facts = PrivacyFacts(Features(FEATURES).periods, usual.retention, usual.keep_backups, CONTACT)
    blocks = []
    for topic in notice(facts):
        blocks.append(f"\n## {topic.title}\n")
        for line in visual(topic.body).splitlines():
            bullet = line.startswith("- ")
            wrapped = textwrap.fill(line.removeprefix("-# "), 110, subsequent_indent="  " * bullet)
            blocks.append(wrapped if bullet else f"\n{wrapped}\n")
    text = "\n".join(blocks)
    while "\n\n\n" in text:
        text = text.replace("\n\n\n", "\n\n")
    before, _, after = PATH.read_text("utf-8").split(RULE)
    return RULE.join([before, text, after])


if __name__ == "__main__":
    PATH.write_text(page(), "utf-8")
