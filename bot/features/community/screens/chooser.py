"""The screen for choosing a cell. It offers one patch of cells at a time, lettered on the plant."""

from dataclasses import dataclass
from string import ascii_uppercase
from typing import Final, Self

from bot.features.community.model import GardenView
from bot.features.community.pictures.window import Window, bounds, middle, patches
from bot.features.community.screens import buttons, glyphs, words
from bot.kit.phrases import Sentences
from bot.kit.screen import Button, Option, Part, Picker, Picture, Screen, Style
from bot.kit.text import lines
from bot.runtime.language import tr, tr_as, tr_n
from engine.community.plant import ROOT, Cell, Feature, neighbours, objection

_MENU_LENGTH: Final = 25
_TASKS: Final = Sentences("community", "tasks", ())


@dataclass(frozen=True)
class Choice:
    task: str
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
    def letters(self) -> dict[Cell, str]:
        return dict(zip(self.patches[self.page], ascii_uppercase, strict=False))

    @property
    def marks(self) -> dict[Cell, str]:
        """For the picture, where the cells of other pages that are in sight get plain dots."""
        in_sight = (cell for patch in self.patches for cell in patch if self.window.shows(cell))
        return dict.fromkeys(in_sight, "") | self.letters


def chooser(
    view: GardenView, choice: Choice, picture: Picture | None, note: str = "", letter: str = ""
) -> Screen:
    """`letter` was typed with no picture to go by, so its cell here is offered to be confirmed."""
    marks, task = choice.letters, choice.task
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
        Button(words.NAMES[f], "plant-cell", f"{f} {words.typed(cell)}", words.EMOJI[f], Style.GO)
        for f in placeable
        if cell in view.cells_for(f) or (garden.pile[f] and not objection(garden.plant, f, cell))
    ]
    question = lines(
        "### " + tr("What goes at {cell}?", cell=words.at(cell)),
        f"-# {_surroundings(view, cell)}",
    )
    if not offers:
        rules = (f"-# {words.RULES[feature]}" for feature in placeable)
        question = lines(tr("Nothing in the pile can go at {cell}.", cell=words.at(cell)), *rules)
    return Screen([question, [*offers, buttons.SHOW]], turn=view.serial)


def hungry_bug(view: GardenView) -> Screen:
    text = tr("🐞 This Bug has no Leaf, Flower or Bud to replace. Try to place it, and it leaves.")
    shoo = Button(tr("Shoo it"), "plant-cell", f"{Feature.BUG} {words.typed(ROOT)}", style=Style.GO)
    return Screen([text, [shoo, buttons.look(tr("Back"))]], turn=view.serial)


def _heading(view: GardenView, task: str) -> str:
    title, hint = _TASKS.say(task), str(words.RULES[task])
    if task == Feature.BRANCH and view.garden.owed(view.user):
        title, hint = tr("Place your free Branch"), tr("It goes next to the Split.")
    return f"### {words.EMOJI[task]} {title}\n-# {hint}"


def _surroundings(view: GardenView, cell: Cell) -> str:
    plant = view.garden.plant
    near = {plant[other] for other in neighbours(cell) if other in plant}
    beside = ", ".join(str(words.NAMES[feature]) for feature in Feature if feature in near)
    here = words.NAMES[plant[cell]] if cell in plant else tr_as("cell", "Empty")
    # Translators: A cell, and the features around it, as in "Empty, next to Leaf, Stem".
    return tr("{here}, next to {features}", here=here, features=beside or tr("nothing"))


def _elsewhere(choice: Choice) -> list[Part]:
    """The way to the other patches."""
    groups, page, count = choice.patches, choice.page, len(choice.patches)
    if count == 1:
        return []
    turns = {tr("Previous"): -1, tr("Next"): 1} if count > 2 else {tr("More cells"): 1}
    area = tr("Area {area} of {areas}", area=page + 1, areas=count)
    in_all = tr_n("{count} cell in all", "{count} cells in all", sum(map(len, groups)))
    onward = [
        buttons.choose(label, choice.task, groups[(page + step) % count][0])
        for label, step in turns.items()
    ]
    return [f"-# {area} · {in_all}", onward]
