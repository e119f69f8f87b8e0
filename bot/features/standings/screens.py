"""The screens of /stats and /leaderboard."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import starmap
from typing import NamedTuple

from bot.features.standings.model import LeaderboardPage, Ranked, Standing
from bot.features.standings.ratings import Rating, RatingVerdict
from bot.games.catalog import DEFAULT_GAME, GAMES
from bot.kit import buttons
from bot.kit.menus import setting_text
from bot.kit.phrases import read_phrases
from bot.kit.pictures.canvas import EXTENSION
from bot.kit.profile import MY_STATS, Profile
from bot.kit.screen import Accent, Button, Option, Part, Picker, Picture, Screen
from bot.kit.text import Name, dotted, lines, ordinal, sentences, signed, spoken, unmarked
from bot.runtime.language import lazy, tr, tr_n
from bot.screens.boards import OWN_PAGE, board_picker, board_row, short_name
from bot.screens.seasons import SeasonSentences, seasons_text
from bot.table.model import Person
from bot.table.outcome import MOVES_TO_STAKE, PARKED_DAYS_TO_FORFEIT
from bot.table.remarks import Record

ABOUT_RATINGS = Button(lazy("How it's rated"), "ratings")
RIVALS = Button(lazy("Play a rival"), "rival-records", emoji="🌿")
MORE = Button(buttons.MORE.label, "records")
_RIVALS_LISTED = 6  # in a record; the rest are behind RIVALS
_WORDS = SeasonSentences("standings", "words", ["effect"])
_VERDICTS = read_phrases("standings", "verdicts")
_ABOUT = read_phrases("standings", "about", rating=Rating().points)
_ONCE_STAKED = read_phrases("standings", "once_staked", days=PARKED_DAYS_TO_FORFEIT)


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
    name = next((f"## {Name(ranked.standing.name)}" for ranked in games.values()), None)
    return Screen([name, *records, [*([RIVALS] if met else []), ABOUT_RATINGS, MY_STATS]])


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
    last = board.own and _last(game, board.own.standing, own=True)
    onward: list[Part] = [
        turning,
        board_picker(game, other_boards),
        [MY_STATS, *share, ABOUT_RATINGS],
    ]
    return Screen([*_ranking(board, viewer), last, *onward], Accent.GOLD)


def shared_leaderboard(board: LeaderboardPage, sharer: int) -> Screen:
    offers = [_my_place(board.game), buttons.play_now(board.game)]
    return Screen([*_ranking(board, sharer), offers], Accent.GOLD)


def ratings_screen() -> Screen:
    staked = tr("After your {nth} move", nth=ordinal(MOVES_TO_STAKE))
    parts = [
        lines(f"### {title}", *(f"- {rule}" for rule in rules.values()))
        for title, rules in ((ABOUT_RATINGS.label, _ABOUT), (staked, _ONCE_STAKED))
    ]
    return Screen(parts)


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
    listed = dict(board.rows)
    if board.own:
        listed.setdefault(viewer, board.own)
    rows = [
        board_row(rank, short_name(standing.name), standing.rating.points, own=user == viewer)
        for user, (standing, rank) in sorted(listed.items(), key=lambda row: row[1].rank or 0)
        if rank
    ]
    heading = lines(f"### 🏆 {GAMES[board.game].title}", board.page.caption)
    return [heading, lines(*rows) or _WORDS.about(board.game, "nobody")]


def _heading(game: str, standing: Standing, rank: int | None) -> str:
    return dotted(
        f"{GAMES[game].emoji} **{GAMES[game].title}**",
        tr("Rating **{rating}**", rating=standing.rating.points) if standing.rated else None,
        # Translators: A place on this server's leaderboard, as in "2nd here".
        tr("{place} here", place=ordinal(rank)) if rank else None,
    )


def _record(game: str, standing: Standing, rank: int | None) -> str:
    screens, played = GAMES[game], seasons_text(GAMES[game], standing.seasons)
    facts = dotted(
        # Translators: As in "7 Seasons in 2 Matches".
        tr_n(
            "{played} in {count} Match",
            "{played} in {count} Matches",
            standing.matches,
            played=played,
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
        return f"-# {_VERDICTS[standing.verdict]}"
    if not standing.verdict.counts:
        effect = tr("not rated")
    elif standing.change:
        effect = tr("rating {change}", change=signed(standing.change))
    else:
        effect = tr("rating unchanged")
    told = _WORDS.about(game, "own_last" if own else "last", effect=effect)
    return "-# " + sentences(told, _VERDICTS.get(standing.verdict))
