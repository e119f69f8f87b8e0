"""The map with a stage's briefing, the goal above a table, and a try's result."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from bot.features.journey import aims
from bot.features.journey.aims import Aim, Figures
from bot.features.journey.picture import Stop
from bot.features.journey.progress import LockedStageError, Progress
from bot.features.journey.stages import MOST_STARS, PLAYER, Element, JourneyStage, read_stages
from bot.games.root_rivals import words
from bot.kit import buttons
from bot.kit.phrases import Sentences
from bot.kit.pictures.canvas import EXTENSION
from bot.kit.refusal import RefusalError
from bot.kit.screen import Accent, Button, Option, Part, Picker, Picture, Screen, Style
from bot.kit.text import dotted, joined, labelled, lines, or_spoken, sentences, unmarked
from bot.runtime.language import Text, lazy, tr, tr_as, tr_n
from bot.screens import hand, post
from bot.table.model import Table
from engine.game import Level
from engine.root_rivals import cards

JOURNEY = Button(lazy("Journey"), "journey", emoji="🗺️")
# Translators: The title of whoever has finished all sixteen stages. Their gender is unknown.
TITLE = lazy("Keeper of the Sixteen")

_AIMS = Sentences("journey", "aims", ())
_EMOJI = {Element.FIRE: "🔥", Element.EARTH: "⛰️", Element.AIR: "🌬️", Element.WATER: "🌊"}


def title(stage: JourneyStage) -> str:
    return f"{_EMOJI[stage.path]} {stage.element} · {stage.virtue}"


def tally(progress: Progress) -> str:
    return f"{progress.total}/{MOST_STARS * len(read_stages())}"


def refusal(error: LockedStageError) -> RefusalError:
    return RefusalError(tr("That stage is not open to you. Pick one from the map."), JOURNEY)


def stops(progress: Progress, chosen: JourneyStage) -> Iterator[Stop]:
    for key, stage in read_stages().items():
        host = stage.host if key in progress.open else None
        stars = [star < progress.stars(stage) for star in range(MOST_STARS)]
        yield Stop(stage.path, stage.element, host, stars, stage is chosen)


def map_screen(
    progress: Progress, stage: JourneyStage, drawn: bytes | None, *, resumes: bool
) -> Screen:
    paths = lines(
        *(
            dotted(*(labelled(f"**{each.element}**", _standing(progress, each)) for each in along))
            for _, along in groupby(read_stages().values(), lambda each: each.path)
        )
    )
    options = [
        Option(title(each), key, _standing(progress, each)) for key, each in progress.open.items()
    ]
    label = buttons.RESUME.label if resumes else tr_as("start a game", "Play")
    stars = tr("Stars: {tally}", tally=tally(progress))
    parts: list[Part] = [
        lines(
            # Translators: The journey's name. Eephil is a goddess, who made sixteen elements.
            "### " + tr("🗺️ Eephil's Sixteen"),
            "-# " + dotted(f"⭐ {stars}", f"👑 {TITLE}" if progress.finished else None),
        ),
        Picture(f"map.{EXTENSION}", drawn, unmarked(paths)) if drawn else paths,
        lines(f"### {title(stage)}", _said(stage, stage.before)),
        lines(*(f"{_stars(n)} {_wanted(tier)}" for n, tier in enumerate(stage.tiers, 1))),
        "-# " + _setting(stage),
        Picker(tr("Choose a stage"), JOURNEY.verb, "pick", options),
        [Button(label, "journey-play", stage.key, "▶️", Style.GO), buttons.ALL_GAMES],
    ]
    return Screen(parts)


def in_play(table: Table, stage: JourneyStage, usual: Screen, nudge: Text | None) -> Screen:
    """The goals go under any picture, so that a phone shows them together with the hand."""
    parts = list(usual.parts)
    pictures = (at + 1 for at, part in enumerate(parts) if isinstance(part, Picture))
    parts.insert(next(pictures, 0), _goals(table, stage))
    if isinstance(last := parts[-1], list) and buttons.MORE in last:  # the hand's first step
        way_out = _again(stage, Style.PLAIN) if table.tallies else _map(stage)
        hand.add_buttons(parts, [replace(way_out, emoji=None)])
    return replace(usual, parts=[lines(f"-# {title(stage)}", _said(stage, nudge)), *parts])


def result(table: Table, stage: JourneyStage, progress: Progress, ending: Part) -> Screen:
    """Of a try that was played out or given up."""
    assert table.match
    season = table.match.view(None).season
    stars, finished = stage.stars(season), season.to_act is None
    told = _verdicts(stage, stage.measure(season)) if finished else ()
    crowned = tr("👑 Every stage is done. Your title is **{title}**.", title=TITLE)
    busy = tr("I was busy, so a rival played below its level. Another try may go differently.")
    following = progress.next(stage)
    onward = Button(tr("Next stage"), JOURNEY.verb, following.key, "▶️", Style.GO)
    again = _again(stage, Style.PLAIN if stars else Style.GO)
    export = Button(tr("Export"), "export", str(table.season))
    parts: list[Part] = [
        ending,
        lines(f"### {title(stage)}", f"## {_stars(stars)}" if stars else None, *told),
        _said(stage, stage.after if stars else progress.nudge(stage)),
        crowned if stars and progress.finished else None,
        f"-# {busy}" if table.weakened_moves else None,
        [onward, again] if stars and not progress.stars(following) else [again, _map(stage)],
        [buttons.review(table.season), buttons.replay(table.season), export] if finished else None,
    ]
    return post.on(table, parts, Accent.GOLD if stars else Accent.SOIL)


def _again(stage: JourneyStage, style: Style) -> Button:
    return Button(tr("Try again"), "journey-again", stage.key, "🔄", style)


def _map(stage: JourneyStage) -> Button:
    return replace(JOURNEY, label=tr("Map"), arg=stage.key)


def _said(stage: JourneyStage, text: Text | None) -> str | None:
    return post.speech(stage.host, text) if text else None


def _stars(count: int) -> str:
    return or_spoken("⭐" * count, tr_n("{count} star.", "{count} stars.", count))


def _standing(progress: Progress, stage: JourneyStage) -> str:
    if stars := progress.stars(stage):
        return tr("{stars} of {most} stars", stars=stars, most=MOST_STARS)
    return tr_as("stage", "open") if stage.key in progress.open else tr_as("stage", "locked")


def _wanted(tier: Figures) -> str:
    return sentences(*(_AIMS.say(aim, least) for aim, least in tier.items()))


def _goals(table: Table, stage: JourneyStage) -> str:
    assert table.match
    season = table.match.view(stage.chair).season
    figures, told, shown = stage.measure(season), [], set[Aim]()
    for number, tier in enumerate(stage.tiers, 1):
        heading_for = [figures[aim] for aim in tier if aim in aims.COUNTED - shown]
        # Translators: Follows a goal such as "Score 34.": the figure if nobody acts again.
        now = (tr("Heading for **{figure}**.", figure=figure) for figure in heading_for)
        told.append(sentences(_stars(number), _wanted(tier), *now))
        shown.update(tier)
    harvests = zip(post.names(table), aims.at_harvest(season), strict=True)
    race = dotted(*(f"{name} {garden.score}" for name, garden in harvests))
    raced, draws = {Aim.FIRST, Aim.RICHEST} & shown, ", ".join(map(words.title, season.coming))
    small = [
        sentences(*told[1:]),
        tr("At Harvest, if nobody acts again: {scores}", scores=race) if raced else None,
        tr("**Next draws:** {cards}", cards=draws) if draws else None,
    ]
    return lines(told[0], *(f"-# {line}" for line in small if line))


def _verdicts(stage: JourneyStage, figures: Figures) -> Iterator[str]:
    """A line for each star won, and for the next one."""
    for tier in stage.tiers:
        if not aims.meets(figures, tier):
            short = (figures[aim] for aim in tier if aim in aims.COUNTED)
            reached = (tr("You reached **{figure}**.", figure=figure) for figure in short)
            yield sentences(or_spoken("❌", tr("Missed:")), _wanted(tier), *reached)
            return
        yield sentences(or_spoken("✅", tr("Met:")), _wanted(tier))


def _setting(stage: JourneyStage) -> str:
    """What a player is told besides their own cards."""
    turns = cards.WEEKS + 1 - stage.week
    held = (
        tr("{rival} holds: {cards}.", rival=name.title(), cards=joined(map(words.title, each.hand)))
        for name, each in stage.gardeners.items()
        if each.hand and name != PLAYER
    )
    return sentences(
        tr_n("You have {count} Turn.", "You have {count} Turns.", turns),
        tr("Your rivals are masters.") if stage.level is Level.MASTER else None,
        *held,
        tr("Each star needs those before it."),
    )
