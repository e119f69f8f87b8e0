"""What each move open to a player would do."""

from bot.games.garden_glory import words
from bot.games.garden_glory.losses import losses, too_slow
from bot.kit.game import Names
from bot.kit.phrases import Sentences
from bot.kit.text import joined, labelled, points
from bot.runtime.language import tr, tr_n
from engine.garden_glory import cards, legality
from engine.garden_glory.cards import PLANTS
from engine.garden_glory.moves import Move, Verb, parse_move
from engine.garden_glory.position import plants_at
from engine.garden_glory.view import View

_MOVES = Sentences("garden_glory", "moves", ("card", "cards", "token", "rival"))
_PURPOSES = Sentences("garden_glory", "purposes", ())


class GloryChoices:
    def __init__(self, view: View, names: Names) -> None:
        self.view, self.names = view, names
        self.position = view.position
        self.legal = legality.legal_moves(view.position)

    def of(self, verb: Verb) -> list[Move]:
        return [move for move in self.legal if move.verb is verb]

    def sold(self, sale: Move) -> tuple[str, ...]:
        return plants_at(self.position.mine.box, sale.places)

    def claims(self, sale: Move) -> tuple[str, ...]:
        return cards.claims(self.sold(sale), self.position.offers)

    def takings(self, sale: Move) -> int:
        return cards.takings(self.sold(sale), self.claims(sale), boost=sale.token is not None)

    def completes(self, card: str) -> list[str]:
        """The Bundles that planting this card would complete in the player's box."""
        box, offers = self.position.mine.box, self.position.offers
        if all(box) or too_slow(self.position, card):
            return []
        boxed = [plant.card for plant in box if plant]
        held = cards.claims(boxed, offers)
        return [bundle for bundle in cards.claims([*boxed, card], offers) if bundle not in held]

    def deed(self, move: Move) -> str:
        """A move in plain text."""
        return _MOVES.say(
            words.phrase_key(move),
            card=words.plant_name(move.card),
            cards=words.plant_names(self.sold(move)),
            token=words.TOKEN_NAMES[move.token] if move.token else "",
            rival="" if move.target is None else self.names[move.target].short,
        )

    def purpose(self, move: Move) -> str:
        """What a move is for, or else what it throws away."""
        if lost := losses(self.position, move):
            return " ".join(lost)
        if move.verb is Verb.PLANT:
            return self._prospect(move.card)
        if move.verb is Verb.SELL:
            return self._sum_text(move)
        if move.verb is Verb.BUY and move.token:
            return labelled(points(cards.TOKEN_PRICE), f"{words.TOKEN_GISTS[move.token]}.")
        return _PURPOSES.say(move.verb)

    def _sum_text(self, sale: Move) -> str:
        plants = self.sold(sale)
        # Translators: The points that a sale's plants bring.
        parts = [tr("Plants {points}", points=cards.takings(plants, (), boost=False))]
        if sale.token:
            parts.append(tr("Boost +{points}", points=cards.BOOST_POINTS * len(plants)))
        parts += map(words.bundle_text, self.claims(sale))
        # Translators: As in "+20 now: Plants 14, Herbal Tea +6."
        return tr("+{points} now: {parts}.", points=self.takings(sale), parts=", ".join(parts))

    def _prospect(self, card: str) -> str:
        plant = PLANTS[card]
        # Translators: "It" is a plant, and {points} is as in "7 points".
        sells = tr_n(
            "It sells for {points} in {count} Turn.",
            "It sells for {points} in {count} Turns.",
            plant.growth,
            points=points(plant.points),
        )
        offers = self.position.offers
        if wanted := [bundle for bundle in offers if plant.kind in cards.BUNDLES[bundle].needs]:
            suits = tr("It suits {bundles}.", bundles=joined(map(words.bundle_name, wanted), "or"))
            return f"{sells} {suits}"
        return sells


def advice(view: View, names: Names, move: str) -> tuple[str, str]:
    choices, parsed = GloryChoices(view, names), parse_move(move)
    return choices.deed(parsed), choices.purpose(parsed)
