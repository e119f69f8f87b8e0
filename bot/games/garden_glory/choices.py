"""What each move open to a player would do."""

from bot.games.garden_glory import words
from bot.games.garden_glory.losses import losses, too_slow
from bot.kit.game import Names
from bot.kit.text import joined, points
from bot.runtime.language import tr, tr_n
from engine.garden_glory import cards, legality
from engine.garden_glory.cards import PLANTS
from engine.garden_glory.legality import Reason
from engine.garden_glory.moves import Move, Verb
from engine.garden_glory.position import plants_at
from engine.garden_glory.view import View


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

    def sum_text(self, sale: Move) -> str:
        """Where a sale's points come from."""
        plants = self.sold(sale)
        # Translators: The points that a sale's plants bring.
        parts = [tr("Plants {points}", points=cards.takings(plants, (), boost=False))]
        parts += (
            [tr("Boost +{points}", points=cards.BOOST_POINTS * len(plants))] if sale.token else []
        )
        return ", ".join([*parts, *map(words.bundle_text, self.claims(sale))])

    def completes(self, card: str) -> list[str]:
        """The Bundles that planting this card would complete in the player's box."""
        box, offers = self.position.mine.box, self.position.offers
        if all(box) or too_slow(self.position, card):
            return []
        boxed = [plant.card for plant in box if plant]
        held = cards.claims(boxed, offers)
        return [bundle for bundle in cards.claims([*boxed, card], offers) if bundle not in held]

    def objection(self, move: Move) -> Reason | None:
        return legality.objection(self.position, move)

    def summary(self, move: Move) -> tuple[str, str]:
        """A move in plain text, and what it is for, or else what it throws away."""
        deed, use = self._described(move)
        return deed, " ".join(losses(self.position, move)) or use

    def _described(self, move: Move) -> tuple[str, str]:
        if move.verb is Verb.PLANT:
            name = words.plant_name(move.card)
            deed = (
                tr("Plant {card} out of season", card=name)
                if move.token
                else tr("Plant {card}", card=name)
            )
            return deed, self._prospect(move.card)
        if move.verb is Verb.SELL:
            sold = words.plant_names(self.sold(move))
            deed = (
                tr("Sell {cards} with a Boost", cards=sold)
                if move.token
                else tr("Sell {cards}", cards=sold)
            )
            # Translators: As in "+20 now: Plants 14, Herbal Tea +6."
            return deed, tr(
                "+{points} now: {parts}.", points=self.takings(move), parts=self.sum_text(move)
            )
        if move.verb is Verb.BUY and move.token:
            use = f"{points(cards.TOKEN_PRICE)}: {words.TOKEN_GISTS[move.token]}."
            return tr("Buy {token}", token=words.TOKEN_NAMES[move.token]), use
        if move.target is not None:
            deed = tr(
                "Swap {card} with {rival}",
                card=words.plant_name(move.card),
                rival=self.names[move.target].short,
            )
            return deed, tr("It costs no action, and brings one of their cards at random.")
        return {
            Verb.DRAW: (tr("Draw a card"), tr("One more card to choose from.")),
            Verb.EXTRA_DRAW: (tr("Use your Extra Draw"), tr("One more card, for no action.")),
            Verb.END: (
                tr("End your Turn"),
                tr("Your plants go on growing, and you keep your tokens."),
            ),
        }[move.verb]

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
