"""The shipped drawings and the font."""

from importlib.resources import files


def svg(name: str) -> str:
    """The source of a drawing, named by its path under art/, as in "kit/coin"."""
    return (files("data") / "art" / f"{name}.svg").read_text(encoding="utf-8")


def font() -> bytes:
    return (files("data") / "fonts" / "Nunito-ExtraBold.ttf").read_bytes()
