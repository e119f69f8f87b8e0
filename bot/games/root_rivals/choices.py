"""What each move open to a gardener would do, now and at Harvest Day."""

from functools import cached_property

from bot.games.root_rivals import words
from bot.kit.game import Names
from bot.kit.phrases import read_phrases
from bot.kit.text import signed
from bot.runtime.language import lazy, tr
from engine.root_rivals import cards, effects, legality
from engine.root_rivals.cards import Card
from engine.root_rivals.match import MatchView
from engine.root_rivals.moves import Action, Move
from engine.root_rivals.rivals import outlook

GISTS = {
    **read_phrases("root_rivals", "gists", cards.ITEMS + cards.CRAFTED, cards=cards),
    **{
        scion: lazy("+{growth} to a plant of its kind", growth=growth)
        for scion, (_, growth) in cards.SCIONS.items()
    },
    **{
        plant: lazy("starts at {growth}, +{weekly} a Week", growth=base, weekly=cards.WEEKLY[plant])
        for plant, base in cards.BASE.items()
    },
}
_LACKS = read_phrases("root_rivals", "lacks")


class SeasonChoices:
    def __init__(self, view: MatchView, names: Names) -> None:
        assert view.season.me is not None
        self.season = view.season
        self.me = view.season.me
        self.names = words.in_order(view, names)
        self.garden = self.season.gardens[self.me]
        self.workbench = self.season.workbench_of(self.me)

    @cached_property
    def legal(self) -> list[Move]:
        return self.season.legal_moves()

    @property
    def workbench_open(self) -> bool:
        week = self.season.week
        return not all(legality.workbench_objection(self.workbench, r, week) for r in cards.CRAFTED)

    def plays(self, card: Card) -> list[Move]:
        return [m for m in self.legal if m.action is Action.GARDEN and m.card == card]

    def distinct(self, moves: list[Move]) -> list[Move]:
        """One card's moves, with only the first of those on empty plots that are alike."""
        plots = enumerate(self.garden.plots)
        empty: dict[object, object] = {(at,): plot for at, plot in plots if not plot.plant}
        first: dict[object, Move] = {}
        for move in moves:
            first.setdefault(empty.get(move.target, move), move)
        return list(first.values())

    def sole_planting(self, card: Card) -> Move | None:
        """The move for a plant that has no plots to choose between."""
        plays = self.distinct(self.plays(card))
        return plays[0] if card in cards.PLANTS and len(plays) == 1 else None

    def crafts(self, recipe: Card | None = None) -> list[Move]:
        return [m for m in self.legal if m.action is Action.CRAFT and recipe in (None, m.card)]

    def at_once(self, *crafts: Move) -> list[Move]:
        """The moves that make one of these Crafts at the Workbench, and so play its card now."""
        made = {(craft.card, craft.ingredients) for craft in crafts}
        plays = (move for move in self.legal if move.action is Action.WORKBENCH)
        return [move for move in plays if (move.card, move.ingredients) in made]

    def why_only_later(self, crafts: list[Move]) -> str:
        """Why none of these Crafts, all of one recipe, can be made at the Workbench."""
        recipe, week = crafts[0].card, self.season.week
        reasons = [
            legality.workbench_objection(self.workbench, recipe, week, craft.ingredients)
            for craft in crafts
        ]
        if reasons[0] and all(reasons):
            return str(words.REFUSALS[reasons[0]])
        return self.why_not(recipe)

    def harvests(self) -> list[int]:
        """Each gardener's score at Harvest Day, if nobody moved again."""
        return [outlook.harvest(garden, self.season.week) for garden in self.season.gardens]

    def gain(self, move: Move) -> int:
        return outlook.gain(self.season, move)

    def gist(self, card: Card) -> str:
        """A card's effect in one line. For a plant, its Growth in the best open plot."""
        if card not in cards.PLANTS or not self.plays(card):
            return str(GISTS[card])
        best = max(self.plays(card), key=self.gain)
        plot = outlook.garden_after(self.season, best).plots[best.target[0]]
        ripe = plot.grown(effects.weeks_to_grow(self.season.turn))
        return tr("{growth} now, {ripe} at Harvest", growth=plot.growth, ripe=ripe.growth)

    def why_not(self, card: Card) -> str:
        """Why a card that has no legal target cannot be played."""
        if card == cards.SPADE:
            return tr("No rival's plant is open to a Spade.")
        if card in cards.SCIONS:
            return tr("You have no plant of its kind.")
        gardens, moves = self.season.gardens, legality.CANDIDATES[card]
        reasons = {legality.target_objection(gardens, self.me, move) for move in moves}
        return next(str(lack) for reason, lack in _LACKS.items() if reason in reasons)

    def short_name(self, gardener: int) -> str:
        """Plain text that fits a button, and that no other gardener has."""
        shorts = [name.short for name in self.names]
        alike = shorts.count(shorts[gardener]) > 1
        return words.gardener_text(gardener) if alike else shorts[gardener]

    def label(self, move: Move) -> str:
        """A card's target and all that it changes, in plain text that fits a button."""
        effect, gain = self.effect(move), signed(self.gain(move))
        if move.card != cards.SPADE:
            # Translators: Ends a crowded button. What a move adds by Harvest Day: "Harvest +4".
            return f"{effect} · {tr('Harvest {gain}', gain=gain)}"
        # The gain goes first, where a long name cannot push it off a phone's screen.
        return f"{gain} · {effect}" if move.action is Action.WORKBENCH else effect

    def effect(self, move: Move) -> str:
        """A card's target and what changes there at once, in plain text."""
        after = effects.after_move(self.season.gardens, self.me, move)
        if move.card == cards.FENCE:
            return tr("Score {now} → {then}", now=self.garden.score, then=after[self.me].score)
        owner = move.target[0] if move.card == cards.SPADE else self.me
        index = move.target[-1]
        plot = after[owner].plots[index]
        change = words.change_text(self.season.gardens[owner].plots[index], plot)
        if move.card == cards.SPADE:
            rival = self.short_name(owner)
            # Translators: A button, so keep it short: "Bo, plot 2: Rose 15 → 7".
            return tr("{rival}, plot {plot}: {change}", rival=rival, plot=index + 1, change=change)
        if move.card == cards.GRAFT:
            source, plant = move.target[0] + 1, words.plant_text(plot)
            # Translators: A button that grafts one plot into another: "1 into 3: Rose 20".
            return tr("{source} into {plot}: {plant}", source=source, plot=index + 1, plant=plant)
        # Translators: A button, so keep it short: "Plot 2: Rose 9 → 13".
        return tr("Plot {plot}: {change}", plot=index + 1, change=change)

    def leaves_greenhouse(self, move: Move) -> bool:
        if move.card != cards.GRAFT:
            return False
        source, into = (self.garden.plots[index] for index in move.target)
        return source.greenhouse and not into.greenhouse


def pair_text(craft: Move) -> str:
    return " + ".join(map(words.title, craft.ingredients))
