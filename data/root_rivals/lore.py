"""The tables that the master level plays by. `python -m tests.benchmarks.make_lore` makes them."""

import gzip
from functools import cache
from pathlib import Path

from pydantic import BaseModel

PATH = Path(__file__).with_name("lore.json.gz")


class Prospect(BaseModel):
    worths: tuple[int, ...]  # what each plant would score if left alone
    tenths: tuple[int, ...]  # the points still to gain, for each hand that can be kept


class Lore(BaseModel):
    # By Week and card: how likely an unseen copy is to be in the deck, and not in a rival's hand.
    in_deck: dict[int, dict[str, float]]
    # By a rival's situation: how often it went on to gain each number of points.
    gains: dict[str, dict[int, int]]
    # By the Week and the shape of a garden.
    prospects: dict[str, list[Prospect]]


@cache
def load() -> Lore:
    return Lore.model_validate_json(gzip.decompress(PATH.read_bytes()))
