"""The screens of /stats and /leaderboard."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from bot.features.standings.model import Ranked, Standing
from bot.features.standings.ratings import Rating, RatingVerdict
from bot.games.catalog import DEFAULT_GAME, GAMES
from bot.kit import buttons
from bot.kit.pages import Page
from bot.kit.screen import Accent, Button, Screen
from bot.kit.text import Name, lines, ordinal, signed
from bot.runtime.language import Text, lazy, tr, tr_n
from bot.screens.boards import OWN_PAGE, board_picker, board_row, short_name
from bot.screens.seasons import seasons_text
from bot.table.model import Person
from bot.table.outcome import MOVES_TO_STAKE, PARKED_DAYS_TO_FORFEIT

ABOUT_RATINGS = Button(lazy("How it's rated"), "ratings")
_MY_STATS = Button(lazy("My stats"), "stats", emoji="📊")
_REASONS = {
    RatingVerdict.LATE_HELP: lazy("After a late hint or guest, only a loss counts."),
    RatingVerdict.STAND_IN: lazy("A stand-in played most of it, so only a loss counts."),
    RatingVerdict.FORFEIT: lazy("It was given up part-way, which counts as a loss."),
    RatingVerdict.FAVOURED: lazy("After removing a player, or losing a guest, only a loss counts."),
    RatingVerdict.NO_OPPONENT: lazy("Easy rivals don't count, nor do guests and their hosts."),
    RatingVerdict.GUESTS: lazy("It was played with guests."),
    RatingVerdict.HINTS: lazy("It was played with hints."),
    RatingVerdict.ABSENT: lazy("A stand-in played most of it, or it was over too soon."),
    RatingVerdict.CALLED_OFF: lazy("It was called off."),
    RatingVerdict.ALREADY_LOST: lazy("It had already counted as a loss while it was parked."),
}


class LeaderboardPage(NamedTuple):
    """One page of a leaderboard, as one person sees it."""

    game: str
    page: Page
    rows: dict[int, Ranked]  # by user, the best first
    own: Ranked | None  # the viewer's
    own_page: int | None


def stats_screen(person: Person, games: Mapping[str, Ranked], more: Sequence[Text]) -> Screen:
    """`more` holds the lines that other features add."""
    name = Name(person.name)
    if not games:
        nothing = tr("{name} has not finished a game on this server yet.", name=name)
        return Screen([nothing, lines(*more), [buttons.play_now(DEFAULT_GAME)]])
    offers = [_leaderboard(games), _share("share-stats", str(person.id)), ABOUT_RATINGS]
    return Screen([f"## {name}", lines(*more), *_sections(games), offers])


def private_stats(games: Mapping[str, Ranked]) -> Screen:
    """Of play outside any server, which has no leaderboard and so no places."""
    told = [_stats(game, games[game].standing, None) for game in GAMES if game in games]
    heading = lines(
        "## " + tr("Your private play"),
        "-# " + tr("Each server keeps its own stats apart from these."),
    )
    if not told:
        return Screen([heading, tr("You have not finished a game here yet."), [buttons.ALL_GAMES]])
    return Screen([heading, *told, [ABOUT_RATINGS]])


def shared_stats(games: Mapping[str, Ranked], more: Sequence[Text]) -> Screen:
    name = Name(next(iter(games.values())).standing.name)
    return Screen([f"## {name}", lines(*more), *_sections(games), [_MY_STATS, _leaderboard(games)]])


def leaderboard_screen(
    board: LeaderboardPage, viewer: int, other_boards: Sequence[Button]
) -> Screen:
    game, page = board.game, board.page
    turning = page.buttons("leaderboard", game)
    if board.own_page not in (None, page.number):
        turning.append(_my_place(game))
    share = [_share("share-board", f"{game} {page.number}")] if board.rows else []
    return Screen(
        [
            *_ranking(board, viewer),
            board.own and _last(game, board.own.standing, own=True),
            turning,
            board_picker(game, other_boards),
            [_MY_STATS, *share, ABOUT_RATINGS],
        ],
        Accent.GOLD,
    )


def shared_leaderboard(board: LeaderboardPage, sharer: int) -> Screen:
    offers = [_my_place(board.game), buttons.play_now(board.game)]
    return Screen([*_ranking(board, sharer), offers], Accent.GOLD)


def ratings_screen() -> Screen:
    return Screen(
        [
            lines(
                f"### {ABOUT_RATINGS.label}",
                tr(
                    "You start at {rating}. The stronger those you beat, the more you gain.",
                    rating=Rating().points,
                ),
                "- " + tr("Rivals' ratings are fixed, so wins over them level off."),
                "- " + tr("Easy rivals and guests don't count."),
                "- " + tr("Playing with hints or your own guests is unrated."),
            ),
            lines(
                "### " + tr("After your {nth} move", nth=ordinal(MOVES_TO_STAKE)),
                "- "
                + tr(
                    "Ending alone, or parking for {days} days, is last place.",
                    days=PARKED_DAYS_TO_FORFEIT,
                ),
                "- " + tr("With a first hint, or mostly a stand-in, only a loss counts."),
                "- " + tr("Friends who agree to stop lose nothing."),
            ),
        ]
    )


def _share(verb: str, subject: str) -> Button:
    return Button(tr("Share"), verb, subject, "📣")


def _my_place(game: str) -> Button:
    return Button(tr("My place"), "leaderboard", f"{game} {OWN_PAGE}")


def _leaderboard(games: Mapping[str, Ranked]) -> Button:
    return Button(tr("Leaderboard"), "leaderboard", next(g for g in GAMES if g in games), "🏆")


def _sections(games: Mapping[str, Ranked]) -> list[str]:
    return [_stats(game, *games[game]) for game in GAMES if game in games]


def _ranking(board: LeaderboardPage, viewer: int) -> list[str]:
    """The page, with the viewer's row above or below it if they are on another."""
    screens, listed = GAMES[board.game], dict(board.rows)
    if board.own:
        listed.setdefault(viewer, board.own)
    rows = [
        board_row(rank, short_name(standing.name), standing.rating.points, own=user == viewer)
        for user, (standing, rank) in sorted(listed.items(), key=lambda row: row[1].rank or 0)
        if rank
    ]
    if screens.has_seasons:
        nobody = tr(
            "Nobody is rated yet. Finish a Season against friends, or against normal or master"
            " rivals, to be the first."
        )
    else:
        nobody = tr(
            "Nobody is rated yet. Finish a game against friends, or against normal or master"
            " rivals, to be the first."
        )
    return [lines(f"### 🏆 {screens.title}", board.page.caption), lines(*rows) or nobody]


def _stats(game: str, standing: Standing, rank: int | None) -> str:
    screens = GAMES[game]
    rating = tr("Rating **{rating}**", rating=standing.rating.points)
    if rank:
        # Translators: A place on this server's leaderboard, as in "2nd here".
        rating += " · " + tr("{place} here", place=ordinal(rank))
    return lines(
        f"### {screens.emoji} {screens.title}",
        rating if standing.rated else None,
        # Translators: As in "7 Seasons in 2 Matches".
        tr_n(
            "{played} in {count} Match",
            "{played} in {count} Matches",
            standing.matches,
            played=seasons_text(screens, standing.seasons),
        ),
        f"🏆 {screens.firsts_text(standing.trophies)}",
        tr("⭐ Best score: {score}", score=standing.best) if standing.best is not None else None,
        *(stat.line(standing.stats.get(stat.key, Counter())) for stat in screens.stats),
        _rivals(standing),
        _last(game, standing, own=False),
    )


def _rivals(standing: Standing) -> str | None:
    """The records against the named rivals, the most often met first."""
    met = sorted(standing.rivals.items(), key=lambda each: (-sum(each[1]), each[0]))
    records = (f"{rival}\u00a0{'/'.join(map(str, record))}" for rival, record in met)
    # Translators: Above a list like "Basil 3/1/0": how often the player finished ahead of that
    # rival, behind it, and level with it.
    heading = tr("🌿 Rivals: ahead/behind/level")
    return lines(heading, f"-# {' · '.join(records)}") if met else None


def _last(game: str, standing: Standing, *, own: bool) -> str:
    if standing.verdict is RatingVerdict.RESET:
        return "-# " + tr(
            "A moderator has reset the rating. The next rated result starts it afresh."
        )
    if not standing.verdict.counts:
        effect = tr("not rated")
    elif standing.change:
        effect = tr("rating {change}", change=signed(standing.change))
    else:
        effect = tr("rating unchanged")
    if GAMES[game].has_seasons:
        # Translators: The effect is "rating +12", "rating unchanged" or "not rated".
        told = (
            tr("Your last Season: {effect}.", effect=effect)
            if own
            else tr("Last Season: {effect}.", effect=effect)
        )
    else:
        told = (
            tr("Your last game: {effect}.", effect=effect)
            if own
            else tr("Last game: {effect}.", effect=effect)
        )
    return f"-# {told} {_REASONS.get(standing.verdict, '')}".rstrip()
