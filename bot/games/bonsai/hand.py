"""The hand's first screen, which is enough for a usual Turn. The others are in `steps`."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from typing import Final

from bot.games.bonsai import cards, controls, growing, steps, words
from bot.games.bonsai.choices import BonsaiChoices
from bot.games.bonsai.forecast import forecast
from bot.games.bonsai.names import PLANS, card_name, deck_name
from bot.games.bonsai.recap import recap
from bot.kit import buttons, phone
from bot.kit.game import Beside, Names
from bot.kit.screen import Button, Part, Style, move_button, step_button
from bot.kit.text import labelled, lines, literal, or_spoken, sentences, times
from bot.runtime.language import lazy, tr, tr_n
from data.bonsai.cards import CARDS, DECKS, TREES
from data.bonsai.vocabulary import Kind
from engine.bonsai import legality, piles
from engine.bonsai.board import GOAL, Piece
from engine.bonsai.moves import END, LAST_DECK, UNDO, Move, Verb, parse_move
from engine.bonsai.view import View

MY_DECKS: Final = Button(lazy("My decks"), "my-decks", emoji="🗂️")

# A message holds at most 40 components, so buttons are limited. The menus offer the rest.
_TREES_WITH_BUTTONS: Final = 3
_SCORE_BUTTONS: Final = 3
_PROMPTS: Final = 2
_LEARNING_ROUNDS: Final = 2
_ORNAMENT: Final = words.KIND_EMOJI[Kind.ORNAMENT]
_ORNAMENTS_ROOM: Final = 34  # characters: one line


def menu(
    view: View, names: Names, step: str, beside: Beside = Beside.NOTHING, *, slow: bool = False
) -> list[Part]:
    choices = BonsaiChoices(view, names)
    if not choices.me.deck_name:
        return _decks(choices) if choices.my_turn else [tr("You choose a deck on your first Turn.")]
    return steps.deeper(choices, step) or _top(choices, beside)


def confirmation(view: View, names: Names, move: str) -> str | None:
    parsed = parse_move(move)
    harms = parsed.verb is not Verb.DECK and BonsaiChoices(view, names).forecast(parsed).harms
    return f"{controls.CONFIRM} {parsed}" if harms else None


def spelling(text: str) -> str:
    """A move as the tutorial writes it. The hand gives sacrifices in the order that was picked."""
    move = parse_move(text)
    return str(move._replace(sacrifices=tuple(sorted(move.sacrifices))))


def _decks(choices: BonsaiChoices) -> list[Part]:
    last, rounds = choices.view.last_deck, choices.board.timed
    title = tr("{deck} again", deck=deck_name(last)) if last in DECKS else tr("My last deck")
    again = [move_button(title, Move(Verb.DECK, LAST_DECK), "🔁")] if last else []
    ready = [move_button(deck_name(key), Move(Verb.DECK, key), style=Style.MAIN) for key in DECKS]
    text = lines(
        f"**{tr('Choose your deck')}**",
        tr("Most points after round {round} win.", round=rounds)
        if rounds
        else tr("First to {goal} points wins.", goal=GOAL),
        tr("A Tree scores its counters once all its piles are equal."),
        *(labelled(f"-# {DECKS[key].emoji} **{deck_name(key)}**", PLANS[key]) for key in DECKS),
    )
    return [text, again, ready, [MY_DECKS]]


def _top(choices: BonsaiChoices, beside: Beside) -> list[Part]:
    """The list of cards takes whatever room is left on a phone."""
    menus = [cards.planting(choices), cards.sacrificing(choices)] if choices.my_turn else []
    below: list[Part] = [_prompts(choices), *menus, cards.playing(choices)]
    pool = None
    if beside is Beside.NOTHING:
        held = choices.me.pool
        pool = words.pool(held, short=True) if any(held) else tr("Your pool is empty.")
    whole = phone.ROOM_UNDER_PICTURE if beside is Beside.PICTURE else phone.ROOM
    tip, last = _tip(choices), _last_row(choices)

    # The shared table adds these to the last row.
    shared = [buttons.HINT]
    if beside is not Beside.NOTHING:
        shared = [replace(buttons.HINT, emoji=None), buttons.MORE]
    elif choices.board.round <= _LEARNING_ROUNDS and choices.view.setting.number == 1:
        shared.append(buttons.how_to_play(""))
    with_faces = [*last, steps.SEE_CARDS] if choices.me.hand else last
    if phone.height([with_faces + shared]) == phone.height([last + shared]):
        last = with_faces

    @cache
    def above(*, crowded: bool) -> list[Part]:
        return [recap(choices, beside, crowded=crowded), *_garden(choices, beside, crowded=crowded)]

    for crowded, listing, needs_faces in _layouts(choices, beside):
        parts = [*above(crowded=crowded), lines(pool, listing, tip), *below]
        row = with_faces if needs_faces else last
        if phone.height([*parts, row + shared]) <= whole:
            break
    return [*parts, row]


def _layouts(choices: BonsaiChoices, beside: Beside) -> Iterator[tuple[bool, str, bool]]:
    """The ways to show the hand, from the best to the smallest.

    Each gives whether the news and the Trees are told briefly, the list of cards, and whether
    **See my cards** gets a row of its own if it needs one. A menu always offers that too.
    """
    if not choices.me.hand:
        empty = "-# " + tr("Your hand is empty.")
        yield from ((False, empty, False), (True, empty, False))
        return
    full, *shortened, bare = cards.listings(choices)
    for crowded in (False, True):
        yield crowded, full, False
        yield from ((crowded, listing, True) for listing in shortened)
    for listing in (shortened[-1], bare, f"-# {cards.named(choices.me.hand)}"):
        yield True, listing, False
    if beside is Beside.PICTURE:
        yield True, "", True


def _garden(choices: BonsaiChoices, beside: Beside, *, crowded: bool) -> list[Part]:
    trees = sorted(choices.board.trees(choices.chair), key=lambda t: not _tree_buttons(choices, t))
    parts: list[Part] = []
    text = [_ornaments(choices) if beside is Beside.NOTHING else None, _armed(choices)]
    for tree in trees[:_TREES_WITH_BUTTONS]:
        text.append(_tree(choices, tree, beside, crowded=crowded))
        if row := _tree_buttons(choices, tree):
            parts, text = [*parts, lines(*text), row], []
    rest = (_tree(choices, tree, beside, crowded=True) for tree in trees[_TREES_WITH_BUTTONS:])
    text.append(words.fitted(filter(None, rest), 500))
    if dawn := forecast(choices.board, choices.chair, None, choices.names).harms:
        harms = literal(words.fitted(dawn, 200, " "))
        text.append("-# ⚠️ " + tr("**Next Turn:** {warnings}", warnings=harms))
    return [*parts, lines(*text)]


def _tree(choices: BonsaiChoices, tree: Piece, beside: Beside, *, crowded: bool) -> str:
    name = f"{words.KIND_EMOJI[Kind.TREE]} **{choices.called(tree)}**"
    if piles.overgrown(tree.piles):
        excess = tuple(count if count > piles.TOO_BIG_ABOVE else 0 for count in tree.piles)
        told = tr("{card} is too big, with {counters}.", card=name, counters=words.plainly(excess))
        return f"-# {told}" if crowded else told
    garden = f" · {words.garden(tree.garden)}" if choices.board.gardens > 1 else ""
    piled = words.icons(tree.piles) + garden
    advice = growing.next_step(tree.piles, choices.me, soon=crowded)
    if beside is Beside.WORDS:  # The board above already lists the piles.
        if advice:
            return f"-# {name}. {advice}"
        return name if _tree_buttons(choices, tree) else ""
    if crowded:
        return sentences(f"-# {name} {piled}.", advice)
    return lines(f"{name} {piled}", advice and f"-# {advice}")


def _tree_buttons(choices: BonsaiChoices, tree: Piece) -> list[Button]:
    """The largest scores that the pool pays for, or the way to uproot a Tree that is too big."""
    digging = choices.legal(legality.digging(choices.board, tree))
    # Uprooting without keeping a counter is legal too. The Tree's own step offers that.
    match [move for move in digging if move.verb is Verb.UPROOT and move.element is not None]:
        case [move]:
            return [move_button(tr("Uproot it"), move, "🪓", Style.PLAIN)]
        case [_, *_]:
            return [step_button(tr("Uproot it"), f"{steps.PIECE} {tree.id}", "🪓")]
    row: list[Button] = []
    for move in choices.balances(tree)[::-1][:_SCORE_BUTTONS]:
        # Translators: A button that scores this many points. Three stand in a row.
        label = tr("Score {score}", score=choices.forecast(move).points)
        row.append(move_button(label, move, style=Style.PLAIN if row else Style.GO))
    return row


def _ornaments(choices: BonsaiChoices) -> str | None:
    """By name while that is short, and otherwise by number."""
    kinds = Counter((card_name(p.card), p.idle) for p in choices.pieces if not p.is_tree)
    named = ", ".join(
        # Translators: An Ornament that does nothing until it is balanced.
        tr("{card} (idle)", card=name + times(count)) if idle else name + times(count)
        for (name, idle), count in kinds.items()
    )
    if len(named) <= _ORNAMENTS_ROOM:
        return named and "-# " + or_spoken(
            f"{_ORNAMENT} {named}", tr("Your Ornaments: {cards}", cards=named)
        )
    told = tr_n("You have {count} Ornament.", "You have {count} Ornaments.", kinds.total())
    if idle := sum(piece.idle for piece in choices.pieces):
        # Translators: It follows "You have 5 Ornaments."
        return f"-# {_ORNAMENT} {told} " + tr_n("{count} is idle.", "{count} are idle.", idle)
    return f"-# {_ORNAMENT} {told}"


def _armed(choices: BonsaiChoices) -> str | None:
    names = [card_name(m.card) if m.card else choices.summary(m) for m in choices.armed]
    if not names:
        return None
    return "-# ⚡ " + tr("Armed in secret: {plays}", plays=words.fitted(names, 200, ", "))


def _prompts(choices: BonsaiChoices) -> list[Button]:
    """Buttons for what is easily missed: plays that the next move rules out, and idle Ornaments."""
    if not choices.my_turn:
        return []
    prompts = []
    for key in dict.fromkeys(choices.me.hand):
        if CARDS[key].is_trap and choices.uses(key):
            label = tr("Play {card} now?", card=card_name(key))
            prompts.append(step_button(label, f"{steps.CARD} {key}", "⚡", Style.GO))
    if givers := steps.givers(choices):
        label = tr("Use {card} now?", card=card_name(givers[0].card))
        prompts.append(step_button(label, steps.OFFER, _ORNAMENT))
    idle = (move for piece in choices.pieces if piece.idle for move in choices.balances(piece))
    if move := next(idle, None):
        price = words.plainly(legality.price(choices.board, move))
        card = card_name(choices.board.pieces[move.piece].card)
        label = tr("Balance {card} ({counters})", card=card, counters=price)
        prompts.append(move_button(label, move, style=Style.PLAIN))
    return prompts[:_PROMPTS]


def _tip(choices: BonsaiChoices) -> str | None:
    if not choices.my_turn or choices.board.round > 1:
        return None
    if not choices.board.tree_planted and not TREES.isdisjoint(choices.me.hand):
        return "-# 👉 " + tr("Plant a Tree, then even its piles.")
    if choices.me.hand:
        return "-# 👉 " + tr("Sacrifice freely: your hand refills.")
    return None


def _last_row(choices: BonsaiChoices) -> list[Button]:
    row = [move_button(tr("End Turn"), END, style=Style.MAIN)] if choices.my_turn else []
    if choices.view.may_undo:
        row.append(move_button(tr("Undo"), UNDO, style=Style.PLAIN))
    return [*row, step_button(tr("Disarm"), steps.ARMED)] if choices.armed else row
