"""What happened, in whole sentences, worded for whoever reads it."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from bot.games.treasure.words import FACES, card_names
from bot.kit import occupants
from bot.kit.game import Names
from bot.kit.text import sentences
from bot.runtime.language import Text, lazy
from engine.treasure.events import Event, What
from engine.treasure.view import View


class Wording(NamedTuple):
    """An event as told to an onlooker, to the player who acted, and to their target."""

    public: Text
    mine: Text
    to_me: Text = ""


def credited(view: View, names: Names) -> tuple[View, Names]:
    """For telling events: the view and names as `occupants.credited` gives them."""

    def renumbered(event: Event, number: occupants.Renumber) -> Event:
        rival = None if event.rival is None else number(event.rival)
        return event._replace(chair=number(event.chair), rival=rival)

    events, everyone = occupants.credited(view.events, names, renumbered)
    return replace(view, events=tuple(events)), everyone


def turns(events: Iterable[Event]) -> list[list[Event]]:
    return [list(turn) for _, turn in groupby(events, lambda event: event.turn)]


def brief_text(turn: Sequence[Event], names: Names, me: int | None = None) -> str:
    """One Turn without reshuffles, and without another's draw unless nothing else happened."""
    events = [event for event in turn if event.what is not What.RESHUFFLED]
    notable = [event for event in events if event.what is not What.DREW or event.chair == me]
    return full_text(notable or events, names, me)


def full_text(turn: Sequence[Event], names: Names, me: int | None = None) -> str:
    """One Turn's events. The chair `me` is called "you"."""
    told = []
    for what, group in groupby(turn, lambda event: event.what):
        events = list(group)
        if what in (What.DREW, What.TOOK, What.GAVE):
            told.append(_sentence(events, names, me))
        else:
            told += [_sentence([event], names, me) for event in events]
    return sentences(*told)


def _sentence(events: Sequence[Event], names: Names, me: int | None) -> str:
    """One sentence for events that differ only in their cards."""
    event = events[0]
    wording = _wording(
        event.what,
        who=f"**{names[event.chair]}**",
        rival="" if event.rival is None else str(names[event.rival]),
        card=card_names(each.card for each in events if each.card) if event.card else "",
        gift=FACES[event.gift].title if event.gift else "",
    )
    if me is None or me not in (event.chair, event.rival):
        return str(wording.public)
    return str(wording.mine if me == event.chair else wording.to_me)


def _wording(what: What, who: str, rival: str, card: str, gift: Text) -> Wording:
    match what:
        case What.DREW:
            return Wording(
                # Translators: In this file, {card} may be a list of cards.
                lazy("{who} drew a card.", who=who),
                lazy("You drew **{card}**.", card=card),
            )
        case What.FOUND:
            return Wording(
                lazy("💎 {who} found a Treasure.", who=who), lazy("💎 You found a Treasure.")
            )
        case What.TRAPPED:
            return Wording(
                lazy("🪤 {who} lost a Treasure to a Trap.", who=who),
                lazy("🪤 You lost a Treasure to a Trap."),
            )
        case What.TRAP_BLOCKED:
            return Wording(
                lazy("🛡️ {who} blocked a Trap.", who=who), lazy("🛡️ Your Protect blocked a Trap.")
            )
        case What.TRAP_HARMLESS:
            return Wording(
                lazy("🪤 {who} drew a Trap, with nothing to lose.", who=who),
                lazy("🪤 You drew a Trap, with nothing to lose."),
            )
        case What.RESHUFFLED:
            return Wording(
                lazy("The discards became the deck."), lazy("The discards became the deck.")
            )
        case What.SKIPPED:
            return Wording(lazy("⏳ {who} missed a Turn.", who=who), lazy("⏳ You missed a Turn."))
        case What.STOLE:
            return Wording(
                lazy("🦝 {who} stole a Treasure from {rival}.", who=who, rival=rival),
                lazy("🦝 You stole a Treasure from {rival}.", rival=rival),
                lazy("🦝 {who} **stole a Treasure from you**.", who=who),
            )
        case What.STEAL_BLOCKED:
            return Wording(
                lazy("🛡️ {who}'s Steal broke {rival}'s Protect.", who=who, rival=rival),
                lazy("🛡️ Your Steal broke {rival}'s Protect.", rival=rival),
                lazy("🛡️ {who}'s Steal **broke your Protect**.", who=who),
            )
        case What.PROTECTED:
            return Wording(
                lazy("🛡️ {who} put up a Protect.", who=who), lazy("🛡️ You put up a Protect.")
            )
        case What.DOUBLED:
            return Wording(
                lazy("✌️ {who} played Double Draw.", who=who), lazy("✌️ You played Double Draw.")
            )
        case What.STALLED:
            return Wording(
                lazy("⏳ {who} cost {rival} a Turn.", who=who, rival=rival),
                lazy("⏳ You cost {rival} a Turn.", rival=rival),
                lazy("⏳ {who} **cost you a Turn**.", who=who),
            )
        case What.TRADED:
            return Wording(
                lazy("🔁 {who} traded with {rival}.", who=who, rival=rival),
                lazy(
                    "🔁 You took {rival}'s **{card}**, and gave **{gift}**.",
                    rival=rival,
                    card=card,
                    gift=gift,
                ),
                lazy(
                    "🔁 {who} took your **{card}**, and gave you **{gift}**.",
                    who=who,
                    card=card,
                    gift=gift,
                ),
            )
        case What.SWAPPED:
            return Wording(
                lazy("🔀 {who} swapped hands with {rival}.", who=who, rival=rival),
                lazy("🔀 You swapped hands with {rival}.", rival=rival),
                lazy("🔀 {who} **swapped hands with you**.", who=who),
            )
        case What.TOOK:
            return Wording(
                "", lazy("You got **{card}**.", card=card), lazy("You lost **{card}**.", card=card)
            )
        case What.GAVE:
            return Wording(
                "", lazy("You gave **{card}**.", card=card), lazy("You got **{card}**.", card=card)
            )
        case What.DISCARDED:
            return Wording(
                lazy("🗑️ {who} made {rival} discard {card}.", who=who, rival=rival, card=card),
                lazy("🗑️ You made {rival} discard {card}.", rival=rival, card=card),
                lazy("🗑️ {who} made you discard **{card}**.", who=who, card=card),
            )
