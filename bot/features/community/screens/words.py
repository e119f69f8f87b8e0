"""The Community Garden's nouns, and its rules in words."""

from collections.abc import Mapping
from typing import Final

from bot.features.community.model import CUT_COSTS, PRUNE, REMOVE_BUG
from bot.kit.phrases import Sentences, read_phrases
from bot.kit.text import joined, sentences
from bot.runtime.language import lazy, tr, tr_n
from engine.community import garden
from engine.community.plant import PLACEABLE, Cell, Feature

TITLE: Final = lazy("Community Garden")

# These tables are by feature, and two of them also by task.
EMOJI: Final[dict[str, str]] = {
    Feature.LEAF: "🍃",
    Feature.BRANCH: "🪵",
    Feature.BUD: "🌷",
    Feature.FLOWER: "🌸",
    Feature.FRUIT: "🍊",
    Feature.STEM: "🎋",
    Feature.BUG: "🐞",
    Feature.SPLIT: "✂️",
    PRUNE: "✂️",
    REMOVE_BUG: "🧤",
}
NAMES: Final = read_phrases("community", "names", Feature)
RULES: Final = read_phrases("community", "rules", (*PLACEABLE, *CUT_COSTS), garden=garden)
_COUNTED: Final = Sentences("community", "counted", ())


def pictured(feature: Feature) -> str:
    return f"{EMOJI[feature]} {NAMES[feature]}"


def at(cell: Cell) -> str:
    return f"({cell[0]}, {cell[1]})"


def typed(cell: Cell) -> str:
    """A cell as it is written in a button's or a menu's value."""
    return f"{cell[0]},{cell[1]}"


def points(count: int) -> str:
    return tr_n("{count} Growth Point", "{count} Growth Points", count)


def bags(count: int) -> str:
    # Translators: Of fertilizer.
    return tr_n("{count} bag", "{count} bags", count)


def features(count: int) -> str:
    # Translators: A feature is any part of the Community Garden's plant, such as a Leaf or a Bug.
    return tr_n("{count} feature", "{count} features", count)


def era(era: int) -> str:
    return tr("Era {era}", era=era)


def tally(counts: Mapping[Feature, int]) -> str:
    held = [_COUNTED.say(each, counts[each]) for each in Feature if counts.get(each)]
    # Translators: In place of a list of features, as in "Pile: nothing".
    return joined(held) if held else tr("nothing")


def votes(agreed: int, needed: int) -> str:
    return tr("{agreed} of {needed} agree", agreed=agreed, needed=needed)


def lower_quorum(agreed: int, needed: int) -> str | None:
    """For a server that has fewer gardeners than an Era needs."""
    if needed <= max(agreed, 1):
        return None
    return "-# " + tr(
        "Too few gardeners? A manager can lower the {needed} in `/settings`.", needed=needed
    )


def how_to_free() -> str:
    return tr(
        "A new Stem frees a boxed-in plant. Or let a Bug eat an outer Leaf, Bud or Flower, remove"
        " the Bug for {cost} Growth Points, and put a Branch in the gap.",
        cost=garden.BUG_COST,
    )


def boxed_in() -> str:
    return sentences(tr("The plant is boxed in."), how_to_free())
