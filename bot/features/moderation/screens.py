"""The screens of /moderate."""

from collections.abc import Sequence

from bot.features.moderation.model import LOG_DAYS, MOST_LOGGED, Act, Bar
from bot.games.catalog import GAMES
from bot.kit.pages import Page
from bot.kit.phrases import Sentences
from bot.kit.screen import Accent, Button, Screen, Style
from bot.kit.text import Name, lines, literal, when
from bot.runtime.language import tr, tr_as
from bot.table.model import Person, Table
from bot.table.names import FORGOTTEN_NAME

WORDS = Sentences("moderation", "words", ("name", "game", "most", "days"))
_ENTRIES = Sentences("moderation", "log", ("moderator", "member", "channel", "game"))
VERB = "moderate"
LOG, BARS, RESET = "log", "bars", "reset"
_ACTS_A_PAGE = 5  # Ten long ones would not fit in a message.


def removed(table: Table, whom: Person | str) -> str:
    """A member, or the guest of this name."""
    key, name = ("removed", whom.name) if isinstance(whom, Person) else ("guest_removed", whom)
    if table.ended:
        return WORDS.say("last_removed", name=Name(name))
    return lines(WORDS.say(key, name=Name(name)), "-# " + WORDS.say("bar_instead"))


def now_barred(member: Person, tables: int) -> str:
    return lines(
        WORDS.say("barred", name=Name(member.name)),
        WORDS.say("unseated", tables) if tables else None,
        "-# " + WORDS.say("barred_note"),
    )


def confirm_reset(game: str, member: Person | None, rated: int, now: float) -> Screen:
    """Its button carries the time as its turn number, so that an old one resets nothing."""
    if member:
        question = WORDS.say("confirm_entry", name=Name(member.name), game=GAMES[game].title)
        effect = WORDS.say("entry_effect")
        label, arg = tr("Remove the entry"), f"{RESET} {game} {member.id}"
    else:
        question = WORDS.say("confirm_board", game=GAMES[game].title)
        effect = WORDS.say("board_effect", rated)
        label, arg = tr("Reset the board"), f"{RESET} {game}"
    told = lines(f"### {question}", effect, tr("It can't be undone."))
    answers = [Button(label, VERB, arg, style=Style.DANGER), Button(tr("Keep it"), "dismiss")]
    return Screen([told, answers], Accent.CLAY, turn=int(now))


def was_reset(game: str, member: Person | None) -> str:
    if member:
        return WORDS.say("entry_reset", name=Name(member.name), game=GAMES[game].title)
    return WORDS.say("board_reset", game=GAMES[game].title)


def log_screen(acts: Sequence[Act], wanted: int) -> Screen:
    page = Page.of(len(acts), wanted, _ACTS_A_PAGE)
    rows = (lines(_entry(act), _footnote(act)) for act in acts[page.span])
    return Screen(
        [
            lines("### " + tr("🛡️ Moderators' log"), page.caption),
            lines(*rows) or tr("Nothing is in the log."),
            "-# " + WORDS.say("log_note", most=MOST_LOGGED, days=LOG_DAYS),
            [*page.buttons(VERB, LOG), Button(tr("Who is barred"), VERB, f"{BARS} 0")],
        ]
    )


def bars_screen(bars: Sequence[Bar], wanted: int) -> Screen:
    page = Page.of(len(bars), wanted)
    rows = (lines(_who(bar.user, bar.name), _footnote(bar)) for bar in bars[page.span])
    return Screen(
        [
            lines("### " + tr("🛡️ Barred from this server's games"), page.caption),
            lines(*rows) or tr("Nobody is barred."),
            "-# " + tr("A bar lasts until `/moderate unbar` lifts it."),
            [*page.buttons(VERB, BARS), Button(tr_as("moderators", "Log"), VERB, f"{LOG} 0")],
        ]
    )


def _entry(act: Act) -> str:
    return _ENTRIES.say(
        act.action,
        moderator=_who(act.moderator, act.moderator_name),
        member=_who(act.member, act.member_name),
        channel=f"<#{act.channel}>",
        game=act.game and GAMES[act.game].title,
    )


def _who(user: int | None, name: str) -> str:
    """A name can be copied, and a mention may show as a bare number, so both are given."""
    if user is None:
        return f"**{Name(FORGOTTEN_NAME)}**"
    return f"**{Name(name)}** (<@{user}>)" if name else f"<@{user}>"


def _footnote(row: Act | Bar) -> str:
    return f"-# {when(row.at)} · {literal(row.reason)}" if row.reason else f"-# {when(row.at)}"
