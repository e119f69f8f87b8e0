"""The values that Treasure & Traps' pages of /rules quote."""

from bot.games.treasure import words
from bot.kit.game import Topic
from bot.kit.pictures import palette
from bot.kit.pictures.faces import CardFace, gist_face
from bot.kit.text import joined
from bot.kit.topics import read_topics, with_faces
from bot.runtime.language import tr, tr_as
from engine.treasure import cards


def topics() -> list[Topic]:
    pages = read_topics(
        "treasure",
        cards=cards,
        card={card: words.card_text(card) for card in cards.Card},
        most_players=cards.SEATS[-1],
        longest=cards.TARGETS[-1],
        added_cards=joined(words.NAMES[card] for card in cards.MORE_ACTIONS),
        more_actions=tr("More actions"),
        target_option=tr("Target"),
    )
    return with_faces(pages, {card: _face(card) for card in cards.Card})


def _face(card: cards.Card) -> CardFace:
    green, _, blue, red = palette.FRAMES
    unplayed = {cards.Card.TREASURE: green, cards.Card.TRAP: red}
    kind = "" if card in unplayed else tr_as("kind of card", "Action")
    colour = unplayed.get(card, blue)
    return gist_face(f"treasure/faces/{card}", words.NAMES[card], kind, colour, words.GISTS[card])
