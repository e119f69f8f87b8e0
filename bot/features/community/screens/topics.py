"""The Community Garden's pages of /rules. Every number comes from the engine."""

from collections.abc import Sequence

from bot.features.community.screens import words
from bot.features.learning.rules.library import Book
from bot.kit.everyday import BASICS, WINNING, listed
from bot.kit.game import Topic
from bot.kit.text import joined, lines
from bot.runtime.language import tr, tr_as
from engine.community import garden as g
from engine.community import rolls
from engine.community.plant import PLACEABLE


def _odds(outcome: rolls.Outcome) -> str:
    first, weight = rolls.FACES.index(outcome) + 1, rolls.TABLE[outcome]
    faces = f"{first}–{first + weight - 1}" if weight > 1 else first
    if outcome.feature is None:
        return f"- `{faces}` {tr('Roll twice more')}"
    result = words.pictured(outcome.feature)
    if outcome.again:
        result = tr("{feature} and roll again", feature=result)
    return f"- `{faces}` {result}"


def book() -> Book:
    # Translators: What a question to /rules may call this game, with commas between.
    called = tr("community garden, community plant, community, shared plant, server plant")
    return Book("community-garden", words.TITLE, _topics(), called=called)


def _topics() -> Sequence[Topic]:
    return (
        Topic(
            f"🌳 {tr('How to play')}",
            lines(
                tr(
                    "Everyone here looks after the same plant, day by day. Nobody wins, and all is"
                    " shared."
                ),
                "- " + tr("**Care** once a day, for Growth Points."),
                "- " + tr("**Grow** spends them, and rolls a new feature into the pile."),
                "- " + tr("**Place** a feature from the pile wherever you like it best."),
                tr(
                    "`/community show` has a button for whatever can be done now. Days begin at"
                    " 00:00 UTC."
                ),
                "-# " + tr("A game of the Infinite Nomic community."),
            ),
            everyday=listed(BASICS, WINNING),
        ),
        Topic(
            f"💧 {tr('Caring')}",
            lines(
                tr(
                    "Once a day, `/community care` rolls a die for each Era and adds the total to"
                    " the plant's Growth Points. A die has {sides} sides, and one more for each"
                    " Fruit on the plant. You may choose a single die, or to leave the Fruit out.",
                    sides=g.CARE_SIDES,
                ),
                tr(
                    "Any kind of care counts. In the plant's home channel, mention me and say what"
                    " you do: water it, sing to it, admire it."
                ),
            ),
            everyday=tr_as(
                "everyday words",
                "water, daily, every day, how often, reset, cooldown, earn Growth Points, dice,"
                " feed, look after",
            ),
        ),
        Topic(
            f"🎲 {tr('Growing')}",
            lines(
                tr(
                    "Growing costs {costs} Growth Points in Eras 1 to 4. The day's first growth"
                    " rolls a d{sides} for the pile; a second yields nothing. Each member may"
                    " **{button}** like that once a day.",
                    costs=joined(g.growth_cost(era) for era in range(1, 5)),
                    sides=len(rolls.FACES),
                    button=tr("Spend anyway"),
                ),
                *map(_odds, rolls.TABLE),
            ),
            everyday=tr_as(
                "everyday words",
                "odds, chance, probability, roll, cost to grow, spend points, new feature",
            ),
        ),
        Topic(
            f"🌿 {tr('Placing features')}",
            lines(
                tr(
                    "A cell is (x, y): across from the Stem, and up from the ground. Nothing goes"
                    " at y = 0 or below, and only Stems at x = 0. Diagonals count as next to."
                ),
                *(f"- {words.EMOJI[feature]} {words.rule(feature)}" for feature in PLACEABLE),
                tr(
                    "Whatever is cut off from the foot of the Stem drops straight down, as far as"
                    " there is room."
                ),
            ),
            everyday=tr_as(
                "everyday words",
                "put, where, coordinates, position, grid, leaf, leaves, branch, bud, flower,"
                " fruit, stem, fall, gravity",
            ),
        ),
        Topic(
            f"🐞 {tr('Bugs and fertilizer')}",
            lines(
                tr(
                    "While the pile holds a Bug, nothing else may be placed. It holds {most} at"
                    " most, and one with nothing to replace leaves when you try to place it.",
                    most=g.MOST_BUGS,
                ),
                tr(
                    "Removing a Bug from the plant costs {cost} Growth Points, empties its cell"
                    " and makes a bag of fertilizer. Think twice: Fruit needs a Bug next to its"
                    " Flower.",
                    cost=g.BUG_COST,
                ),
                tr(
                    "Fertilizing takes {bags} bags, plus one for each Era. The day's first is a"
                    " Growth Spurt: {rolls} rolls for the pile.",
                    bags=g.SPURT_BAGS,
                    rolls=g.SPURT_ROLLS,
                ),
            ),
            everyday=tr_as(
                "everyday words",
                "insect, pest, ladybird, remove a Bug, fertiliser, fertilize, bags, Growth Spurt",
            ),
        ),
        Topic(
            f"✂️ {tr('Pruning')}",
            tr(
                "Cut a Branch back for {cost} Growth Points, and it becomes a Prune Split. Be the"
                " first to put a Branch beside that, and you get to add another there for nothing."
                " A Split is not a Branch, so the first one needs a Branch or Stem beside it too.",
                cost=g.PRUNE_COST,
            ),
            everyday=tr_as(
                "everyday words", "cut, trim, chop, snip, remove a Branch, split, free Branch"
            ),
        ),
        Topic(
            f"⏳ {tr('Eras')}",
            tr(
                "`/community era` proposes the next Era, or agrees to it. Once {quorum} people"
                " agree (`/settings` can lower that), anyone may begin it for {cost} Growth Points"
                " times the current Era. It brings a Growth Spurt without bags, and one more die"
                " for every care.",
                quorum=g.ERA_QUORUM,
                cost=g.ERA_COST,
            ),
            everyday=tr_as(
                "everyday words", "next Era, age, level up, advance, vote, agree, stage"
            ),
        ),
        Topic(
            f"🔥 {tr('Streaks and history')}",
            tr(
                "Your streak is the number of days running on which you have cared. Miss a day,"
                " from 00:00 UTC to the next, and it starts again. It earns nothing but pride."
                " `/community history` lists who has cared, and shows a time-lapse of the plant."
            ),
            everyday=tr_as(
                "everyday words",
                "days in a row, missed a day, timelapse, animation, gif, top carers, contributed",
            ),
        ),
    )
