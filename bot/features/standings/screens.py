"""The screens of /stats and /leaderboard."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import starmap
from typing import NamedTuple

from bot.features.standings.model import Ranked, Standing
from bot.features.standings.ratings import Rating, RatingVerdict
from bot.games.catalog import DEFAULT_GAME, GAMES
from bot.kit import buttons
from bot.kit.menus import setting_text
from bot.kit.pages import Page
from bot.kit.pictures.canvas import EXTENSION
from bot.kit.profile import MY_STATS, Profile
from bot.kit.screen import Accent, Button, Option, Part, Picker, Picture, Screen
from bot.kit.text import Name, dotted, lines, ordinal, signed, spoken, unmarked
from bot.runtime.language import lazy, tr, tr_n
from bot.screens.boards import OWN_PAGE, board_picker, board_row, short_name
from bot.screens.seasons import seasons_text
from bot.table.model import Person
from bot.table.outcome import MOVES_TO_STAKE, PARKED_DAYS_TO_FORFEIT
from bot.table.remarks import Record

ABOUT_RATINGS = Button(lazy("How it's rated"), "ratings")
RIVALS = Button(lazy("Play a rival"), "rival-records", emoji="🌿")
MORE = Button(buttons.MORE.label, "records")
_RIVALS_LISTED = 6  # in a record; the rest are behind RIVALS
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


class Stats(NamedTuple):
    """A person's /stats, on a server or in their private play."""

    person: Person
    games: Mapping[str, Ranked]
    profile: Profile
    card: bytes | None = None

    @property
    def blank(self) -> bool:
        return not (self.games or self.profile.figures or self.profile.titles)


def stats_screen(stats: Stats, *, in_server: bool) -> Screen:
    """With a card, only the most played game's record is in sight."""
    name, user, profile = Name(stats.person.name), str(stats.person.id), stats.profile
    apart = "-# " + tr("Each server keeps its own stats apart from these.")
    heading = f"## {name}" if in_server else lines("## " + tr("Your private play"), apart)
    if stats.blank and in_server:
        nothing = tr("{name} has not finished a game on this server yet.", name=name)
        offers = [buttons.play_now(DEFAULT_GAME), *profile.buttons]
        return Screen([nothing, lines(*profile.lines), offers])
    if stats.blank:
        offers = [buttons.ALL_GAMES, *profile.buttons]
        return Screen([heading, tr("You have not finished a game here yet."), offers])
    most_played = sorted(stats.games, key=lambda game: -stats.games[game].standing.seasons)
    records = (
        _record(game, *stats.games[game]) for game in most_played[: 1 if stats.card else None]
    )
    public = [_share("share-stats", user), _leaderboard(stats.games)] if in_server else []
    more = [replace(MORE, arg=user)] if stats.games else []
    return Screen([heading, *_profile(stats), *records, public, [*profile.buttons, *more]])


def records_screen(games: Mapping[str, Ranked], *, own: bool) -> Screen:
    """Every game's record, with the rivals met in it."""
    records = [lines(_record(game, *games[game]), _rivals(games[game].standing)) for game in games]
    met = own and any(ranked.standing.rivals for ranked in games.values())
    return Screen([*records, [*([RIVALS] if met else []), ABOUT_RATINGS, MY_STATS]])


def shared_stats(stats: Stats) -> Screen:
    records = (_record(game, *ranked) for game, ranked in stats.games.items() if not stats.card)
    offers = [MY_STATS, _leaderboard(stats.games)]
    return Screen([f"## {Name(stats.person.name)}", *_profile(stats), *records, offers])


def rivals_screen(games: Mapping[str, Ranked]) -> Screen:
    menus = [
        Picker(GAMES[game].title, "play-rival", game, options)
        for game, (standing, _) in games.items()
        if (options := [_rival_option(*met) for met in _met(standing)])
    ]
    how = tr("Choose a rival, and they will join you at a private table.")
    return Screen([lines(f"### {RIVALS.label}", how), *menus, [MY_STATS]])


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
            [MY_STATS, *share, ABOUT_RATINGS],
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
    game = next((game for game in GAMES if game in games), DEFAULT_GAME)
    return Button(tr("Leaderboard"), "leaderboard", game, "🏆")


def _profile(stats: Stats) -> list[Part]:
    """The card, or what only the card would say, and then the features' lines."""
    profile, ratings = stats.profile, (_heading(game, *each) for game, each in stats.games.items())
    honours = lines(dotted(*profile.titles), dotted(*starmap(setting_text, profile.figures)))
    alt_text = unmarked(spoken(lines(honours, *ratings)))
    card = Picture(f"card.{EXTENSION}", stats.card, alt_text) if stats.card else honours
    return [card, lines(*profile.lines)]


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


def _heading(game: str, standing: Standing, rank: int | None) -> str:
    return dotted(
        f"{GAMES[game].emoji} **{GAMES[game].title}**",
        tr("Rating **{rating}**", rating=standing.rating.points) if standing.rated else None,
        # Translators: A place on this server's leaderboard, as in "2nd here".
        tr("{place} here", place=ordinal(rank)) if rank else None,
    )


def _record(game: str, standing: Standing, rank: int | None) -> str:
    screens = GAMES[game]
    facts = dotted(
        # Translators: As in "7 Seasons in 2 Matches".
        tr_n(
            "{played} in {count} Match",
            "{played} in {count} Matches",
            standing.matches,
            played=seasons_text(screens, standing.seasons),
        ),
        screens.firsts_text(standing.trophies),
        tr("⭐ Best score: {score}", score=standing.best) if standing.best is not None else None,
        *(stat.line(standing.stats.get(stat.key, Counter())) for stat in screens.stats),
    )
    heading, last = _heading(game, standing, rank), _last(game, standing, own=False)
    # Without their emoji, which a phone would wrap apart from their words.
    return lines(heading, f"-# {spoken(facts)}", last)


def _met(standing: Standing) -> list[tuple[str, Record]]:
    """The records against the named rivals, the most often met first."""
    return sorted(standing.rivals.items(), key=lambda each: (-sum(each[1]), each[0]))


def _rivals(standing: Standing) -> str | None:
    met = _met(standing)[:_RIVALS_LISTED]
    records = (f"{rival}\u00a0{'/'.join(map(str, record))}" for rival, record in met)
    # Translators: Above a list like "Basil 3/1/0": how often the player finished ahead of that
    # rival, behind it, and level with it.
    heading = tr("🌿 Rivals: ahead/behind/level")
    return f"-# {dotted(heading, *records)}" if met else None


def _rival_option(rival: str, record: Record) -> Option:
    # Translators: How often the player finished ahead of a rival, behind it, and level with it.
    told = tr("You: {ahead} ahead, {behind} behind, {level} level", **record._asdict())
    return Option(rival, rival, told)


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
