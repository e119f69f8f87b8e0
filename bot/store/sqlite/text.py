"""Reading stored text that is not UTF-8, which only damage or a repair by hand can leave."""


class DamagedText(str):
    """Its stray bytes are spelt out, as in \\xff. JSON refuses that, and a name shows it."""

    stored: bytes

    def __conform__(self, _protocol: object) -> bytes:
        """What sqlite3 sends when this is a query's value, so that its row can be found again."""
        return self.stored


def decoded(stored: bytes) -> str:
    """A `text_factory`. The default one fails the whole query, and quotes the text in its error."""
    try:
        return stored.decode()
    except UnicodeDecodeError:
        text = DamagedText(stored, errors="backslashreplace")
        text.stored = stored
        return text
