"""What each named rival says, read from data/voices.toml."""

from pathlib import Path
from typing import Final, Self

from pydantic import BaseModel, ConfigDict, TypeAdapter, model_validator

import data
from bot.runtime.language import Lazy
from bot.table.names import RIVAL_NAMES
from bot.table.remarks import Occasion
from data.card_files import reading

PATH: Final = Path(data.__file__).with_name("voices.toml")


class Voice(BaseModel):
    """A rival as the file has it: every key but `about` is an occasion."""

    model_config = ConfigDict(extra="allow")
    __pydantic_extra__: dict[str, list[str]]

    about: str  # for translators

    @property
    def lines(self) -> dict[Occasion, list[Lazy]]:
        said = self.__pydantic_extra__
        return {Occasion(key): [Lazy(None, line) for line in said[key]] for key in said}

    @model_validator(mode="after")
    def _speakable(self) -> Self:
        if silent := set(Occasion) - {occasion for occasion, said in self.lines.items() if said}:
            raise ValueError(f"it has no line for {min(silent)}")
        for line in (line.source for said in self.lines.values() for line in said):
            try:
                line.format(name="", mine=0, yours=0)
            except KeyError as error:
                raise ValueError(f"{{{error.args[0]}}} has no value, in {line!r}") from None
            except (ValueError, IndexError, AttributeError):
                raise ValueError(f"it has a stray {{ or }}, in {line!r}") from None
        return self


def read_voices(path: Path = PATH) -> dict[str, Voice]:
    with reading(path) as written:
        by_name = {rival: written.get(rival.lower()) for rival in RIVAL_NAMES}
        if silent := [rival for rival in by_name if not by_name[rival]]:
            raise ValueError(f"it has no lines for {silent[0]}")
        return TypeAdapter(dict[str, Voice]).validate_python(by_name)


VOICES: Final = {rival: voice.lines for rival, voice in read_voices().items()}
