"""The values that Garden Glory's pages of /rules quote."""

from bot.games.garden_glory import words
from bot.games.garden_glory.pictures import faces
from bot.kit.game import Topic
from bot.kit.pictures.faces import CardFace
from bot.kit.text import dotted, joined, lines
from bot.kit.topics import read_topics, with_faces
from bot.runtime.language import tr
from engine.garden_glory import cards
from engine.garden_glory.cards import Season, Token
from engine.garden_glory.position import Setup

ROUNDS = Setup(cards.SEATS[-1]).rounds


def topics() -> list[Topic]:
    pages = read_topics(
        "garden_glory",
        cards=cards,
        words=words,
        rounds=ROUNDS,
        quick_rounds=len(cards.SEASONS),
        best_boost=cards.BOOST_POINTS * cards.PLACES,
        token={token: words.token_text(token) for token in Token},
        bundle_list=lines(*map(words.bundle_line, cards.BUNDLES)),
        pile={season: _pile(season) for season in Season},
    )
    return [
        *with_faces(pages, {token: faces.token_face(token) for token in Token}),
        *(_card(key, words.plant_text(key), faces.plant_face(key)) for key in cards.PLANTS),
        *(
            _card(key, f"{words.BUNDLE_EMOJI} {words.bundle_name(key)}", faces.bundle_face(key))
            for key in cards.BUNDLES
        ),
    ]


def _card(key: str, title: str, face: CardFace) -> Topic:
    """Only its name is searched, since the lists of cards answer every other question."""
    body = lines(dotted(face.kind, face.rules), face.footer)
    return Topic(f"card-{key}", title, body, weight=0, face=face, face_says_all=True)


def _pile(season: Season) -> str:
    def line(card: str) -> str:
        kind = words.KIND_NAMES[cards.PLANTS[card].kind]
        return dotted(words.plant_text(card), kind, words.yield_text(card))

    def seasons(card: str) -> str:
        return joined(words.SEASON_NAMES[each] for each in cards.PLANTS[card].seasons)

    pile = cards.PILES[season]
    exotic = [card for card in pile if season not in cards.PLANTS[card].seasons]
    return lines(
        *(line(card) for card in pile if card not in exotic),
        tr("**Out of season, so they take a token**") if exotic else None,
        *(f"{line(card)} ({seasons(card)})" for card in exotic),
    )
