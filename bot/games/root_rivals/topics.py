"""Root Rivals' pages of /rules. Every number comes from the engine."""

from bot.games.root_rivals import words
from bot.kit.everyday import BASICS, PASSING, PICTURE, TIES, WINNING
from bot.kit.game import Topic
from bot.kit.text import joined, lines, ordinal
from engine.root_rivals import cards as c
from engine.root_rivals import personalities, stakes
from engine.root_rivals.garden import Plot
from engine.root_rivals.personalities import Personality


def _plant(plant: c.Card, character: str, *, everyday: str) -> Topic:
    ripe = Plot(plant, c.BASE[plant]).grown(c.WEEKS).growth
    weekly = f"gains {c.WEEKLY[plant]} a Week" if c.WEEKLY[plant] else "gains nothing by itself"
    return Topic(
        words.card_text(plant),
        f"A Plant, for an open plot. It starts at {c.BASE[plant]} Growth and {weekly}: planted in"
        f" Week 1 and left alone, it ends at {ripe}. {character}\n"
        f"-# The deck has {c.COPIES[plant]}.",
        everyday,
    )


def _item(item: c.Card, body: str, *, everyday: str) -> Topic:
    return Topic(
        words.card_text(item), f"{body}\n-# An Item. The deck has {c.COPIES[item]}.", everyday
    )


def _crafted(
    card: c.Card, body: str, recipe: str = "two Items or crafted cards", *, everyday: str
) -> Topic:
    return Topic(words.card_text(card), f"{body}\n-# Crafted from {recipe}.", everyday)


def _personality(personality: Personality, more: str, *, everyday: str) -> Topic:
    habit = words.PERSONALITIES[personality].habit
    return Topic(words.personality_text(personality), f"{habit} {more}", everyday)


_TIE = stakes.payouts([9, 5, 5, 0])

TOPICS = (
    Topic(
        "🌱 How to play",
        lines(
            f"Have the best garden after {c.WEEKS} Weeks. You have {c.HAND_SIZE} cards and"
            f" {c.PLOTS} plots, and do one thing each Week:",
            "- **Garden:** play a card.",
            "- **Craft:** turn two cards into a stronger one.",
            f"- **Tend:** +{c.TEND_GROWTH} to each plant, and a new hand.",
            "Plants grow when each Week ends. At Harvest Day you score their Growth, and"
            f" {c.BIODIVERSITY} more for having all three kinds. The best scores win gold, and you"
            " sow again until someone's purse runs dry.",
            "-# A good start: fill your plots early, with Bamboo first if you have it.",
        ),
        everyday=BASICS,
    ),
    Topic(
        "🖼️ Reading the picture",
        lines(
            "**On a name plate**",
            "- Numbered shape: place in the turn order",
            "- Gold, with an arrow: whose Turn it is",
            "- Large number: score; under it, gold and trophies",
            "- Shield: Monoculture",
            f"- Three rounds, +{c.BIODIVERSITY}: Biodiversity",
            "**In a garden**",
            "- Number on a bed: the plant's Growth",
            "- Glass house: Greenhouse",
            "- Woven hurdle: Fence",
            "- Sack: Fertilizer, with ×2 if stacked",
            "- Fallen leaves: already Mulched",
            f"- Dark mound and worm, +{c.ENRICHED_SOIL}: Enriched Soil",
            "- Tag in the sky: the latest move; a dark red one is a Spade's theft",
            "-# **Details** on the table says it all in words.",
        ),
        everyday=PICTURE,
    ),
    Topic(
        "🌱 Garden",
        "Play one card from your hand, then draw. A card with nothing to act on can't be played,"
        " and there is no passing: when nothing fits, Tend.",
        everyday="play a card, use a card, place a plant, put down, lay, sow a seed, planting",
    ),
    Topic(
        f"{words.CRAFT_EMOJI} Craft",
        f"Spend your Turn and two cards to put a {joined(map(words.title, c.CRAFTED), 'or')} in"
        " your hand, for a later Turn. Any two Items or crafted cards will do, except for a Spade,"
        " which takes a crafted card and any other card. Once played, a crafted card joins the"
        f" deck, where anyone may draw it. Week {c.LAST_CRAFT_WEEK} is the last chance to Craft.",
        everyday="make, build, create, combine cards, two items, recipe, ingredients, upgrade,"
        " forge",
    ),
    Topic(
        f"{words.TEND_EMOJI} Tend",
        f"Each of your plants gains {c.TEND_GROWTH}, Oaks too. Then you swap your whole hand for"
        f" {c.HAND_SIZE} new cards. You may always Tend, even with nothing planted.",
        everyday="more cards, redraw, mulligan, new cards, new hand, bad hand, refresh, swap my"
        " hand, water",
    ),
    _plant(c.BAMBOO, "The best plant early, and the worst late.", everyday="fast plant, cane"),
    _plant(c.ROSE, "Decent in any Week.", everyday="flower, bush"),
    _plant(
        c.OAK,
        "Cards, Tending, Greenhouses and Fertilizer still add to it.",
        everyday="tree, not growing",
    ),
    _item(
        c.COMPOST,
        "Dig up one of your plants, losing its Growth and its Fertilizer. The plot is left with"
        f" Enriched Soil, which starts its next plant {c.ENRICHED_SOIL} higher: an Oak at"
        f" {c.BASE[c.OAK] + c.ENRICHED_SOIL}. A Greenhouse stays.",
        everyday="remove a plant, rid, destroy, kill, dig up, clear a plot, replace a plant,"
        " uproot",
    ),
    _item(
        c.GRAFT,
        "Move one of your plants into another of its kind. Their Growth adds up, so Roses at 9 and"
        " 11 make one at 20, and the plot you moved from is open again. Fertilizer travels with the"
        " plant and stacks. Greenhouses stay put, so graft into one, not out of it.",
        everyday="merge, join, fuse, combine plants, two plants together, free a plot",
    ),
    _item(
        c.MULCH,
        f"One of your plants gains {c.MULCH_GROWTH} at once. Each plot takes Mulch once a Season,"
        " even if you replant it.",
        everyday="leaves, instant boost, twice",
    ),
    _crafted(
        c.FERTILIZER,
        f"A plot's plant gains {c.FERTILIZER_WEEKLY} more each Week, beginning with the Week after"
        " this one. In an empty plot it waits for a plant. A plot takes only one, though a Graft"
        " can bring two together. Compost destroys it; a Spade can't take it.",
        everyday="fertiliser, manure, poo, feed, sack, grow faster, stack",
    ),
    _crafted(
        c.GREENHOUSE,
        f"The plot's plant gains {c.GREENHOUSE_GROWTH} now. From this Week on, whatever grows there"
        f" gains {c.GREENHOUSE_WEEKLY} more a Week, safe from Spades. One to a plot.",
        everyday="glasshouse, protect one plant, shelter",
    ),
    _crafted(
        c.FENCE,
        f"Each plant you have gains {c.FENCE_GROWTH} now, and your whole garden is safe from Spades"
        " until Harvest Day. One to a garden.",
        everyday="protect, defend, defence, defense, block, stop thieves, stop stealing, prevent"
        " theft, wall",
    ),
    _crafted(
        c.SPADE,
        f"Cut up to {c.SPADE_LIMIT} Growth from a rival's plant, and take it into your hand as a"
        " Scion. The plant never falls below where its kind starts, so an Oak at"
        f" {c.BASE[c.OAK]} has nothing to give. Fences, Greenhouses and Monocultures stop it.",
        "a crafted card and any other card",
        everyday="plant shrank, shrink, lost Growth, steal, stole, rob, thief, theft, attack,"
        " sabotage, hurt another player, shovel, poach",
    ),
    Topic(
        f"{words.SCION_EMOJI} Scion",
        "What a Spade cuts off; it can't be crafted. Play a Rose Scion +5 on a Rose of yours and it"
        " gains 5. Unplayed, it scores nothing. Once played it joins the deck, where anyone may"
        " draw it.",
        everyday="cutting, stolen growth, loot, scissors",
    ),
    Topic(
        "📅 Weeks and Growth",
        f"Each of the {c.GARDENERS} gardeners takes a Turn, and then the Week ends and every plant"
        f" grows, even one planted that Week. Week {c.WEEKS} brings its growth too, and there is no"
        " upper limit. The first Season's turn order is drawn by lot; after that, whoever went"
        " first goes last.",
        everyday="many rounds, many turns, game length, how long is a game, turn order, goes first,"
        " starts, maximum growth",
    ),
    Topic(
        "🌾 Harvest Day",
        f"After Week {c.WEEKS}, add up your plants' Growth, and {c.BIODIVERSITY} more for"
        " Biodiversity. Cards in hand and bare soil score nothing. Places pay gold, and the winner"
        " takes a trophy. Sow again, and only gold and trophies come with you.",
        everyday="see the score, score, scoring, points, count, add up, total, final, end of the"
        " Season, leftover",
    ),
    Topic(
        "🛡️ Monoculture",
        f"While all {c.PLOTS} of your plots hold the same kind of plant, no Spade can touch them."
        " It adds no points, and a Graft or a Compost ends it.",
        everyday="all the same, same plant, three of a kind, identical, shield",
    ),
    Topic(
        "🦋 Biodiversity",
        f"A garden with a Bamboo, a Rose and an Oak scores {c.BIODIVERSITY} more. The live score"
        " counts it whenever it holds; what matters is that it holds at Harvest Day.",
        everyday="one of each, all different, variety, set bonus, diversity",
    ),
    Topic(
        "🎴 The deck",
        f"Each Season starts from the same {sum(c.COPIES.values())} cards:"
        f" {joined(f'{count} {words.title(card)}' for card, count in c.COPIES.items())}. You are"
        f" dealt {c.OPENING_PLANTS} Plants and {c.OPENING_ITEMS} Items; each Turn ends by"
        " refilling your hand. Discards are shuffled in when a Week ends, or sooner if"
        " the deck runs out.",
        everyday="many cards, card list, draw, hand size, discard pile, reshuffle, copies,"
        " starting hand",
    ),
    Topic(
        "🪙 Stakes and gold",
        lines(
            f"You bring {stakes.STARTING_PURSE} GP, unless your server says otherwise. The house"
            f" keeps {stakes.HOUSE_CUT}, once, and each Season costs an ante of {stakes.ANTE}.",
            "Harvest Day pays "
            + joined(f"{prize} for {ordinal(n)}" for n, prize in enumerate(stakes.PRIZES, 1))
            + ", and every gardener in first place gets a trophy. Those who tie share their places'"
            " prizes, with spare coins to whoever played first: two tied for 2nd get"
            f" {_TIE[1]} and {_TIE[2]}.",
            f"With under {stakes.ANTE} GP you are out. Your chair is kept for the length of a"
            " Turn, so that you can buy in again, and then anyone may take it. A buy-in is a fresh"
            " purse and no trophies. When the Match ends, the richest purse wins, and trophies"
            " break a tie.",
            "-# Gold is play money. It can't be bought, sold or taken out of its Match.",
        ),
        everyday="ante, purse, GP, money, coins, cash, currency, earn gold, bet, gambling, payout,"
        " prize, broke, bankrupt, run out of gold, eliminated, knocked out, buy in",
    ),
    Topic(
        "🌿 Rivals",
        "AI gardeners fill the empty chairs, each with a different personality:"
        f" {joined(map(words.personality_text, Personality))}. They see only what you would in"
        f" their place. After {personalities.LOSING_STREAK} Seasons running without a trophy, one"
        " may change its ways, most often to Raider, or to Guardian if a Raider is already there."
        " `/sow level:` sets how well they play: Easy, Normal or Master.",
        everyday="bot personality, opponents, characters, play style",
    ),
    _personality(
        Personality.CULTIVATOR,
        "It crafts no Spades, but will play one that it draws.",
        everyday="peaceful rival",
    ),
    _personality(
        Personality.GUARDIAN,
        "It crafts no Spades, but will play one that it draws.",
        everyday="defensive rival",
    ),
    _personality(
        Personality.PURIST,
        "It likes three of a kind, or else one of each.",
        everyday="collector rival",
    ),
    _personality(
        Personality.RAIDER,
        "No other rival makes them, and it grows bolder late on.",
        everyday="aggressive rival",
    ),
    Topic(
        "🔒 The shuffle",
        "Every deal and draw follows from a secret seed, fixed before the Season starts. The table"
        " publishes that seed's hash from the start, and the seed at Harvest Day. `/export` the"
        " Season and give it to `root-rivals replay`, which checks each card against the seed. If"
        " the hash is the one you saw, no card was changed after the deal.",
        everyday="random, luck, fair, unfair, rigged, cheat, RNG, verify, proof, code",
    ),
    Topic(
        "📜 Eephil's Sixteen",
        lines(
            "Eephil taught that life can only be grown, and that all else may be crafted. Her"
            " sixteen Elements gave the deck its sixteen Plants and sixteen Items, and each has its"
            " echo at the table. You can play without a word of it.",
            "**🔥 Fire**, Will: you plant. Its kin are Lava, Transformation (the Graft); Lightning,"
            " Inspiration (Bamboo); and Steam, Pressure (the ante).",
            "**⛰️ Earth**, Permanence: nothing withers. Its kin are Soil, Growth (each Week's end);"
            " Ash, Imprint (Enriched Soil); and Salt, Preservation (the Fence).",
            "**🌬️ Air**, Freedom: you Tend. Its kin are Smoke, Transcendence (Biodiversity); Dust,"
            " Impermanence (discards and Mulch); and Mist, Quickening (Fertilizer).",
            "**🌊 Water**, Change: the Spade. Its kin are Acid, Unmaking (Compost); Clay, Potential"
            " (the Greenhouse); and Ice, Stillness (the Oak).",
        ),
        everyday="lore, story, background, myth, goddess, flavour, flavor",
    ),
    Topic(
        "🏆 Winning",
        lines(
            f"The highest score after Week {c.WEEKS} wins the **Season**, with"
            f" {stakes.PRIZES[0]} GP and a trophy. Your score is your plants' Growth, and"
            f" {c.BIODIVERSITY} more if you have a Bamboo, a Rose and an Oak.",
            "A **Match** is as many Seasons as you like. When it ends the richest purse wins,"
            " and trophies break a tie.",
        ),
        everyday=f"{WINNING}, trophy, champion",
    ),
    Topic(
        "🤝 Ties",
        lines(
            "Gardeners with the same score share their places' prizes, with spare coins to"
            f" whoever played first: two tied for 2nd get {_TIE[1]} and {_TIE[2]} GP. Everyone"
            " tied for first gets a trophy.",
            "At the end of a Match, equal purses are parted by trophies. If those are equal"
            " too, the win is shared.",
        ),
        everyday=TIES,
    ),
    Topic(
        "🪱 Enriched Soil",
        f"What Compost leaves in a plot. The next plant there starts {c.ENRICHED_SOIL}"
        f" higher, which uses it up: a Bamboo at {c.BASE[c.BAMBOO] + c.ENRICHED_SOIL}, a Rose"
        f" at {c.BASE[c.ROSE] + c.ENRICHED_SOIL} or an Oak at"
        f" {c.BASE[c.OAK] + c.ENRICHED_SOIL}. Left empty, it scores nothing.",
        everyday="rich earth, dirt, mound, worm",
    ),
    Topic(
        "⏭️ Passing",
        "You can't pass, and you can't just discard a card. But you can always **Tend**,"
        f" even with nothing planted: your plants gain {c.TEND_GROWTH} each, and you get a"
        " new hand.",
        everyday=f"{PASSING}, discard, throw away",
    ),
    Topic(
        "🧠 Playing well",
        lines(
            "- Fill your plots early. Bamboo pays most in the first Weeks, and Oak in the last.",
            "- A Craft takes two Turns, one to make and one to play, so make it early or not at"
            " all.",
            "- Compost a young plant, never a grown one, and only with another in hand.",
            f"- One of each kind is worth {c.BIODIVERSITY}, and three of a kind keeps Spades out.",
            "`/hint` suggests a move, and `/review` shows where a Season's points went.",
        ),
        everyday="strategy, tips, advice, tactics, improve, better, keep losing, best plant, best"
        " card, opening",
    ),
    Topic(
        "🪴 Plots, Plants and Items",
        f"Your garden has {c.PLOTS} plots, and each holds one plant. A plant's Growth is its"
        " points. Plants never wither: only a Spade or your own Compost takes Growth away. The"
        " Items are Compost, Graft and Mulch, which you play on your own plants or Craft with. You"
        " can't trade cards, and a move can't be undone.",
        everyday="plot, bed, slot, item, kinds of card, plants die, trade, undo, take back",
    ),
)
