"""A tournament's post in each of its stages, which `/tournament show` also gives privately."""

from bot.features.tournaments import scoring
from bot.features.tournaments.model import MOST_PLAYERS, Format, Stage, Tournament
from bot.features.tournaments.screens import hall, words
from bot.features.tournaments.screens.pages import page_of, tables_on
from bot.features.tournaments.screens.words import WORDS
from bot.games.catalog import GAMES
from bot.kit import buttons
from bot.kit.menus import setting_text
from bot.kit.pages import Page
from bot.kit.pictures.canvas import EXTENSION
from bot.kit.screen import Accent, Button, Part, Picture, Screen, Style
from bot.kit.text import dotted, lines, ordinal, sentences, spoken, unmarked, when
from bot.runtime.language import Text, tr
from bot.screens.lobby import PACES


def post_screen(
    tournament: Tournament, picture: bytes | None, page: int | None = None, problem: Text = ""
) -> Screen:
    """The public post, or with a `page`, a private copy that can be leafed through."""
    heading = f"## {GAMES[tournament.game].emoji} {words.title(tournament)}"
    accent = Accent.LEAF if tournament.open else Accent.SOIL
    warning = f"⚠️ {problem}" if problem and tournament.open else None
    if tournament.stage is Stage.SIGN_UP:
        return Screen([heading, *_sign_up(tournament), warning], accent)
    if not tournament.rounds:
        return Screen([heading, _state(tournament)], accent)

    shown = page_of(tournament, page or 0)
    board = lines(_standings(tournament, shown), _tables(tournament, shown))
    alt_text = unmarked(spoken(_standings(tournament, shown) or _tables(tournament, shown, False)))
    offers = [_button(tr("My table"), "mine", tournament, Style.MAIN)] if tournament.open else []
    if tournament.joinable:
        offers.append(_button(words.JOIN, "join", tournament))
    if tournament.champion is not None:
        offers.append(hall.BUTTON)
    if page is not None:
        offers += shown.buttons("tournament-page", tournament.id)
    elif shown.pages > 1:
        offers.append(Button(tr("See the rest"), "tournament-page", f"{tournament.id} 1"))
    rule = words.final_rule(tournament) if tournament.open else None
    parts: list[Part] = [
        lines(heading, _state(tournament), warning),
        Picture(f"tournament.{EXTENSION}", picture, alt_text) if picture else None,
        lines(board, shown.caption),
        rule and f"-# {rule}",
        offers,
    ]
    return Screen(parts, Accent.GOLD if tournament.stage is Stage.FINISHED else accent)


def _button(label: Text, act: str, tournament: Tournament, style: Style = Style.PLAIN) -> Button:
    return Button(label, f"tournament-{act}", tournament.id, style=style)


def _sign_up(tournament: Tournament) -> list[Part]:
    game, count = GAMES[tournament.game], len(tournament.entrants)
    if tournament.format is Format.KNOCKOUT:
        how = sentences(WORDS.say("knockout"), words.final_rule(tournament))
    elif tournament.length:
        how = WORDS.say("swiss_rounds", tournament.length)
    else:
        how = WORDS.say("swiss")
    start = tr("It starts when an organiser presses **{button}**.", button=buttons.START.label)
    if tournament.timed:
        date = f"<t:{int(tournament.due)}:F>"
        start = WORDS.say("starts_at", date=date, when=when(tournament.due))
    chosen = [
        setting_text(each.title, each.choices[tournament.options[each.key]])
        for each in game.variations
        if each.key in tournament.options
    ]
    small_print = dotted(tournament.name and game.title, PACES[tournament.pace], *chosen)
    checking_in = tournament.checking_in
    has_options = game.variations or tournament.format is Format.KNOCKOUT
    names = words.names(tournament, range(count))
    joined = WORDS.say("joined", count, most=MOST_PLAYERS, names=names)
    return [
        lines(how, start, f"-# {small_print}"),
        joined if count else tr("Nobody has joined yet."),
        _check_in(tournament) if checking_in else None,
        [
            _button(words.CHECK_IN if checking_in else words.JOIN, "join", tournament, Style.GO),
            _button(tr("Leave"), "leave", tournament),
            _button(buttons.START.label, "start", tournament, Style.MAIN),
        ],
        [
            buttons.how_to_play(tournament.game),
            *([_button(tr("Options"), "options", tournament)] if has_options else []),
        ],
    ]


def _check_in(tournament: Tournament) -> str:
    missing = [n for n, entrant in enumerate(tournament.entrants) if not entrant.checked_in]
    names = words.names(tournament, missing, words.MOST_LISTED // 2)
    return lines(
        tr("⏰ **The check-in is open.** Only those who check in get a seat."),
        tr("**Still to check in:** {names}", names=names) if missing else None,
    )


def _state(tournament: Tournament) -> str:
    if tournament.stage in words.ENDINGS:
        return str(words.ENDINGS[tournament.stage])
    if tournament.stage is Stage.FINISHED:
        return _title(tournament)
    this_round, due = words.round_name(tournament), when(tournament.due)
    if tournament.stage is Stage.PAUSE:
        return WORDS.say("round_over", round=this_round, when=due)
    tables = [heat for heat in tournament.heats if not heat.bye]
    ends = WORDS.say("round_ends", round=this_round, when=due)
    if tournament.threads_at and not all(heat.table or heat.finishes for heat in tables):
        ends = WORDS.say("round_waits", round=this_round, when=when(tournament.threads_at))
    done = sum(bool(heat.finishes) for heat in tables)
    so_far = tr("Tables finished: {done} of {tables}.", done=done, tables=len(tables))
    return lines(ends, so_far if len(tables) > 1 else None)


def _title(tournament: Tournament) -> str:
    if tournament.champion is None:
        return WORDS.say("no_champion")
    user = tournament.entrants[tournament.champion].user
    return lines(
        "### " + WORDS.say("champion", name=words.name(tournament, tournament.champion)),
        tournament.tie_break and words.TIE_BREAKS[tournament.tie_break],
        WORDS.say("well_played", name=f"<@{user}>") if user else None,
    )


def _standings(tournament: Tournament, page: Page) -> str:
    if tournament.format is not Format.SWISS:
        return ""
    return lines(
        *(
            dotted(
                f"**{ordinal(place)}** {words.name(tournament, each.player)}",
                str(each.points),
                words.LEFT if tournament.entrants[each.player].withdrawn else None,
            )
            for place, each in list(enumerate(scoring.standings(tournament), 1))[page.span]
        )
    )


def _tables(tournament: Tournament, page: Page, links: bool = True) -> str:
    told = []
    for number, heat in tables_on(tournament, page):
        numbered = tr("**Table {table}**", table=number + 1)
        place = f"<#{heat.starter}>" if heat.begun and links else numbered
        if tournament.format is Format.SWISS:
            told.append(f"{'✅' if heat.finishes else '🌱'} {place}")
        else:
            told.append(f"{place}\n{words.result(tournament, heat)}")
    if byes := [heat.players[0] for heat in tournament.heats if heat.bye]:
        names = words.names(tournament, byes, words.MOST_LISTED // 2)
        told.append(tr("**With a bye:** {names}", names=names))
    return lines(*told)
