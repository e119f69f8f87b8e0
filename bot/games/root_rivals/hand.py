"""The hand's menu. Its steps are "", a card, "craft", "craft RECIPE", and a whole Craft move."""

from bot.games.root_rivals import situation, words
from bot.games.root_rivals.choices import GISTS, SeasonChoices, pair_text
from bot.games.root_rivals.public import LAST_CHANCE
from bot.kit import phone
from bot.kit.game import Beside, Names
from bot.kit.phrases import Sentences
from bot.kit.screen import Button, Part, Style, back_button, move_button, step_button
from bot.kit.text import lines, signed, times
from bot.runtime.language import Text, tr
from engine.root_rivals import cards
from engine.root_rivals.cards import Card
from engine.root_rivals.legality import Reason
from engine.root_rivals.match import MatchView
from engine.root_rivals.moves import TEND, Action, Move

CRAFT = "craft"
_LEGENDS = Sentences("root_rivals", "legends", ("score",))


def menu(
    view: MatchView,
    names: Names,
    step: str,
    beside: Beside = Beside.NOTHING,
    *,
    slow: bool = False,
    headed: bool = True,
) -> list[Part]:
    """A tutorial's hand is not `headed` with the Week, since its lesson has a title."""
    choices = SeasonChoices(view, names)
    if choices.plays(step):
        return _targets(choices, step)
    if step == CRAFT and choices.crafts():
        return _recipes(choices)
    for recipe in cards.CRAFTED:
        crafts = choices.crafts(recipe)
        if step == f"{CRAFT} {recipe}" and crafts:
            if crafts[1:]:
                return _ingredients(choices, crafts)
            return _confirm(choices, crafts[0], CRAFT)  # Only one pair of cards will do.
        for craft in crafts:
            if step == str(craft):
                return _confirm(choices, craft, f"{CRAFT} {recipe}" if crafts[1:] else CRAFT)
    held = _offers(choices, brief=beside is Beside.PICTURE) if choices.legal else [_held(choices)]
    return [_overview(choices, beside, headed=headed), *held]


def _overview(choices: SeasonChoices, beside: Beside, *, headed: bool) -> str:
    news = situation.news(choices, pressing=beside is Beside.PICTURE)
    if beside is Beside.WORDS or not headed:
        return news
    title = tr("Your Turn") if choices.legal else tr("Your hand")
    heading = f"**{title}** · {words.week_text(choices.season.week)}"
    if beside is Beside.PICTURE:
        return lines(heading, news)
    return lines(heading, news, situation.standing(choices), situation.garden(choices))


def craft_lack(choices: SeasonChoices, recipe: Card | None = None) -> str:
    """Why a recipe cannot be crafted, or with no recipe given, why none can."""
    if choices.season.week > cards.LAST_CRAFT_WEEK:
        return str(words.REFUSALS[Reason.TOO_LATE_TO_CRAFT])
    if recipe == cards.SPADE:
        return str(words.REFUSALS[Reason.NEEDS_CRAFTED_CARD])
    return tr("Crafting takes two Items.")


def _held(choices: SeasonChoices) -> str:
    held = words.tally(choices.season.hand)
    return lines(*(_card_line(card, count, GISTS[card]) for card, count in held.items()))


def _offers(choices: SeasonChoices, *, brief: bool) -> list[Part]:
    held = words.tally(choices.season.hand)
    playable = [card for card in held if choices.plays(card)]
    # Cards that cannot be played, grouped so that each reason is given once.
    idle: dict[str, list[str]] = {}
    for card, count in held.items():
        if card not in playable:
            line = f"{words.card_text(card)}{times(count)} · {GISTS[card]}"
            idle.setdefault(choices.why_not(card), []).append(line)
    last_chance = choices.season.week == cards.LAST_CRAFT_WEEK and choices.crafts()
    # Translators: What Tending does, after the word Tend.
    tending = tr("+{growth} to each plant, new hand", growth=cards.TEND_GROWTH)
    text = lines(
        *(_card_line(card, held[card], choices.gist(card)) for card in playable),
        *(f"-# {line}" for why, group in idle.items() for line in (*group, f"🚫 {why}")),
        LAST_CHANCE if last_chance and not brief else None,
        _workbench_line(choices),
        f"-# {words.TEND_EMOJI} {words.TEND} · {tending}",
    )
    actions = [step_button(words.CRAFT, CRAFT, words.CRAFT_EMOJI)] if choices.crafts() else []
    actions.append(move_button(words.TEND, TEND, words.TEND_EMOJI, Style.PLAIN))
    if brief:  # The table adds two buttons to this row, and they fit only without emoji.
        actions = phone.without_emoji(actions)
    return [text, phone.compact([_play_button(choices, card) for card in playable]), actions]


def _workbench_line(choices: SeasonChoices) -> str | None:
    if choices.workbench is None or choices.season.week > cards.WORKBENCH_LAST_WEEK:
        return None
    left = words.uses_left(choices.workbench)
    if choices.workbench_open:
        # Translators: The last Week in which the Workbench can be used. It follows "2 uses left ·".
        left += f" · {tr('up to Week {week}', week=cards.WORKBENCH_LAST_WEEK)}"
    if not choices.at_once(*choices.crafts()):
        return f"-# {words.WORKBENCH_EMOJI} {words.WORKBENCH} · {left}"
    # Translators: What the Workbench allows, after its name. {craft} is the button to tap.
    how = tr("tap {craft} to make a card and play it now", craft=words.CRAFT)
    return f"{words.WORKBENCH_EMOJI} **{words.WORKBENCH}** · {how} · {left}"


def _targets(choices: SeasonChoices, card: Card) -> list[Part]:
    plays = choices.distinct(choices.plays(card))
    exposing = [move for move in plays if choices.leaves_greenhouse(move)]
    warnings = (
        tr("⚠️ Moving plot {plot}'s plant takes it out of its Greenhouse.", plot=source + 1)
        for source in dict.fromkeys(move.target[0] for move in exposing)
    )
    text = lines(_card_line(card, 1, GISTS[card]), *warnings, _legend(choices, plays[0]))
    # One button per row, so that a phone never cuts a label short.
    rows = ([move_button(choices.label(m), m, "⚠️" if m in exposing else None)] for m in plays)
    return [text, *rows, [back_button()]]


def _legend(choices: SeasonChoices, move: Move) -> str:
    """What the figures on the buttons for this move's card mean."""
    harvests = choices.harvests()
    score = harvests[choices.me]
    if move.card != cards.SPADE:
        return f"-# {_LEGENDS.say(move.card if move.card in _LEGENDS else 'other', score=score)}"
    return lines(
        f"-# {_LEGENDS.say('spade' if move.action is Action.GARDEN else 'workbench_spade')}",
        f"-# {tr('You are heading for {score} at Harvest, against:', score=score)}",
        f"-# {situation.rivals_scores(choices, harvests)}",
    )


def _recipes(choices: SeasonChoices) -> list[Part]:
    possible = [recipe for recipe in cards.CRAFTED if choices.crafts(recipe)]
    if choices.at_once(*choices.crafts()):
        heading = tr("**Craft** two cards into one, to play now or later")
    else:
        heading = tr("**Craft** two cards into one, to play on a later Turn")
    text = lines(
        f"{words.CRAFT_EMOJI} {heading}",
        *(_recipe_lines(choices, recipe) for recipe in possible),
        *(f"-# {craft_lack(choices, r)}" for r in cards.CRAFTED if r not in possible),
    )
    return [text, [_card_button(r, f"{CRAFT} {r}") for r in possible], [back_button()]]


def _recipe_lines(choices: SeasonChoices, recipe: Card) -> str:
    prospect = _prospect(choices, choices.crafts(recipe)) if choices.workbench_open else None
    return lines(_card_line(recipe, 1, GISTS[recipe]), prospect)


def _prospect(choices: SeasonChoices, crafts: list[Move]) -> str | None:
    """What these Crafts of one recipe gain at best at the Workbench, or why it refuses them."""
    if choices.workbench is None:
        return None
    if not (plays := choices.at_once(*crafts)):
        told = f"{tr('Only for later.')} {choices.why_only_later(crafts)}"
    else:
        best = signed(max(map(choices.gain, plays)))
        told = tr("Played now: up to {gain} at Harvest.", gain=best)
    return f"-# {words.WORKBENCH_EMOJI} {told}"


def _ingredients(choices: SeasonChoices, crafts: list[Move]) -> list[Part]:
    def pairs(offered: list[Move], style: Style) -> list[Button]:
        return [step_button(pair_text(craft), str(craft), style=style) for craft in offered]

    question = tr("Which two cards do you spend on **{card}**?", card=words.title(crafts[0].card))
    now = [craft for craft in crafts if choices.at_once(craft)]
    later = [craft for craft in crafts if craft not in now]
    parts: list[Part] = [f"{words.CRAFT_EMOJI} {question}", pairs(now or later, Style.MAIN)]
    if now and later:
        parts += [_prospect(choices, later), pairs(later, Style.PLAIN)]
    return [*parts, [back_button(CRAFT)]]


def _confirm(choices: SeasonChoices, craft: Move, back: str) -> list[Part]:
    # Translators: The card to be crafted follows, on the next line.
    cost = tr("Spend **{cards}**, and this Turn, on:", cards=pair_text(craft))
    offer = lines(f"{words.CRAFT_EMOJI} {cost}", _card_line(craft.card, 1, GISTS[craft.card]))
    idle = f"-# {tr('It changes no score until you play it.')}"
    if choices.workbench is None or not (plays := choices.at_once(craft)):
        text = lines(offer, idle, _prospect(choices, [craft]))
        return [text, [move_button(tr("Confirm"), craft, "✅"), back_button(back)]]
    now = f"**{tr('Play it now at the Workbench')}** · {words.uses_left(choices.workbench)}"
    return [
        lines(offer, f"{words.WORKBENCH_EMOJI} {now}", _legend(choices, plays[0])),
        *([move_button(choices.label(move), move)] for move in choices.distinct(plays)),
        [move_button(tr("Keep for later"), craft, style=Style.PLAIN), back_button(back)],
    ]


def _card_line(card: Card, count: int, gist: Text) -> str:
    return f"{words.emoji(card)} **{words.title(card)}**{times(count)} · {gist}"


def _play_button(choices: SeasonChoices, card: Card) -> Button:
    """A plant's line already says how it will grow, so it needs no step to show that."""
    if move := choices.sole_planting(card):
        return move_button(words.title(card), move, words.emoji(card))
    return _card_button(card, card)


def _card_button(card: Card, step: str) -> Button:
    return step_button(words.title(card), step, words.emoji(card), Style.MAIN)
