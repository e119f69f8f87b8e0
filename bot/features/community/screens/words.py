"""The Community Garden's nouns, and its rules in words."""

from collections.abc import Callable, Mapping
from typing import Final

from bot.features.community.screens.view import GardenView
from bot.kit.text import joined, lines, sentences, when
from bot.runtime.language import lazy, number, tr, tr_n
from engine.community.garden import BUG_COST
from engine.community.plant import Cell, Feature
from engine.community.reasons import Reason, RuleError

TITLE: Final = lazy("Community Garden")
NO_FREE_TEXT: Final = lazy("Your care counted. This server does not show members' own words.")

EMOJI: Final = {
    Feature.LEAF: "🍃",
    Feature.BRANCH: "🪵",
    Feature.BUD: "🌷",
    Feature.FLOWER: "🌸",
    Feature.FRUIT: "🍊",
    Feature.STEM: "🎋",
    Feature.BUG: "🐞",
    Feature.SPLIT: "✂️",
}
NAMES: Final = {
    Feature.LEAF: lazy("Leaf"),
    Feature.BRANCH: lazy("Branch"),
    Feature.BUD: lazy("Bud"),
    Feature.FLOWER: lazy("Flower"),
    Feature.FRUIT: lazy("Fruit"),
    Feature.STEM: lazy("Stem"),
    Feature.BUG: lazy("Bug"),
    # Translators: The stump that a pruned Branch leaves. "Split" for short.
    Feature.SPLIT: lazy("Prune Split"),
}
_RULES: Final = {
    Feature.LEAF: lazy("A Leaf goes next to a Branch or Stem."),
    Feature.BRANCH: lazy("A Branch goes next to a Branch or Stem."),
    Feature.BUD: lazy("A Bud goes next to a Branch or Stem."),
    Feature.FLOWER: lazy("A Flower goes in place of a Bud."),
    Feature.FRUIT: lazy("A Fruit goes in place of a Flower beside a Bug."),
    Feature.STEM: lazy("A Stem goes directly above the highest Stem."),
    Feature.BUG: lazy("A Bug goes in place of a Bud, Flower or Leaf."),
}
_COUNTED: Final[Mapping[Feature, Callable[[int], str]]] = {
    Feature.LEAF: lambda count: tr_n("{count} Leaf", "{count} Leaves", count),
    Feature.BRANCH: lambda count: tr_n("{count} Branch", "{count} Branches", count),
    Feature.BUD: lambda count: tr_n("{count} Bud", "{count} Buds", count),
    Feature.FLOWER: lambda count: tr_n("{count} Flower", "{count} Flowers", count),
    Feature.FRUIT: lambda count: tr_n("{count} Fruit", "{count} Fruit", count),
    Feature.STEM: lambda count: tr_n("{count} Stem", "{count} Stems", count),
    Feature.BUG: lambda count: tr_n("{count} Bug", "{count} Bugs", count),
    Feature.SPLIT: lambda count: tr_n("{count} Prune Split", "{count} Prune Splits", count),
}


def name(feature: Feature) -> str:
    return str(NAMES[feature])


def pictured(feature: Feature) -> str:
    return f"{EMOJI[feature]} {name(feature)}"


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
    held = [_COUNTED[feature](counts[feature]) for feature in Feature if counts.get(feature)]
    # Translators: In place of a list of features, as in "Pile: nothing".
    return joined(held) if held else tr("nothing")


def rule(feature: Feature) -> str:
    return str(_RULES[feature])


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
        cost=BUG_COST,
    )


def boxed_in() -> str:
    return sentences(tr("The plant is boxed in."), how_to_free())


def wasted_today(view: GardenView) -> str:
    return tr(
        "That would yield nothing, and you have already spent on nothing once today. The"
        " plant's points and bags are everyone's. A new day begins {when}.",
        when=when(view.midnight),
    )


def refusal(
    error: RuleError, view: GardenView, feature: Feature | None = None, cell: Cell | None = None
) -> str:
    """Put a RuleError into words. Pass the action's `feature` and `cell` if it had them."""
    garden, needed, reset = view.garden, error.needed, when(view.midnight)
    match error.reason:
        case Reason.CARED_TODAY:
            # Translators: Wherever it stands, {when} reads like "in 3 hours".
            return tr(
                "You have cared for the plant today. Your next care is due {when} (00:00 UTC).",
                when=reset,
            )
        case Reason.GROWN_TODAY:
            return tr_n(
                "The plant has already grown today. Growing again spends **{count} Growth"
                " Point** and yields **nothing**. A new day begins {when}.",
                "The plant has already grown today. Growing again spends **{count} Growth"
                " Points** and yields **nothing**. A new day begins {when}.",
                needed,
                when=reset,
            )
        case Reason.FERTILIZED_TODAY:
            return tr_n(
                "The plant has already been fertilized today. Doing it again spends **{count}"
                " bag** and yields **nothing**. A new day begins {when}.",
                "The plant has already been fertilized today. Doing it again spends **{count}"
                " bags** and yields **nothing**. A new day begins {when}.",
                needed,
                when=reset,
            )
        case Reason.FEW_POINTS:
            return tr_n(
                "That costs {count} Growth Point, and the plant has {held}. Caring adds more.",
                "That costs {count} Growth Points, and the plant has {held}. Caring adds more.",
                needed,
                held=number(garden.points),
            )
        case Reason.FEW_BAGS:
            return tr_n(
                "That takes {count} bag, and the plant has {held}. A Bug removed gives one.",
                "That takes {count} bags, and the plant has {held}. A Bug removed gives one.",
                needed,
                held=garden.bags,
            )
        case Reason.FEW_AGREE:
            too_few = tr_n(
                "The next Era needs {count} person to agree, and has {agreed}.",
                "The next Era needs {count} people to agree, and has {agreed}.",
                needed,
                agreed=len(garden.agreed),
            )
            return lines(too_few, lower_quorum(len(garden.agreed), needed))
        case Reason.AGREED_ALREADY:
            return tr("You have already agreed to Era {era}.", era=garden.era + 1)
        case Reason.NO_BUG:
            return _with_contents(tr("There is no Bug to remove."), view, cell)
        case Reason.NO_BRANCH:
            return _with_contents(tr("Only a Branch can be pruned."), view, cell)
    assert feature
    if error.reason is Reason.NOT_IN_PILE:
        return _not_in_pile(view, feature)
    broken = {
        Reason.BUGS_FIRST: tr("The pile's Bugs must be placed before anything else."),
        Reason.UNDERGROUND: tr("Nothing is placed at y = 0 or below."),
        Reason.STEMS_ONLY: tr("Only Stems grow at x = 0."),
        Reason.OCCUPIED: _with_contents(tr("That needs an empty cell."), view, cell),
        Reason.MISPLACED: rule(feature),
    }[error.reason]
    return f"{broken} " + tr("Nothing was taken from the pile.")


def _with_contents(sentence: str, view: GardenView, cell: Cell | None) -> str:
    """The sentence, followed by one that says what the cell holds."""
    if cell is None:
        return sentence
    if there := view.garden.plant.get(cell):
        # Translators: As in "(1, 2) holds 1 Leaf."
        return f"{sentence} " + tr(
            "{cell} holds {feature}.", cell=at(cell), feature=tally({there: 1})
        )
    return f"{sentence} " + tr("{cell} is empty.", cell=at(cell))


def _not_in_pile(view: GardenView, feature: Feature) -> str:
    told = tr(
        "The pile has no {feature}: it holds {features}.",
        feature=name(feature),
        features=tally(view.garden.pile),
    )
    if feature is Feature.BRANCH and (free := view.garden.owed(view.user)):
        told += " " + tr("Your free Branch goes next to {cell}.", cell=at(free[0]))
    return told
