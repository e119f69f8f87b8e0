"""/status for a manager and for the bot's owner, and the owner's alert. None names a member."""

from collections import Counter
from collections.abc import Sequence
from importlib.metadata import version

from bot.features.status.model import WEEKS, Activity, Week
from bot.games.catalog import GAMES
from bot.kit.pages import Page
from bot.kit.screen import Accent, Button, Part, Screen
from bot.kit.text import dated, dotted, labelled, lines, literal, paginate, when
from bot.runtime.language import Text, lazy, number, tr, tr_n
from bot.store.database import LastBackup
from bot.store.errors import StoreError

ALL_SERVERS = Button(lazy("All servers"), "status-all")
CHECK = Button(lazy("Check everything"), "checkup")
PROBLEMS_LIMIT = 3000  # characters
MOST_ERRORS = 5


def server_screen(
    activity: Activity, chart: Part, problems: Sequence[Text], *, owner: bool
) -> Screen:
    buttons = [CHECK, ALL_SERVERS] if owner else [CHECK]
    return _screen(tr("This server"), activity, chart, problems, buttons)


def owner_screen(
    activity: Activity,
    chart: Part,
    problems: Sequence[Text],
    upkeep: str,
    servers: Sequence[tuple[str, int]],
    wanted: int,
) -> Screen:
    page, count = Page.of(len(servers), wanted, size=5), len(servers)
    heading = tr_n(
        "**{count} server**, by games this week", "**{count} servers**, by games this week", count
    )
    rows = (labelled(f"- {literal(name)}", number(games)) for name, games in servers[page.span])
    listed, turns = lines(heading, *rows, page.caption), page.buttons(ALL_SERVERS.verb)
    return _screen(ALL_SERVERS.label, activity, chart, problems, upkeep, listed, turns)


def alert_screen(problems: Sequence[Text]) -> Screen:
    note = "-# " + tr("You own this bot, so I tell you of this, once a day at most.")
    heading = "### " + tr("⚠️ The database needs your attention")
    return Screen([lines(heading, *problems, note), [ALL_SERVERS]], Accent.CLAY)


def database_problems(writes: StoreError | None, backups: str | None) -> list[str]:
    """The causes come with their remedies, in English, as the log has them."""
    found = []
    if writes:
        found.append(
            tr("I can't save games, so play has stopped: {cause}", cause=literal(str(writes)))
        )
    if backups:
        found.append(
            tr(
                "The daily backup fails. Make room, or set `ROOT_RIVALS_BACKUP_FOLDER`: {cause}",
                cause=literal(backups),
            )
        )
    return found


def upkeep(size: int, backup: LastBackup | None, errors: Counter[str]) -> str:
    """What only the bot's owner is told. `errors` are the last day's, by class."""
    installed = tr(
        "This is version {version}, and the database takes {size} MB.",
        version=version("root-rivals"),
        size=number(size / 1e6, 1),
    )
    if backup is None:
        backups = tr("I make no backups of this database.")
    elif backup.at is None:
        backups = tr("I have made no backup yet.")
    else:
        backups = tr("The last backup was made {when}.", when=when(backup.at))
    if not errors:
        return lines(installed, backups, tr("No errors in the last day."))
    kinds = dotted(*(f"`{kind}` {number(n)}" for kind, n in errors.most_common(MOST_ERRORS)))
    return lines(installed, backups, tr("Errors in the last day: {kinds}", kinds=kinds))


def weeks_in_words(weeks: Sequence[Week]) -> str:
    return lines(
        *(
            tr(
                "Week to {date}: players {players}, came back {returned}, games {games}.",
                date=dated(week.end, "MMMMd"),
                players=number(week.players),
                returned=number(week.returned),
                games=number(week.games),
            )
            for week in weeks
            if week.games
        )
    )


def _summary(activity: Activity) -> str:
    if not activity.games:
        return tr("Nobody has finished a game lately.")
    week = activity.weeks[-1]
    figures = dotted(
        tr_n("{count} game", "{count} games", week.games),
        tr_n("{count} player", "{count} players", week.players),
        # Translators: How many of this week's players had played in an earlier week.
        tr_n("{count} came back", "{count} came back", week.returned),
    )
    return lines(tr("**The last 7 days**"), figures)


def _games(activity: Activity) -> str | None:
    played = [f"- {GAMES[key].title} · {number(count)}" for key, count in activity.games.items()]
    heading = tr_n("**Games in {count} week**", "**Games in {count} weeks**", WEEKS)
    return lines(heading, *played) if played else None


def _screen(
    title: Text, activity: Activity, chart: Part, problems: Sequence[Text], *more: Part
) -> Screen:
    listed = paginate((f"⚠️ {problem}" for problem in problems), PROBLEMS_LIMIT)
    verdict = listed[0] if listed else tr("✅ I see nothing wrong.")
    parts = [lines(f"### {title}", _summary(activity)), chart, _games(activity), verdict, *more]
    return Screen(parts, Accent.CLAY if problems else Accent.LEAF)
