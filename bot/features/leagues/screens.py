"""A league's post, its table as a picture and as a file, and its questions."""

import csv
import io

from bot.features.leagues.model import League, LeagueState
from bot.features.leagues.scoring import LeagueRow
from bot.features.tournaments.model import Title, Tournament
from bot.features.tournaments.screens import hall
from bot.features.tournaments.screens.pictures import StandingsRow, standings_canvas
from bot.games.catalog import GAMES
from bot.kit.pages import Page
from bot.kit.phrases import Sentences
from bot.kit.pictures import lettering, parts
from bot.kit.pictures.canvas import EXTENSION
from bot.kit.screen import Accent, Button, Download, Picture, Screen, Style
from bot.kit.text import dotted, joined, lines, literal, spoken, unmarked, when
from bot.runtime.language import tr, tr_as
from bot.screens.boards import board_row, short_name

MOST_LISTED = 4  # past champions, and skipped nights
WORDS = Sentences("leagues", "words", ("channel", "counted", "date", "league", "night", "nights"))


def league_screen(
    league: League,
    next_night: str,
    rows: list[LeagueRow],
    champions: list[Title],
    picture: bytes | None,
    page: int | None,
) -> Screen:
    """The public post, or with a `page`, a private copy that can be leafed through."""
    game, shown = GAMES[league.plan.game], Page.of(len(rows), page or 0)
    listed = list(enumerate(rows, 1))[shown.span]
    board = lines(*(board_row(place, short_name(row.name), row.points) for place, row in listed))
    crowned = [
        "### " + tr("👑 {name} wins the league!", name=short_name(title.name))
        for title in champions
        if title.id == league.title_id
    ]
    past = [hall.title_text(title) for title in champions if title.id != league.title_id]
    rule = WORDS.say("counted", counted=league.counted, nights=league.nights)
    offers = [] if page is None else shown.buttons("league-page")
    if page is None and shown.pages > 1:
        offers.append(Button(tr("See the rest"), "league-page", "1"))
    if rows:
        offers.append(Button(tr("Download CSV"), "league-csv"))
    if league.state is LeagueState.PAUSED:
        offers.append(Button(tr("Resume the league"), "league-resume", league.id, style=Style.GO))
    return Screen(
        [
            lines(f"## {game.emoji} {literal(league.plan.name)}", *crowned, next_night),
            Picture(f"league.{EXTENSION}", picture, unmarked(spoken(board))) if picture else None,
            lines(f"**{_caption(league)}**", board, shown.caption) if rows else None,
            lines(tr("**Past champions**"), *past[:MOST_LISTED]) if past else None,
            f"-# {dotted(game.title, rule)}",
            offers,
        ],
        Accent.GOLD if crowned else Accent.LEAF if league.running else Accent.SOIL,
    )


def draw_table(league: League, rows: list[LeagueRow], page: int) -> bytes:
    drawn = [
        StandingsRow(
            place,
            lettering.drawable(row.name, lettering.anonymous(place)),
            row.points,
            len(row.nights),
        )
        for place, row in list(enumerate(rows, 1))[Page.of(len(rows), page).span]
    ]
    # Translators: Over a column of how many league nights each has played. About 9 letters fit.
    canvas = standings_canvas(_caption(league), tr_as("picture", "Nights"), drawn)
    parts.title(canvas, lettering.drawable(league.plan.name, GAMES[league.plan.game].title))
    return canvas.encode()


def table_file(league: League, rows: list[LeagueRow]) -> Screen:
    """The name comes first, where even a spreadsheet that splits at semicolons keeps it whole."""
    text, nights = io.StringIO(), range(1, league.played + 1)
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(["name", "place", "points", *(f"night {night}" for night in nights)])
    for place, row in enumerate(rows, 1):
        # Without the apostrophe, a spreadsheet would read it as a formula or a number.
        name = row.name if row.name[:1].isalpha() else f"'{row.name}"
        earned = {result.night: result.points for result in row.nights}
        writer.writerow([name, place, row.points, *(earned.get(night, 0) for night in nights)])
    return Screen([Download("league.csv", text.getvalue().encode("utf-8-sig"))])


def confirm_skip(league: League, starts: float) -> Screen:
    question = tr("Skip the night of {date}? The table waits a week.", date=_date(starts))
    return _confirm(question, tr("Skip it"), "league-skip", f"{league.id} {starts:.0f}")


def confirm_end(league: League) -> Screen:
    question = WORDS.say("confirm_end", league=literal(league.plan.name))
    return _confirm(question, tr("End the league"), "league-end", league.id)


def _confirm(question: str, label: str, verb: str, arg: str) -> Screen:
    sure = Button(label, verb, arg, style=Style.DANGER)
    return Screen([question, [sure, Button(tr("Play on"), "dismiss")]], Accent.CLAY)


def next_night_text(league: League, night: Tournament | None, now: float) -> str:
    if league.state is LeagueState.ENDED:
        return tr("This league has ended.")
    if league.state is LeagueState.PAUSED:
        return tr("💤 Hardly anyone has come for a month, so this league is paused.")
    key = "being_played" if night and night.rounds else "next_night"
    channel = f"<#{league.venue.channel}>"
    told = WORDS.say(key, night=league.night_number, date=_date(league.starts), channel=channel)
    opens = league.weekly.day_before(league.starts)
    skipped = [f"<t:{int(at)}:D>" for at in sorted(league.skipped) if at > now][:MOST_LISTED]
    return lines(
        told,
        tr("Its sign-up opens {when}.", when=when(opens)) if now < opens else None,
        tr("There is no night on {dates}.", dates=joined(skipped, "or")) if skipped else None,
    )


def _caption(league: League) -> str:
    if league.complete:
        return tr("The final table")
    return tr("After night {night} of {nights}", night=league.played, nights=league.nights)


def _date(moment: float) -> str:
    return f"<t:{int(moment)}:F>"
