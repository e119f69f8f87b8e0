"""The table's public post, in each of its phases, built around what its game supplies."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from bot.games.catalog import GAMES
from bot.kit import buttons
from bot.kit.game import Names, board_picture
from bot.kit.icons import icon
from bot.kit.pictures.players import aliases
from bot.kit.screen import Accent, Button, Part, Screen, Style
from bot.kit.text import Name, joined, lines, spoken, when
from bot.runtime.language import Text, tr, tr_n
from bot.screens import lobby
from bot.screens.seats import NOTICES, kept_text, notice_text
from bot.screens.voices import VOICES
from bot.table import deadlines, seating
from bot.table.model import Phase, Table
from bot.table.names import RIVAL_NAMES


def names(table: Table, view: object = None) -> Names:
    """Who has each chair now, or who had it at an earlier `view` of the Season."""
    now = [
        Name(seat.name, seat.named_rival, _former_names(table, chair))
        for chair, seat in enumerate(table.seats)
    ]
    if view is None or table.match is None:
        return now
    return [name.as_of(table.match.count_events(view)) for name in now]


def _former_names(table: Table, chair: int) -> tuple[tuple[int, Name], ...]:
    earlier = table.occupied_before(chair)
    return tuple((each.until, Name(each.name, each.name in RIVAL_NAMES)) for each in earlier)


def picture_names(table: Table, view: object = None) -> Names:
    """The names for a game's picture. `picture_key` explains those that differ."""
    seats = names(table, view)
    drawn = aliases([name.shown for name in seats])
    return [
        Name(drawn[c]) if c in drawn else replace(name, raw=name.shown)
        for c, name in enumerate(seats)
    ]


def drawing(table: Table) -> Callable[[], bytes]:
    """The work of drawing the table as everyone may see it."""
    assert table.match
    return partial(GAMES[table.game].picture, table.match.view(None), picture_names(table))


def picture_key(table: Table) -> str:
    seats = names(table)
    drawn = aliases([name.shown for name in seats])
    return lines(
        *(
            "-# " + tr("In the picture, {alias} is {name}.", alias=alias, name=seats[c])
            for c, alias in drawn.items()
        )
    )


def remark_text(table: Table) -> str | None:
    if (remark := table.chatter.remark) is None:
        return None
    rival, occasion, number = remark.line
    line = str(VOICES[rival][occasion][number])
    words = line.format(name=names(table)[remark.to], mine=remark.mine, yours=remark.yours)
    return f"-# {speech(rival, words)}"


def speech(rival: str, words: Text) -> str:
    portrait = icon(f"rivals/{rival.lower()}")
    # Translators: A rival speaks. Use your language's quotation marks.
    return f"{portrait} " + tr("**{rival}:** “{words}”", rival=rival, words=words)


def table_screen(
    table: Table,
    played: Table | None = None,
    *,
    picture: bytes | None,
    words: bool,
    chatter: bool,
    keepsake: bool = False,
    lacks_permission: bool = False,
) -> Screen:
    """With `words`, the whole board is written out. A `keepsake` is a finished Season's post.

    `played` is the table as its Season finished, if chairs may have changed hands since.
    """
    game, played = GAMES[table.game], played or table
    if table.phase is Phase.ENDED:
        return on(table, _last_post(table), Accent.GOLD)
    if played.match is None:
        return on(table, lobby.gathering(table, _parked(table)) + _end_vote(table))

    view, seats = played.match.view(None), names(played)
    board = game.board(view, seats)
    parts: list[Part] = [
        # The picture comes last, so that a phone shows it together with the hand below.
        lines(game.header(view), game.news(view, seats)),
        board_picture(picture, board) if picture else None,
        picture_key(played) if picture else None,
        (spoken(board) if picture else board) if words else None,
        remark_text(played) if chatter else None,
        "-# " + tr("With the **Attach Files** permission I would draw this.")
        if lacks_permission
        else None,
    ]
    if keepsake:
        return on(table, [*parts, looking_back(table)], Accent.GOLD)
    if table.phase is Phase.BETWEEN:
        shown = [first_look(table), details(table)]
        parts += [lines(small_print(table), _parked(table)), *panel(table), shown]
    else:
        parts += [lines(small_print(table), _parked(table) or _whose_turn(table)), _in_play(table)]
    accent = Accent.GOLD if table.phase is Phase.BETWEEN else Accent.LEAF
    return on(table, parts + _end_vote(table), Accent.SOIL if table.parked_at else accent)


def on(table: Table, parts: list[Part], accent: Accent = Accent.LEAF) -> Screen:
    """A screen whose buttons carry this table's id and turn number."""
    return Screen(parts, accent, table.id, table.turn)


def aside(table: Table, parts: list[Part], accent: Accent = Accent.LEAF) -> Screen:
    """Like `on`, for a screen that takes the place of a private table, and so leads back to it."""
    return on(table, [*parts, [buttons.BACK_TO_TABLE] if table.venue.private else None], accent)


def panel(table: Table) -> list[Part]:
    """Between Seasons: play on, or else fill a chair or end the Match."""
    assert table.match
    game, empty = GAMES[table.game], table.empty_chairs
    back = [buttons.SEAT_BACK] if len(table.present) < len(table.people) else []
    if not empty:
        seat = [lobby.JOIN] if seating.has_room(table) or _invited_absent(table) else []
        end = replace(buttons.END_MATCH, style=Style.PLAIN)
        return [[buttons.again(game.again_label), *back, *seat, end]]
    out = joined(names(table)[chair] for chair in empty)
    heading = tr_n("🪑 **{names} is out.**", "🪑 **{names} are out.**", len(empty), names=out)
    contested = len(table.people) > 1 or table.waiting
    rivals = [chair for chair in empty if seating.others_remain(table, chair)]
    # Rivals' chairs first: a person who is out may want theirs again.
    rivals.sort(key=lambda chair: table.seats[chair].user is not None)
    kept = f"-# {kept_text(table)}" if table.kept_chairs and contested else None
    rival = [Button(tr("Seat a rival"), "rival", str(c), "🌿", Style.MAIN) for c in rivals[:1]]
    guest = [] if table.venue.private else [Button(tr("Seat a guest"), "guest", emoji="🤝")]
    return [
        lines(f"{heading} {game.empty_chair(table.match.view(None))}", kept),
        [*rival, buttons.TAKE_SEAT, *guest, *back, buttons.END_MATCH],
    ]


def _invited_absent(table: Table) -> bool:
    absent = (each.user for each in table.invited if each.user not in table.people)
    return any(seating.has_room(table, user) for user in absent)


def looking_back(table: Table) -> list[Button]:
    return [details(table), *other_looks(table), first_look(table)]


def first_look(table: Table) -> Button:
    """The way to look back at a Season that its result keeps in sight."""
    return (buttons.review if GAMES[table.game].review else buttons.replay)(table.season)


def other_looks(table: Table) -> list[Button]:
    replay = [buttons.replay(table.season)] if GAMES[table.game].review else []
    return [buttons.log(table.season), *replay]


def details(table: Table) -> Button:
    return replace(buttons.DETAILS, arg=str(table.season))


def _in_play(table: Table) -> list[Button]:
    assert table.match
    row = [buttons.MY_HAND, buttons.DETAILS, buttons.log(table.season)]
    if table.parked_at is not None:
        row.append(buttons.RESUME)
    elif len(table.present) < len(table.people):
        row.append(buttons.SEAT_BACK)
    if table.latecomer_chair is not None or _invited_absent(table):
        row.append(lobby.JOIN)
    return row


def _whose_turn(table: Table) -> str:
    assert table.to_act is not None
    seat = table.seats[table.to_act]
    # The name is always there, since a mention that pings nobody may show as a bare number.
    who = f"**{Name(seat.name)}**" + (f" (<@{seat.user}>)" if seat.user in table.called else "")
    if not table.hurried or table.due is None:
        return tr("👉 Your Turn, {name}.", name=who)
    ends = when(table.due)
    if table.warned:
        return tr("⏰ Still your Turn, {name}. A stand-in plays it {when}.", name=who, when=ends)
    return tr("👉 Your Turn, {name}. It ends {when}.", name=who, when=ends)


def small_print(table: Table) -> str:
    say = partial(NOTICES.about, table.game)
    notices = [notice_text(table, notice) for notice in table.notices]
    if table.present and (away := [Name(seat.name) for seat in table.seats if seat.away]):
        notices.append(say("away", names=joined(away)))
    if table.waiting:
        notices.append(say("waiting", names=joined(Name(seat.name) for seat in table.waiting)))
    morning = table.held_pings.get(table.user_to_act or 0)
    if morning and table.hurried and morning < (table.due or 0):
        notices.append(say("asleep", when=when(morning)))
    if table.hinted and not table.hints_allowed and table.rated:
        notices.append(say("hinted"))
    if table.fresh_seed:
        notices.append(say("restored"))
    if table.unrated:
        notices.append(say("unrated"))
    return lines(*(f"-# {notice}" for notice in (*notices, lobby.summary(table))))


def _parked(table: Table) -> str | None:
    if table.parked_at is None:
        return None
    if table.words.parked:
        return str(table.words.parked)
    if not table.present:
        return tr("💤 **Parked** until a player comes back. Anyone may clear it with `/end`.")
    return tr(
        "💤 **Parked** until a player comes back. Anyone may clear it with `/end` {when}.",
        when=when(deadlines.clearable_at(table)),
    )


def _end_vote(table: Table) -> list[Part]:
    if (vote := table.end_vote) is None:
        return []
    ayes = [Name(seat.name) for seat in table.seats if seat.user in vote.ayes and not seat.guest]
    if ayes:
        wish = tr_n(
            "{names} would like to end the Match.",
            "{names} would like to end the Match.",
            len(ayes),
            names=joined(ayes),
        )
    else:
        wish = tr("Someone would like to end the Match.")
    others = " ".join(f"<@{user}>" for user in table.present if user not in vote.ayes)
    ask = tr("{names}: it ends {when} unless you play on.", names=others, when=when(vote.closes))
    return [f"🏁 {wish} {ask}", [buttons.PLAY_ON, buttons.AGREE_TO_END]]


def _last_post(table: Table) -> list[Part]:
    game = GAMES[table.game]
    new = [Button(tr("Play again"), "new", table.game, game.emoji, Style.MAIN)]
    others = [Button(g.title, "new", key, g.emoji) for key, g in GAMES.items() if g is not game]
    if table.match is None:
        closed = tr("The **{game}** table has closed.", game=game.title)
        return [f"{game.emoji} {closed}", new, others]
    winners = [names(table)[chair] for chair in table.match.winners()]
    heading = "## " + tr("🏁 The Match is over")
    if len(winners) == 1:
        heading = "## " + tr("🏆 {name} wins the Match!", name=winners[0])
    elif 1 < len(winners) < table.size:
        heading = "## " + tr("🏆 {names} share the Match!", names=joined(winners))
    options = lobby.summary(table)
    same = "-# " + tr(
        "**{button}** keeps these options: {options}", button=new[0].label, options=options
    )
    return [heading, game.standings(table.match.view(None), names(table)), same, new, others]
