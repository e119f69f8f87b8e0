"""The private screens: the plant and its actions, the next Era, and the warnings."""

from collections import Counter
from dataclasses import replace

from bot.features.community.pictures.window import COLUMNS, ROWS, Window, bounds
from bot.features.community.screens import buttons, glyphs, words
from bot.features.community.screens.view import GardenView
from bot.kit.pictures.canvas import EXTENSION
from bot.kit.screen import Accent, Button, Picture, Screen, Style
from bot.kit.text import lines, when
from bot.runtime.language import lazy, number, tr, tr_as, tr_n
from engine.community.garden import (
    BUG_COST,
    PRUNE_COST,
    SPURT_ROLLS,
    Garden,
    growth_cost,
    is_new_day,
)
from engine.community.plant import PLACEABLE, Cell, Feature, is_boxed_in

NO_PICTURES = lazy("With the **Attach Files** permission here, I could draw it.")

_OVERLAP = 3  # cells that stay visible when the view is panned


def portrait(garden: Garden, window: Window, content: bytes | None) -> Picture | None:
    if content is None:
        return None
    return Picture(f"plant.{EXTENSION}", content, _described(garden, window))


def _described(garden: Garden, window: Window) -> str:
    seen = Counter(feature for cell, feature in garden.plant.items() if window.shows(cell))
    return tr(
        "The plant in Era {era}, x from {left} to {right}, y from {bottom} to {top}: {features}.",
        era=garden.era,
        left=window.xs[0],
        right=window.xs[-1],
        bottom=window.ys[0],
        top=window.ys[-1],
        features=words.tally(seen),
    )


def window_on(garden: Garden, centre: Cell | None, *, pictured: bool) -> Window:
    """The whole plant, or a close-up if it is large and is zoomed in on or shown as glyphs."""
    whole = Window.whole(garden.plant)
    if whole.legible or (pictured and centre is None):
        return whole
    left, _, right, top = bounds(garden.plant)
    x, y = centre or (0, 0)
    return Window.around((min(max(x, left), right), min(y, top)), top)


def overview(view: GardenView, window: Window, picture: Picture | None, note: str = "") -> Screen:
    garden = view.garden
    stores = f"💧 **{words.points(garden.points)}** · {words.bags(garden.bags)}"
    size = f"-# {words.era(garden.era)} · {words.features(len(garden.plant))}"
    placeable = garden.placeable(view.user)
    actions, later = _actions(view)
    return Screen(
        [
            note or f"### 🌳 {words.TITLE}",
            picture or lines(glyphs.grid(garden.plant, window), f"-# {_described(garden, window)}"),
            _moves(garden, window, pictured=bool(picture)),
            lines(stores, size, _pile(view, placeable)),
            f"⚠️ {words.boxed_in()}" if is_boxed_in(garden.plant) else None,
            [_pile_button(view, feature) for feature in placeable],
            *buttons.rows(actions),
            lines(*(f"-# {line}" for line in later)),
            [Button(f"{words.era(garden.era + 1)}…", "plant-era"), buttons.HISTORY, buttons.RULES],
        ],
        turn=view.serial,
    )


def era(view: GardenView, note: str = "") -> Screen:
    garden = view.garden
    coming, agreed = garden.era + 1, view.user in garden.agreed
    enough = len(garden.agreed) >= view.quorum
    votes = tr("**{agreed} of {needed}** agree", agreed=len(garden.agreed), needed=view.quorum)
    if agreed:
        votes = tr(
            "**{agreed} of {needed}** agree, you among them",
            agreed=len(garden.agreed),
            needed=view.quorum,
        )
    text = lines(
        f"### 🌳 {words.era(coming)}",
        tr("It brings a Growth Spurt of {rolls} rolls.", rolls=SPURT_ROLLS)
        + " "
        + tr_n(
            "Care then rolls {count} die, and growing costs {cost}.",
            "Care then rolls {count} dice, and growing costs {cost}.",
            coming,
            cost=number(growth_cost(coming)),
        ),
        f"- {votes}",
        "- "
        + tr(
            "It costs **{cost}**; the plant has {held}",
            cost=number(garden.era_cost),
            held=number(garden.points),
        ),
        words.lower_quorum(len(garden.agreed), view.quorum),
    )
    offers = []
    if not enough and not agreed:
        offers.append(
            # Translators: The next Era.
            buttons.AGREE if garden.agreed else replace(buttons.AGREE, label=tr("Propose it"))
        )
    if enough and garden.points >= garden.era_cost:
        offers.append(buttons.begin_era(garden))
    return Screen([note, text, [*offers, buttons.SHOW]], Accent.GOLD, turn=view.serial)


def confirm_waste(view: GardenView, warning: str, verb: str) -> Screen:
    # Translators: The Growth Points or the bags, rather than spend them.
    keep = Button(tr("Keep them"), "plant-show", style=Style.GO)
    spend = Button(tr("Spend anyway"), verb, buttons.ANYWAY, style=Style.DANGER)
    return Screen([warning, [keep, spend]], Accent.CLAY, turn=view.serial)


def confirm_boxing(view: GardenView, task: str, cell: Cell) -> Screen:
    warning = tr(
        "⚠️ **That would box the plant in.** {cell} is its last way out, and only a Branch there"
        " keeps it open.",
        cell=words.at(cell),
    )
    # Translators: Do not take the action that would box the plant in.
    wait = Button(tr("Leave it open"), "plant-show", style=Style.GO)
    go_on = Button(
        tr("Do it anyway"), "plant-box", f"{task} {words.typed(cell)}", None, Style.DANGER
    )
    text = lines(warning, f"-# {words.how_to_free()}")
    return Screen([text, [wait, go_on]], Accent.CLAY, turn=view.serial)


def _moves(garden: Garden, window: Window, *, pictured: bool) -> list[Button]:
    if Window.whole(garden.plant).legible:
        return []
    x, y = window.centre
    if not window.legible:
        return [buttons.look(tr("Zoom in"), (0, y))]
    left, _, right, top = bounds(garden.plant)
    across, up = COLUMNS - _OVERLAP, ROWS - _OVERLAP
    ways = [
        (tr_as("view of the plant", "Left"), left < window.xs[0], (x - across, y)),
        (tr_as("view of the plant", "Up"), top > window.ys[-1], (x, y + up)),
        (tr_as("view of the plant", "Down"), window.bottom > 0, (x, y - up)),
        (tr_as("view of the plant", "Right"), right > window.xs[-1], (x + across, y)),
    ]
    moves = [buttons.look(label, centre) for label, more, centre in ways if more]
    return moves + [buttons.look(tr_as("view of the plant", "All"))] * pictured


def _pile(view: GardenView, placeable: list[Feature]) -> str:
    pile = view.garden.pile
    waiting = [feature for feature in PLACEABLE if pile[feature] and feature not in placeable]
    why = [tr("Bugs must be placed first.")] if pile[Feature.BUG] else map(words.rule, waiting)
    return lines(
        tr("**Pile:** {features}", features=words.tally(pile)),
        # Translators: Why some features cannot be placed yet. {reasons} is whole sentences.
        "-# " + tr("Waiting: {reasons}", reasons=" ".join(why)) if waiting else None,
    )


def _pile_button(view: GardenView, feature: Feature) -> Button:
    free = feature is Feature.BRANCH and view.garden.owed(view.user)
    label = tr("Free Branch") if free else words.name(feature)
    return replace(buttons.choose(label, feature, emoji=words.EMOJI[feature]), style=Style.MAIN)


def _actions(view: GardenView) -> tuple[list[Button], list[str]]:
    """Buttons for the actions available now, and for each other one its price or its wait."""
    garden, day, features = view.garden, view.day, set(view.garden.plant.values())
    # Translators: As in "Care: again in 3 hours".
    again = tr("again {when}", when=when(view.midnight))
    cost, bags = words.points(garden.growth_cost), words.bags(garden.spurt_bags)
    offers = [
        (view.carer.may_care(day), buttons.CARE, f"{buttons.CARE.label}: {again}"),
        (
            garden.may_grow(day),
            buttons.grow(garden),
            f"{buttons.GROW_LABEL}: {cost if is_new_day(day, garden.grown_on) else again}",
        ),
        (
            garden.may_fertilize(day),
            buttons.fertilize(garden),
            f"{buttons.FERTILIZE_LABEL}: "
            f"{bags if is_new_day(day, garden.fertilized_on) else again}",
        ),
    ]
    for feature, label, task, price in (
        (Feature.BUG, tr("Remove Bug"), buttons.REMOVE_BUG, BUG_COST),
        (Feature.BRANCH, tr_as("button", "Prune"), buttons.PRUNE, PRUNE_COST),
    ):
        if feature in features:
            button = buttons.choose(f"{label} · {price}", task)
            offers.append((garden.points >= price, button, f"{label}: {words.points(price)}"))
    return [b for ready, b, _ in offers if ready], [why for ready, _, why in offers if not ready]
