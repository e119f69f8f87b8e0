"""Garden Glory's pages of /rules. Every number comes from the engine."""

from collections.abc import Sequence

from bot.games.garden_glory import words
from bot.kit.everyday import BASICS, FIRST, PASSING, TIES, VARIATIONS, WINNING, listed
from bot.kit.game import Topic
from bot.kit.text import joined, lines
from bot.runtime.language import lazy, tr, tr_as
from engine.garden_glory import cards as c
from engine.garden_glory.cards import Season, Token
from engine.garden_glory.position import Setup

ROUNDS = Setup(c.SEATS[-1]).rounds

_PILE_TITLES = {
    Season.SPRING: lazy("Spring plants"),
    Season.SUMMER: lazy("Summer plants"),
    Season.FALL: lazy("Fall plants"),
    Season.WINTER: lazy("Winter plants"),
}


def _pile(season: Season) -> Topic:
    def line(card: str) -> str:
        plant = c.PLANTS[card]
        return (
            f"{words.plant_text(card)} · {words.KIND_NAMES[plant.kind]} · {words.yield_text(card)}"
        )

    def seasons(card: str) -> str:
        return joined(words.SEASON_NAMES[each] for each in c.PLANTS[card].seasons)

    everyday = tr_as("everyday words", "card list, crops, grow")
    if season is Season.FALL:
        everyday = listed(everyday, tr_as("everyday words", "autumn"))
    pile = c.PILES[season]
    exotic = [card for card in pile if season not in c.PLANTS[card].seasons]
    return Topic(
        f"{words.SEASON_EMOJI[season]} {_PILE_TITLES[season]}",
        lines(
            *(line(card) for card in pile if card not in exotic),
            tr("**Out of season, so they take a token**") if exotic else None,
            *(f"{line(card)} ({seasons(card)})" for card in exotic),
        ),
        everyday,
    )


def _token(token: Token, body: str, *, everyday: str) -> Topic:
    return Topic(
        words.token_text(token),
        lines(
            body,
            "-# "
            + tr(
                "A token: {price} points and an action to buy, and no action to use.",
                price=c.TOKEN_PRICE,
            ),
        ),
        everyday,
    )


def topics() -> Sequence[Topic]:
    return (
        Topic(
            f"🌻 {tr('How to play')}",
            lines(
                tr(
                    "Have the most points after {rounds} rounds, from Spring to Winter. Each Turn"
                    " you are dealt a card, and take up to {actions} actions:",
                    rounds=ROUNDS,
                    actions=c.ACTIONS,
                ),
                "- "
                + tr(
                    "**Plant** a card in your box of {places}. It ripens in 1 to 3 Turns.",
                    places=c.PLACES,
                ),
                "- " + tr("**Sell** any number of ripe plants for their points."),
                "- " + tr("**Buy** a token for {price} points.", price=c.TOKEN_PRICE),
                "- " + tr("**Draw** another card."),
                tr(
                    "Sell the types of plant that a **Bundle** asks for, in one sale, and you get"
                    " its bonus too. When a season ends you lose your hand, but your plants grow"
                    " on."
                ),
                "-# "
                + tr(
                    "A good start: fill your box, wait for a big harvest, and sell it with a Boost."
                ),
            ),
            everyday=BASICS,
        ),
        Topic(
            f"🌱 {tr('Planting')}",
            tr(
                "One action puts one card in a free place of your Planter Box, which has {places}."
                " A plant that takes 2 Turns is ripe when your second Turn after planting begins."
                " It never spoils, but it keeps its place until you sell it. A card that is out of"
                " season takes an Out-of-Season token.",
                places=c.PLACES,
            ),
            everyday=tr_as(
                "everyday words",
                "grow, ready, ripe, ripen, wait, how long, hourglass, box full, slots, space, rot,"
                " wilt, go bad",
            ),
        ),
        Topic(
            f"{words.SELL_EMOJI} {tr('Selling')}",
            tr(
                "One action sells as many of your ripe plants as you like, each for its points. So"
                " a big sale saves actions, and an early one frees places. Whatever is unsold when"
                " Winter ends scores nothing."
            ),
            everyday=tr_as(
                "everyday words",
                "points, harvest, cash in, crops, market, pick, collect, score, scoring, earn"
                " points, money",
            ),
        ),
        Topic(
            f"{words.BUNDLE_EMOJI} {tr('Bundles')}",
            lines(
                tr(
                    "{bundles} lie face up. The first sale that includes a Bundle's plants claims"
                    " its points, and another is turned up. A sale can claim several, but a plant"
                    " counts towards only one: you get the best combination.",
                    bundles=c.FACE_UP,
                ),
                *map(words.bundle_line, c.BUNDLES),
            ),
            everyday=tr_as(
                "everyday words", "orders, contracts, sets, combo, bonus, quests, goals, gift"
            ),
        ),
        Topic(
            f"🪙 {tr('Buff tokens')}",
            tr(
                "You start with {points} points and one token, picked by the die. Another costs an"
                " action and {price} points, which you must have. Using one takes no action, and"
                " you may do it at any time in your Turn: the Turn stays open while you hold a"
                " Swap or an Extra Draw that could be used. There are {supply} of each kind, a"
                " used one goes back on sale, and an unused one scores nothing.",
                points=c.STARTING_POINTS,
                price=c.TOKEN_PRICE,
                supply=c.TOKEN_SUPPLY,
            ),
            everyday=tr_as(
                "everyday words", "power up, powerup, ability, perk, item, shop, buy, price, cost"
            ),
        ),
        _token(
            Token.BOOST,
            tr(
                "Adds {points} for each plant in one sale: up to {most} for a full box. One Boost"
                " a sale.",
                points=c.BOOST_POINTS,
                most=c.BOOST_POINTS * c.PLACES,
            ),
            everyday=tr_as("everyday words", "star, bonus points, bigger sale"),
        ),
        _token(
            Token.SWAP,
            tr(
                "Give another player a card of your choice, and take one of theirs at random. Only"
                " the two of you see the cards."
            ),
            everyday=tr_as("everyday words", "trade, exchange, steal, take a card, arrows"),
        ),
        _token(
            Token.OUT_OF_SEASON,
            tr(
                "Lets you plant one card that is not in season. The planting is still an action."
                " Each pile's most valuable cards need one."
            ),
            everyday=tr_as(
                "everyday words",
                "wrong season, can't plant this card, exotic, thermometer, off season",
            ),
        ),
        _token(
            Token.EXTRA_DRAW,
            tr("Draw a card without spending an action."),
            everyday=tr_as("everyday words", "free card, plus"),
        ),
        Topic(
            f"📅 {tr('The four seasons')}",
            tr(
                "Each season lasts {rounds} rounds and has its own pile. When one ends, everyone"
                " discards their hand and is dealt {cards} cards from the next. If a pile runs"
                " out, its cards that have been sold are shuffled back; if there are none, nobody"
                " draws. After Winter the most points win, and a tie is shared.",
                rounds=c.SEASON_ROUNDS,
                cards=c.SEASON_HAND,
            ),
            everyday=tr_as(
                "everyday words",
                "many rounds, year, next season, lost my hand, cards gone, disappear, vanish, deck"
                " runs out",
            ),
        ),
        *map(_pile, c.SEASONS),
        Topic(
            f"⚙️ {tr('Variations')}",
            lines(
                tr("Gather with `/seat`, and choose under **{button}**:", button=tr("Options")),
                "- "
                + tr("**Quick game:** one round a season, {rounds} in all.", rounds=len(c.SEASONS)),
                "- "
                + tr(
                    "**Single copies:** with three or four players a pile has {copies} of each"
                    " card. This leaves one, so cards run short and the turn order matters more.",
                    copies=c.COPIES,
                ),
            ),
            everyday=VARIATIONS,
        ),
        Topic(
            f"🏆 {tr('Winning and ties')}",
            tr(
                "The most points when Winter ends wins, and equal scores share the win. Your score"
                " is the {points} that you start with, plus your sales, Boosts and Bundles, less"
                " what you paid for tokens. Unsold plants, cards in hand and unused tokens count"
                " for nothing.",
                points=c.STARTING_POINTS,
            ),
            everyday=listed(WINNING, TIES, tr_as("everyday words", "final score, scoring")),
        ),
        Topic(
            f"👉 {tr('Your Turn')}",
            tr(
                "The die picks who goes first. On your Turn your plants grow, and you are dealt a"
                " card. Then take up to {actions} actions, the same or different: Plant, Sell, Buy"
                " or Draw. Using a token is free. You may stop early or do nothing at all, and"
                " unused actions are not saved. There is no limit to your hand.",
                actions=c.ACTIONS,
            ),
            everyday=listed(
                PASSING,
                FIRST,
                tr_as(
                    "everyday words",
                    "hold cards, discard, actions per turn, many moves, end turn, hand limit, draw"
                    " more cards",
                ),
            ),
        ),
    )
