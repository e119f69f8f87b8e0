"""The options of /garden and /craft: suggesting values, and reading what was typed.

Every word must fit. Text that fits nothing, or several things, never makes a move.
"""

import re
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from bot.games.root_rivals import words
from bot.games.root_rivals.choices import GISTS, SeasonChoices, pair_text
from bot.games.root_rivals.hand import CRAFT, craft_lack
from bot.games.root_rivals.patterns import Patterns, understood
from bot.kit.phrases import Sentences
from bot.kit.refusal import RefusalError
from bot.kit.text import excerpt, joined
from engine.root_rivals import cards, effects, legality
from engine.root_rivals.cards import Card
from engine.root_rivals.moves import Move, craft_move

_WHY = Sentences("root_rivals", "not_understood", ("typed", "card", "cards"))


class Step(NamedTuple):
    """A step of the hand to open, when what was typed is not yet one move."""

    step: str = ""
    note: str | None = None


def card_suggestions(choices: SeasonChoices) -> dict[str, str]:
    held = words.tally(choices.season.hand)
    return {c: f"{words.title(c)} · {choices.gist(c)}" for c in held if choices.plays(c)}


def target_suggestions(choices: SeasonChoices, card: str) -> dict[str, str]:
    plays = choices.plays(_card(choices, card, card_suggestions(choices)))
    return {_target_value(move): choices.label(move) for move in plays}


def recipe_suggestions(choices: SeasonChoices) -> dict[str, str]:
    return {r: f"{words.title(r)} · {GISTS[r]}" for r in cards.CRAFTED if choices.crafts(r)}


def ingredient_suggestions(choices: SeasonChoices, recipe: str) -> dict[str, str]:
    crafts = choices.crafts(_card(choices, recipe, recipe_suggestions(choices)))
    return {" ".join(craft.ingredients): pair_text(craft) for craft in crafts}


def garden(choices: SeasonChoices, card: str | None, target: str | None) -> Move | Step:
    """A move that is returned may still be illegal, so that the rules can say why."""
    if card is None:
        return Step()
    chosen = _card(choices, card, card_suggestions(choices))
    title = words.title(chosen)
    if chosen not in choices.season.hand:
        raise RefusalError(_WHY.say("not_held", card=title))
    meant = [] if target is None else choices.distinct(_moves(choices, chosen, target))
    if len(meant) == 1:
        return meant[0]
    if not choices.plays(chosen):
        raise RefusalError(f"{_WHY.say('unplayable', card=title)} {choices.why_not(chosen)}")
    if target is None:
        return choices.sole_planting(chosen) or Step(chosen)
    note = _WHY.say("several_moves" if meant else "no_place", typed=excerpt(target), card=title)
    return Step(chosen, note)


def craft(choices: SeasonChoices, recipe: str | None, ingredients: str | None) -> Step:
    """The step to open. Typing never crafts at once: the hand always asks to confirm."""
    product = _card(choices, recipe, recipe_suggestions(choices)) if recipe else None
    if product and product not in cards.CRAFTED:
        recipes = joined(map(words.title, cards.CRAFTED))
        raise RefusalError(_WHY.say("no_recipe", cards=recipes))
    if not choices.crafts(product):
        raise RefusalError(craft_lack(choices, product))
    if product is None:
        return Step(CRAFT)
    if ingredients is None:
        return Step(f"{CRAFT} {product}")
    season = choices.season
    move = craft_move(product, *_pair(season.hand, ingredients))
    if reason := legality.objection(season.gardens, choices.me, season.hand, season.week, move):
        raise RefusalError(words.REFUSALS[reason])
    return Step(str(move))


def _card(choices: SeasonChoices, typed: str, suggested: Mapping[Card, str]) -> Card:
    # Discord sends a suggestion's label instead of its value when the box was edited afterwards.
    found = {card for card, label in suggested.items() if label == typed.strip()} or {
        card
        for patterns in understood()
        for card in patterns.cards_called(patterns.plain(typed), choices.season.hand)
    }
    if len(found) != 1:
        raise RefusalError(_WHY.say("no_card", typed=excerpt(typed)))
    return found.pop()


def _pair(hand: Iterable[Card], typed: str) -> tuple[Card, ...]:
    pairs = {pair for each in understood() for pair in each.pairs_called(each.plain(typed), hand)}
    if len(pairs) != 1:
        raise RefusalError(_WHY.say("no_pair", typed=excerpt(typed)))
    return pairs.pop()


def _moves(choices: SeasonChoices, card: Card, target: str) -> list[Move]:
    """Each move with this card that the target could mean, legal or not."""
    readings = [(patterns, patterns.plain(target)) for patterns in understood()]
    return [move for move in choices.plays(card) if choices.label(move) == target.strip()] or [
        move
        for move in legality.CANDIDATES[card]
        if any(re.fullmatch(_pattern(choices, move, patterns), said) for patterns, said in readings)
    ]


def _pattern(choices: SeasonChoices, move: Move, patterns: Patterns) -> str:
    gardens, plots = choices.season.gardens, choices.garden.plots
    if move.card == cards.FENCE:
        return patterns.own_garden()
    if move.card == cards.SPADE:
        owner, index = move.target
        return patterns.rivals_plot(owner, choices.names[owner], index, gardens[owner].plots[index])
    if move.card == cards.GRAFT:
        return patterns.graft(move.target, plots)
    [index] = move.target
    if move.card in cards.PLANTS and plots[index].plant is None:
        planted = effects.after_move(gardens, choices.me, move)[choices.me].plots[index]
        return patterns.own_plot(index, plots[index], planted)
    return patterns.own_plot(index, plots[index])


def _target_value(move: Move) -> str:
    return " ".join(str(index + 1) for index in move.target) or "garden"
