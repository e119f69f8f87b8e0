"""Reading the gettext catalogues in data/locales/, one LANGUAGE.po for each language."""

import gettext
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from io import StringIO
from pathlib import Path
from string import Formatter
from typing import NamedTuple

from babel import Locale, UnknownLocaleError
from babel.core import get_global, parse_locale
from babel.messages import Catalog, Message
from babel.messages.pofile import PoFileError, read_po

from data.files import DataFileError, UnreadableError, decoded

FOLDER = Path(__file__).with_name("locales")
COUNT = "count"  # the placeholder for the number that chooses a plural form

# Babel finds the charset only after the header, where a translator's name is already in it.
_CHARSET = re.compile(rb'^"Content-Type:.*charset=(?!CHARSET)([\w-]+)', re.M)
# Babel refuses some comments that gettext allows, such as those of `msgmerge --previous`.
_ODD_COMMENT = re.compile(r"^#(?=-|~\|)", re.M)
# Babel drops the two ends of any text, without checking that they are quotes.
_MISQUOTED = re.compile(r'^(?![ \t]*(?:#.*|(?:\S+ +)?"(?:[^"\\\n]|\\.)*+"[ \t]*)?$)', re.M)


class Key(NamedTuple):
    context: str | None
    english: str  # the singular, if it has a plural


@dataclass(frozen=True, eq=False)
class Language:
    code: str  # its file's name
    locale: Locale
    messages: Mapping[Key, Sequence[str]] = field(default_factory=dict)  # each in its plural forms
    plural_form: Callable[[int], int] = lambda count: count != 1
    problems: Sequence[str] = ()  # one for each translation that was left out as broken

    @property
    def name(self) -> str:
        """As its speakers write it."""
        name = Locale.parse(self.code.replace("-", "_")).get_display_name() or self.code
        return name[0].upper() + name[1:]

    @property
    def drawable(self) -> bool:
        """Whether the font of the pictures has its script."""
        likely = get_global("likely_subtags").get(self.locale.language, self.locale.language)
        return (self.locale.script or parse_locale(likely)[2]) in ("Latn", "Cyrl")


def files() -> dict[str, Path]:
    return {path.stem: path for path in sorted(FOLDER.glob("*.po"))}


def read(path: Path) -> Language:
    """Leaves out what is untranslated, fuzzy or broken. Raises DataFileError if nothing holds."""
    try:
        locale = Locale.parse(path.stem.replace("-", "_"))
        catalogue = read_catalogue(path, locale)
        plural_form = gettext.c2py(catalogue.plural_expr)
        needed = set(map(plural_form, range(200)))  # Some languages have a form for millions.
    except UnknownLocaleError:
        raise DataFileError(f"{path.name} is not named after a language, as de.po is.") from None
    except (UnreadableError, OSError, ValueError, LookupError, ArithmeticError) as error:
        raise DataFileError(f"{path.name} cannot be read: {error}.") from None
    messages, problems = {}, []
    for message in catalogue:
        english, translated = _forms(message.id), _forms(message.string)
        if not english[0] or message.fuzzy or not any(translated):
            continue
        if fault := _fault(message, needed):
            problems.append(f"{path.name}, line {message.lineno}, {english[0]!r}: {fault}.")
        else:
            last = [*filter(None, translated)][-1]
            messages[Key(message.context, english[0])] = tuple(form or last for form in translated)
    return Language(path.stem, locale, messages, plural_form, problems)


def read_catalogue(path: Path, locale: Locale | None = None) -> Catalog:
    raw = path.read_bytes()
    declared = _CHARSET.search(raw)
    text = decoded(raw, declared[1].decode() if declared else "utf-8")
    if misquoted := _MISQUOTED.search(text):
        line = text.count("\n", 0, misquoted.start()) + 1
        raise UnreadableError(f'line {line}: put the text in "quotes", and write any within as \\"')
    try:
        return read_po(StringIO(_ODD_COMMENT.sub("# ", text)), locale, abort_invalid=True)
    except PoFileError as error:
        problem = str(error).removesuffix(f" on {error.lineno}")
        raise UnreadableError(f"line {error.lineno + 1}: {problem}") from None


def _fault(message: Message, needed: set[int]) -> str | None:
    english, translated = _forms(message.id), _forms(message.string)
    given = {form for form, text in enumerate(translated) if text.strip()}
    if not given >= (needed if english[1:] else {0}):
        return "it is blank, or lacks a plural form"
    wanted = set().union(*map(_placeholders, english))
    optional = {f"{{{COUNT}}}"} if english[1:] else set()
    for text in filter(None, translated):
        try:
            found = _placeholders(text)
        except ValueError:
            return "it has a stray { or }"
        if found - optional != wanted - optional:
            return f"its placeholders must be {' '.join(sorted(wanted)) or 'none'}"
    return None


def _forms(text: str | Sequence[str] | None) -> tuple[str, ...]:
    return (text or "",) if text is None or isinstance(text, str) else tuple(text)


def _placeholders(text: str) -> set[str]:
    """Each as it is written, so that a translation can add no attribute or format to one."""
    return {
        f"{{{name}{f'!{conversion}' if conversion else ''}{f':{spec}' if spec else ''}}}"
        for _, name, spec, conversion in Formatter().parse(text)
        if name is not None
    }
