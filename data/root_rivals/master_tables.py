"""The tables that the master level looks things up in.

`python -m engine.root_rivals.rivals.make_tables` makes them.
"""

import gzip
from functools import cache
from pathlib import Path

from pydantic import BaseModel, ConfigDict
from pydantic.dataclasses import dataclass

PATH = Path(__file__).with_name("master_tables.json.gz")
# As lists of numbers, the prospects would take ten times the memory.
_BYTES_AS_HEX = ConfigDict(ser_json_bytes="hex", val_json_bytes="hex")


@dataclass(frozen=True, slots=True, config=_BYTES_AS_HEX)
class Prospect:
    """The points that good play still gains from a garden, in tenths."""

    worths: tuple[int, ...]  # what each plant would score if left alone
    least: int  # the gain with the worst hand
    extra: bytes  # what each hand that can be kept gains on top of `least`


class Counts(BaseModel):
    """What was counted in simulated Seasons under one set of rules."""

    # By Week and card: how likely an unseen copy is to be in the deck, and not in a rival's hand.
    in_deck: dict[int, dict[str, float]]
    # By a rival's situation: how often it went on to gain each number of points.
    gains: dict[str, dict[int, int]]


class MasterTables(Counts):
    """Its own counts are the printed game's."""

    model_config = _BYTES_AS_HEX

    workbench: Counts
    # By the Week and the shape of a garden.
    prospects: dict[str, list[Prospect]]

    def counts(self, *, workbench: bool) -> Counts:
        return self.workbench if workbench else self


@cache
def load() -> MasterTables:
    return MasterTables.model_validate_json(gzip.decompress(PATH.read_bytes()))
