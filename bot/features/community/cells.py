"""Reading a cell as a person gives it: by its two numbers, or by its letter in a picture."""

import re
import unicodedata
from typing import Final

import discord

from bot.kit.refusal import RefusalError
from bot.runtime.language import tr
from engine.community.plant import Cell

_CELL: Final = re.compile(r"[(\[]? ?([-+]? ?\d{1,6})(?: ?[,;] ?| )([-+]?\d{1,6}) ?[)\]]? ?[,;.]?")
_DASHES: Final = str.maketrans("−–—", "---")  # phone keyboards may type these for a minus
_LETTER: Final = re.compile(r"\s*([A-Za-z])\s*")
_LABEL: Final = re.compile(r"([A-Z]) · (.*)")  # as the chooser writes it: "B · (1, 3)"


def letter_in(typed: str) -> str:
    """The letter, if that is all that was typed. It names a cell only in one particular picture."""
    return found[1].upper() if (found := _LETTER.fullmatch(typed)) else ""


def read_cell(typed: str) -> Cell:
    numbers = label[2] if (label := _LABEL.fullmatch(typed)) else typed
    plain = " ".join(unicodedata.normalize("NFKC", numbers).translate(_DASHES).split())
    if found := _CELL.fullmatch(plain):
        return int(found[1].replace(" ", "")), int(found[2])
    raise RefusalError(tr("A cell is two whole numbers, across and then up, such as `-1, 3`."))


def lettered(letter: str, chooser: discord.Message | None) -> Cell:
    """The cell that has this letter on the chooser's message, however the plant has changed."""
    labels = []
    for item in discord.ui.LayoutView.from_message(chooser).walk_children() if chooser else ():
        if isinstance(item, discord.ui.Select):
            labels += [option.label for option in item.options]
        elif isinstance(item, discord.ui.Button):
            labels.append(item.label or "")
    for label in labels:
        if (found := _LABEL.fullmatch(label)) and found[1] == letter:
            return read_cell(label)
    raise RefusalError(tr("No cell is marked **{letter}** in that picture.", letter=letter))
