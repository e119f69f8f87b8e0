"""The named rivals' portraits."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import Final, TypeAlias

from bot.kit.text import Name

Portraits: TypeAlias = Mapping[int, str]  # sprites by chair; a person's chair has none

NONE: Final[Portraits] = MappingProxyType({})
# Only two sizes, so that few sprites need caching.
SMALL: Final = 80
LARGE: Final = 104


def of(names: Sequence[Name]) -> Portraits:
    return {chair: f"rivals/{name.raw.lower()}" for chair, name in enumerate(names) if name.rival}
