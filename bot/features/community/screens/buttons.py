"""The Community Garden's buttons, so that each has one label wherever it appears."""

from typing import Final

from bot.features.community.model import GardenView
from bot.features.community.screens import words
from bot.kit.screen import Button, Style
from bot.kit.text import dotted
from bot.runtime.language import Text, lazy, lazy_as, number, tr, tr_as
from engine.community.garden import Garden
from engine.community.plant import Cell

ANYWAY: Final = "anyway"

# Translators: This and the next few are the Community Garden's actions, all verbs.
CARE: Final = Button(lazy_as("button", "Care"), "plant-care", emoji="💧", style=Style.GO)
SHOW: Final = Button(lazy_as("button", "Show"), "plant-show", emoji="🌳")
PLACE: Final = Button(lazy_as("button", "Place"), "plant-place", emoji="🌿", style=Style.MAIN)
HISTORY: Final = Button(lazy("History"), "plant-history")
RULES: Final = Button(lazy("Rules"), "rules", "community-garden")
AGREE: Final = Button(lazy_as("button", "Agree"), "plant-agree", emoji="🙋", style=Style.GO)


def grow(garden: Garden) -> Button:
    label = dotted(tr_as("button", "Grow"), number(garden.growth_cost))
    return Button(label, "plant-grow", emoji="🌱", style=Style.GO)


def fertilize(garden: Garden) -> Button:
    label = dotted(tr_as("button", "Fertilize"), words.bags(garden.spurt_bags))
    return Button(label, "plant-fertilize", style=Style.GO)


def begin_era(garden: Garden) -> Button:
    label = tr("Begin Era {era}", era=garden.era + 1)
    return Button(f"{label} · {number(garden.era_cost)}", "plant-begin", style=Style.GO)


def next_steps(view: GardenView) -> list[Button]:
    """What can be done now with what the plant has."""
    garden = view.garden
    steps = [
        (bool(garden.placeable(view.user)), PLACE),
        (garden.may_grow(view.day), grow(garden)),
        (garden.may_fertilize(view.day), fertilize(garden)),
        (garden.may_begin_era(view.quorum), begin_era(garden)),
    ]
    return [button for ready, button in steps if ready]


def look(label: str, centre: Cell | None = None) -> Button:
    return Button(label, "plant-show", words.typed(centre) if centre else "")


def choose(label: Text, task: str, near: Cell | None = None, emoji: str | None = None) -> Button:
    return Button(label, "plant-choose", f"{task} {words.typed(near)}" if near else task, emoji)
