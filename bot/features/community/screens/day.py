"""The day's post: who has done what today, and what the plant needs next."""

from collections.abc import Sequence
from datetime import UTC, datetime

from bot.features.community.model import GardenView
from bot.features.community.news import PlantNews
from bot.features.community.screens import buttons, words
from bot.features.community.screens.news import rolls_text, told
from bot.kit.phrases import Sentences
from bot.kit.screen import Picture, Screen
from bot.kit.text import Name, clipped, dated, dotted, joined, lines, literal
from bot.runtime.clock import DAY
from bot.runtime.language import tr, tr_n
from engine.community import events
from engine.community.garden import is_new_day
from engine.community.plant import Feature, is_boxed_in

# The latest so many of each are shown, which keeps the post within Discord's limit.
MOST_CARERS, MOST_QUOTES, MOST_ACTIONS = 24, 2, 6
NAME_LENGTH = 16
_NEEDS = Sentences("community", "needs", ("features",))


def day_screen(
    view: GardenView, news: Sequence[PlantNews], picture: Picture | None, *, quoting: bool = True
) -> Screen:
    """`news` is the day's, oldest first. With `quoting`, it shows carers' own words."""
    garden, date = view.garden, datetime.fromtimestamp(view.day * DAY, UTC)
    figures = words.era(garden.era), words.points(garden.points)
    agree = [buttons.AGREE] if 0 < len(garden.agreed) < view.quorum else []
    return Screen(
        [
            f"### 🌳 {words.TITLE}\n-# {dotted(dated(date, 'MMMMd'), *figures)}",
            picture,
            lines(_carers(news), _quotes(news) if quoting else None),
            lines(_actions(view, news), _votes(view, news)),
            f"👉 {_need(view)}",
            [buttons.CARE, *buttons.next_steps(view), *agree, buttons.SHOW],
        ],
        turn=view.serial,
    )


def _carers(news: Sequence[PlantNews]) -> str:
    rolls = [
        f"{_name(item)} +{sum(item.event.dice)}"
        for item in news
        if isinstance(item.event, events.Cared)
    ]
    if not rolls:
        return tr("💧 Nobody has cared for the plant today.")
    count = tr_n(
        "💧 **{count} person** has cared today.",
        "💧 **{count} people** have cared today.",
        len(rolls),
    )
    shown = dotted("…" * (len(rolls) > MOST_CARERS), *rolls[-MOST_CARERS:])
    return lines(count, f"-# {shown}")


def _quotes(news: Sequence[PlantNews]) -> str:
    quotes = [
        "> " + tr("“{words}”", words=literal(item.own_words)) + f" — {_name(item)}"
        for item in news
        if item.own_words
    ]
    return lines(*quotes[-MOST_QUOTES:])


def _actions(view: GardenView, news: Sequence[PlantNews]) -> str:
    """The day's rolls, and the latest of its other actions."""
    rolls, others = [], []
    for item in news:
        if isinstance(event := item.event, events.Cared | events.Agreed):
            continue
        headline = told(item, view.garden).partition("\n")[0]
        if isinstance(event, events.Grew | events.Fertilized) and event.rolled.chains:
            rolls += [headline, rolls_text(event.rolled)]
        else:
            others.append(headline)
    hidden = len(others[:-MOST_ACTIONS])
    earlier = "-# " + tr_n("{count} earlier action", "{count} earlier actions", hidden)
    return lines(*rolls, earlier if hidden else None, *others[-MOST_ACTIONS:])


def _votes(view: GardenView, news: Sequence[PlantNews]) -> str | None:
    agreed, coming = view.garden.agreed, words.era(view.garden.era + 1)
    voters = {item.user: _name(item) for item in news if isinstance(item.event, events.Agreed)}
    names = joined(voters[user] for user in agreed[-view.quorum :] if user in voters)
    votes = words.votes(len(agreed), view.quorum)
    return dotted(f"🙋 **{coming}**", votes, names) if agreed else None


def _need(view: GardenView) -> str:
    garden, placeable = view.garden, view.garden.placeable()
    if is_boxed_in(garden.plant) and Feature.STEM not in placeable:
        return words.boxed_in()
    if {*placeable} <= {Feature.LEAF, Feature.BUD} and len(garden.cells_for(Feature.BRANCH)) == 1:
        return _NEEDS.say("one_cell")
    if placeable:
        waiting = words.tally({feature: garden.pile[feature] for feature in placeable})
        return _NEEDS.say("placing", features=waiting)
    if garden.may_grow(view.day):
        return _NEEDS.say("growing")
    if garden.may_fertilize(view.day):
        return _NEEDS.say("fertilizing")
    if not is_new_day(view.day, garden.grown_on):
        return _NEEDS.say("nothing")
    return _NEEDS.say("points", garden.growth_cost - garden.points)


def _name(item: PlantNews) -> Name:
    return Name(clipped(item.who, NAME_LENGTH))
