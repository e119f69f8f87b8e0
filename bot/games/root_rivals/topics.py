"""The values that Root Rivals' pages of /rules quote."""

from bot.games.root_rivals import words
from bot.games.root_rivals.choices import GISTS
from bot.kit.game import Topic
from bot.kit.pictures import palette
from bot.kit.pictures.faces import CardFace, gist_face
from bot.kit.text import joined, ordinal
from bot.kit.topics import read_topics, with_faces
from bot.runtime.language import tr, tr_as
from engine.root_rivals import cards, stakes
from engine.root_rivals.garden import Plot
from engine.root_rivals.personalities import LOSING_STREAK, Personality


def topics() -> list[Topic]:
    prizes = (
        # Translators: One of a list of prizes: "13 for 1st".
        tr("{prize} for {place}", prize=prize, place=ordinal(place))
        for place, prize in enumerate(stakes.PRIZES, 1)
    )
    planted = [Plot(plant, growth) for plant, growth in cards.BASE.items()]
    pages = read_topics(
        "root_rivals",
        cards=cards,
        stakes=stakes,
        words=words,
        card={card: words.card_text(card) for card in cards.CARDS},
        crafted=joined(map(words.title, cards.CRAFTED), "or"),
        deck=joined(f"{words.title(card)} ×{count}" for card, count in cards.COPIES.items()),
        deck_size=sum(cards.COPIES.values()),
        ripe={plot.plant: plot.grown(cards.WEEKS).growth for plot in planted},
        enriched={plot.plant: plot.growth + cards.ENRICHED_SOIL for plot in planted},
        prizes=joined(prizes),
        tied=stakes.payouts([9, 5, 5, 0]),
        personality={each: words.personality_text(each) for each in Personality},
        personalities=joined(map(words.personality_text, Personality)),
        losing_streak=LOSING_STREAK,
    )
    return with_faces(pages, _faces())


def _faces() -> dict[str, CardFace]:
    kinds = {
        tr_as("kind of card", "Plant"): {card: card for card in cards.PLANTS},
        tr_as("kind of card", "Item"): {card: card for card in cards.ITEMS},
        tr_as("kind of card", "Crafted"): {card: card for card in cards.CRAFTED},
        # The Scions differ only in plant and number, so the page's example stands for all.
        tr_as("card", "Scion"): {"scion": cards.scion(cards.ROSE, 5)},
    }
    return {
        key: gist_face(f"root_rivals/faces/{key}", words.NAMES[card], kind, colour, GISTS[card])
        for (kind, pages), colour in zip(kinds.items(), palette.FRAMES, strict=True)
        for key, card in pages.items()
    }
