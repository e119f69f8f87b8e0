"""The values that Treasure & Traps' pages of /rules quote."""

from bot.games.treasure import words
from bot.kit.game import Topic
from bot.kit.text import joined
from bot.kit.topics import read_topics
from bot.runtime.language import tr
from engine.treasure import cards


def topics() -> list[Topic]:
    return read_topics(
        "treasure",
        cards=cards,
        words=words,
        most_players=cards.SEATS[-1],
        longest=cards.TARGETS[-1],
        added_cards=joined(words.FACES[card].title for card in cards.MORE_ACTIONS),
        more_actions=tr("More actions"),
        target_option=tr("Target"),
    )
