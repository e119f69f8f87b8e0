"""What happened, in whole sentences, worded for whoever reads it."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from bot.games.garden_glory import words
from bot.kit import occupants
from bot.kit.game import Names
from bot.kit.phrases import Sentences
from bot.kit.text import joined, sentences
from bot.runtime.language import tr
from engine.garden_glory.moves import Verb
from engine.garden_glory.view import Deed, View

_DEEDS = Sentences("garden_glory", "deeds", ("who", "cards", "token", "points", "rival"))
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
        planted = words.plant_names(deed.move.card for deed in deeds)
        return _DEEDS.say(verb, who=name, cards=planted)
    return _sentence(deeds[0], names)


def _takings(sales: Sequence[Deed], name: str) -> str:
    points = sum(deed.points for deed in sales)
    bundles = _bundle_names(bundle for deed in sales for bundle in deed.bundles)
    if not bundles:
        return tr("{who} scored **{points}**.", who=name, points=points)
    return tr("{who} scored **{points}** with {bundles}.", who=name, points=points, bundles=bundles)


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
    who = names[deed.chair]
    return tr(
        "🔁 {who} took your {taken}, and left you {given}.", who=who, taken=taken, given=given
    )


def _sentence(deed: Deed, names: Names) -> str:
    move = deed.move
    planted = move.verb is Verb.PLANT
    told = _DEEDS.say(
        words.phrase_key(move),
        who=f"**{names[deed.chair]}**",
        cards=words.plant_text(move.card) if planted else words.plant_names(deed.plants),
        token=words.TOKEN_NAMES[move.token] if move.token else "",
        points=abs(deed.points),
        rival="" if move.target is None else names[move.target],
    )
    if deed.bundles:
        told += " " + tr("The sale claimed {bundles}.", bundles=_bundle_names(deed.bundles))
    return told


def _bundle_names(bundles: Iterable[str]) -> str:
    return joined(f"{words.BUNDLE_EMOJI} {words.bundle_name(bundle)}" for bundle in bundles)
