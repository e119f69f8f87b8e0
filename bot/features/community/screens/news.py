"""Who did what, with every die and roll."""

from bot.features.community.model import GardenView
from bot.features.community.news import PlantNews
from bot.features.community.screens import buttons, words
from bot.kit.phrases import Sentences
from bot.kit.screen import Accent, Picture, Screen
from bot.kit.text import Name, dotted, labelled, lines, or_spoken, sentences
from bot.runtime.language import number, tr, tr_n
from engine.community import events, rolls
from engine.community.garden import BUG_COST, ERA_COST, MOST_BUGS, PRUNE_COST, Garden, growth_cost

_ACTIONS = Sentences("community", "actions", ("who", "cost", "cell", "era"))
_PLACED = Sentences("community", "placed", ("who", "cell"))
_REPLACED = Sentences("community", "replaced", ())
_DETAILS = Sentences("community", "details", ("held", "cost", "most"))
_THEN = or_spoken(" → ", ", ")


def announcement(news: PlantNews, view: GardenView, picture: Picture | None) -> Screen:
    """A milestone's own post."""
    if news.event is None:
        return sown(news.who, picture)
    offers = [*buttons.next_steps(view), buttons.SHOW]
    return Screen([told(news, view.garden), picture, offers], Accent.GOLD, turn=view.serial)


def sown(who: str, picture: Picture | None) -> Screen:
    text = lines(
        "### 🌱 " + tr("{who} sowed the Community Garden", who=Name(who)),
        tr(
            "One plant for the whole server. Care for it once a day, spend its Growth Points to"
            " grow, and choose where each new Leaf and Branch goes."
        ),
    )
    hint = "-# " + tr("Or mention me here and say how you care for it.")
    return Screen([text, picture, [buttons.CARE, buttons.SHOW, buttons.RULES], hint])


def told(news: PlantNews, garden: Garden) -> str:
    """Its first line says who did what. The rest has the details, and what `garden` has left."""
    assert news.event
    fruit = "### 🍊 " + tr("The plant bears its first Fruit") if news.first_fruit else None
    return lines(fruit, *_lines(Name(news.who), news.event, garden))


def _lines(who: Name, event: events.Event, garden: Garden) -> list[str | None]:
    left = "-# " + _DETAILS.say("points_left", garden.points)
    match event:
        case events.Cared(sides, dice, streak):
            summed = f"{' + '.join(map(str, dice))} = " if len(dice) > 1 else ""
            # Translators: Growth Points.
            held = tr("The plant has {points}", points=number(garden.points))
            running = tr_n("{count}-day streak", "{count}-day streak", streak)
            return [
                _ACTIONS.say("cared", who=who),
                labelled(f"🎲 {len(dice)}{_die(sides)}", f"{summed}**{words.points(sum(dice))}**"),
                "-# " + dotted(held, running if streak > 1 else None),
            ]
        case events.Grew(cost, rolled):
            return [_ACTIONS.say("grew", who=who, cost=number(cost)), rolls_text(rolled), left]
        case events.Fertilized(bags, rolled):
            left = "-# " + _DETAILS.say("bags_left", garden.bags)
            return [_ACTIONS.say("fertilized", bags, who=who), rolls_text(rolled), left]
        case events.EraBegan(cost, rolled):
            era = cost // ERA_COST + 1  # If this is told late, the garden may be in a later one.
            return [
                "### 🌳 " + tr("Era {era} begins", era=era),
                _ACTIONS.say("began_era", who=who, cost=number(cost)),
                _DETAILS.say("new_era", era, cost=number(growth_cost(era))),
                rolls_text(rolled),
            ]
        case events.Placed(feature, cell, replaced, free, earned, falls):
            placed = _PLACED.say("free" if free else feature, who=who, cell=words.at(cell))
            pile = tr("Still in the pile: {features}", features=words.tally(garden.pile))
            return [
                sentences(words.EMOJI[feature], placed, replaced and _REPLACED.say(replaced)),
                _DETAILS.say("falls", len(falls)) if falls else None,
                _DETAILS.say("free_branches", earned) if earned else None,
                f"-# {pile}" if garden.pile else None,
            ]
        case events.BugLeft():
            return [_ACTIONS.say("bug_left", who=who)]
        case events.BugRemoved(cell, falls):
            return [
                _ACTIONS.say("bug_removed", who=who, cell=words.at(cell), cost=BUG_COST),
                _DETAILS.say("falls", len(falls)) if falls else None,
                dotted(left, _DETAILS.say("bags_saved", garden.spurt_bags, held=garden.bags)),
            ]
        case events.Pruned(cell):
            return [_ACTIONS.say("pruned", who=who, cell=words.at(cell), cost=PRUNE_COST), left]
        case events.Agreed(people, needed):
            price = _DETAILS.say("era_cost", garden.era_cost)
            return [
                _ACTIONS.say("agreed" if people > 1 else "proposed", who=who, era=garden.era + 1),
                "-# " + dotted(words.votes(people, needed), price),
                words.lower_quorum(people, needed),
            ]


def _die(sides: int) -> str:
    # Translators: A die with this many sides, as in "d6". The number of dice may stand before it.
    return tr("d{sides}", sides=sides)


def rolls_text(rolled: events.Yield) -> str:
    if not rolled.chains:
        return tr("It was not the day's first, so nothing came of it.")
    die, chains = _die(len(rolls.FACES)), [_THEN.join(map(_roll, chain)) for chain in rolled.chains]
    # Translators: {dice} is as in "10d24".
    spurt = tr("🎲 A Growth Spurt: {dice}", dice=f"{len(chains)}{die}")
    full = _DETAILS.say("bugs_dropped", rolled.dropped, most=MOST_BUGS)
    return lines(
        lines(spurt, *chains) if len(chains) > 1 else labelled(f"🎲 {die}", chains[0]),
        full if rolled.dropped else None,
    )


def _roll(roll: rolls.Roll) -> str:
    feature, again = roll.outcome
    result = f"**{words.pictured(feature)}**" if feature else tr("roll twice")
    if feature and again:
        result = tr("{feature} and roll again", feature=result)
    return f"`{roll.number}` {result}"
