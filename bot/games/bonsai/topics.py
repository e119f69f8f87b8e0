"""The pages of /rules: how to play, the ready decks, every card, and later additions."""

from bot.games.bonsai import card_text, words
from bot.games.bonsai.decklists import EXAMPLES, listing
from bot.games.bonsai.names import card_name, deck_name, deck_plan, element_name
from bot.kit.everyday import BASICS, FIRST, PASSING, TIES, VARIATIONS, WINNING, listed
from bot.kit.game import Topic
from bot.kit.text import joined, lines
from bot.runtime.language import tr, tr_n
from data.bonsai.cards import CARDS, DECKS, LIMITS
from data.bonsai.vocabulary import Element
from engine.bonsai.board import ALWAYS_DRAWS_BELOW, FULL_HAND, GOAL, MOST_GARDENS
from engine.bonsai.match import MOST_ARMINGS, MOST_UNDOS
from engine.bonsai.piles import TOO_BIG_ABOVE


def topics() -> tuple[Topic, ...]:
    elements = joined(map(element_name, Element))
    return (
        Topic(
            tr("🌳 How to play"),
            lines(
                tr("Race to **{goal} points** by growing balanced Trees. On your Turn:", goal=GOAL),
                tr(
                    "1. **Plant** one Tree. It starts with uneven piles, such as 2 Fire and 1"
                    " Water."
                ),
                tr("2. **Sacrifice** cards. Each puts one counter in your pool."),
                tr(
                    "3. **Score**: counters from your pool make the piles equal, and every"
                    " counter on the Tree is a point. Piles of {most} are the most.",
                    most=TOO_BIG_ABOVE,
                ),
                tr(
                    "4. **{end}**, and draw back up to {cards}.",
                    cards=FULL_HAND,
                    end=tr("End Turn"),
                )
                + "\n",
                tr(
                    "Sacrifice freely: your pool is kept, and your hand refills. Ornaments, Tools"
                    " and Events often beat one counter, and you may play any number. **{undo}**"
                    " takes back a slip.",
                    undo=tr("Undo"),
                ),
            ),
            everyday=BASICS,
        ),
        Topic(
            tr("🔥 Elements and the pool"),
            lines(
                tr(
                    "The elements are {elements}. A sacrificed card gives one counter of an"
                    " element that it shows, and comes back when your deck runs out.",
                    elements=elements,
                ),
                tr(
                    "Your pool is public, and kept between Turns. It pays cards' costs, and feeds"
                    " piles that your Trees and Ornaments already have."
                ),
            ),
            # Translators: What people might ask for this page, with commas between. It is
            # searched and never shown, so give the words that your players would use.
            everyday=tr(
                "pool, get fire, water, earth, iron, wood, counters, mana, energy, resources,"
                " sacrifice, discard, pay, cost, afford, colours, colors, carry over"
            ),
        ),
        Topic(
            tr("⚖️ Balance and presenting"),
            lines(
                tr(
                    "A Tree is balanced when all its piles are equal. It is then presented at"
                    " once, whoever caused it: its counters become points, and it leaves the game."
                ),
                tr(
                    "One move may add many counters, so a Tree need not stop at the first size"
                    " that balances."
                ),
                tr(
                    "A card that adds an element starts a new pile if need be, unless it needs a"
                    " Tree that has it. Removing never takes a pile's last counter. Of equal"
                    " piles, the largest or smallest is the first of {elements}.",
                    elements=elements,
                ),
            ),
            everyday=tr(
                "pile, score a Tree, scoring, points, even, equal piles, finish, complete, harvest"
            ),
        ),
        Topic(
            tr("🪓 Too big"),
            lines(
                tr(
                    "A Tree with a pile over {most} is too big. Balanced like that, it leaves and"
                    " scores nothing.",
                    most=TOO_BIG_ABOVE,
                ),
                tr(
                    "On your Turn you may uproot it, keeping one counter of that element. Or"
                    " prune it back with a card."
                ),
            ),
            everyday=tr(
                "overgrown, oversized, too many counters, uproot, remove a Tree, limit,"
                " maximum, scored nothing, zero"
            ),
        ),
        Topic(
            tr("🏮 Ornaments, Tools and Events"),
            lines(
                tr(
                    "An **Ornament** stays in your garden and never scores its counters. Some"
                    " work only while balanced: even them up with counters from your pool."
                ),
                tr(
                    "A **Tool** or an **Event** acts at once and leaves the game. One that would"
                    " change nothing can't be played."
                ),
            ),
            everyday=tr(
                "can't play this card, card types, kinds of card, difference, spell,"
                " permanent, decoration"
            ),
        ),
        Topic(
            tr("⚡ Arming"),
            lines(
                tr(
                    "To act on a rival's Turn, **arm** a Tool, an Event or a counter move. You"
                    " can arm and disarm at any time, and nobody sees it."
                ),
                tr(
                    "A card that says “play right after” fires at that moment. Anything else"
                    " fires when a rival's Turn ends. It must be legal and paid for by then; until"
                    " it is, it waits."
                ),
                tr(
                    "Several fire in turn order. Nothing fires on your own Turn: there you are"
                    " asked instead, until you end it. AI rivals play at once, so against them arm"
                    " before you end your Turn."
                ),
                tr(
                    "You can arm {armings} times a round. A play lapses if it loses its card or"
                    " its target.",
                    armings=MOST_ARMINGS,
                ),
            ),
            everyday=tr(
                "armed, react, reaction, instant, interrupt, respond, trap, trigger, go off,"
                " out of turn, opponent's turn, someone else's turn, any time"
            ),
        ),
        Topic(
            tr("🎴 Drawing and undoing"),
            lines(
                tr(
                    "At your Turn's end, draw until your hand and your Trees make {cards}. With"
                    " fewer than {few} cards in hand, you draw at least one.",
                    cards=FULL_HAND,
                    few=ALWAYS_DRAWS_BELOW,
                ),
                tr("The first player is drawn by lot. Earlier seats start with fewer cards."),
                *(
                    tr_n(
                        "- With {count} player: {hands}",
                        "- With {count} players: {hands}",
                        players,
                        hands=joined(hands),
                    )
                    for players, hands in LIMITS.opening_hands.items()
                ),
                tr(
                    "**{undo}** goes back up to {undos} moves within your Turn, but never past a"
                    " draw or a reaction.",
                    undos=MOST_UNDOS,
                    undo=tr("Undo"),
                ),
            ),
            everyday=listed(
                FIRST,
                tr(
                    "take back, mistake, misclick, oops, revert, hand size, hand limit, new"
                    " cards, starting hand"
                ),
            ),
        ),
        Topic(
            tr("🏆 Winning and options"),
            lines(
                tr(
                    "The first to {goal} wins at once. If several get there together, the highest"
                    " wins and equals share. After {rounds} rounds, or when nobody has a Tree"
                    " left, the highest score wins.",
                    goal=GOAL,
                    rounds=LIMITS.rounds,
                ),
                tr("**Timed:** no race; the highest score after a set number of rounds wins."),
                tr(
                    "**Gardens:** up to {gardens} each. “Your garden” is the one that a card is"
                    " in or is played on. Moving a Tree cuts its largest pile to 1; if that"
                    " balances it, it dies.",
                    gardens=MOST_GARDENS,
                ),
            ),
            everyday=listed(
                WINNING,
                TIES,
                VARIATIONS,
                tr("points to win, many rounds, gardens, move a Tree, Tree died"),
            ),
        ),
        Topic(
            tr("🗂️ Your own decks"),
            lines(
                tr(
                    "A deck has {size} cards, with at most {copies} copies of one. You choose"
                    " yours at the start of your first Turn.",
                    size=LIMITS.deck_size,
                    copies=LIMITS.copies,
                ),
                tr(
                    "`/deck save` takes a pasted list, with lines such as “3 {card}”. `/deck"
                    " show` gives any ready deck as a list to start from.",
                    card=card_name(EXAMPLES[0]),
                ),
            ),
            everyday=tr(
                "best deck, pick a deck, custom deck, build a deck, deckbuilding, make a"
                " deck, import, paste, edit, copies, deck size, choose a deck"
            ),
        ),
        *map(_deck, DECKS),
        *map(_card, CARDS),
        Topic(
            tr("🌱 Planting Trees"),
            tr(
                "You may plant one Tree a Turn, and any number of Ornaments. A Tree starts"
                " with the uneven piles on its card. Each Tree that you have growing takes the"
                " place of a card when you draw back up to {cards}. You never have to play"
                " anything: you may just end your Turn.",
                cards=FULL_HAND,
            ),
            everyday=listed(
                PASSING,
                tr("end my turn, play a Tree, many Trees, second Tree, two Trees, per turn"),
            ),
        ),
    )


def _deck(key: str) -> Topic:
    title = tr("{deck} deck", deck=deck_name(key))
    body = lines(deck_plan(key), listing(DECKS[key].cards))
    return Topic(f"{DECKS[key].emoji} {title}", body, tr("ready deck, starter, premade"))


def _card(key: str) -> Topic:
    """It is found by its English name in every language."""
    card, name = CARDS[key], card_name(key)
    title = f"{words.KIND_EMOJI[card.kind]} {name}"
    return Topic(title, card_text.face(card), "" if name == card.name else card.name)
