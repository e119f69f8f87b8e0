"""The hand's menu. Its steps are "", a card, "craft", "craft RECIPE", and a whole Craft move."""

from dataclasses import replace

from bot.games.root_rivals import situation, words
from bot.games.root_rivals.choices import GISTS, Choices, pair_text
from bot.games.root_rivals.public import LAST_CHANCE
from bot.kit.game import Beside
from bot.kit.screen import Button, Part, Style, back_button, move_button, step_button
from bot.kit.text import lines, times
from engine.root_rivals import cards
from engine.root_rivals.cards import Card
from engine.root_rivals.legality import Reason
from engine.root_rivals.moves import TEND, Move

CRAFT = "craft"


def menu(choices: Choices, step: str, beside: Beside = Beside.NOTHING) -> list[Part]:
    if choices.plays(step):
        return _targets(choices, step)
    if step == CRAFT and choices.crafts():
        return _recipes(choices)
    for recipe in cards.CRAFTED:
        crafts = choices.crafts(recipe)
        if step == f"{CRAFT} {recipe}" and crafts:
            # If only one pair of cards will do, skip straight to the confirmation.
            return _ingredients(crafts) if crafts[1:] else _confirm(crafts[0], CRAFT)
        for craft in crafts:
            if step == str(craft):
                return _confirm(craft, f"{CRAFT} {recipe}" if crafts[1:] else CRAFT)
    held = _offers(choices, brief=beside is Beside.PICTURE) if choices.legal else [_held(choices)]
    return [_overview(choices, beside), *held]


def _overview(choices: Choices, beside: Beside) -> str:
    news = situation.news(choices, pressing=beside is Beside.PICTURE)
    if beside is not Beside.NOTHING:
        return news
    week = f"Week {choices.season.week} of {cards.WEEKS}"
    heading = f"**Your Turn** · {week}" if choices.legal else f"**Your hand** · {week}"
    return lines(heading, news, situation.standing(choices), situation.garden(choices))


def craft_lack(choices: Choices, recipe: Card | None = None) -> str:
    """Why a recipe cannot be crafted, or with no recipe given, why none can."""
    if choices.season.week > cards.LAST_CRAFT_WEEK:
        return str(words.REFUSALS[Reason.TOO_LATE_TO_CRAFT])
    if recipe == cards.SPADE:
        return str(words.REFUSALS[Reason.NEEDS_CRAFTED_CARD])
    return "Crafting takes two Items."


def _held(choices: Choices) -> str:
    held = words.tally(choices.season.hand)
    return lines(*(_card_line(card, count, GISTS[card]) for card, count in held.items()))


def _offers(choices: Choices, *, brief: bool) -> list[Part]:
    held = words.tally(choices.season.hand)
    playable = [card for card in held if choices.plays(card)]
    # Cards that cannot be played, grouped so that each reason is given once.
    idle: dict[str, list[str]] = {}
    for card, count in held.items():
        if card not in playable:
            line = f"{words.card_text(card)}{times(count)} · {GISTS[card]}"
            idle.setdefault(choices.why_not(card), []).append(line)
    last_chance = choices.season.week == cards.LAST_CRAFT_WEEK and choices.crafts()
    text = lines(
        *(_card_line(card, held[card], choices.gist(card)) for card in playable),
        *(f"-# {line}" for why, group in idle.items() for line in (*group, f"🚫 {why}")),
        LAST_CHANCE if last_chance and not brief else None,
        f"-# {words.TEND_EMOJI} Tend · +{cards.TEND_GROWTH} to each plant, new hand",
    )
    actions = [step_button("Craft", CRAFT, words.CRAFT_EMOJI)] if choices.crafts() else []
    actions.append(move_button("Tend", TEND, words.TEND_EMOJI, Style.PLAIN))
    if brief:  # The table adds two buttons to this row, and they fit only without emoji.
        actions = [replace(action, emoji=None) for action in actions]
    return [text, [_card_button(card, card) for card in playable], actions]


def _targets(choices: Choices, card: Card) -> list[Part]:
    plays = choices.plays(card)
    offered = [
        move_button(choices.label(move), move, "⚠️" if choices.leaves_greenhouse(move) else None)
        for move in plays
    ]
    warnings = {
        f"⚠️ Moving plot {move.target[0] + 1}'s plant takes it out of its Greenhouse.": None
        for move in plays
        if choices.leaves_greenhouse(move)
    }
    text = lines(_card_line(card, 1, GISTS[card]), *warnings, _legend(choices, card))
    # One button per row, so that a phone never cuts a label short.
    return [text, *([button] for button in offered), [back_button()]]


def _legend(choices: Choices, card: Card) -> str:
    if card == cards.SPADE:
        return lines(
            "-# What they lose, now and at Harvest, comes to your hand as a Scion.",
            f"-# You are heading for {choices.harvest()} at Harvest, against:",
            f"-# {situation.rivals_scores(choices, choices.harvests())}",
        )
    if card == cards.COMPOST:
        return "-# “Harvest” counts only the plant you lose. You replant on a later Turn."
    if card == cards.GRAFT:
        return "-# “Harvest” leaves out the freed plot, which you can plant on a later Turn."
    return f"-# “Harvest” is the change in your final score, now heading for {choices.harvest()}."


def _recipes(choices: Choices) -> list[Part]:
    possible = [recipe for recipe in cards.CRAFTED if choices.crafts(recipe)]
    text = lines(
        f"{words.CRAFT_EMOJI} **Craft** two cards into one, to play on a later Turn",
        *(_card_line(recipe, 1, GISTS[recipe]) for recipe in possible),
        *(f"-# {craft_lack(choices, r)}" for r in cards.CRAFTED if r not in possible),
    )
    return [text, [_card_button(r, f"{CRAFT} {r}") for r in possible], [back_button()]]


def _ingredients(crafts: list[Move]) -> list[Part]:
    return [
        f"{words.CRAFT_EMOJI} Which two cards become the **{words.title(crafts[0].card)}**?",
        [step_button(pair_text(craft), str(craft), style=Style.MAIN) for craft in crafts],
        [back_button(CRAFT)],
    ]


def _confirm(craft: Move, back: str) -> list[Part]:
    text = lines(
        f"{words.CRAFT_EMOJI} Spend **{pair_text(craft)}**, and this Turn, on:",
        _card_line(craft.card, 1, GISTS[craft.card]),
        "-# It changes no score until you play it.",
    )
    return [text, [move_button("Confirm", craft, "✅"), back_button(back)]]


def _card_line(card: Card, count: int, gist: str) -> str:
    return f"{words.emoji(card)} **{words.title(card)}**{times(count)} · {gist}"


def _card_button(card: Card, step: str) -> Button:
    # Without emoji, three fit across a phone.
    return step_button(words.title(card), step, style=Style.MAIN)
