"""Who did what, with every die and roll."""

from dataclasses import dataclass

from bot.features.community.report import PlantReport
from bot.features.community.screens import buttons, words
from bot.kit.screen import Accent, Button, Part, Picture, Screen
from bot.kit.text import Name, lines, or_spoken
from bot.runtime.language import lazy, number, tr, tr_n
from engine.community import events, rolls
from engine.community.garden import BUG_COST, MOST_BUGS, PRUNE_COST, Garden
from engine.community.plant import Cell, Feature

_FALLS_NAMED = 3
_THEN = or_spoken(" → ", ", ")
_REPLACED = {
    Feature.LEAF: lazy("It took the place of a Leaf."),
    Feature.BUD: lazy("It took the place of a Bud."),
    Feature.FLOWER: lazy("It took the place of a Flower."),
}


@dataclass(frozen=True)
class WordedReport:
    """A report in its reader's language."""

    text: str
    offers: list[Button]
    accent: Accent = Accent.LEAF
    footnote: str = ""


def sown(who: Name) -> WordedReport:
    text = lines(
        "### 🌱 " + tr("{who} sowed the Community Garden", who=who),
        tr(
            "One plant for the whole server. Care for it once a day, spend its Growth Points to"
            " grow, and choose where each new Leaf and Branch goes."
        ),
    )
    hint = "-# " + tr("Or mention me here and say how you care for it.")
    return WordedReport(text, [buttons.CARE, buttons.SHOW, buttons.RULES], footnote=hint)


def worded(report: PlantReport) -> WordedReport:
    """The report in the current language."""
    who, event, garden = Name(report.who), report.event, report.garden
    if event is None:
        return sown(who)
    fruit = "### 🍊 " + tr("The plant bears its first Fruit") if report.first_fruit else None
    return WordedReport(
        lines(fruit, _told(who, event, garden)),
        [*_offers(event, garden, leads_on=report.leads_on), buttons.SHOW],
        Accent.GOLD if report.is_milestone else Accent.LEAF,
    )


def headline(report: PlantReport) -> str:
    return worded(report).text.partition("\n")[0]


def announcement(notice: WordedReport, serial: int, picture: Picture | None = None) -> Screen:
    parts: list[Part] = [notice.text, picture, notice.offers, notice.footnote]
    return Screen(parts, notice.accent, turn=serial)


def _told(who: Name, event: events.Event, garden: Garden) -> str:
    left = "-# " + tr_n("{count} Growth Point left", "{count} Growth Points left", garden.points)
    match event:
        case events.Cared(sides, dice, streak):
            summed = f"{' + '.join(map(str, dice))} = " if len(dice) > 1 else ""
            # Translators: Growth Points.
            held = "-# " + tr("The plant has {points}", points=number(garden.points))
            running = tr_n("{count}-day streak", "{count}-day streak", streak)
            return lines(
                tr("💧 **{who}** cared for the plant.", who=who),
                f"🎲 {len(dice)}{_die(sides)}: {summed}**{words.points(sum(dice))}**",
                f"{held} · {running}" if streak > 1 else held,
            )
        case events.Grew(cost, rolled):
            return lines(
                # Translators: Here and below, {cost} is a number of Growth Points.
                tr("🌱 **{who}** grew the plant for {cost}.", who=who, cost=number(cost)),
                rolls_text(rolled),
                left,
            )
        case events.Fertilized(bags, rolled):
            return lines(
                tr_n(
                    "✨ **{who}** fertilized with {count} bag.",
                    "✨ **{who}** fertilized with {count} bags.",
                    bags,
                    who=who,
                ),
                rolls_text(rolled),
                "-# " + tr_n("{count} bag left", "{count} bags left", garden.bags),
            )
        case events.EraBegan(cost, rolled):
            return lines(
                "### 🌳 " + tr("Era {era} begins", era=garden.era),
                # Translators: They paid for the new Era.
                tr("**{who}** completed it for {cost}.", who=who, cost=number(cost)),
                tr_n(
                    "Care rolls {count} die, and growing costs {cost}.",
                    "Care rolls {count} dice, and growing costs {cost}.",
                    garden.era,
                    cost=number(garden.growth_cost),
                ),
                rolls_text(rolled),
                left,
            )
        case events.Placed(feature, _, replaced, _, earned, falls):
            placed = f"{words.EMOJI[feature]} {_placed(who, event)}"
            pays = tr_n(
                "Pruning pays: {count} free Branch!", "Pruning pays: {count} free Branches!", earned
            )
            return lines(
                f"{placed} {_REPLACED[replaced]}" if replaced else placed,
                _falls(falls, garden),
                pays if earned else None,
                "-# " + tr("Still in the pile: {features}", features=words.tally(garden.pile))
                if garden.pile
                else None,
            )
        case events.BugLeft():
            return tr(
                "🐞 **{who}** tried to place a Bug. It found nothing to eat, and left.", who=who
            )
        case events.BugRemoved(cell, falls):
            saved = tr_n(
                "{held} of {count} bag",
                "{held} of {count} bags",
                garden.spurt_bags,
                held=garden.bags,
            )
            return lines(
                tr(
                    "🧤 **{who}** removed the Bug at {cell} for {cost}, and made a bag of"
                    " fertilizer.",
                    who=who,
                    cell=words.at(cell),
                    cost=BUG_COST,
                ),
                _falls(falls, garden),
                f"{left} · {saved}",
            )
        case events.Pruned(cell):
            return lines(
                tr(
                    "✂️ **{who}** pruned the Branch at {cell} for {cost}. The first Branch placed"
                    " next to it brings a second, free.",
                    who=who,
                    cell=words.at(cell),
                    cost=PRUNE_COST,
                ),
                left,
            )
        case events.Agreed(people, needed):
            votes = tr("{agreed} of {needed} agree", agreed=people, needed=needed)
            price = tr_n(
                "it costs {count} Growth Point", "it costs {count} Growth Points", garden.era_cost
            )
            return lines(
                tr("🙋 **{who}** proposed Era {era}.", who=who, era=garden.era + 1)
                if people == 1
                else tr("🙋 **{who}** agreed to Era {era}.", who=who, era=garden.era + 1),
                f"-# {votes} · {price}",
                words.lower_quorum(people, needed),
            )


def _placed(who: Name, event: events.Placed) -> str:
    cell = words.at(event.cell)
    if event.free:
        return tr("**{who}** placed a free Branch at {cell}.", who=who, cell=cell)
    return {
        Feature.LEAF: tr("**{who}** placed a Leaf at {cell}.", who=who, cell=cell),
        Feature.BRANCH: tr("**{who}** placed a Branch at {cell}.", who=who, cell=cell),
        Feature.BUD: tr("**{who}** placed a Bud at {cell}.", who=who, cell=cell),
        Feature.FLOWER: tr("**{who}** placed a Flower at {cell}.", who=who, cell=cell),
        Feature.FRUIT: tr("**{who}** placed a Fruit at {cell}.", who=who, cell=cell),
        Feature.STEM: tr("**{who}** placed a Stem at {cell}.", who=who, cell=cell),
        Feature.BUG: tr("**{who}** placed a Bug at {cell}.", who=who, cell=cell),
    }[event.feature]


def _offers(event: events.Event, garden: Garden, *, leads_on: bool) -> list[Button]:
    match event:
        case events.Cared():
            return [buttons.grow(garden)] * leads_on
        case events.Agreed(people, needed):
            return [buttons.begin_era(garden)] * (people >= needed)
        case events.BugRemoved():
            return [buttons.fertilize(garden)] * leads_on
    return [buttons.PLACE] * leads_on


def _die(sides: int) -> str:
    # Translators: A die with this many sides, as in "d6". The number of dice may stand before it.
    return tr("d{sides}", sides=sides)


def rolls_text(rolled: events.Yield) -> str:
    if not rolled.chains:
        return tr("It was not the day's first, so nothing came of it.")
    die, chains = _die(len(rolls.FACES)), [_THEN.join(map(_roll, chain)) for chain in rolled.chains]
    # Translators: {dice} is as in "10d24".
    spurt = tr("🎲 A Growth Spurt: {dice}", dice=f"{len(chains)}{die}")
    # Translators: That many Bugs went away.
    full = tr_n(
        "The pile holds only {most} Bugs, so {count} left.",
        "The pile holds only {most} Bugs, so {count} left.",
        rolled.dropped,
        most=MOST_BUGS,
    )
    return lines(
        lines(spurt, *chains) if len(chains) > 1 else f"🎲 {die}: {chains[0]}",
        full if rolled.dropped else None,
    )


def _roll(roll: rolls.Roll) -> str:
    feature, again = roll.outcome
    result = f"**{words.pictured(feature)}**" if feature else tr("roll twice")
    if feature and again:
        result = tr("{feature} and roll again", feature=result)
    return f"`{roll.number}` {result}"


def _falls(falls: dict[Cell, Cell], garden: Garden) -> str:
    if len(falls) > _FALLS_NAMED:
        return tr_n(
            "🍂 {count} feature lost its hold and fell.",
            "🍂 {count} features lost their hold and fell.",
            len(falls),
        )
    return lines(
        *(
            # Translators: {feature} is an emoji and a name. The others are cells, such as "(1, 2)".
            tr(
                "With nothing to hold on to, {feature} fell from {start} to {end}.",
                feature=words.pictured(garden.plant[end]),
                start=words.at(start),
                end=words.at(end),
            )
            for start, end in falls.items()
        )
    )
