"""The shared table's buttons, so that each has one label wherever it appears."""

from bot.kit.screen import Button, Style
from bot.runtime.language import Text, lazy, tr

MY_HAND = Button(lazy("My hand"), "hand", emoji="🎴", style=Style.MAIN)
REFRESH = Button(lazy("Refresh"), MY_HAND.verb, emoji="🔄")
TAKE_SEAT = Button(lazy("Take a seat"), "seat", emoji="🪑", style=Style.GO)
SEAT_BACK = Button(lazy("Take my seat back"), "back", emoji="🙋", style=Style.GO)
RESUME = Button(lazy("Resume"), "back", emoji="▶️", style=Style.GO)
LEAVE = Button(lazy("Leave"), "leave")
OPTIONS = Button(lazy("Options"), "options", emoji="⚙️")
START = Button(lazy("Start"), "start", emoji="🌱", style=Style.MAIN)
DETAILS = Button(lazy("Details"), "details")
MORE = Button(lazy("More"), DETAILS.verb)  # at a private table, which has room for no other
END_MATCH = Button(lazy("End Match"), "end", style=Style.DANGER)
ASK_TO_END = "ask"  # as END_MATCH's arg: it asks before calling a Season off
AGREE_TO_END = Button(lazy("Agree to end"), "end", "agree", style=Style.DANGER)
PLAY_ON = Button(lazy("Play on"), "play-on", style=Style.GO)
CLEAR = Button(lazy("Clear the table"), "end", "clear", style=Style.DANGER)
ALL_GAMES = Button(lazy("All games"), "hub")
MY_GAMES = Button(lazy("My games"), "games", emoji="🎴")
PAST_MATCHES = Button(lazy("Past Matches"), "past", emoji="📜")
REMATCH = Button(lazy("Rematch"), "rematch", emoji="🌱", style=Style.MAIN)
OPEN_TABLES = Button(lazy("Open tables"), "open-tables", emoji="🪑")
BACK_TO_TABLE = Button(lazy("Back to the table"), MY_HAND.verb, emoji="↩️")
HINT = Button(lazy("Hint"), "hint", emoji="💡")


def how_to_play(game: str) -> Button:
    return Button(tr("How to play"), "rules", game, "📖")


def tutorial(game: str) -> Button:
    return Button(lazy("Learn to play"), "tutorial", game, "📖")


def play_now(game: str) -> Button:
    return Button(tr("Play now"), "sow", game, "🌱", Style.MAIN)


def log(season: int) -> Button:
    return Button(tr("Log"), "log", str(season))


def review(season: int) -> Button:
    return Button(tr("Review"), "review", str(season))


def replay(season: int) -> Button:
    return Button(tr("Replay"), "replay", str(season))


def again(label: Text) -> Button:
    return Button(label, "start", emoji="🌱", style=Style.MAIN)


def own_private(game: str) -> Button:
    return Button(tr("Play privately"), "sow-private", game, "🔒")


def own_thread(game: str) -> Button:
    return Button(tr("Play in a thread"), "thread", game, "🧵")
