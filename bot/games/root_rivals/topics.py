"""Root Rivals' pages of /rules. Every number comes from the engine."""

from bot.games.root_rivals import words
from bot.kit import buttons
from bot.kit.everyday import BASICS, PASSING, PICTURE, TIES, WINNING
from bot.kit.game import Topic
from bot.kit.text import joined, lines, ordinal
from bot.runtime.language import tr, tr_as
from engine.root_rivals import cards as c
from engine.root_rivals import personalities, stakes
from engine.root_rivals.garden import Plot
from engine.root_rivals.personalities import Personality

_TIE = stakes.payouts([9, 5, 5, 0])


def topics() -> list[Topic]:
    """Posted buttons hold a page's number, so the order is fixed and a new page goes last."""
    return [
        *_basics(),
        *_plants_and_items(),
        *_crafted_cards(),
        *_season(),
        *_rivals(),
        *_background(),
        *_common_questions(),
        _workbench(),
    ]


def _basics() -> list[Topic]:
    return [
        Topic(
            f"🌱 {tr('How to play')}",
            lines(
                tr(
                    "Have the best garden after {weeks} Weeks. You have {cards} cards and {plots}"
                    " plots, and do one thing each Week:\n"
                    "- **Garden:** play a card.\n"
                    "- **Craft:** turn two cards into a stronger one.\n"
                    "- **Tend:** +{growth} to each plant, and a new hand.",
                    weeks=c.WEEKS,
                    cards=c.HAND_SIZE,
                    plots=c.PLOTS,
                    growth=c.TEND_GROWTH,
                ),
                tr(
                    "Plants grow when each Week ends. At Harvest Day you score their Growth, and"
                    " {bonus} more for having all three kinds. The best scores win gold, and you"
                    " sow again until someone's purse runs dry.",
                    bonus=c.BIODIVERSITY,
                ),
                _note(tr("A good start: fill your plots early, with Bamboo first if you have it.")),
            ),
            BASICS,
        ),
        Topic(
            f"🖼️ {tr('Reading the picture')}",
            lines(
                tr(
                    "**On a name plate**\n"
                    "- Numbered shape: place in the turn order\n"
                    "- Gold, with an arrow: whose Turn it is\n"
                    "- Large number: score; under it, gold and trophies\n"
                    "- Shield: Monoculture\n"
                    "- Three rounds, +{bonus}: Biodiversity",
                    bonus=c.BIODIVERSITY,
                ),
                tr(
                    "**In a garden**\n"
                    "- Number on a bed: the plant's Growth\n"
                    "- Glass house: Greenhouse\n"
                    "- Woven hurdle: Fence\n"
                    "- Sack: Fertilizer, with ×2 if stacked\n"
                    "- Fallen leaves: already Mulched\n"
                    "- Dark mound and worm, +{growth}: Enriched Soil\n"
                    "- Tag in the sky: the latest move; a dark red one is a Spade's theft",
                    growth=c.ENRICHED_SOIL,
                ),
                _note(
                    tr(
                        "**{details}** on the table says it all in words.",
                        details=buttons.DETAILS.label,
                    )
                ),
            ),
            PICTURE,
        ),
        Topic(
            # Translators: One of the three things to do in a Turn: playing a card.
            f"🌱 {tr_as('action', 'Garden')}",
            tr(
                "Play one card from your hand, then draw. A card with nothing to act on can't be"
                " played, and there is no passing: when nothing fits, Tend."
            ),
            # Translators: Each message in this context is searched and never shown. It lists what
            # people who want a page of /rules might type, with commas between.
            tr_as(
                "everyday words",
                "play a card, use a card, place a plant, put down, lay, sow a seed, planting",
            ),
        ),
        Topic(
            f"{words.CRAFT_EMOJI} {words.CRAFT}",
            lines(
                tr(
                    "Spend your Turn and two cards to put one of these in your hand, for a later"
                    " Turn: {cards}. Any two Items or crafted cards will do, except for a Spade,"
                    " which takes a crafted card and any other card. Once played, a crafted card"
                    " joins the deck, where anyone may draw it. Week {week} is the last chance to"
                    " Craft.",
                    cards=joined(map(words.title, c.CRAFTED), "or"),
                    week=c.LAST_CRAFT_WEEK,
                ),
                _note(tr("At a table with the Workbench, you may play the new card at once.")),
            ),
            tr_as(
                "everyday words",
                "make, build, create, combine cards, two items, recipe, ingredients, upgrade,"
                " forge",
            ),
        ),
        Topic(
            f"{words.TEND_EMOJI} {words.TEND}",
            tr(
                "Each of your plants gains {growth}, Oaks too. Then you swap your whole hand for"
                " {cards} new cards. You may always Tend, even with nothing planted.",
                growth=c.TEND_GROWTH,
                cards=c.HAND_SIZE,
            ),
            tr_as(
                "everyday words",
                "more cards, redraw, mulligan, new cards, new hand, bad hand, refresh, swap my"
                " hand, water",
            ),
        ),
    ]


def _plants_and_items() -> list[Topic]:
    return [
        _plant(
            c.BAMBOO,
            tr("The best plant early, and the worst late."),
            tr_as("everyday words", "fast plant, cane"),
        ),
        _plant(c.ROSE, tr("Decent in any Week."), tr_as("everyday words", "flower, bush")),
        _plant(
            c.OAK,
            tr("Cards, Tending, Greenhouses and Fertilizer still add to it."),
            tr_as("everyday words", "tree, not growing"),
        ),
        _item(
            c.COMPOST,
            tr(
                "Dig up one of your plants, losing its Growth and its Fertilizer. The plot is left"
                " with Enriched Soil, which starts its next plant {growth} higher: an Oak at {oak}."
                " A Greenhouse stays.",
                growth=c.ENRICHED_SOIL,
                oak=c.BASE[c.OAK] + c.ENRICHED_SOIL,
            ),
            tr_as(
                "everyday words",
                "remove a plant, rid, destroy, kill, dig up, clear a plot, replace a plant, uproot",
            ),
        ),
        _item(
            c.GRAFT,
            tr(
                "Move one of your plants into another of its kind. Their Growth adds up, so Roses"
                " at 9 and 11 make one at 20, and the plot you moved from is open again. Fertilizer"
                " travels with the plant and stacks. Greenhouses stay put, so graft into one, not"
                " out of it."
            ),
            tr_as(
                "everyday words",
                "merge, join, fuse, combine plants, two plants together, free a plot",
            ),
        ),
        _item(
            c.MULCH,
            tr(
                "One of your plants gains {growth} at once. Each plot takes Mulch once a Season,"
                " even if you replant it.",
                growth=c.MULCH_GROWTH,
            ),
            tr_as("everyday words", "leaves, instant boost, twice"),
        ),
    ]


def _crafted_cards() -> list[Topic]:
    return [
        _crafted(
            c.FERTILIZER,
            tr(
                "A plot's plant gains {weekly} more each Week, beginning with the Week after this"
                " one. In an empty plot it waits for a plant. A plot takes only one, though a Graft"
                " can bring two together. Compost destroys it; a Spade can't take it.",
                weekly=c.FERTILIZER_WEEKLY,
            ),
            tr_as("everyday words", "fertiliser, manure, poo, feed, sack, grow faster, stack"),
        ),
        _crafted(
            c.GREENHOUSE,
            tr(
                "The plot's plant gains {growth} now. From this Week on, whatever grows there gains"
                " {weekly} more a Week, safe from Spades. One to a plot.",
                growth=c.GREENHOUSE_GROWTH,
                weekly=c.GREENHOUSE_WEEKLY,
            ),
            tr_as("everyday words", "glasshouse, protect one plant, shelter"),
        ),
        _crafted(
            c.FENCE,
            tr(
                "Each plant you have gains {growth} now, and your whole garden is safe from Spades"
                " until Harvest Day. One to a garden.",
                growth=c.FENCE_GROWTH,
            ),
            tr_as(
                "everyday words",
                "protect, defend, defence, defense, block, stop thieves, stop stealing, prevent"
                " theft, wall",
            ),
        ),
        Topic(
            words.card_text(c.SPADE),
            lines(
                tr(
                    "Cut up to {growth} Growth from a rival's plant, and take it into your hand as"
                    " a Scion. The plant never falls below where its kind starts, so an Oak at"
                    " {oak} has nothing to give. Fences, Greenhouses and Monocultures stop it.",
                    growth=c.SPADE_LIMIT,
                    oak=c.BASE[c.OAK],
                ),
                _note(tr("Crafted from a crafted card and any other card.")),
                _scion_at_workbench(),
            ),
            tr_as(
                "everyday words",
                "plant shrank, shrink, lost Growth, steal, stole, rob, thief, theft, attack,"
                " sabotage, hurt another player, shovel, poach",
            ),
        ),
        Topic(
            f"{words.SCION_EMOJI} {tr_as('card', 'Scion')}",
            lines(
                tr(
                    "What a Spade cuts off; it can't be crafted. Play a Rose Scion +5 on a Rose of"
                    " yours and it gains 5. Unplayed, it scores nothing. Once played it joins the"
                    " deck, where anyone may draw it."
                ),
                _scion_at_workbench(),
            ),
            tr_as("everyday words", "cutting, stolen growth, loot, scissors"),
        ),
    ]


def _season() -> list[Topic]:
    prizes = (
        # Translators: One of a list of prizes: "13 for 1st".
        tr("{prize} for {place}", prize=prize, place=ordinal(place))
        for place, prize in enumerate(stakes.PRIZES, 1)
    )
    return [
        Topic(
            f"📅 {tr('Weeks and Growth')}",
            tr(
                "Each of the {gardeners} gardeners takes a Turn, and then the Week ends and every"
                " plant grows, even one planted that Week. Week {week} brings its growth too, and"
                " there is no upper limit. The first Season's turn order is drawn by lot; after"
                " that, whoever went first goes last.",
                gardeners=c.GARDENERS,
                week=c.WEEKS,
            ),
            tr_as(
                "everyday words",
                "many rounds, many turns, game length, how long is a game, turn order, goes first,"
                " starts, maximum growth",
            ),
        ),
        Topic(
            f"🌾 {tr('Harvest Day')}",
            tr(
                "After Week {week}, add up your plants' Growth, and {bonus} more for Biodiversity."
                " Cards in hand and bare soil score nothing. Places pay gold, and the winner takes"
                " a trophy. Sow again, and only gold and trophies come with you.",
                week=c.WEEKS,
                bonus=c.BIODIVERSITY,
            ),
            tr_as(
                "everyday words",
                "see the score, score, scoring, points, count, add up, total, final, end of the"
                " Season, leftover",
            ),
        ),
        Topic(
            f"🛡️ {tr('Monoculture')}",
            tr(
                "While all {plots} of your plots hold the same kind of plant, no Spade can touch"
                " them. It adds no points, and a Graft or a Compost ends it.",
                plots=c.PLOTS,
            ),
            tr_as("everyday words", "all the same, same plant, three of a kind, identical, shield"),
        ),
        Topic(
            f"🦋 {tr('Biodiversity')}",
            tr(
                "A garden with a Bamboo, a Rose and an Oak scores {bonus} more. The live score"
                " counts it whenever it holds; what matters is that it holds at Harvest Day.",
                bonus=c.BIODIVERSITY,
            ),
            tr_as("everyday words", "one of each, all different, variety, set bonus, diversity"),
        ),
        Topic(
            f"🎴 {tr('The deck')}",
            tr(
                "Each Season starts from the same {total} cards: {cards}. You are dealt {plants}"
                " Plants and {items} Items; each Turn ends by refilling your hand. Discards are"
                " shuffled in when a Week ends, or sooner if the deck runs out.",
                total=sum(c.COPIES.values()),
                cards=joined(f"{words.title(card)} ×{count}" for card, count in c.COPIES.items()),
                plants=c.OPENING_PLANTS,
                items=c.OPENING_ITEMS,
            ),
            tr_as(
                "everyday words",
                "many cards, card list, draw, hand size, discard pile, reshuffle, copies,"
                " starting hand",
            ),
        ),
        Topic(
            f"🪙 {tr('Stakes and gold')}",
            lines(
                tr(
                    "You bring {purse} GP, unless your server says otherwise. The house keeps"
                    " {cut}, once, and each Season costs an ante of {ante}.",
                    purse=stakes.STARTING_PURSE,
                    cut=stakes.HOUSE_CUT,
                    ante=stakes.ANTE,
                ),
                tr(
                    "Harvest Day pays {prizes}, and every gardener in first place gets a trophy."
                    " Those who tie share their places' prizes, with spare coins to whoever played"
                    " first: two tied for 2nd get {more} and {less}.",
                    prizes=joined(prizes),
                    more=_TIE[1],
                    less=_TIE[2],
                ),
                tr(
                    "With under {ante} GP you are out. Your chair is kept for the length of a Turn,"
                    " so that you can buy in again, and then anyone may take it. A buy-in is a"
                    " fresh purse and no trophies. When the Match ends, the richest purse wins, and"
                    " trophies break a tie.",
                    ante=stakes.ANTE,
                ),
                _note(
                    tr("Gold is play money. It can't be bought, sold or taken out of its Match.")
                ),
            ),
            tr_as(
                "everyday words",
                "ante, purse, GP, money, coins, cash, currency, earn gold, bet, gambling, payout,"
                " prize, broke, bankrupt, run out of gold, eliminated, knocked out, buy in",
            ),
        ),
    ]


def _rivals() -> list[Topic]:
    peaceful = tr("It crafts no Spades, but will play one that it draws.")
    return [
        Topic(
            f"🌿 {tr('Rivals')}",
            tr(
                "AI gardeners fill the empty chairs, each with a different personality:"
                " {personalities}. They see only what you would in their place. After {seasons}"
                " Seasons running without a trophy, one may change its ways, most often to Raider,"
                " or to Guardian if a Raider is already there. `/sow level:` sets how well they"
                " play: Easy, Normal or Master.",
                personalities=joined(map(words.personality_text, Personality)),
                seasons=personalities.LOSING_STREAK,
            ),
            tr_as("everyday words", "bot personality, opponents, characters, play style"),
        ),
        _personality(Personality.CULTIVATOR, peaceful, tr_as("everyday words", "peaceful rival")),
        _personality(Personality.GUARDIAN, peaceful, tr_as("everyday words", "defensive rival")),
        _personality(
            Personality.PURIST,
            tr("It likes three of a kind, or else one of each."),
            tr_as("everyday words", "collector rival"),
        ),
        _personality(
            Personality.RAIDER,
            tr("No other rival makes Spades, and it grows bolder late on."),
            tr_as("everyday words", "aggressive rival"),
        ),
    ]


def _background() -> list[Topic]:
    return [
        Topic(
            f"🔒 {tr('The shuffle')}",
            tr(
                "Every deal and draw follows from a secret seed, fixed before the Season starts."
                " The table publishes that seed's hash from the start, and the seed at Harvest Day."
                " `/export` the Season and give it to `root-rivals replay`, which checks each card"
                " against the seed. If the hash is the one you saw, no card was changed after the"
                " deal."
            ),
            tr_as(
                "everyday words",
                "random, luck, fair, unfair, rigged, cheat, RNG, verify, proof, code",
            ),
        ),
        Topic(
            tr("📜 Eephil's Sixteen"),
            tr(
                "Eephil taught that life can only be grown, and that all else may be crafted. Her"
                " sixteen Elements gave the deck its sixteen Plants and sixteen Items, and each has"
                " its echo at the table. You can play without a word of it.\n"
                "**🔥 Fire**, Will: you plant. Its kin are Lava, Transformation (the Graft);"
                " Lightning, Inspiration (Bamboo); and Steam, Pressure (the ante).\n"
                "**⛰️ Earth**, Permanence: nothing withers. Its kin are Soil, Growth (each Week's"
                " end); Ash, Imprint (Enriched Soil); and Salt, Preservation (the Fence).\n"
                "**🌬️ Air**, Freedom: you Tend. Its kin are Smoke, Transcendence (Biodiversity);"
                " Dust, Impermanence (discards and Mulch); and Mist, Quickening (Fertilizer).\n"
                "**🌊 Water**, Change: the Spade. Its kin are Acid, Unmaking (Compost); Clay,"
                " Potential (the Greenhouse); and Ice, Stillness (the Oak)."
            ),
            tr_as("everyday words", "lore, story, background, myth, goddess, flavour, flavor"),
        ),
    ]


def _common_questions() -> list[Topic]:
    return [
        Topic(
            f"🏆 {tr('Winning')}",
            tr(
                "The highest score after Week {week} wins the **Season**, with {prize} GP and a"
                " trophy. Your score is your plants' Growth, and {bonus} more if you have a Bamboo,"
                " a Rose and an Oak.\n"
                "A **Match** is as many Seasons as you like. When it ends the richest purse wins,"
                " and trophies break a tie.",
                week=c.WEEKS,
                prize=stakes.PRIZES[0],
                bonus=c.BIODIVERSITY,
            ),
            f"{WINNING}, {tr_as('everyday', 'trophy, champion')}",
        ),
        Topic(
            f"🤝 {tr('Ties')}",
            tr(
                "Gardeners with the same score share their places' prizes, with spare coins to"
                " whoever played first: two tied for 2nd get {more} and {less} GP. Everyone tied"
                " for first gets a trophy.\n"
                "At the end of a Match, equal purses are parted by trophies. If those are equal"
                " too, the win is shared.",
                more=_TIE[1],
                less=_TIE[2],
            ),
            TIES,
        ),
        Topic(
            f"🪱 {tr('Enriched Soil')}",
            tr(
                "What Compost leaves in a plot. The next plant there starts {growth} higher, which"
                " uses it up: a Bamboo at {bamboo}, a Rose at {rose} or an Oak at {oak}. Left"
                " empty, it scores nothing.",
                growth=c.ENRICHED_SOIL,
                bamboo=c.BASE[c.BAMBOO] + c.ENRICHED_SOIL,
                rose=c.BASE[c.ROSE] + c.ENRICHED_SOIL,
                oak=c.BASE[c.OAK] + c.ENRICHED_SOIL,
            ),
            tr_as("everyday words", "rich earth, dirt, mound, worm"),
        ),
        Topic(
            f"⏭️ {tr('Passing')}",
            tr(
                "You can't pass, and you can't just discard a card. But you can always **Tend**,"
                " even with nothing planted: your plants gain {growth} each, and you get a new"
                " hand.",
                growth=c.TEND_GROWTH,
            ),
            f"{PASSING}, {tr_as('everyday', 'discard, throw away')}",
        ),
        Topic(
            f"🧠 {tr('Playing well')}",
            tr(
                "- Fill your plots early. Bamboo pays most in the first Weeks, and Oak in the"
                " last.\n"
                "- Without the Workbench a Craft takes two Turns, one to make and one to play, so"
                " make it early or not at all.\n"
                "- Compost a young plant, never a grown one, and only with another in hand.\n"
                "- One of each kind is worth {bonus}, and three of a kind keeps Spades out.\n"
                "`/hint` suggests a move, and `/review` shows where a Season's points went.",
                bonus=c.BIODIVERSITY,
            ),
            tr_as(
                "everyday words",
                "strategy, tips, advice, tactics, improve, better, keep losing, best plant, best"
                " card, opening",
            ),
        ),
        Topic(
            f"🪴 {tr('Plots, Plants and Items')}",
            tr(
                "Your garden has {plots} plots, and each holds one plant. A plant's Growth is its"
                " points. Plants never wither: only a Spade or your own Compost takes Growth away."
                " The Items are Compost, Graft and Mulch, which you play on your own plants or"
                " Craft with. You can't trade cards, and a move can't be undone.",
                plots=c.PLOTS,
            ),
            tr_as(
                "everyday words",
                "plot, bed, slot, item, kinds of card, plants die, trade, undo, take back",
            ),
        ),
    ]


def _workbench() -> Topic:
    return Topic(
        f"{words.WORKBENCH_EMOJI} {words.WORKBENCH}",
        lines(
            tr(
                "A variation in which you may play a card in the same Turn that you craft it. You"
                " get {uses} such Turns a Season, up to Week {last}, each for a different recipe."
                " Tap **{craft}**, pick a recipe and two cards, and then where the new card goes.\n"
                "- Neither of the two cards may be a Graft.\n"
                "- The Scion of a Spade played this way takes at once on your biggest plant of its"
                " kind. If you have none, it goes to your hand.\n"
                "- You may still Craft for later as usual, up to Week {week}. That is not one of"
                " your Workbench Turns.",
                uses=c.WORKBENCH_USES,
                last=c.WORKBENCH_LAST_WEEK,
                craft=words.CRAFT,
                week=c.LAST_CRAFT_WEEK,
            ),
            _note(
                tr(
                    "It is off unless chosen: under **{options}** after `/seat`, or for a whole"
                    " server in `/settings`. The daily deal never has it.",
                    options=buttons.OPTIONS.label,
                )
            ),
        ),
        tr_as(
            "everyday words",
            "variant, variation, game mode, house rule, craft and play, same turn, uses left",
        ),
    )


def _plant(plant: c.Card, character: str, everyday: str) -> Topic:
    growth, weekly = c.BASE[plant], c.WEEKLY[plant]
    ripe = Plot(plant, growth).grown(c.WEEKS).growth
    if weekly:
        life = tr(
            "A Plant, for an open plot. It starts at {growth} Growth and gains {weekly} a Week:"
            " planted in Week 1 and left alone, it ends at {ripe}.",
            growth=growth,
            weekly=weekly,
            ripe=ripe,
        )
    else:
        life = tr(
            "A Plant, for an open plot. It starts at {growth} Growth and gains nothing by itself.",
            growth=growth,
        )
    body = lines(f"{life} {character}", _note(_copies(plant)))
    return Topic(words.card_text(plant), body, everyday)


def _item(item: c.Card, body: str, everyday: str) -> Topic:
    note = _note(f"{tr('An Item.')} {_copies(item)}")
    return Topic(words.card_text(item), lines(body, note), everyday)


def _crafted(card: c.Card, body: str, everyday: str) -> Topic:
    recipe = _note(tr("Crafted from two Items or crafted cards."))
    return Topic(words.card_text(card), lines(body, recipe), everyday)


def _personality(personality: Personality, more: str, everyday: str) -> Topic:
    habit = words.PERSONALITIES[personality].habit
    return Topic(words.personality_text(personality), f"{habit} {more}", everyday)


def _copies(card: c.Card) -> str:
    return tr("The deck has {copies}.", copies=c.COPIES[card])


def _scion_at_workbench() -> str:
    return _note(tr("At the Workbench, a Spade's Scion takes at once if you have a plant for it."))


def _note(text: str) -> str:
    return f"-# {text}"
