"""Reading text files as people really save them."""

import codecs
from pathlib import Path

SIZE_LIMIT = 1_000_000


class UnreadableError(Exception):
    """Why a file cannot be read as text, without its name."""


class DataFileError(Exception):
    """A shipped file that was edited and no longer holds. The message names it, and says why."""


def read_text(path: Path) -> str:
    """UTF-8, UTF-16 or Windows-1252, with or without a BOM, with any line endings."""
    try:
        with path.open("rb") as file:
            raw = file.read(SIZE_LIMIT + 1)
    except OSError as error:
        raise UnreadableError(error.strerror or str(error)) from None
    if len(raw) > SIZE_LIMIT:
        raise UnreadableError("it is larger than the limit of 1 MB")
    for encoding in _encodings(raw):
        try:
            text = raw.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    raise UnreadableError("it is not a text file")


def _encodings(raw: bytes) -> tuple[str, ...]:
    if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return ("utf-32", "utf-16")
    # Without a BOM, UTF-16 gives itself away by the zero beside its first character.
    if b"\0" in raw[:2]:
        return ("utf-16-be",) if raw[0] == 0 else ("utf-16-le",)
    return ("utf-8", "cp1252")
