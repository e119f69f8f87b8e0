"""The day's post: who has done what today, and what the plant needs next."""

from collections.abc import Sequence
from datetime import UTC, datetime

from bot.features.community.report import PlantReport
from bot.features.community.screens import buttons, news, words
from bot.features.community.screens.view import GardenView
from bot.kit.screen import Button, Picture, Screen
from bot.kit.text import Name, clipped, dated, dotted, joined, lines, literal
from bot.runtime.clock import DAY
from bot.runtime.language import tr, tr_n
from engine.community import events
from engine.community.garden import is_new_day
from engine.community.plant import Feature, is_boxed_in

# The latest so many of each are shown, which keeps the post within Discord's limit.
MOST_CARERS, MOST_QUOTES, MOST_ACTIONS = 24, 2, 6
NAME_LENGTH = 16


def day_screen(view: GardenView, reports: Sequence[PlantReport], picture: Picture | None) -> Screen:
    """`reports` are the day's, oldest first."""
    garden, date = view.garden, datetime.fromtimestamp(view.day * DAY, UTC)
    need, step = _next_step(view)
    figures = words.era(garden.era), words.points(garden.points)
    return Screen(
        [
            f"### 🌳 {words.TITLE}\n-# {dotted(dated(date, 'MMMMd'), *figures)}",
            picture,
            _carers(reports),
            lines(_actions(reports), _votes(view, reports)),
            f"👉 {need}",
            *buttons.rows([buttons.CARE, *step, *_era_step(view), buttons.SHOW]),
        ],
        turn=view.serial,
    )


def _carers(reports: Sequence[PlantReport]) -> str:
    rolls = [
        f"{_name(report)} +{sum(report.event.dice)}"
        for report in reports
        if isinstance(report.event, events.Cared)
    ]
    quotes = [
        "> " + tr("“{words}”", words=literal(report.own_words)) + f" — {_name(report)}"
        for report in reports
        if report.own_words
    ]
    if not rolls:
        return tr("💧 Nobody has cared for the plant today.")
    count = tr_n(
        "💧 **{count} person** has cared today.",
        "💧 **{count} people** have cared today.",
        len(rolls),
    )
    shown = dotted("…" * (len(rolls) > MOST_CARERS), *rolls[-MOST_CARERS:])
    return lines(count, f"-# {shown}", *quotes[-MOST_QUOTES:])


def _actions(reports: Sequence[PlantReport]) -> str:
    """The day's rolls, and the latest of its other actions."""
    rolls, others = [], []
    for report in reports:
        match event := report.event:
            case events.Grew() | events.Fertilized() if event.rolled.chains:
                rolls += [news.headline(report), news.rolls_text(event.rolled)]
            case events.Cared() | events.Agreed():
                pass
            case _:
                others.append(news.headline(report))
    hidden = len(others[:-MOST_ACTIONS])
    earlier = "-# " + tr_n("{count} earlier action", "{count} earlier actions", hidden)
    return lines(*rolls, earlier if hidden else None, *others[-MOST_ACTIONS:])


def _votes(view: GardenView, reports: Sequence[PlantReport]) -> str | None:
    garden = view.garden
    if not garden.agreed:
        return None
    voters = [
        _name(report)
        for report in reports
        if isinstance(report.event, events.Agreed) and report.garden.era == garden.era
    ]
    votes = tr("{agreed} of {needed} agree", agreed=len(garden.agreed), needed=view.quorum)
    return dotted(f"🙋 **{words.era(garden.era + 1)}**", votes, joined(voters[-view.quorum :]))


def _next_step(view: GardenView) -> tuple[str, list[Button]]:
    garden, placeable = view.garden, view.garden.placeable()
    if is_boxed_in(garden.plant) and Feature.STEM not in placeable:
        need = words.boxed_in()
    elif {*placeable} <= {Feature.LEAF, Feature.BUD} and len(garden.cells_for(Feature.BRANCH)) == 1:
        need = tr("Only one cell is open. Keep it for a Branch.")
    elif placeable:
        waiting = words.tally({feature: garden.pile[feature] for feature in placeable})
        need = tr("Ready to be placed: {features}.", features=waiting)
    elif garden.may_grow(view.day):
        need = tr("The plant is ready to grow.")
    elif garden.may_fertilize(view.day):
        need = tr("There are enough bags to fertilize it.")
    elif is_new_day(view.day, garden.grown_on):
        need = tr_n(
            "It needs {count} more Growth Point to grow.",
            "It needs {count} more Growth Points to grow.",
            garden.growth_cost - garden.points,
        )
    else:
        need = tr("It has grown today. More care saves up for tomorrow.")
    steps = [
        (bool(placeable), buttons.PLACE),
        (garden.may_grow(view.day), buttons.grow(garden)),
        (garden.may_fertilize(view.day), buttons.fertilize(garden)),
    ]
    return need, [button for ready, button in steps if ready]


def _era_step(view: GardenView) -> list[Button]:
    garden = view.garden
    if len(garden.agreed) < view.quorum:
        return [buttons.AGREE] * bool(garden.agreed)
    return [buttons.begin_era(garden)] * (garden.points >= garden.era_cost)


def _name(report: PlantReport) -> Name:
    return Name(clipped(report.who, NAME_LENGTH))
