"""The ways to type a card or a target, as regular expressions for one language's words."""

import re
from collections.abc import Iterable, Sequence
from functools import cache

from bot.games.root_rivals import words
from bot.kit.phrases import read_phrases
from bot.kit.text import Name, caseless, spoken
from bot.runtime.language import ENGLISH, Lazy, current, speaking
from data.translations import Language
from engine.root_rivals import cards
from engine.root_rivals.cards import Card
from engine.root_rivals.garden import Plot

_TYPED = read_phrases("root_rivals", "typed")


class Patterns:
    """Knows English words too. Every pattern is for text that has been through `plain`."""

    def __init__(self) -> None:
        # Keep words of direction: without "from", "3 from 1" would be read as 3 into 1.
        links = _listed(*(_TYPED[link] for link in ("into", "from", "of", "and")))
        fillers = caseless(_TYPED["fillers"]).replace(",", " ").split()
        self._skipped = {*fillers, *"'’,.:#()"} - links
        typed = {key: self._any(spellings) for key, spellings in _TYPED.items()}
        self._plot, self._gardener = typed["plot"], typed["gardener"]
        self._empty, self._enriched = typed["empty"], typed["enriched"]
        self._to, self._from, self._of = typed["into"], typed["from"], typed["of"]
        self._scion, self._garden = typed["scion"], typed["garden"]
        self._and = rf"({typed['and']}|\+|&)"
        named = (*cards.PLANTS, *cards.ITEMS, *cards.CRAFTED)
        self._cards = {card: self._any(words.NAMES[card], _TYPED[card]) for card in named}
        for scion, (plant, growth) in cards.SCIONS.items():
            titles = self._any(words.NAMES[scion]).replace(r"\+\ ", r"(\+ )?")
            self._cards[scion] = rf"{titles}|{self._cards[plant]} \+ {growth}"

    def plain(self, typed: str) -> str:
        """Words, numbers and signs, one space apart, without case, accents or filler."""
        found = re.findall(
            r"\d+|[^\W\d]+|<?-?>|<-?|\S", caseless(spoken(typed.replace("→", " -> ")))
        )
        return " ".join(word for word in found if word not in self._skipped)

    def cards_called(self, said: str, hand: Iterable[Card]) -> set[Card]:
        """The cards that a name could mean. Part of its name will do for a Scion in the hand."""
        found = {card for card, names in self._cards.items() if re.fullmatch(names, said)}
        return found or {
            card
            for card in hand
            if card in cards.SCIONS and re.fullmatch(self._part_of(card), said)
        }

    def pairs_called(self, said: str, hand: Iterable[Card]) -> set[tuple[Card, Card]]:
        parts = said.split()
        halves = ((" ".join(parts[:cut]), " ".join(parts[cut:])) for cut in range(1, len(parts)))
        return {
            (first, second)
            for head, tail in halves
            for first in self.cards_called(re.sub(f" {self._and}$", "", head), hand)
            for second in self.cards_called(tail, hand)
        }

    def own_garden(self) -> str:
        return f"({self._to} )?{self._garden}|"

    def own_plot(self, index: int, *looks: Plot) -> str:
        return f"({self._to} )?{self._plot_with(index, *looks)}"

    def rivals_plot(self, gardener: int, name: Name, index: int, plot: Plot) -> str:
        names = [
            re.escape(said) for said in map(self.plain, (name.raw, name.shown, name.short)) if said
        ]
        who = f"({'|'.join([*names, f'({self._gardener} )?{gardener + 1}'])})"
        where = self._plot_with(index, plot)
        to, of = f"({self._to} )?", f"({self._from}|{self._of})"
        return f"{to}({who}( {to}{where})?|{where}( {of} {who})?)"

    def graft(self, target: Sequence[int], plots: Sequence[Plot]) -> str:
        source, into = (self._plot_with(index, plots[index]) for index in target)
        in_order = " ".join(f"({self._plot} )?{index + 1}" for index in target)
        either_way = f"{source} {self._and} {into}|{into} {self._and} {source}"
        to = f"({self._to}|-|>|->)"
        forwards = f"({self._from} )?{source} {to} {into}"
        backwards = f"({to} )?{into} {self._from} {source}"
        return f"{in_order}|{forwards}|{backwards}|{either_way}"

    def _plot_with(self, index: int, *looks: Plot) -> str:
        """Its number, what is in it, or both. So "Rose 2" can be a Growth of 2, or plot 2."""
        number = f"({self._plot} )?{index + 1}"
        contents = "|".join(map(self._contents, looks))
        return f"({number}( ({contents}))?|({contents})(( {self._to})? {number})?)"

    def _contents(self, plot: Plot) -> str:
        if plot.plant:
            return f"{self._cards[plot.plant]}( {plot.growth})?"
        return f"{self._empty}|{self._enriched}" if plot.enriched else self._empty

    def _part_of(self, scion: Card) -> str:
        plant, growth = cards.SCIONS[scion]
        kind = self._cards[plant]
        return rf"({kind} )?{self._scion}(( {self._of})? {kind})?( (\+ )?{growth})?"

    def _any(self, *lists: Lazy) -> str:
        entries = filter(None, map(self.plain, sorted(_listed(*lists))))
        return f"({'|'.join(map(re.escape, entries))})"


def understood() -> set[Patterns]:
    """The reader's language and English, kept apart: one's filler may be a word in the other."""
    return {_patterns(current()), _patterns(ENGLISH)}


@cache
def _patterns(language: Language) -> Patterns:
    with speaking(language):
        return Patterns()


def _listed(*lists: Lazy) -> set[str]:
    both = (f"{each},{each.english}" for each in lists)
    return {entry.strip() for entry in caseless(",".join(both)).split(",")}
