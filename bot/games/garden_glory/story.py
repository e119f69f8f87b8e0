"""What happened, in whole sentences, worded for whoever reads it."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from bot.games.garden_glory import words
from bot.kit import occupants
from bot.kit.game import Names
from bot.kit.text import joined, sentences
from bot.runtime.language import tr
from engine.garden_glory.moves import Verb
from engine.garden_glory.view import Deed, View

_BY_IMPORTANCE = (Verb.PLANT, Verb.SWAP, Verb.DRAW, Verb.EXTRA_DRAW, Verb.END)


def credited(view: View, names: Names) -> tuple[Sequence[Deed], Names]:
    def renumbered(deed: Deed, number: occupants.Renumber) -> Deed:
        target = None if deed.move.target is None else number(deed.move.target)
        return deed._replace(chair=number(deed.chair), move=deed.move._replace(target=target))

    return occupants.credited(view.story, names, renumbered)


def turns(deeds: Iterable[Deed]) -> list[list[Deed]]:
    """A Turn in which the chair changed hands counts as two."""
    return [list(turn) for _, turn in groupby(deeds, lambda deed: (deed.turn, deed.chair))]


def begun(view: View) -> bool:
    """Whether a move has been made in the current Turn."""
    return bool(view.story) and view.story[-1].turn == view.position.turn


def full_text(turn: Sequence[Deed], names: Names) -> str:
    """Every deed of one Turn, for the log."""
    # Ending a Turn is told only if it was the whole Turn.
    deeds = [deed for deed in turn if deed.move.verb is not Verb.END] or turn
    return " ".join(_sentence(deed, names) for deed in deeds)


def brief_text(turn: Sequence[Deed], names: Names) -> str:
    """One Turn in brief: all that changed the score, or else its most important kind of move."""
    name = f"**{names[turn[0].chair]}**"
    bought = [_sentence(deed, names) for deed in turn if deed.move.verb is Verb.BUY]
    sales = [deed for deed in turn if deed.move.verb is Verb.SELL]
    if bought or sales:
        return sentences(*bought, _takings(sales, name) if sales else None)
    verb = min((deed.move.verb for deed in turn), key=_BY_IMPORTANCE.index)
    deeds = [deed for deed in turn if deed.move.verb is verb]
    if verb is Verb.PLANT:
        return tr(
            "{who} planted {cards}.",
            who=name,
            cards=words.plant_names(deed.move.card for deed in deeds),
        )
    return _sentence(deeds[0], names)


def _takings(sales: Sequence[Deed], name: str) -> str:
    points = sum(deed.points for deed in sales)
    if bundles := [bundle for deed in sales for bundle in deed.bundles]:
        return tr(
            "{who} scored **{points}** with {bundles}.",
            who=name,
            points=points,
            bundles=_bundle_names(bundles),
        )
    return tr("{who} scored **{points}**.", who=name, points=points)


def secret_text(deed: Deed, names: Names, me: int | None) -> str | None:
    """The cards of a draw or a swap, for a player who saw them."""
    if deed.move.verb is Verb.SELL or not deed.plants or me not in (deed.chair, deed.move.target):
        return None
    taken = words.plant_name(deed.plants[0])
    if deed.move.target is None:
        return tr("You drew {card}.", card=taken)
    given = words.plant_name(deed.move.card)
    if deed.chair == me:
        return tr("🔁 You gave {given}, and got {taken}.", given=given, taken=taken)
    return tr(
        "🔁 {who} took your {taken}, and left you {given}.",
        who=names[deed.chair],
        taken=taken,
        given=given,
    )


def _sentence(deed: Deed, names: Names) -> str:
    move, name = deed.move, f"**{names[deed.chair]}**"
    if move.verb is Verb.PLANT:
        plant = words.plant_text(move.card)
        return (
            tr("{who} planted {cards} out of season.", who=name, cards=plant)
            if move.token
            else tr("{who} planted {cards}.", who=name, cards=plant)
        )
    if move.verb is Verb.SELL:
        return _sale(deed, name)
    if move.verb is Verb.BUY and move.token:
        token = words.TOKEN_NAMES[move.token]
        # Translators: {points} is the price, as a bare number.
        return tr(
            "{who} bought {token} for **{points}**.", who=name, token=token, points=-deed.points
        )
    if move.target is not None:
        return tr("{who} swapped a card with {rival}.", who=name, rival=names[move.target])
    if move.verb is Verb.DRAW:
        return tr("{who} drew a card.", who=name)
    if move.verb is Verb.EXTRA_DRAW:
        return tr("{who} used an Extra Draw.", who=name)
    return tr("{who} waited.", who=name)


def _sale(deed: Deed, name: str) -> str:
    sold = words.plant_names(deed.plants)
    told = tr("{who} sold {cards} for **{points}**.", who=name, cards=sold, points=deed.points)
    if deed.move.token:
        told = tr(
            "{who} sold {cards} with a Boost for **{points}**.",
            who=name,
            cards=sold,
            points=deed.points,
        )
    if deed.bundles:
        told += " " + tr("The sale claimed {bundles}.", bundles=_bundle_names(deed.bundles))
    return told


def _bundle_names(bundles: Iterable[str]) -> str:
    return joined(f"{words.BUNDLE_EMOJI} {words.bundle_name(bundle)}" for bundle in bundles)
