"""The hand's menu.

Its steps are "", "sell [PLACE...]", "plant", "buy", "swap [CARD]" and "confirm MOVE".
"""

from dataclasses import replace

from bot.games.garden_glory import overview, words
from bot.games.garden_glory.choices import GloryChoices
from bot.games.garden_glory.losses import losses, too_slow
from bot.kit import phone
from bot.kit.game import Beside, Names
from bot.kit.screen import Button, Part, Style, back_button, move_button, step_button
from bot.kit.text import hand_size, lines
from bot.runtime.language import Text, tr, tr_as
from engine.garden_glory import cards, moves
from engine.garden_glory.cards import PLANTS, Token
from engine.garden_glory.moves import Move, Verb, parse_move
from engine.garden_glory.position import plants_at, ripe_places
from engine.garden_glory.view import View

_CONFIRM = "confirm"


def menu(
    view: View, names: Names, step: str, beside: Beside = Beside.NOTHING, *, slow: bool = False
) -> list[Part]:
    choices = GloryChoices(view, names)
    for move in choices.legal:
        if step == f"{_CONFIRM} {move}" and losses(view.position, move):
            return _confirmation(choices, move)
    return _step(choices, step) or _top(choices, beside)


def confirmation(view: View, names: Names, move: str) -> str | None:
    return f"{_CONFIRM} {move}" if losses(view.position, parse_move(move)) else None


def _step(choices: GloryChoices, step: str) -> list[Part] | None:
    verb, _, rest = step.partition(" ")
    swaps = choices.of(Verb.SWAP)
    if verb == Verb.SELL and choices.of(Verb.SELL):
        return _partial_sale(choices, rest.split())
    if verb == Verb.PLANT and (late := _plantings(choices, slow=True)):
        return [tr("These cards cannot ripen before the game ends."), late, [back_button()]]
    if verb == Verb.BUY and choices.of(Verb.BUY):
        return _shop(choices)
    if verb == Verb.SWAP and swaps:
        if len({swap.card for swap in swaps}) == 1:
            return _partners(choices, swaps, back="")
        giving = [swap for swap in swaps if swap.card == rest]
        return _partners(choices, giving, back=Verb.SWAP) if giving else _gifts(swaps)
    return None


def _offer(
    choices: GloryChoices,
    label: Text,
    move: Move,
    emoji: str | None = None,
    style: Style = Style.GO,
) -> Button:
    """A move's button, which asks first if the move throws something away."""
    if losses(choices.position, move):
        return step_button(label, f"{_CONFIRM} {move}", emoji)
    return move_button(label, move, emoji, style)


def _confirmation(choices: GloryChoices, move: Move) -> list[Part]:
    text = lines(f"⚠️ **{tr('Are you sure?')}**", *losses(choices.position, move))
    back = replace(back_button(), style=Style.MAIN)
    return [text, [back, move_button(choices.deed(move), move, style=Style.DANGER)]]


def _top(choices: GloryChoices, beside: Beside) -> list[Part]:
    text = overview.text(choices, beside)
    if not choices.legal:
        return [text]
    late = [step_button(tr("Plant…"), Verb.PLANT)] if _plantings(choices, slow=True) else []
    buy = [step_button(tr_as("button", "Buy"), Verb.BUY)] if choices.of(Verb.BUY) else []
    style = Style.PLAIN if choices.position.actions else Style.GO
    end = _offer(choices, tr("End Turn"), moves.END, style=style)
    buttons = [*_harvest(choices), *_plantings(choices), *late, *_card_sources(choices), *buy, end]
    # A phone has room for three buttons in the last row. The table adds one, or if private two.
    own = 2 if beside is Beside.NOTHING else 1
    return [text, phone.compact(buttons[:-own]), phone.without_emoji(buttons[-own:])]


def _harvest(choices: GloryChoices) -> list[Button]:
    """Buttons that sell everything ripe in one tap, with or without the Boost."""
    ripe = ripe_places(choices.position.mine.box)
    sales = _sales(choices, ripe, everything=len(ripe) > 1)
    # Translators: A button: sell only some of the ripe plants.
    return [*sales, step_button(tr("Some…"), Verb.SELL)] if sales and len(ripe) > 1 else sales


def _sales(choices: GloryChoices, places: tuple[int, ...], *, everything: bool) -> list[Button]:
    def label(sale: Move) -> str:
        points = choices.takings(sale)
        if sale.token:
            return tr("With Boost +{points}", points=points)
        if everything:
            return tr("Sell all +{points}", points=points)
        return tr("Sell +{points}", points=points)

    sales = (sale for sale in choices.of(Verb.SELL) if sale.places == places)
    return [_offer(choices, label(sale), sale) for sale in sales]


def _plantings(choices: GloryChoices, *, slow: bool = False) -> list[Button]:
    """A button for each card that can still ripen, or with `slow`, for each that cannot."""
    plantings, buttons = {move.card: move for move in choices.of(Verb.PLANT)}, []
    for card in dict.fromkeys(choices.position.hand):
        if (move := plantings.get(card)) and too_slow(choices.position, card) == slow:
            label = tr("Plant {card}", card=words.plant_name(card))
            buttons.append(_offer(choices, label, move, words.plant_emoji(card), Style.MAIN))
    return buttons


def _card_sources(choices: GloryChoices) -> list[Button]:
    swap, extra = words.TOKEN_EMOJI[Token.SWAP], words.TOKEN_EMOJI[Token.EXTRA_DRAW]
    offered = {
        Verb.SWAP: step_button(tr_as("button", "Swap"), Verb.SWAP, swap),
        Verb.EXTRA_DRAW: _offer(choices, tr("Extra Draw"), moves.EXTRA_DRAW, extra, Style.PLAIN),
        Verb.DRAW: _offer(choices, tr_as("button", "Draw"), moves.DRAW, style=Style.PLAIN),
    }
    return [button for verb, button in offered.items() if choices.of(verb)]


def _partial_sale(choices: GloryChoices, numbers: list[str]) -> list[Part]:
    """The screen for selling only some plants. Each plant's button adds or removes it."""
    box = choices.position.mine.box
    ripe = ripe_places(box)
    picked = tuple(place for place in ripe if str(place + 1) in numbers)
    toggles = [
        step_button(
            f"{words.plant_name(card)} {PLANTS[card].points}",
            str(moves.sell(tuple(sorted({place} ^ set(picked))))),
            "✅" if place in picked else words.plant_emoji(card),
            Style.MAIN if place in picked else Style.PLAIN,
        )
        for place, card in zip(ripe, plants_at(box, ripe), strict=True)
    ]
    text = lines(
        f"{words.SELL_EMOJI} **{tr('Tap the plants to sell')}**",
        tr("Selling {cards}", cards=words.plant_names(plants_at(box, picked))) if picked else None,
        *(
            f"{words.BUNDLE_EMOJI} " + tr("This claims {bundle}.", bundle=words.bundle_text(bundle))
            for bundle in choices.claims(moves.sell(picked))
        ),
    )
    return [text, toggles, [*_sales(choices, picked, everything=False), back_button()]]


def _shop(choices: GloryChoices) -> list[Part]:
    position = choices.position
    text = lines(
        tr("**Buy a token** for {price} points", price=cards.TOKEN_PRICE),
        *(
            f"{words.token_text(token)}\n-# {words.TOKEN_GISTS[token]}"
            + ("" if position.supply(token) else f" · {tr('sold out')}")
            for token in Token
        ),
        None if position.rounds_left else tr("**A token left unused scores nothing.**"),
    )
    buttons = [
        _offer(choices, str(words.TOKEN_NAMES[move.token]), move, words.TOKEN_EMOJI[move.token])
        for move in choices.of(Verb.BUY)
        if move.token
    ]
    return [text, buttons, [back_button()]]


def _gifts(swaps: list[Move]) -> list[Part]:
    """Ask which card to give. If there is only one player to swap with, that makes the swap."""
    gifts, buttons = {swap.card: swap for swap in swaps}, []
    for card, swap in gifts.items():
        name, emoji = words.plant_name(card), words.plant_emoji(card)
        if len(gifts) == len(swaps):
            buttons.append(move_button(tr("Give {card}", card=name), swap, emoji))
        else:
            buttons.append(step_button(name, f"swap {card}", emoji, Style.MAIN))
    heading = tr("{token}: **give which card?**", token=words.token_text(Token.SWAP))
    text = lines(heading, "-# " + tr("You get one at random. It costs no action."))
    return [text, buttons, [back_button()]]


def _partners(choices: GloryChoices, swaps: list[Move], *, back: str) -> list[Part]:
    seats = choices.position.seats
    rows = (
        [move_button(f"{choices.names[chair].short} · {hand_size(seats[chair].held)}", swap)]
        for swap in swaps
        if (chair := swap.target) is not None
    )
    heading = tr("Swap **{card}** with whom?", card=words.plant_text(swaps[0].card))
    return [heading, *rows, [back_button(back)]]
