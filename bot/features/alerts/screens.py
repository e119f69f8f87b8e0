"""Choosing which tables to hear of, and the message that tells of one."""

from collections.abc import Collection, Sequence

from bot.chat.delivery import Content
from bot.games.catalog import GAMES
from bot.kit import buttons
from bot.kit.phrases import Sentences
from bot.kit.screen import Button, Option, Picker, Screen
from bot.kit.text import Name, lines
from bot.runtime.language import lazy, tr
from bot.screens import lobby, post
from bot.table.choices import MOST_PINGS_RECEIVED
from bot.table.model import Table

WORDS = Sentences("alerts", "words", ("game", "name", "most"))
ALERTS = Button(lazy("Looking for a game"), "alerts", emoji="🔔")
STOP = Button(lazy("Stop these pings"), "alerts-stop", emoji="🔕")


def choice_screen(chosen: Collection[str], *, pings: bool) -> Screen:
    games = [Option(g.title, key, emoji=g.emoji, chosen=key in chosen) for key, g in GAMES.items()]
    state = "off" if not chosen else "on" if pings else "muted"
    return Screen(
        [
            lines(f"### 🔔 {ALERTS.label}", WORDS.say(state)),
            Picker(tr("Pick the games"), ALERTS.verb, "games", games, least=0, most=len(games)),
            "-# " + WORDS.say("terms", most=MOST_PINGS_RECEIVED),
            [*([STOP] if chosen else []), buttons.OPEN_TABLES],
        ]
    )


def alert(table: Table, users: Sequence[int]) -> Content:
    game = GAMES[table.game]
    told = WORDS.say("alert", name=Name(table.seats[0].name), game=game.title)
    screen = post.on(table, [f"-# {lobby.summary(table)}", [buttons.TAKE_SEAT, STOP]])
    notification = " ".join([game.emoji, told, *(f"<@{user}>" for user in users)])
    return Content(screen, pings=users, notification=notification)
