"""The cards in a hand: as a list, and as the menus that plant, play and sacrifice them."""

from collections import Counter
from collections.abc import Iterator

from bot.games.bonsai import card_text, controls, growing, steps, words
from bot.games.bonsai.choices import BonsaiChoices
from bot.games.bonsai.names import card_name, element_name
from bot.kit.screen import Option, Picker
from bot.kit.text import dotted, joined, lines, or_spoken, sentences, times
from bot.runtime.language import tr, tr_as, tr_n
from data.bonsai.cards import CARDS, TREES
from data.bonsai.vocabulary import Element
from engine.bonsai import piles
from engine.bonsai.moves import Verb


def by_use(choices: BonsaiChoices) -> list[str]:
    """Each card held, once. Those that can be played now come first, and Trees last."""
    held = sorted(set(choices.me.hand))
    return sorted(held, key=lambda key: (key in TREES, not choices.uses(key)))


def listings(choices: BonsaiChoices) -> Iterator[str]:
    """The hand as a list, from the fullest to the shortest. The menus describe every card."""
    hand, held = choices.me.hand, by_use(choices)
    if not hand:
        yield "-# " + tr("Your hand is empty.")
        return

    def title(key: str) -> str:
        """The card's name, with the elements that sacrificing it can give."""
        gives, name = CARDS[key].symbols, f"**{card_name(key)}**{times(hand.count(key))}"
        emoji = "".join(words.ELEMENT_EMOJI[element] for element in gives)
        return or_spoken(
            f"{emoji}\u00a0{name}", f"{name} ({joined(map(element_name, gives), 'or')})"
        )

    described = [f"-# {title(key)}: {card_text.gist(CARDS[key])}" for key in held]
    yield lines(*described)
    for shown in reversed(range(len(held))):
        rest = held[shown:]
        yield lines(*described[:shown], "-# " + or_spoken(" ", ", ").join(map(title, rest)))
        count = sum(map(hand.count, rest))
        if not shown:
            yield "-# " + tr_n(
                "The menus show your {count} card.", "The menus show your {count} cards.", count
            )
        elif TREES.issuperset(rest):
            trees = tr_n("You also hold {count} Tree.", "You also hold {count} Trees.", count)
            yield lines(*described[:shown], f"-# 🌳 {trees}")
        else:
            more = tr_n(
                "The menus show {count} more card.", "The menus show {count} more cards.", count
            )
            yield lines(*described[:shown], f"-# {more}")


def planting(choices: BonsaiChoices) -> Picker | None:
    """Every Tree that can be planted, the most promising first."""
    uses = {key: moves for key in by_use(choices) if key in TREES and (moves := choices.uses(key))}
    points = {key: _points_this_turn(choices, key) for key in uses}
    options = [
        Option(
            card_name(key),
            key,
            sentences(
                card_text.gist(CARDS[key]),
                tr_n(
                    "You can pay for {count} point now.",
                    "You can pay for {count} points now.",
                    points[key],
                )
                if points[key]
                else None,
            ),
            "🌳",
        )
        for key in sorted(uses, key=lambda key: -points[key])
    ]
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
    for key in by_use(choices)[: controls.MENU_LIMIT - 1]:
        card = CARDS[key]
        ready = tr_as("card's state", "Ready") if choices.uses(key) else None
        state = (
            tr_as("card's state", "Armed")
            if any(move.card == key for move in choices.armed)
            else ready
        )
        label, emoji = (
            dotted(card_name(key), state),
            words.KIND_EMOJI[card.kind],
        )
        options.append(Option(label, f"{steps.CARD} {key}", card_text.gist(card), emoji))
    about = tr("Tend your garden, and read every Tree, Ornament and pool.")
    gardens = Option(tr("The gardens"), steps.GARDENS, about, "🪴")
    placeholder = (
        tr("Play a card, see gardens…") if choices.my_turn else tr("Arm a card, see gardens…")
    )
    return controls.menu(placeholder, "step", "", [gardens, *options])


def sacrificing(choices: BonsaiChoices) -> Picker | None:
    """The sacrifices by element. Those that the garden can use come first."""
    held, armed = Counter(choices.me.hand), {move.card for move in choices.armed}
    needs = {element: _need(choices, element) for element in Element}
    options = []
    for element in sorted(Element, key=lambda element: not needs[element]):
        for key, count in held.items():
            for copy in range(1, count + 1) if element in CARDS[key].symbols else ():
                disarms = key in armed and copy == count
                about = sentences(needs[element], card_text.gist(CARDS[key]))
                options.append(
                    Option(
                        f"{element_name(element)} · {card_name(key)}",
                        f"{key}:{element.word}:{copy}",
                        tr("It is armed. Sacrificing your last copy disarms it.")
                        if disarms
                        else about,
                        "⚠️" if disarms else words.ELEMENT_EMOJI[element],
                    )
                )
    if not options:
        return None
    offered = options[: controls.MENU_LIMIT]
    return Picker(tr("Sacrifice for counters…"), "move", Verb.SACRIFICE, offered, most=held.total())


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
            return tr(
                "{card} needs {counters}.",
                card=choices.called(piece),
                counters=words.quantity(short[element], element),
            )
    return None
