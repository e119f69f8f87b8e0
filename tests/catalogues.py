"""Writes data/locales/messages.pot from the source, and brings each language's file into line.

Babel's own extractor misses calls that stand inside an f-string or inside another call's values,
so this reads the syntax tree instead.
"""

import ast
import re
from importlib.metadata import version
from pathlib import Path
from string import Formatter

from babel.messages import Catalog
from babel.messages.pofile import write_po

from bot.features.journey import stages
from bot.games.bonsai import names as bonsai
from bot.games.garden_glory import words as garden_glory
from bot.kit import phrases, stored, topics
from bot.runtime.language import Lazy
from bot.screens import voices
from data import lessons, translations

ROOT = Path(__file__).parent.parent
TEMPLATE = translations.FOLDER / "messages.pot"
SOURCES = sorted(path for top in ("bot", "cogs") for path in (ROOT / top).rglob("*.py"))
# What each function's first arguments are.
CALLS = {
    **dict.fromkeys(["tr", "lazy", "N_"], ("id",)),
    **dict.fromkeys(["tr_as", "lazy_as"], ("context", "id")),
    **dict.fromkeys(["tr_n", "lazy_n"], ("id", "plural")),
}
BONSAI_TEXTS = [bonsai.CARD_NAMES, bonsai.BRIEFS, bonsai.SHORTS, bonsai.FLAVOURS]
BONSAI_TEXTS += [bonsai.DECK_NAMES, bonsai.PLANS]
NOTE = re.compile(r"\s*# Translators: ")
EVERYDAY_NOTE = "Searched, never shown: what your players might ask, with commas between."
VOICE_NOTE = (
    "Adapt jokes freely. {name} is the player spoken to, whose gender is unknown. {mine} and"
    " {yours} count the games in which the speaker and that player finished ahead of each other."
)


def calls(path):
    """Each message in a file, as its call and the strings that the call begins with."""
    found = [
        (node, dict(zip(CALLS[node.func.id], node.args, strict=False)))
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Call) and getattr(node.func, "id", None) in CALLS
    ]
    return sorted(found, key=lambda each: (each[0].lineno, each[0].col_offset))


def placeholders(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


def mistakes(path):
    """The calls that could not be extracted, or whose values are not their placeholders."""
    for call, texts in calls(path):
        where = f"{path.relative_to(ROOT)}:{call.lineno}"
        if not all(isinstance(text, ast.Constant) for text in texts.values()):
            if path.name != "language.py":
                yield f"{where}: the message is not a plain string"
            continue
        wanted = placeholders(" ".join(text.value for text in texts.values()))
        given = {keyword.arg for keyword in call.keywords}
        counted = {translations.COUNT} if "plural" in texts else set()
        if None not in given and wanted - counted != given - counted:
            yield f"{where}: it has the placeholders {sorted(wanted)}, and is given {sorted(given)}"


def note_above(lines, number):
    """The comment for translators that ends just above a line."""
    comment = []
    while number > 1 and (line := lines[number - 2].strip()).startswith("#"):
        comment.insert(0, line.removeprefix("# "))
        if NOTE.match(line):
            return [" ".join(comment).removeprefix("Translators: ")]
        number -= 1
    return []


def from_data_files():
    """The messages that are read from data/, each as its file, English, context and note."""
    for path, messages in (
        *((ROOT / "data/bonsai", texts.values()) for texts in BONSAI_TEXTS),
        (ROOT / "data/garden_glory/cards.toml", garden_glory.PLANT_NAMES.values()),
        (ROOT / "data/garden_glory/cards.toml", garden_glory.BUNDLE_NAMES.values()),
    ):
        yield from (
            (path, message.source, message.context, None) for message in messages if message.source
        )
    for path in sorted(phrases.FOLDER.glob("*.toml")):
        for table in phrases.written_phrases(path).values():
            for phrase in table.values():
                english = (phrase.text, phrase.plural) if phrase.plural else phrase.message.english
                yield path, english, phrase.context or None, phrase.note
    for path in sorted(lessons.FOLDER.glob("*.toml")):
        for lesson in lessons.read_lessons(path.stem).values():
            yield path, lesson.title, lesson.title_context or None, None
            for text in filter(None, (lesson.why, lesson.aiming)):
                yield path, phrases.Message(text).english, None, None
    for path in sorted(stored.FOLDER.glob("*.toml")):
        declared = stored.declaration(path.stem)
        for text in (*declared.notice, *declared.forget):
            yield path, phrases.Message(text).english, None, None
    for message in topics.shared_everyday().values():
        yield topics.SHARED_EVERYDAY, message.english, None, EVERYDAY_NOTE
    for path in sorted(set(topics.FOLDER.glob("*.toml")) - {topics.SHARED_EVERYDAY}):
        for page in topics.written_pages(path).values():
            shown = [page.heading, *(each for _, messages in page.paragraphs for each in messages)]
            for messages, note in ((shown, page.note), (page.own_everyday, EVERYDAY_NOTE)):
                for message in filter(lambda message: message.has_words, messages):
                    yield path, message.english, message.context or None, note
    for key, stage in stages.read_stages().items():
        about = f"{stage.host} hosts this stage. {voices.read_voices()[stage.host].about}"
        for _, text in stage:
            if isinstance(text, Lazy):
                yield stages.FOLDER / f"{key}.toml", text.source, text.context, about
    for rival, voice in voices.read_voices().items():
        first, *rest = lines = [line.source for said in voice.lines.values() for line in said]
        note = f"{rival} speaks the {len(lines)} lines from here. {voice.about} {VOICE_NOTE}"
        yield voices.PATH, first, None, note
        yield from ((voices.PATH, line, None, None) for line in rest)


def template():
    catalogue = Catalog(
        header_comment="# Root Rivals' messages. See docs/content.md.",
        project="Root Rivals",
        version=version("root-rivals"),
        fuzzy=False,
    )
    for path in SOURCES:
        lines = path.read_text(encoding="utf-8").splitlines()
        for call, nodes in calls(path):
            texts = {role: getattr(node, "value", None) for role, node in nodes.items()}
            if all(isinstance(text, str) for text in texts.values()):
                catalogue.add(
                    (texts["id"], texts["plural"]) if "plural" in texts else texts["id"],
                    locations=[(path.relative_to(ROOT).as_posix(), None)],
                    auto_comments=note_above(lines, call.lineno),
                    context=texts.get("context"),
                )
    for path, english, context, note in from_data_files():
        catalogue.add(
            english,
            locations=[(path.relative_to(ROOT).as_posix(), None)],
            auto_comments=[note] if note else [],
            context=context,
        )
    return catalogue


def read(path):
    return translations.read_catalogue(path)


def write(path, catalogue):
    with path.open("wb") as file:
        write_po(file, catalogue, width=100, include_lineno=False, ignore_obsolete=True)


def main():
    write(TEMPLATE, fresh := template())
    for path in translations.files().values():
        catalogue = read(path)
        catalogue.update(fresh, update_creation_date=False)
        write(path, catalogue)


if __name__ == "__main__":
    main()
