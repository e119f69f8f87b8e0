"""Names for Garden Glory's cards, tokens and refusals."""

from collections.abc import Iterable

from bot.kit.icons import icon
from bot.kit.phrases import read_phrases
from bot.kit.text import counted, dotted, joined, or_spoken, points
from bot.runtime.language import Lazy, Text, lazy_as, tr, tr_n
from engine.garden_glory import cards
from engine.garden_glory.cards import BUNDLES, PLANTS, Kind, Season, Token
from engine.garden_glory.legality import Reason
from engine.garden_glory.moves import Move, Verb
from engine.garden_glory.position import Growing

BUNDLE_EMOJI, SELL_EMOJI = icon("garden_glory/bundle"), "🧺"
SEASON_EMOJI = {Season.SPRING: "🌷", Season.SUMMER: "☀️", Season.FALL: "🍂", Season.WINTER: "❄️"}
KIND_EMOJI = {kind: icon(f"garden_glory/{kind}") for kind in Kind}
PLANT_NAMES = {key: Lazy("card", plant.name) for key, plant in PLANTS.items()}
BUNDLE_NAMES = {key: Lazy("Bundle, about 12 letters", each.name) for key, each in BUNDLES.items()}
SEASON_NAMES = read_phrases("garden_glory", "seasons", Season)
KIND_NAMES = read_phrases("garden_glory", "kinds", Kind)
SHORT_KIND_NAMES = KIND_NAMES | {
    # Translators: "Vegetable", short enough to fit beside a plant's name and yield on a phone.
    Kind.VEGETABLE: lazy_as("type of plant", "veg")
}
TOKEN_EMOJI = {token: icon(f"garden_glory/{token}") for token in Token}
TOKEN_NAMES = read_phrases("garden_glory", "tokens", Token)
TOKEN_GISTS = read_phrases("garden_glory", "token_gists", Token, cards=cards)
REFUSALS = read_phrases("garden_glory", "refusals", Reason, cards=cards)


def plant_name(card: str) -> str:
    """A card that /stats has counted may since have left the set."""
    return str(PLANT_NAMES.get(card, card))


def bundle_name(bundle: str) -> str:
    return str(BUNDLE_NAMES[bundle])


def phrase_key(move: Move) -> str:
    """A move's key in the tables of phrases."""
    with_token = move.token and move.verb in (Verb.PLANT, Verb.SELL)
    return f"{move.verb}_with_token" if with_token else move.verb


def season_text(season: Season) -> str:
    return f"{SEASON_EMOJI[season]} {SEASON_NAMES[season]}"


def plant_emoji(card: str) -> str:
    return KIND_EMOJI[PLANTS[card].kind]


def plant_text(card: str) -> str:
    return f"{plant_emoji(card)} {plant_name(card)}"


def kind_text(card: str) -> Text:
    return SHORT_KIND_NAMES[PLANTS[card].kind]


def with_kind(card: str, name: str) -> str:
    """A plant's name with its type, as an icon or else in words."""
    return or_spoken(f"{plant_emoji(card)}\u00a0{name}", f"{name} ({kind_text(card)})")


def plant_names(plants: Iterable[str]) -> str:
    return joined(counted(map(plant_name, plants)))


def yield_text(card: str) -> str:
    """What a plant sells for, and when."""
    return worth_text(PLANTS[card].points, PLANTS[card].growth)


def worth_text(price: int, turns: int) -> str:
    if not turns:
        return tr_n("{count} point, ripe", "{count} points, ripe", price)
    # Translators: What a plant sells for, and when it is ripe, as in "7 points in 2 Turns".
    return tr_n(
        "{points} in {count} Turn", "{points} in {count} Turns", turns, points=points(price)
    )


def growing_text(plant: Growing) -> str:
    worth = worth_text(PLANTS[plant.card].points, plant.wait)
    return dotted(plant_text(plant.card), kind_text(plant.card), worth)


def token_text(token: Token) -> str:
    return f"{TOKEN_EMOJI[token]} {TOKEN_NAMES[token]}"


def needs_text(bundle: str) -> str:
    return ", ".join(counted(f"{KIND_EMOJI[k]} {KIND_NAMES[k]}" for k in BUNDLES[bundle].needs))


def short_needs_text(bundle: str) -> str:
    needs = BUNDLES[bundle].needs
    named = ", ".join(counted(SHORT_KIND_NAMES[kind] for kind in needs))
    told = tr("one of each type") if sorted(needs) == sorted(Kind) else named
    return or_spoken("".join(KIND_EMOJI[kind] for kind in needs), told)


def bundle_text(bundle: str) -> str:
    return f"{bundle_name(bundle)} +{BUNDLES[bundle].points}"


def offered_bundle(name: str) -> str:
    return or_spoken(f"{BUNDLE_EMOJI} {name}", tr("Bundle: {bundle}", bundle=name))


def bundle_line(bundle: str) -> str:
    return f"{offered_bundle(f'**{bundle_text(bundle)}**')} · {needs_text(bundle)}"
