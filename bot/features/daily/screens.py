"""The daily deal: its heading, a person's result, the line to share, and the master's line."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from bot.features.daily import model as daily
from bot.features.daily.model import Attempt, DailyDeniedError
from bot.games.catalog import GAMES
from bot.kit import buttons, text
from bot.kit.phrases import Sentences
from bot.kit.refusal import RefusalError
from bot.kit.screen import Accent, Button, Part, Screen, Style
from bot.kit.text import dated, dotted, lines, literal, ordinal, percent, sentences, signed, when
from bot.runtime.language import lazy, number, tr, tr_n
from bot.screens import post
from bot.table import solo
from bot.table.model import Table

TODAY = "today"
DAILY = Button(lazy("Daily deal"), "daily", emoji="☀️")
PLAY_TODAY = replace(DAILY, label=lazy("Play today's"), arg=TODAY, style=Style.GO)
REMIND = Button(lazy("Daily reminder"), "daily-remind", emoji="⏰")
STOP_REMINDING = Button(lazy("Stop reminders"), REMIND.verb, "stop")

_BEST, _CLOSE, _COSTLY = "🟩", "🟨", "🟥"
_REFUSALS = Sentences("daily", "refusals", ("first", "last", "when"))
_RESTORED = lazy(
    "I was restored from a backup that day, so this keeps your streak but is not ranked."
)


class DayResult(NamedTuple):
    """How someone did on a day."""

    day: int
    score: int | None  # None if they did not finish
    par: int | None
    closed: bool
    attempt: Attempt | None = None  # None for practice
    place: tuple[int, int] | None = None  # in this server, and out of how many

    @property
    def is_regular(self) -> bool:
        """Someone on a streak needs neither to be told what par is, nor offered a reminder."""
        return self.attempt is not None and self.attempt.streak > 1


def date_text(day: int) -> str:
    return dated(daily.date_of(day), "MMMMd")


def weekday_text(day: int) -> str:
    return dated(daily.date_of(day), "MMMMEEEEd")


def days(count: int) -> str:
    return tr_n("{count} day", "{count} days", count)


def streak_text(streak: int) -> str:
    return tr("🔥 Streak: **{days}**", days=days(streak))


def title(day: int) -> str:
    return tr("☀️ Daily deal · {date}", date=date_text(day))


def against_par(score: int, par: int) -> str:
    # Translators: Par is the score to match, as in golf. This stands in place of "+0".
    return signed(score - par) if score != par else tr("par")


def refusal(error: DailyDeniedError) -> RefusalError:
    offers = [PLAY_TODAY] if error.reason == "not_kept" else []
    return RefusalError(_REFUSALS.say(error.reason, 0, **error.blanks), *offers)


def which_day(days: Sequence[int]) -> RefusalError:
    offers = (Button(weekday_text(day), DAILY.verb, str(day)) for day in days)
    return RefusalError(tr("Which day do you mean?"), *offers)


def heading(table: Table, day: int, today: int) -> str:
    """Above the table, in every step of the hand."""
    if daily.is_practice(table):
        note = tr("unranked")
    elif day < today:
        note = tr("closes {when}", when=when(daily.closes_at(day)))
    else:
        note = tr("one attempt")
    return f"-# {title(day)} · {note}"


def result_screen(card: DayResult, table: Table | None, ending: Part, today: int) -> Screen:
    """`table` is None if it has been deleted."""
    day, attempt, finished = card.day, card.attempt, card.score is not None
    waiting = finished and (card.par is None or (attempt is not None and attempt.costs is None))
    own = [buttons.REFRESH] if waiting and table else []
    if attempt and finished:
        own.append(Button(tr("Share"), "daily-share", str(day), "📣", Style.MAIN))
    if card.place:
        own.append(Button(tr("Leaderboard"), "daily-board", f"day {day} 0", "🏆"))
    onward = [PLAY_TODAY] if day != today else []
    if card.closed:
        onward.append(Button(tr("Play it unranked"), "daily-practice", str(day)))
    elif attempt and day == today:
        onward.append(Button(tr("Yesterday's deal"), DAILY.verb, str(day - 1)))
        onward += [] if card.is_regular else [replace(REMIND, label=tr("Reminder"))]
    parts: list[Part] = [
        lines(f"### {title(day)}", *_facts(card)),
        ending,
        _small_print(card, today),
        own,
        _looking_back(table) if table and finished and card.closed else None,
        onward,
    ]
    return post.on(table, parts, Accent.GOLD) if table else Screen(parts, Accent.GOLD)


def shared_line(card: DayResult) -> str:
    """It names no card and no move."""
    assert card.attempt
    assert card.score is not None
    assert card.par is not None
    costs, streak = card.attempt.costs or [], card.attempt.streak
    facts = [
        _score_text(card.score, card.par),
        tr("{percent} accurate", percent=_accuracy(costs)) if costs else None,
        f"🔥 {days(streak)}" if streak > 1 else None,
        None if card.attempt.ranked else tr("unranked"),
    ]
    return lines(f"**{title(card.day)}**", _marks(costs), dotted(*facts))


def lines_screen(
    table: Table, par: int, mine: Sequence[tuple[Any, str]], masters: Sequence[tuple[Any, str]]
) -> Screen:
    """Each Turn is a view and the move made from it."""
    assert table.match
    game, names = GAMES[table.game], post.names(table)
    score, turns = table.match.results()[solo.CHAIR].score, []
    for turn, pair in enumerate(zip(mine, masters, strict=False), 1):
        own, best = (literal(game.advice(view, names, move)[0]) for view, move in pair)
        told = (
            tr("Both: {move}", move=own)
            if own == best
            else lines(tr("You: {move}", move=own), tr("Master: {move}", move=best))
        )
        turns.append(lines(tr("**Turn {turn}**", turn=turn), told))
    parts: list[Part] = [
        lines(
            "### " + tr("The master's line"),
            tr("You scored **{score}**, and the master **{par}**.", score=score, par=par),
        ),
        lines(*turns),
        "-# " + tr("Once the moves differ, so do the cards that follow."),
    ]
    return post.aside(table, parts, Accent.GOLD)


def _facts(card: DayResult) -> list[str | None]:
    attempt = card.attempt
    if card.score is None:
        return [tr("This one was not finished, so it has no score.")]
    par = tr("par is being worked out") if card.par is None else _score_text(card.score, card.par)
    told: list[str | None] = [f"**{text.points(card.score)}** · {par}"]
    if attempt is None:
        return told
    if attempt.costs is None:
        told.append(tr("The coach is going over your Turns."))
    elif attempt.costs:
        marks = _marks(attempt.costs)
        best, close, costly = map(marks.count, (_BEST, _CLOSE, _COSTLY))
        # Translators: How many Turns were the best, close to it, and costly.
        tally = tr(
            "{best} best, {close} close, {costly} costly", best=best, close=close, costly=costly
        )
        accuracy = tr("Accuracy **{percent}**", percent=_accuracy(attempt.costs))
        told += [marks, accuracy, f"-# {tally}"]
    told.append(streak_text(attempt.streak))
    if card.place:
        place, players = ordinal(card.place[0]), number(card.place[1])
        told.append(tr("🏆 **{place}** of {players} in this server", place=place, players=players))
    return told


def _score_text(score: int, par: int) -> str:
    if score == par:
        return tr("level with par")
    if score > par:
        return tr("{margin} over par ({par})", margin=score - par, par=par)
    return tr("{margin} short of par ({par})", margin=par - score, par=par)


def _accuracy(costs: Sequence[float]) -> str:
    return percent(daily.accuracy(costs) / 100)


def _marks(costs: Sequence[float]) -> str:
    return "".join(
        _COSTLY if cost >= daily.CLOSE_COST else _CLOSE if cost else _BEST for cost in costs
    )


def _small_print(card: DayResult, today: int) -> str:
    attempt, finished = card.attempt, card.score is not None
    opens = tr(
        "Your review, the replay and the master's line open {when}.",
        when=when(daily.closes_at(card.day)),
    )
    told = [
        tr("Par is what the master scores in your seat.")
        if finished and not card.is_regular
        else None,
        tr("This was unranked.") if attempt is None else None,
        str(_RESTORED) if attempt and finished and not attempt.ranked else None,
        opens if finished and not card.closed else None,
        tr("The next deal comes {when}.", when=when(daily.ends_at(today)))
        if card.day == today
        else None,
    ]
    return f"-# {sentences(*told)}" if any(told) else ""


def _looking_back(table: Table) -> list[Button]:
    return [
        Button(tr("Master's line"), "daily-lines"),
        buttons.review(table.season),
        buttons.replay(table.season),
        buttons.log(table.season),
        Button(tr("Export"), "export", str(table.season)),
    ]
