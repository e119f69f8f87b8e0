"""The private screens: the plant and its actions, and the next Era."""

from collections import Counter
from dataclasses import replace

from bot.features.community.model import CUT_COSTS, PRUNE, REMOVE_BUG, GardenView
from bot.features.community.pictures.window import COLUMNS, ROWS, Window, bounds
from bot.features.community.screens import buttons, glyphs, words
from bot.kit.screen import Accent, Button, Part, Picture, Screen, Style
from bot.kit.text import joined, lines, sentences, when
from bot.runtime.language import number, tr, tr_as, tr_n
from engine.community.garden import SPURT_ROLLS, Garden, growth_cost, is_new_day
from engine.community.plant import PLACEABLE, Cell, Feature, is_boxed_in

_OVERLAP = 3  # cells that stay visible when the view is panned


def described(garden: Garden, window: Window) -> str:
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
    # After a close-up, the cells that are offered first are those in sight.
    near = window.centre if window.legible and window != Window.whole(garden.plant) else None
    return Screen(
        [
            note or f"### 🌳 {words.TITLE}",
            picture or lines(glyphs.grid(garden.plant, window), f"-# {described(garden, window)}"),
            _moves(garden, window, pictured=bool(picture)),
            lines(stores, size, _pile(view, placeable)),
            f"⚠️ {words.boxed_in()}" if is_boxed_in(garden.plant) else None,
            [_pile_button(view, feature, near) for feature in placeable],
            *_actions(view, near),
            [Button(f"{words.era(garden.era + 1)}…", "plant-era"), buttons.HISTORY, buttons.RULES],
        ],
        turn=view.serial,
    )


def era(view: GardenView, note: str = "") -> Screen:
    garden, needed = view.garden, view.quorum
    coming, agreed, own_vote = garden.era + 1, len(garden.agreed), view.user in garden.agreed
    spurt = tr("It brings a Growth Spurt of {rolls} rolls.", rolls=SPURT_ROLLS)
    afterwards = tr_n(
        "Care then rolls {count} die, and growing costs {cost}.",
        "Care then rolls {count} dice, and growing costs {cost}.",
        coming,
        cost=number(growth_cost(coming)),
    )
    votes = tr("**{agreed} of {needed}** agree", agreed=agreed, needed=needed)
    if own_vote:
        votes = tr("**{agreed} of {needed}** agree, you among them", agreed=agreed, needed=needed)
    cost, held = number(garden.era_cost), number(garden.points)
    text = lines(
        f"### 🌳 {words.era(coming)}",
        sentences(spurt, afterwards),
        f"- {votes}",
        "- " + tr("It costs **{cost}**; the plant has {held}", cost=cost, held=held),
        words.lower_quorum(agreed, needed),
    )
    offers = [buttons.begin_era(garden)] if garden.may_begin_era(needed) else []
    if agreed < needed and not own_vote:
        # Translators: The next Era.
        offers = [buttons.AGREE if agreed else replace(buttons.AGREE, label=tr("Propose it"))]
    return Screen([note, text, [*offers, buttons.SHOW]], Accent.GOLD, turn=view.serial)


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
    rules = sentences(*(words.RULES[feature] for feature in waiting))
    why = tr("Bugs must be placed first.") if pile[Feature.BUG] else rules
    return lines(
        tr("**Pile:** {features}", features=words.tally(pile)),
        # Translators: Why some features cannot be placed yet. {reasons} is whole sentences.
        "-# " + tr("Waiting: {reasons}", reasons=why) if waiting else None,
    )


def _pile_button(view: GardenView, feature: Feature, near: Cell | None) -> Button:
    free = feature is Feature.BRANCH and view.garden.owed(view.user)
    label = tr("Free Branch") if free else words.NAMES[feature]
    return replace(buttons.choose(label, feature, near, words.EMOJI[feature]), style=Style.MAIN)


def _actions(view: GardenView, near: Cell | None) -> list[Part]:
    """Buttons for what can be done now, and then what is done for today or costs too much."""
    garden, day = view.garden, view.day
    # Each with whether it is still allowed today, and whether it can be paid for.
    offers = [
        (buttons.CARE, view.carer.may_care(day), True),
        (buttons.grow(garden), is_new_day(day, garden.grown_on), garden.may_grow(day)),
        (
            buttons.fertilize(garden),
            is_new_day(day, garden.fertilized_on),
            garden.may_fertilize(day),
        ),
    ]
    for task, label in ((REMOVE_BUG, tr("Remove Bug")), (PRUNE, tr_as("button", "Prune"))):
        if view.cells_for(task):
            price = CUT_COSTS[task]
            button = buttons.choose(f"{label} · {price}", task, near)
            offers.append((button, price <= view.share_left, price <= garden.points))
    done = joined(button.label for button, allowed, _ in offers if not allowed)
    dear = joined(button.label for button, allowed, paid in offers if allowed and not paid)
    # Translators: Here and below, {actions} lists buttons, such as "Grow · 10".
    later = tr("Again {when}: {actions}", when=when(view.midnight), actions=done)
    saving = tr("Still to save up for: {actions}", actions=dear)
    ready = [button for button, allowed, paid in offers if allowed and paid]
    return [ready, lines(done and f"-# {later}", dear and f"-# {saving}")]
