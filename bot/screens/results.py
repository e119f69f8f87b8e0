"""What every game's screens say alike: places, wins so far, and the proof of the shuffle."""

from collections.abc import Sequence

from bot.screens.game import Names
from bot.screens.text import counted, lines, ordinal

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def place_text(place: int, places: Sequence[int]) -> str:
    tie = " (tie)" if places.count(place) > 1 else ""
    return f"{_MEDALS.get(place, '🧺')} {ordinal(place)}{tie}"


def shuffle_text(commitment: str, seed: str | None) -> str:
    """The seed's hash until the seed itself may be shown."""
    return f"Shuffle seed `{seed}`" if seed else f"Shuffle hash `{commitment}`"


def wins_text(names: Names, wins: Sequence[int], number: int, *, finished: bool) -> str:
    """The standings of a Match without stakes, whose latest game is `number`. By chair."""
    rows = sorted(zip(names, wins, strict=True), key=lambda row: -row[1])
    played = counted(number if finished else number - 1, "game")
    return lines(
        *(f"**{name}** · {counted(count, 'win')}" for name, count in rows),
        f"-# {played} played.{'' if finished else ' One more was called off.'}",
    )
