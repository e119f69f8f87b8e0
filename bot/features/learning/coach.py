"""A hint and a review, for any table game."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from string import ascii_uppercase
from typing import Any

from bot.games.catalog import GAMES
from bot.kit import buttons
from bot.kit.game import JudgedTurn
from bot.kit.pictures.canvas import EXTENSION
from bot.kit.pictures.chart import draw_review
from bot.kit.screen import (
    Accent,
    Button,
    Part,
    Picture,
    Screen,
    Style,
    back_button,
    move_button,
    step_button,
)
from bot.kit.text import Name, labelled, lines, literal, ordinal, percent
from bot.runtime.language import number, tr, tr_as, tr_n
from bot.screens import post
from bot.screens.seasons import season_name
from bot.table.model import Mover, Table
from engine.rules import Advice, Hint

HINTED_MOVES = 3
COSTLY_TURNS = 3


def pass_screen(table: Table, chair: int) -> Screen:
    """A hint shows cards, so on a shared device it comes after a step to pass the device."""
    name = Name(table.seats[chair].name)
    label = tr("Show {name}'s hint", name=name.short)
    text = lines(
        "### " + tr("🤝 Pass to {name}", name=name), tr("The hint is for their eyes only.")
    )
    return post.on(table, [text, [replace(buttons.HINT, label=label, style=Style.MAIN)]])


def hint_screen(table: Table, chair: int, hints: Sequence[Hint]) -> Screen:
    assert table.match
    game, view = GAMES[table.game], table.match.view(chair)
    told: list[str] = []
    plays: list[Button] = []
    for letter, hint in zip(ascii_uppercase, hints, strict=False):
        deed, why = game.advice(view, post.names(table), hint.move)
        told.append(lines(f"**{letter} · {literal(deed)}**", why, _outlook(hint)))
        # Translators: A button that makes the move which the hint lists as A, B or C.
        label = tr_as("hint", "Play {letter}", letter=letter)
        if step := game.confirmation(view, post.names(table), hint.move):
            plays.append(step_button(label, step, "⚠️"))
        else:
            plays.append(move_button(label, hint.move, style=Style.PLAIN if plays else Style.GO))
    if game.has_seasons:
        cost = tr("Best first. This Season can't raise your rating now.")
    else:
        cost = tr("Best first. This game can't raise your rating now.")
    if any(hint.score is not None for hint in hints):
        cost += " " + tr("The figures assume that you follow every hint.")
    heading = lines(f"### 💡 {buttons.HINT.label}", f"-# {cost}")
    return post.on(table, ["\n\n".join([heading, *told]), plays, [back_button()]])


def _outlook(hint: Hint) -> str | None:
    if hint.score is None:
        return None
    score = number(hint.score, 1)
    if hint.chance is None:
        return "-# " + tr("Expected score {score}", score=score)
    chance = _odds(hint.chance)
    return "-# " + tr("Expected score {score} · {chance} to win", score=score, chance=chance)


def _odds(chance: float) -> str:
    """An estimate is never a certainty."""
    if chance < 0.01:
        return tr("under {percent}", percent=percent(0.01))
    return tr("over {percent}", percent=percent(0.99)) if chance > 0.99 else percent(chance)


def reviewable_chairs(table: Table, user: int, movers: Mapping[int, list[Mover]]) -> list[int]:
    """The chairs in which a user or their guests made moves of their own."""
    return [
        chair
        for chair in table.chairs_of(user)
        if table.seats[chair].moved and Mover.PERSON in movers.get(chair, ())
    ]


def own_turns(
    table: Table, chair: int, judged: Sequence[JudgedTurn[Any]], movers: Sequence[Mover]
) -> list[JudgedTurn[Any]]:
    """The Turns that the chair's present occupant played in person."""
    assert table.match
    seated = max((former.until for former in table.occupied_before(chair)), default=0)
    return [
        turn
        for turn, mover in zip(judged, movers, strict=True)
        if mover is Mover.PERSON and table.match.count_events(turn.view) >= seated
    ]


@dataclass(frozen=True)
class Review:
    table: Table
    chair: int
    turns: Sequence[JudgedTurn[Any]]  # those that its person played
    left_out: int

    def chart(self) -> bytes:
        return draw_review(
            # Translators: A chart's title, as in "Season 2 review". About 30 letters fit.
            tr_as("picture", "{season} review", season=season_name(self.table)),
            [turn.label for turn in self.turns],
            [turn.played.score for turn in self.turns],
            [turn.best.score for turn in self.turns],
        )

    def screen(self, chart: bytes | None, other_chairs: Sequence[int]) -> Screen:
        table, seats = self.table, post.names(self.table)
        slips = [turn for turn in self.turns if turn.cost]
        costly = sorted(slips, key=lambda turn: -turn.cost)[:COSTLY_TURNS]
        labels = {chair: tr("Review {name}", name=seats[chair].short) for chair in other_chairs}
        others = [Button(labels[chair], "review", f"{table.season} {chair}") for chair in labels]
        every = lines(f"**{tr('Every Turn')}**", *map(self._line, self.turns))
        parts: list[Part] = [
            self._summary(len(slips)),
            Picture(f"review.{EXTENSION}", chart, self._alt_text()) if chart else None,
            "\n\n".join([*map(self._lesson, costly), every, self._small_print()]),
            [*others, buttons.replay(table.season)],
        ]
        return post.aside(table, parts, Accent.GOLD)

    def _summary(self, slips: int) -> str:
        assert self.table.match
        game = GAMES[self.table.game]
        results, played = self.table.match.results(), len(self.turns)
        result = results[self.chair]
        tied = sum(other.place == result.place for other in results) > 1
        place, score = ordinal(result.place), game.score_text(result.score)
        if tied:
            outcome = tr("tied for {place}, with {score}", place=place, score=score)
        else:
            # Translators: As in "2nd, with 31 points".
            outcome = tr("{place}, with {score}", place=place, score=score)
        if not slips:
            verdict = tr("🌟 **Flawless.** The coach could not better a single Turn.")
        elif slips < played:
            verdict = tr_n(
                "You matched the coach on **{matched} of {count} Turn**. Here is where there was"
                " more to gain.",
                "You matched the coach on **{matched} of {count} Turns**. Here is where there was"
                " more to gain.",
                played,
                matched=played - slips,
            )
        else:
            verdict = tr("There is room to grow, and here is the best place to start.")
        return lines(
            "### " + tr("🔍 Review for {name}", name=post.names(self.table)[self.chair]),
            f"-# {season_name(self.table)} · {outcome}",
            self.table.words.review,
            verdict,
        )

    def _lesson(self, turn: JudgedTurn[Any]) -> str:
        better, why = self._worded(turn, turn.best)
        # Translators: The number always has a decimal, as in 2.5.
        gain = tr("{points} points to gain", points=number(turn.cost, 1))
        return lines(
            f"**{turn.title} · {gain}**",
            tr("You: {move}", move=self._worded(turn, turn.played)[0]),
            tr("Better: **{move}**", move=better),
            f"-# {why}",
        )

    def _line(self, turn: JudgedTurn[Any]) -> str:
        mark = f"(−{number(turn.cost, 1)})" if turn.cost else "✅"
        return f"-# {labelled(turn.title, self._worded(turn, turn.played)[0])} {mark}"

    def _small_print(self) -> str:
        told = "-# " + tr("Judged on what you could know at the time, in points of expected score.")
        if self.left_out:
            told += " " + tr_n(
                "Left out: {count} Turn played by a stand-in or a rival.",
                "Left out: {count} Turns played by a stand-in or a rival.",
                self.left_out,
            )
        return told

    def _alt_text(self) -> str:
        told = [tr("A chart of the score to expect after your move and the best.")]
        for turn in self.turns:
            score, best = number(turn.played.score, 1), number(turn.best.score, 1)
            slip = tr("{turn}: {score}, against {best}.", turn=turn.title, score=score, best=best)
            matched = tr("{turn}: {score}, the best.", turn=turn.title, score=score)
            told.append(slip if turn.cost else matched)
        return " ".join(told)

    def _worded(self, turn: JudgedTurn[Any], advice: Advice) -> tuple[str, str]:
        deed, why = GAMES[self.table.game].advice(turn.view, post.names(self.table), advice.move)
        return literal(deed), why
