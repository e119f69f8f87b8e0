"""A server's hall of fame, and a person's titles in /stats."""

from collections import Counter
from collections.abc import Sequence

from bot.features.tournaments.model import Title, TitleKind
from bot.features.tournaments.screens.words import WORDS
from bot.games.catalog import GAMES
from bot.kit.pages import Page
from bot.kit.profile import Profile
from bot.kit.screen import Accent, Button, Screen
from bot.kit.text import dotted, lines, literal
from bot.runtime.language import lazy, tr, tr_n
from bot.screens.boards import board_picker, short_name

BUTTON = Button(lazy("Hall of fame"), "hall", "hall", "🏆")
_MARKS: dict[str, str] = {TitleKind.CUP: "🏆", TitleKind.NIGHT: "🏅", TitleKind.LEAGUE: "👑"}


def hall_screen(titles: Sequence[Title], wanted: int, boards: Sequence[Button]) -> Screen:
    page = Page.of(len(titles), wanted)
    listed = lines(*map(title_text, titles[page.span]))
    nobody = tr("Nobody has won a tournament or a league here yet.")
    text = lines(f"## {BUTTON.label}", listed or nobody, page.caption)
    return Screen([text, page.buttons(BUTTON.verb), board_picker(BUTTON.arg, boards)], Accent.GOLD)


def title_text(title: Title) -> str:
    event = literal(title.event) or GAMES[title.game].title
    if title.kind == TitleKind.NIGHT:
        event = tr("One night of {league}", league=event)
    day = f"<t:{int(title.won_at)}:d>" if title.won_at else None
    return dotted(f"{_MARKS[title.kind]} **{short_name(title.name)}**", event, day)


def profile(titles: Sequence[Title]) -> Profile:
    cups = Counter(title.game for title in titles if title.kind != TitleKind.LEAGUE)
    told = [WORDS.say("titles", cups[key], game=GAMES[key].title) for key in GAMES if cups[key]]
    honours = [tr("Tournament champion")] if cups else []
    if leagues := len(titles) - cups.total():
        told.append(tr_n("👑 {count} league title", "👑 {count} league titles", leagues))
        honours.append(tr("League champion"))
    return Profile(titles=honours, lines=told)
