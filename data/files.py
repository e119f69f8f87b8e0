"""Reading text files as people really save them."""

from pathlib import Path

import webencodings  # type: ignore[import-untyped]

SIZE_LIMIT = 1_000_000


class UnreadableError(Exception):
    """Why a file cannot be read as text, without its name."""


class DataFileError(Exception):
    """A shipped file that was edited and no longer holds. The message names it, and says why."""


def read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            raw = file.read(SIZE_LIMIT + 1)
    except OSError as error:
        raise UnreadableError(error.strerror or str(error)) from None
    if len(raw) > SIZE_LIMIT:
        raise UnreadableError("it is larger than the limit of 1 MB")
    return decoded(raw)


def decoded(raw: bytes, charset: str = "utf-8") -> str:
    """A byte order mark, of UTF-8 or UTF-16, overrules the charset. Nothing is guessed."""
    try:
        text: str = webencodings.decode(raw, charset, errors="strict")[0]
    except UnicodeDecodeError as error:
        raise _not_text(error.object.count(b"\n", 0, error.start) + 1, charset) from None
    if "\0" in text:
        raise _not_text(text.count("\n", 0, text.index("\0")) + 1, charset)
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _not_text(line: int, charset: str) -> UnreadableError:
    return UnreadableError(f"line {line} is not text in {charset.upper()}. Save the file as UTF-8")
