"""The hub, where every game is on show, and the ways to start one of them."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from bot.games.catalog import GAMES
from bot.kit import buttons
from bot.kit.pictures.cover import Cover
from bot.kit.screen import Button, Picture, Screen, Section, Style
from bot.kit.text import lines
from bot.runtime.language import Text, lazy, tr, tr_as, tr_n
from bot.screens.post import on
from bot.screens.privacy import PRIVACY
from bot.table import seating
from bot.table.model import Phase, Table
from engine.catalog import RULES

LEARN = Button(lazy("Learn"), "hub-learn")
POST = Button(lazy("Post for everyone"), "hub-post")
POSTED = lazy("The hub is posted in this channel. Pin it, and it will go on working for everyone.")


class Listing(NamedTuple):
    """A game in the hub, whether or not it is played at a table."""

    title: Text
    tagline: Text
    length: Text
    cover: Cover
    play: Button
    learn: Button


def listing(key: str) -> Listing:
    game = GAMES[key]
    return Listing(
        title=game.title,
        tagline=game.tagline,
        length=game.length,
        cover=game.cover,
        play=Button(tr_as("start a game", "Play"), "hub-play", key),
        learn=game.tutorial or buttons.how_to_play(key),
    )


def hub_screen(
    games: Sequence[Listing],
    banner: Picture | None,
    offers: Sequence[Button],
    *,
    mine: str = "",
    manager: bool = False,
) -> Screen:
    """Without `mine` and `manager`, nothing in it is personal or can go out of date."""
    play = tr_as("start a game", "Play")
    sections = (_section(game, game.play, play, Style.GO) for game in games)
    rows = [[LEARN, *offers], [buttons.MY_GAMES, PRIVACY, *([POST] if manager else [])]]
    # Without their emoji, three fit on a phone's row.
    plain = ([replace(button, emoji=None) for button in row] for row in rows)
    return Screen([banner, "## " + tr("🌱 Pick a game"), *sections, mine, *plain])


def learn_screen(games: Sequence[Listing]) -> Screen:
    sections = (_section(game, game.learn, LEARN.label, Style.MAIN) for game in games)
    return Screen(["## " + tr("📖 Learn a game"), *sections, [buttons.ALL_GAMES]])


def _section(game: Listing, button: Button, label: Text, style: Style) -> Section:
    told = f"**{game.title}** · {game.length}\n-# {game.tagline}"
    return Section(told, replace(button, label=label, emoji=None, style=style))


def ways_to_play(key: str, picture: Picture | None, here: Table | None, user: int) -> Screen:
    """Each way is one more press. `here` is the table that the channel already has."""
    about, private = _about(key), buttons.own_private(key)
    if here is None:
        friends = Button(tr("With friends"), "new", key, "👋")
        now = buttons.play_now(key)
        how = "-# " + tr(
            "**{button}** deals at once, with AI rivals, at a table that others can see.",
            button=now.label,
        )
        return Screen([picture, about, how, [now, friends, private], *_onward(key)])
    taken = tr("This channel already has a table of {game}.", game=GAMES[here.game].title)
    ways = [*_ways_in(here, key, user), private, buttons.own_thread(key)]
    ways[0] = replace(ways[0], style=Style.MAIN)
    return on(here, [picture, about, taken, ways, *_onward(key)])


def only_privately(key: str, picture: Picture | None, why: Text) -> Screen:
    """For a place that can have no public table."""
    private = replace(buttons.own_private(key), style=Style.MAIN)
    return Screen([picture, _about(key), why, [private], *_onward(key)])


def _onward(key: str) -> list[list[Button]]:
    learn = replace(listing(key).learn, label=LEARN.label)
    return [[*GAMES[key].offers], [learn, buttons.ALL_GAMES]]


def _about(key: str) -> str:
    game, most = GAMES[key], max(RULES[key].seats)
    people = tr_n("For 1 to {count} person", "For 1 to {count} people", most)
    # Translators: How long a game takes, as in "About 5 minutes".
    length = tr("About {length}", length=game.length)
    return lines(f"### {game.title}", game.pitch, f"-# {people} · {length}")


def _ways_in(table: Table, key: str, user: int) -> list[Button]:
    if table.game != key:
        return []
    if user in table.present:
        return [buttons.MY_HAND if table.phase is Phase.PLAYING else buttons.play_now(key)]
    if user in table.people:
        return [buttons.SEAT_BACK]
    return [buttons.TAKE_SEAT] if seating.can_seat_or_send_on(table, user) else []
