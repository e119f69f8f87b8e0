"""The screens of the journey, for tests/tour.py."""

from bot.features.journey.stages import read_stages
from tests.bot.features.journey.tries import press_moves


async def scene(tour):
    ann, stages = tour.ann, read_stages()
    hand = await tour.press(ann, await ann.slash("journey"), "journey-play")
    await ann.slash("hint")
    failed = await press_moves(ann, hand, ["tend"] * 4)
    hand = await tour.press(ann, failed, "journey-again")
    await press_moves(ann, hand, stages["fire"].solution)
    for key in stages.keys() - {"fire", "water"}:
        tour.club.sql("INSERT INTO journey_stages VALUES (?, ?, 2, 0)", ann.id, key)
    shown = await ann.slash("journey")
    for key in ("steam", "salt", "water"):
        shown = await ann.pick(shown, "pick", key)
    await press_moves(ann, await tour.press(ann, shown, "journey-play"), stages["water"].solution)
    await ann.slash("stats")
