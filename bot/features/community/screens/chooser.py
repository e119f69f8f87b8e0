"""The screen for choosing a cell. It offers one patch of cells at a time, lettered on the plant."""

from dataclasses import dataclass, replace
from string import ascii_uppercase
from typing import Final, Self

from bot.features.community.pictures.window import Window, bounds, middle, patches
from bot.features.community.screens import buttons, glyphs, words
from bot.features.community.screens.view import GardenView
from bot.kit.screen import Button, Option, Part, Picker, Picture, Screen, Style
from bot.kit.text import lines
from bot.runtime.language import lazy, tr, tr_as, tr_n
from engine.community.garden import BUG_COST, PRUNE_COST
from engine.community.plant import ROOT, Cell, Feature, cells_of, neighbours, objection

_MENU_LENGTH: Final = 25
_PLACING: Final = {
    Feature.LEAF: lazy("Place a Leaf"),
    Feature.BRANCH: lazy("Place a Branch"),
    Feature.BUD: lazy("Place a Bud"),
    Feature.FLOWER: lazy("Place a Flower"),
    Feature.FRUIT: lazy("Place a Fruit"),
    Feature.STEM: lazy("Place a Stem"),
    Feature.BUG: lazy("Place a Bug"),
}


def feature_of(task: str) -> Feature | None:
    return None if task in (buttons.REMOVE_BUG, buttons.PRUNE) else Feature(task)


def cells_for(view: GardenView, task: str) -> list[Cell]:
    if feature := feature_of(task):
        return view.garden.cells_for(feature, view.user)
    target = Feature.BUG if task == buttons.REMOVE_BUG else Feature.BRANCH
    return sorted(cells_of(view.garden.plant, target))


@dataclass(frozen=True)
class Choice:
    task: str  # a feature to place, REMOVE_BUG or PRUNE
    patches: list[list[Cell]]
    page: int
    window: Window

    @classmethod
    def near(cls, view: GardenView, task: str, cells: list[Cell], anchor: Cell | None) -> Self:
        """Open the page with the cell closest to `anchor`, or else to the top of the Stem.

        Buttons name a page by a cell and not by its number, so they still work after others have
        changed the plant.
        """
        groups = patches(cells, _MENU_LENGTH)
        x, y = anchor or max(view.garden.plant, key=lambda cell: (not cell[0], cell[1]))
        closest = min(cells, key=lambda cell: (cell[0] - x) ** 2 + (cell[1] - y) ** 2)
        page = next(index for index, group in enumerate(groups) if closest in group)
        window = Window.whole(view.garden.plant)
        if not window.legible:
            window = Window.around(middle(groups[page]), bounds(view.garden.plant)[3])
        return cls(task, groups, page, window)

    @property
    def dotted(self) -> list[Cell]:
        """The cells that belong to other pages but are visible in this window."""
        others = (group for page, group in enumerate(self.patches) if page != self.page)
        return [cell for group in others for cell in group if self.window.shows(cell)]

    @property
    def marks(self) -> dict[Cell, str]:
        return dict(zip(self.patches[self.page], ascii_uppercase, strict=False))


def chooser(
    view: GardenView, choice: Choice, picture: Picture | None, note: str = "", letter: str = ""
) -> Screen:
    """`letter` was typed with no picture to go by, so its cell here is offered to be confirmed."""
    marks, task = choice.marks, choice.task
    options = [
        Option(f"{mark} · {words.at(cell)}", words.typed(cell), _surroundings(view, cell))
        for cell, mark in marks.items()
    ]
    lettered = dict(zip(marks.values(), options, strict=True)).get(letter)
    if lettered:
        note = tr(
            "Letters change from picture to picture. Is this the **{letter}** that you meant?",
            letter=letter,
        )
    elif letter:
        note = tr(
            "Letters change from picture to picture, and this one has no **{letter}**.",
            letter=letter,
        )
    one = options[0] if len(options) == 1 else lettered
    return Screen(
        [
            lines(note, _heading(view, task)),
            picture or glyphs.grid(view.garden.plant, choice.window, marks),
            [Button(one.label, "plant-cell", f"{task} {one.value}", style=Style.GO)]
            if one
            else None,
            Picker(tr("Pick a cell"), "plant-cell", task, options) if len(options) > 1 else None,
            *_elsewhere(choice),
            [Button(tr("Type a cell"), "plant-type", task), buttons.look(tr("Back"))],
        ],
        turn=view.serial,
    )


def which_feature(view: GardenView, cell: Cell) -> Screen:
    """Ask what to put on a cell that was typed, offering only what may go there."""
    garden = view.garden
    placeable = garden.placeable(view.user)
    offers = [
        Button(words.name(f), "plant-cell", f"{f} {words.typed(cell)}", words.EMOJI[f], Style.GO)
        for f in placeable
        if cell in cells_for(view, f) or (garden.pile[f] and not objection(garden.plant, f, cell))
    ]
    question = lines(
        "### " + tr("What goes at {cell}?", cell=words.at(cell)),
        f"-# {_surroundings(view, cell)}",
    )
    if not offers:
        rules = (f"-# {words.rule(feature)}" for feature in placeable)
        question = lines(tr("Nothing in the pile can go at {cell}.", cell=words.at(cell)), *rules)
    return Screen([question, *buttons.rows([*offers, buttons.SHOW], 3)], turn=view.serial)


def hungry_bug(view: GardenView) -> Screen:
    text = tr("🐞 This Bug has no Leaf, Flower or Bud to replace. Try to place it, and it leaves.")
    shoo = Button(tr("Shoo it"), "plant-cell", f"{Feature.BUG} {words.typed(ROOT)}", style=Style.GO)
    return Screen([text, [shoo, buttons.look(tr("Back"))]], turn=view.serial)


def _heading(view: GardenView, task: str) -> str:
    feature = feature_of(task)
    if feature is Feature.BRANCH and view.garden.owed(view.user):
        title = f"{words.EMOJI[feature]} {tr('Place your free Branch')}"
        hint = tr("It goes next to the Split.")
    elif feature:
        title, hint = f"{words.EMOJI[feature]} {_PLACING[feature]}", words.rule(feature)
    elif task == buttons.REMOVE_BUG:
        title = f"🧤 {tr('Remove a Bug')}"
        hint = tr("Picking one spends {cost} Growth Points, for a bag.", cost=BUG_COST)
    else:
        title = f"✂️ {tr('Prune a Branch')}"
        hint = tr(
            "Picking one spends {cost} Growth Points. The first Branch placed next to it brings a"
            " second.",
            cost=PRUNE_COST,
        )
    return f"### {title}\n-# {hint}"


def _surroundings(view: GardenView, cell: Cell) -> str:
    plant = view.garden.plant
    near = {plant[other] for other in neighbours(cell) if other in plant}
    beside = ", ".join(words.name(feature) for feature in Feature if feature in near)
    here = words.name(plant[cell]) if cell in plant else tr_as("cell", "Empty")
    # Translators: A cell, and the features around it, as in "Empty, next to Leaf, Stem".
    return tr("{here}, next to {features}", here=here, features=beside or tr("nothing"))


def _elsewhere(choice: Choice) -> list[Part]:
    """Controls for the other patches.

    If a menu cannot hold them all, it lists the neighbouring pages and an even sample of the rest.
    """
    groups, page, count = choice.patches, choice.page, len(choice.patches)
    if count == 1:
        return []
    stride = -(-count // (_MENU_LENGTH - 8))
    near = {index % count for index in range(page - 4, page + 4)}
    listed = range(count) if count <= _MENU_LENGTH else sorted(near.union(range(0, count, stride)))
    areas = [
        Option(
            tr("Around {cell}", cell=words.at(middle(groups[index]))),
            words.typed(groups[index][0]),
            tr_n("{count} cell", "{count} cells", len(groups[index])),
        )
        for index in listed
    ]
    more = buttons.choose(tr("More cells"), choice.task, groups[(page + 1) % count][0])
    earlier = buttons.choose(tr("Previous"), choice.task, groups[page - 1][0])
    area = tr("Area {area} of {areas}", area=page + 1, areas=count)
    in_all = tr_n("{count} cell in all", "{count} cells in all", sum(map(len, groups)))
    return [
        f"-# {area} · {in_all}",
        Picker(tr("Go to another area"), "plant-choose", choice.task, areas) if count > 2 else None,
        [earlier, replace(more, label=tr("Next"))] if count > 2 else [more],
    ]
