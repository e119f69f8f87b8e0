"""The coach's judgements in words. Search processes import this, so it imports no Discord."""

from dataclasses import replace

from bot.games.root_rivals import words
from bot.games.root_rivals.choices import SeasonChoices, pair_text
from bot.kit.game import JudgedTurn, Names
from bot.kit.phrases import Sentences
from bot.kit.text import signed
from bot.runtime.language import tr, tr_as
from engine import game
from engine.root_rivals import cards
from engine.root_rivals.match import Match, MatchView
from engine.root_rivals.moves import Action, Move, parse_move
from engine.root_rivals.rivals import calibration, coach
from engine.root_rivals.rivals.coach import Explanation, Purpose

_PURPOSES = Sentences("root_rivals", "purposes", ("growth", "gain", "card"))


def advice(view: MatchView, names: Names, move: str) -> tuple[str, str]:
    choices, parsed = SeasonChoices(view, names), parse_move(move)
    deed = _deed(choices, parsed)
    lasting = parsed.card in (cards.FERTILIZER, cards.GREENHOUSE) and parsed.target
    if lasting and not choices.garden.plots[parsed.target[0]].plant:
        return deed, tr("It pays once you plant there.")
    return deed, _reason(coach.reason(view.season, parsed))


def review(match: game.Match[MatchView], chair: int, skip: int = 0) -> list[JudgedTurn[MatchView]]:
    assert isinstance(match, Match)
    view, turns = match.view(chair), []
    for verdict in coach.review(match.season, match.order.index(chair), skip=skip):
        then = replace(view, season=verdict.view)
        played, best = calibration.rescored(then, [verdict.played, verdict.best])
        # Translators: Short for a Week and its number, under a chart. One or two letters fit.
        label = tr_as("picture", "W{week}", week=verdict.week)
        turns.append(JudgedTurn(tr("Week {week}", week=verdict.week), label, then, played, best))
    return turns


def _deed(choices: SeasonChoices, move: Move) -> str:
    if move.action is Action.TEND:
        return str(words.TEND)
    if move.action is Action.CRAFT:
        return tr("Craft {card} from {cards}", card=words.title(move.card), cards=pair_text(move))
    if move.action is Action.WORKBENCH:
        return f"{words.WORKBENCH} · {pair_text(move)} → {_play(choices, move)}"
    return _play(choices, move)


def _play(choices: SeasonChoices, move: Move) -> str:
    card = words.title(move.card)
    if len(move.target) != 1:
        return f"{card} · {choices.effect(move)}"
    if move.card in cards.PLANTS:
        return tr("{plant} in plot {plot}", plant=card, plot=move.target[0] + 1)
    return tr("{card} on plot {plot}", card=card, plot=move.target[0] + 1)


def _reason(why: Explanation) -> str:
    key: str = why.purpose
    if why.purpose is Purpose.CRAFTS and not why.points:
        key = "crafts_to_keep"
    elif why.purpose is Purpose.CRAFTS and why.card == cards.SPADE:
        key = "crafts_spade"
    card = words.title(why.card) if why.card else ""
    return _PURPOSES.say(key, growth=why.points, gain=signed(why.points), card=card)
