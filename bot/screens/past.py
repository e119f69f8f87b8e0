"""A person's last finished Matches: a menu of them, and how the chosen one came out."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from datetime import UTC, datetime

from bot.games.catalog import GAMES
from bot.kit import buttons
from bot.kit.screen import Accent, Option, Part, Picker, Screen
from bot.kit.text import Name, dated, dotted, joined, lines, when
from bot.runtime.language import tr
from bot.screens import lobby, post
from bot.table.model import Table


def past_screen(matches: Sequence[tuple[float, Table]], picked: Collection[str]) -> Screen:
    """Each Match comes with when it ended. The latest is shown unless another's id is `picked`."""
    heading = f"### 📜 {buttons.PAST_MATCHES.label}"
    if not matches:
        nothing = tr("You have no finished Match here yet. A Match is listed once it has ended.")
        return Screen([lines(heading, nothing), [buttons.MY_GAMES]])
    ended, table = next((each for each in matches if each[1].id in picked), matches[0])
    assert table.match
    game, menu = GAMES[table.game], [_option(*each, chosen=table) for each in matches]
    last_finished = table.season - (table.match.to_act is not None)
    rematch = [] if table.fixture else [replace(buttons.REMATCH, arg=table.game)]
    parts: list[Part] = [
        heading,
        Picker(buttons.PAST_MATCHES.label, buttons.PAST_MATCHES.verb, "match", menu),
        lines(
            dotted(table.words.title or f"{game.emoji} **{game.title}**", when(ended)),
            game.standings(table.match.view(None), post.names(table)),
            f"-# {lobby.summary(table)}",
        ),
    ]
    offers = [*rematch, buttons.replay(last_finished), buttons.MY_GAMES]
    return post.on(table, [*parts, offers], Accent.GOLD)


def _option(ended: float, table: Table, *, chosen: Table) -> Option:
    game, day = GAMES[table.game], dated(datetime.fromtimestamp(ended, UTC).date(), "MMMMd")
    players = joined(Name(seat.name).short for seat in table.seats)
    return Option(dotted(game.title, day), table.id, players, game.emoji, table is chosen)
