"""Who has cared for the plant, and how it has grown."""

from collections.abc import Sequence
from typing import Final

from bot.features.community.model import GardenView
from bot.features.community.pictures.timelapse import stages
from bot.features.community.screens import buttons, words
from bot.features.community.store import NamedCarer
from bot.kit.pages import Page
from bot.kit.screen import Picture, Screen
from bot.kit.text import Name, labelled, lines, points
from bot.runtime.language import Text, lazy, number, tr, tr_n
from engine.community.garden import Carer
from engine.community.plant import Changes, Plant

MOST_STAGES: Final = 6
NO_FILM: Final = lazy("I am too busy to draw the time-lapse just now. Ask again in a moment.")


def timelapse(content: bytes, days: int, plant: Plant) -> Screen:
    alt_text = tr_n(
        "The plant grows from three Stems to {features} in {count} day.",
        "The plant grows from three Stems to {features} in {count} days.",
        days,
        features=words.features(len(plant)),
    )
    return Screen([Picture("timelapse.gif", content, alt_text)])


def in_words(growth: Sequence[tuple[int, Changes]], note: Text = "") -> Screen:
    """In place of the time-lapse."""
    sizes = {day: len(plant) for day, plant in stages(growth, MOST_STAGES)}
    rows = ("- " + labelled(tr("Day {day}", day=day), words.features(sizes[day])) for day in sizes)
    return Screen([lines("### " + tr("How it has grown"), *rows, note and f"-# {note}")])


def ranked(carers: Sequence[NamedCarer], day: int) -> list[NamedCarer]:
    return sorted(carers, key=lambda one: (-one.carer.streak_on(day), -one.carer.cares, one.user))


def history(view: GardenView, age: int, carers: Sequence[NamedCarer], wanted: int) -> Screen:
    day, page = view.day, Page.of(len(carers), wanted)
    rows = [
        f"{place}\\. **{Name(name)}** · {_record(carer, day)}"
        for place, (user, name, carer) in enumerate(carers, 1)
        if page.span.start < place <= page.span.stop or user == view.user
    ]
    today = sum(not one.carer.may_care(day) for one in carers)
    title = tr("Day {day} of our plant", day=age)
    everyone = tr_n("{count} carer", "{count} carers", len(carers))
    # Translators: How many people have cared for the plant today.
    lately = tr("{carers} today", carers=number(today))
    return Screen(
        [
            f"### 📖 {title}\n-# {everyone} · {lately}",
            lines(*rows) or tr("Nobody has cared for it yet."),
            [*page.buttons("plant-history"), buttons.SHOW],
        ]
    )


def _record(carer: Carer, day: int) -> str:
    # Translators: Days running on which someone has cared for the plant, now and at best.
    streak = tr("streak {days}", days=carer.streak_on(day))
    best = tr("best {days}", days=carer.best)
    cares = tr_n("{count} care", "{count} cares", carer.cares)
    cared = "" if carer.may_care(day) else " 💧"
    return f"{streak}{cared}\n-# {best} · {cares} · {points(carer.points)}"
