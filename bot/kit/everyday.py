"""Everyday words for the pages of /rules that most games have. See `Topic.everyday`."""

from bot.runtime.language import Text, lazy

BASICS = lazy(
    "play, my turn, rules, basics, overview, supposed, help, new, beginner, confused, understand,"
    " learn, goal, aim, objective, idea, point of the game"
)
WINNING = lazy("win, winner, won, victory, beat, lose, game over, the end, end of the game")
TIES = lazy("tie, tied, tiebreak, a draw, same score, equal points, level, even, dead heat")
PICTURE = lazy("board, image, icon, symbol, emoji, drawing, art, colour, color, legend, key")
FIRST = lazy("goes first, first player, starts, turn order")
PASSING = lazy("pass, skip my turn, skip my go, do nothing, stuck, no move, forced, must play")
VARIATIONS = lazy("options, mode, variant, version, length, shorter, longer, faster")


def listed(*lists: Text) -> str:
    return ", ".join(map(str, lists))
