"""The cards in a hand: as a list, and as the menus that plant, play and sacrifice them."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from bot.games.bonsai import card_text, controls, growing, steps, words
from bot.games.bonsai.choices import BonsaiChoices
from bot.games.bonsai.names import card_name, element_name
from bot.kit import phone
from bot.kit.screen import Option, Picker
from bot.kit.text import dotted, lines, times
from bot.runtime.language import tr, tr_as, tr_n
from data.bonsai.cards import CARDS, TREES
from data.bonsai.vocabulary import Element, Kind
from engine.bonsai import piles
from engine.bonsai.moves import Verb


def by_use(choices: BonsaiChoices) -> list[str]:
    """Each card held, once. Those that can be played now come first, and Trees last."""
    held = sorted(set(choices.me.hand))
    return sorted(held, key=lambda key: (key in TREES, not choices.uses(key)))


def listings(choices: BonsaiChoices) -> list[str]:
    """The hand with a line for each card: in full, then with ever more of them short.

    In the last, a card that would still take two lines has only its name and cost.
    """
    held = [(CARDS[key], choices.me.hand.count(key)) for key in by_use(choices)]
    full = [f"-# {card_text.line(*card)}" for card in held]
    short = [f"-# {card_text.short_line(*card)}" for card in held]
    bare = (
        f"-# {card_text.short_line(*card, effects=False)}" if phone.wraps(line) else line
        for card, line in zip(held, short, strict=True)
    )
    cuts = reversed(range(len(held) + 1))
    return [*(lines(*full[:cut], *short[cut:]) for cut in cuts), lines(*bare)]


def named(hand: Sequence[str]) -> str:
    """Every card by name alone, for where no list fits."""
    return ", ".join(card_name(key) + times(copies) for key, copies in Counter(hand).items())


def planting(choices: BonsaiChoices) -> Picker | None:
    """Every Tree that can be planted, the most promising first."""
    uses = {key: moves for key in by_use(choices) if key in TREES and (moves := choices.uses(key))}
    points = {key: _points_this_turn(choices, key) for key in uses}
    options = []
    for key in sorted(uses, key=lambda key: -points[key]):
        now = tr_n(
            "You can pay for {count} point now.", "You can pay for {count} points now.", points[key]
        )
        about = controls.description(card_text.gist(CARDS[key]), now if points[key] else None)
        options.append(Option(card_name(key), key, about, words.KIND_EMOJI[Kind.TREE]))
    # The card's own step shows the gardens to choose from, and warns of any harm.
    if any(others or choices.forecast(move).harms for move, *others in uses.values()):
        return controls.menu(tr("Plant a Tree…"), "step", steps.CARD, options)
    return controls.menu(tr("Plant a Tree…"), "move", Verb.PLANT, options)


def _points_this_turn(choices: BonsaiChoices, key: str) -> int:
    """What a Tree could score this Turn from the pool and the other cards."""
    others = list(choices.me.hand)
    others.remove(key)
    ahead = choices.forecast(choices.uses(key)[0])
    if (tree := ahead.planted) is None:
        return ahead.points
    return growing.worth(tree, growing.reach(tree, choices.me.pool, others))


def playing(choices: BonsaiChoices) -> Picker | None:
    """A menu that opens the gardens, or any card in the hand."""
    options = []
    for key in by_use(choices)[: controls.MENU_LIMIT - 2]:
        card = CARDS[key]
        state = tr_as("card's state", "Ready") if choices.uses(key) else None
        if any(move.card == key for move in choices.armed):
            state = tr_as("card's state", "Armed")
        label, emoji = dotted(card_name(key), state), words.KIND_EMOJI[card.kind]
        options.append(Option(label, f"{steps.CARD} {key}", card_text.gist(card), emoji))
    about = tr("Tend your garden, and read every Tree, Ornament and pool.")
    gardens = Option(tr("The gardens"), steps.GARDENS, about, "🪴")
    faces = [Option(steps.SEE_CARDS.label, steps.CARDS_HELD, emoji="🎴")] if options else []
    placeholder = (
        tr("Play a card, see gardens…") if choices.my_turn else tr("Arm a card, see gardens…")
    )
    return controls.menu(placeholder, "step", "", [*faces, gardens, *options])


def sacrificing(choices: BonsaiChoices) -> Picker | None:
    """The sacrifices by element. Those that the garden can use come first."""
    held, armed = Counter(choices.me.hand), {move.card for move in choices.armed}
    needs = {element: _need(choices, element) for element in Element}
    options = []
    for element in sorted(Element, key=lambda element: not needs[element]):
        for key, count in held.items():
            for copy in range(1, count + 1) if element in CARDS[key].symbols else ():
                about = controls.description(needs[element], card_text.gist(CARDS[key]))
                emoji = words.ELEMENT_EMOJI[element]
                if key in armed and copy == count:
                    about, emoji = tr("It is armed. Sacrificing your last copy disarms it."), "⚠️"
                label = dotted(element_name(element), card_name(key))
                options.append(Option(label, f"{key}:{element.word}:{copy}", about, emoji))
    menu = controls.menu(tr("Sacrifice for counters…"), "move", Verb.SACRIFICE, options)
    return menu and replace(menu, most=held.total())


def _need(choices: BonsaiChoices, element: Element) -> str | None:
    """Which piece needs this element. The hand says so too, but an open menu hides that."""
    for piece in choices.pieces:
        if piece.is_tree:
            short = growing.wanted(piece.piles, choices.me)
        elif piece.idle:
            short = piles.shortfall(choices.me.pool, piles.lacks(piece.piles, max(piece.piles)))
        else:
            continue
        if short[element]:
            card, counters = choices.called(piece), words.quantity(short[element], element)
            return tr("{card} needs {counters}.", card=card, counters=counters)
    return None
