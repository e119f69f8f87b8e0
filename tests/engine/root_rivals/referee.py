"""The rules again, as plainly as they can be put and sharing no code, to check the engine by."""

from dataclasses import dataclass
from itertools import combinations, product

BASE = {"bamboo": 1, "rose": 7, "oak": 10}
WEEKLY = {"bamboo": 2, "rose": 1, "oak": 0}
CRAFTED = {"fertilizer", "greenhouse", "fence", "spade"}
MATERIALS = CRAFTED | {"compost", "graft", "mulch"}


@dataclass
class Bed:
    plant: str = ""
    growth: int = 0
    fertilized: tuple = ()  # the Week of each stack
    glass: bool = False
    mulched: bool = False
    soil: int = 0

    def feed(self, growth):
        self.growth += growth if self.plant else 0

    def clear(self, soil):
        self.plant, self.growth, self.fertilized, self.soil = "", 0, (), soil


class Referee:
    def __init__(self, workbench):
        self.workbench, self.benched = workbench, [[] for _ in range(4)]
        self.gardens = [{number: Bed() for number in "123"} for _ in range(4)]
        self.fenced = set()
        self.week, self.gardener = 1, 0

    def scores(self):
        return [
            sum(bed.growth for bed in garden.values()) + 3 * (_kinds(garden) == set(BASE))
            for garden in self.gardens
        ]

    def legal(self, hand):
        moves, benched = self._printed(hand), self.benched[self.gardener]
        crafts = [move.split()[1:] for move in moves if move.startswith("craft")]
        for card, a, b in crafts if self.workbench and len(benched) < 2 and self.week < 7 else ():
            plays = (play for play in self._printed([card]) if play.startswith(card))
            if card not in benched and "graft" not in (a, b):
                moves |= {play.replace(card, f"workbench {card} {a} {b}") for play in plays}
        return moves

    def _printed(self, hand):
        mine = self.gardens[self.gardener]
        moves = {"tend"}
        for card, (n, bed) in product(hand, mine.items()):
            allowed = {
                f"plant {card} {n}": card in BASE and not bed.plant,
                f"scion {card} {n}": card.startswith(f"{bed.plant}+"),
                f"compost {n}": card == "compost" and bed.plant,
                f"mulch {n}": card == "mulch" and bed.plant and not bed.mulched,
                f"fertilizer {n}": card == "fertilizer" and not bed.fertilized,
                f"greenhouse {n}": card == "greenhouse" and not bed.glass,
                "fence": card == "fence" and self.gardener not in self.fenced,
            }
            moves |= {move for move, yes in allowed.items() if yes}
            if card == "graft" and bed.plant:
                moves |= {f"graft {n} {m}" for m in mine if m != n and mine[m].plant == bed.plant}
        for victim, garden in enumerate(self.gardens):
            if "spade" in hand and victim not in {self.gardener, *self.fenced}:
                moves |= {
                    f"spade {victim + 1} {n}"
                    for n, bed in garden.items()
                    if _loot(bed) and not bed.glass and len(_kinds(garden)) > 1
                }
        for a, b in combinations(sorted(hand), 2) if self.week < 8 else ():
            recipes = CRAFTED - {"spade"} if {a, b} <= MATERIALS else set()
            recipes |= {"spade"} if {a, b} & CRAFTED else set()
            moves |= {f"craft {recipe} {a} {b}" for recipe in recipes}
        return moves

    def play(self, move):
        """Make a move, and return the cards that it brings into the Season."""
        mine, made = self.gardens[self.gardener], []
        at_once = move.startswith("workbench")
        if at_once:
            _, card, _, _, *target = move.split()
            move, made = " ".join([card, *target]), [card]
            self.benched[self.gardener].append(card)
        match move.split():
            case ["tend" | "fence"]:
                self.fenced |= {self.gardener} if move == "fence" else set()
                for bed in mine.values():
                    bed.feed(2 if move == "fence" else 1)
            case ["craft", card, _, _]:
                made = [card]
            case ["plant", plant, n]:
                mine[n].plant, mine[n].growth, mine[n].soil = plant, BASE[plant] + mine[n].soil, 0
            case ["compost", n]:
                mine[n].clear(soil=9)
            case ["graft", n, into]:
                mine[into].feed(mine[n].growth)
                mine[into].fertilized += mine[n].fertilized
                mine[n].clear(soil=0)
            case ["mulch", n]:
                mine[n].feed(4)
                mine[n].mulched = True
            case ["fertilizer", n]:
                mine[n].fertilized = (self.week,)
            case ["greenhouse", n]:
                mine[n].feed(2)
                mine[n].glass = True
            case ["spade", victim, n]:
                bed = self.gardens[int(victim) - 1][n]
                made += [f"{bed.plant}+{_loot(bed)}"]
                if at_once and (twins := [own for own in mine.values() if own.plant == bed.plant]):
                    max(twins, key=lambda own: own.growth).feed(_loot(bed))
                bed.feed(-_loot(bed))
            case ["scion", card, n]:
                mine[n].feed(int(card[-1]))
        self.gardener = (self.gardener + 1) % 4
        if not self.gardener:
            for bed in (bed for garden in self.gardens for bed in garden.values() if bed.plant):
                released = sum(week < self.week for week in bed.fertilized)
                bed.feed(WEEKLY[bed.plant] + bed.glass + 2 * released)
            self.week += 1
        return made


def _kinds(garden):
    return {bed.plant for bed in garden.values()}


def _loot(bed):
    return min(8, bed.growth - BASE[bed.plant]) if bed.plant else 0
