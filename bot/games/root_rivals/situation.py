"""The top of the hand: what the others did, the player's own garden, and how the scores stand."""

from collections.abc import Sequence

from bot.games.root_rivals import turns, words
from bot.games.root_rivals.choices import SeasonChoices
from bot.kit import phone
from bot.kit.text import dotted, labelled, lines, literal, ordinal, points
from bot.runtime.language import tr
from engine.game import places
from engine.root_rivals import cards
from engine.root_rivals.effects import Event
from engine.root_rivals.garden import Plot
from engine.root_rivals.moves import Action


def news(choices: SeasonChoices, *, pressing: bool = False) -> str:
    """The moves since the player's last Turn. While they wait, that Turn too."""
    latest = choices.season.events[-cards.GARDENERS :]
    own = next((at for at, event in enumerate(latest) if event.gardener == choices.me), None)
    since = latest if own is None else latest[own + bool(choices.legal) :]
    told = []
    for event in since:
        if warning := _spade_warning(choices, event):
            told.append(warning)
        elif not pressing:
            told.append(f"-# {turns.told(event, choices.names)}")
    return lines(*told)


def garden(choices: SeasonChoices) -> str:
    plots = choices.garden.plots
    if all(plot == Plot() for plot in plots):
        return f"> {tr('Your {plots} plots are empty.', plots=cards.PLOTS)}"
    *pair, third = (labelled(n, f"**{words.plot_text(plot)}**") for n, plot in enumerate(plots, 1))
    if not phone.wraps(f"-# {dotted(*pair)}"):
        pair = [dotted(*pair)]
    bonuses = dotted(*words.bonuses(choices.garden))
    return lines(*(f"> -# {row}" for row in (*pair, third, bonuses) if row))


def standing(choices: SeasonChoices) -> str:
    scores = choices.season.scores
    if choices.season.week == 1:  # Places mean nothing until everyone has moved.
        return ""
    ranks = places(scores)
    place, score = ordinal(ranks[choices.me]), points(scores[choices.me])
    return lines(
        # Translators: {place} is like "2nd", and {score} like "8 points".
        tr("You share {place} with **{score}**.", place=place, score=score)
        if ranks.count(ranks[choices.me]) > 1
        else tr("You are {place} with **{score}**.", place=place, score=score),
        f"-# {rivals_scores(choices, scores)}",
    )


def rivals_scores(choices: SeasonChoices, scores: Sequence[int]) -> str:
    rivals = [gardener for gardener in range(cards.GARDENERS) if gardener != choices.me]
    rivals.sort(key=lambda gardener: -scores[gardener])
    return " · ".join(f"{literal(choices.short_name(g))} {scores[g]}" for g in rivals)


def _spade_warning(choices: SeasonChoices, event: Event) -> str | None:
    """A line in full size if a rival has crafted a Spade, or used one on the player."""
    move = event.move
    if move.card == cards.SPADE and event.gardener != choices.me:
        if move.action is Action.CRAFT:
            return turns.told(event, choices.names)
        if move.target[0] == choices.me:
            who, change = choices.names[event.gardener], words.change_text(*turns.plots_of(event))
            theft = tr("{who} poached from you: {change}!", who=who, change=change)
            return f"{words.emoji(cards.SPADE)} **{theft}**"
    return None
