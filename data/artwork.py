"""The shipped drawings and the font."""

from importlib.resources import files
from pathlib import Path


def path(name: str) -> Path:
    """The file of a drawing, named by its path under art/, as in "kit/coin"."""
    return Path(__file__).with_name("art") / f"{name}.svg"


def svg(name: str) -> str:
    return path(name).read_text(encoding="utf-8")


def font() -> bytes:
    return (files("data") / "fonts" / "Nunito-ExtraBold.ttf").read_bytes()
