"""A challenge's post and a contender's result. The post names no card or move until it closes."""

from collections.abc import Sequence
from copy import deepcopy

from bot.features.challenges.model import LENGTH, Challenge, Contender, Role
from bot.games.catalog import GAMES
from bot.kit.phrases import Sentences
from bot.kit.results import ranking_text
from bot.kit.screen import Accent, Button, Part, Screen, Style
from bot.kit.text import Name, duration, joined, lines, literal, spoken, unmarked, when
from bot.runtime.language import lazy, tr
from bot.screens import post
from bot.table import solo
from bot.table.model import Table

WORDS = Sentences("challenges", "words", ("game", "name", "other", "names", "when", "time", "move"))
CHALLENGE = Button(lazy("Challenge"), "challenge-season", emoji="⚔️")
MOST_LISTED = 10


def title(game: str) -> str:
    return WORDS.say("title", game=GAMES[game].title)


def finishers(challenge: Challenge) -> list[Contender]:
    return [each for each in challenge.contenders if each.score is not None][:MOST_LISTED]


def post_screen(challenge: Challenge, parting: str | None, *, duel: bool) -> Screen:
    heading, play = f"## {title(challenge.game)}", "challenge-play"
    if challenge.closed:
        own = [Button(tr("My game"), play, challenge.id)] if finishers(challenge) else []
        again = Button(tr("New challenge"), "challenge", challenge.game, "⚔️", Style.MAIN)
        told = lines(heading, _verdict(challenge))
        return Screen([told, _ranking(challenge), parting, [*own, again]], Accent.GOLD)
    return Screen(
        [
            lines(heading, _invitation(challenge, duel=duel)),
            _ranking(challenge),
            "-# " + WORDS.say("terms", when=when(challenge.closes)),
            [Button(tr("Play this deal"), play, challenge.id, "🌱", Style.GO)],
        ]
    )


def notification(challenge: Challenge, pings: Sequence[int]) -> str:
    told = WORDS.say("over" if challenge.closed else "for_you")
    return " ".join([told, *(f"<@{user}>" for user in pings)])


def confirmation(finished: Table) -> Screen:
    answers = [
        Button(tr("Post the challenge"), CHALLENGE.verb, "post", "⚔️", Style.MAIN),
        Button(tr("Cancel"), "dismiss"),
    ]
    return post.on(finished, [WORDS.say("confirm", time=duration(LENGTH)), answers])


def result_screen(challenge: Challenge, played: Table | None, ending: Part) -> Screen:
    """`played` is the reader's Season, if they finished it."""
    heading = f"### {title(challenge.game)}"
    if not (played and played.match):
        unfinished = tr("This one was not finished, so it has no score.")
        return Screen([lines(heading, unfinished), _ranking(challenge)])
    score = played.match.results()[solo.CHAIR].score
    parts: list[Part] = [
        lines(heading, f"**{GAMES[played.game].score_text(score)}**"),
        ending,
        lines(
            _verdict(challenge) if challenge.closed else WORDS.say("so_far"), _ranking(challenge)
        ),
        post.looking_back(played)
        if challenge.closed
        else "-# " + WORDS.say("opens", when=when(challenge.closes)),
    ]
    return post.on(played, parts, Accent.GOLD)


def parting_text(dealt: Table, pair: Sequence[Contender], moves: Sequence[list[str]]) -> str:
    """The first choice that two people made differently. `moves` are all those of their Seasons."""
    assert dealt.match
    game, names = GAMES[dealt.game], post.names(dealt)
    turns = (solo.own_turns(deepcopy(dealt.match), each) for each in moves)
    for number, choices in enumerate(zip(*turns, strict=False), 1):
        if len({move for _, move in choices}) > 1:
            stage = spoken(unmarked(game.header(choices[0][0]).partition("\n")[0]))
            told = (
                f"- **{Name(who.name)}** · {literal(game.advice(view, names, move)[0])}"
                for who, (view, move) in zip(pair, choices, strict=True)
            )
            return lines(WORDS.say("parted", move=number), f"-# {stage}", *told)
    return WORDS.say("alike", names=joined(Name(each.name) for each in pair))


def _invitation(challenge: Challenge, *, duel: bool) -> str | None:
    """It leaves out anyone who no longer belongs to the server."""
    by, to = map(challenge.with_role, (Role.CHALLENGER, Role.CHALLENGED))
    if by and to:
        return WORDS.say("duel", name=Name(by.name), other=Name(to.name))
    return WORDS.say("open", name=Name(by.name)) if by and not duel else None


def _ranking(challenge: Challenge) -> str:
    listed = finishers(challenge)
    names, scores = [Name(each.name) for each in listed], [each.score or 0 for each in listed]
    return ranking_text(names, scores, GAMES[challenge.game].score_text)


def _verdict(challenge: Challenge) -> str:
    if not (listed := finishers(challenge)):
        return WORDS.say("nobody")
    best = [Name(each.name) for each in listed if each.score == listed[0].score]
    if best[1:]:
        return WORDS.say("shared", names=joined(best))
    return WORDS.say("won" if listed[1:] else "alone", name=best[0])
