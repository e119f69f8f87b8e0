"""The weights that correct the coach's figures.

`python -m tests.benchmarks.coach fit` makes them.
"""

from functools import cache
from pathlib import Path

from pydantic import BaseModel

PATH = Path(__file__).with_name("calibration.json")

Weights = dict[str, float]  # by the name of a term


class Calibration(BaseModel):
    score: Weights  # in points
    workbench_score: Weights
    chance: dict[str, Weights]  # in log-odds, by the rivals' level


@cache
def load() -> Calibration:
    return Calibration.model_validate_json(PATH.read_bytes())
