"""A knockout's bracket and a Swiss tournament's standings, a page at a time."""

import math
from typing import Final, NamedTuple

from bot.features.tournaments import scoring
from bot.features.tournaments.model import Format, Heat, Stage, Tournament
from bot.features.tournaments.screens import words
from bot.features.tournaments.screens.pages import PLAYERS_A_PAGE, page_of, tables_on
from bot.kit.pictures import lettering, palette, parts
from bot.kit.pictures.canvas import WIDTH, Box, Canvas
from bot.kit.text import Name, ordinal, wins
from bot.runtime.language import tr, tr_as

_TOP: Final = parts.HEADER_HEIGHT + 6
_LINE: Final = 46  # of one name
_GAP: Final = 12
_GUTTER: Final = 44  # between rounds
_MEDALS: Final = {1: palette.GOLD, 2: palette.SILVER, 3: palette.BRONZE}


class _HeatBox(NamedTuple):
    box: Box
    heat: Heat


class StandingsRow(NamedTuple):
    place: int
    name: str  # that the font can draw
    points: int
    detail: int  # a second, fainter figure
    champion: bool = False
    faded: bool = False


def draw_tournament(tournament: Tournament, page: int) -> bytes:
    draw = _standings if tournament.format is Format.SWISS else _bracket
    canvas = draw(tournament, page)
    parts.title(canvas, words.plain_title(tournament, lettering.drawable(tournament.name, "")))
    return canvas.encode()


def _name(tournament: Tournament, player: int) -> str:
    """The words under the picture give a name that the font cannot draw, in the same place."""
    name = Name(tournament.entrants[player].name).shown
    return lettering.drawable(name, lettering.anonymous(str(player + 1)))


def _standings(tournament: Tournament, wanted: int) -> Canvas:
    shown = list(enumerate(scoring.standings(tournament), 1))[page_of(tournament, wanted).span]
    rows = [
        StandingsRow(
            place,
            _name(tournament, player),
            points,
            opposition,
            champion=player == tournament.champion,
            faded=tournament.entrants[player].withdrawn,
        )
        for place, (player, points, opposition, _) in shown
    ]
    # Translators: Over a column of the points of one's opponents. About 9 letters fit.
    return standings_canvas(words.round_name(tournament), tr_as("picture", "Opponents"), rows)


def standings_canvas(caption: str, detail: str, rows: list[StandingsRow]) -> Canvas:
    """With room for a title. `detail` heads the last column."""
    step, points_x, rivals_x = 56, 640, WIDTH - 34
    canvas = Canvas(_TOP + _LINE + len(rows) * step + _GAP)
    y = _TOP + _LINE // 2 - 6
    canvas.text(caption, (30, y), fill=palette.CREAM, align="left", room=400)
    # Translators: Over a column of points. About 9 letters fit.
    own = tr_as("picture", "Points")
    canvas.text(own, (points_x, y), fill=palette.CREAM, align="right", room=190)
    canvas.text(detail, (rivals_x, y), fill=palette.CREAM, align="right", room=210)
    for line, row in enumerate(rows):
        box = Box(parts.MARGIN, _TOP + _LINE + line * step, WIDTH - 2 * parts.MARGIN, step - 5)
        fill = _MEDALS.get(row.place, palette.CREAM) if row.points else palette.CREAM
        ink = palette.FADED_INK if row.faded else palette.INK
        y = box.centre[1]
        canvas.panel(box, fill, 12)
        if row.champion:
            canvas.sprite("kit/trophy", (92, y), 44)
        else:
            canvas.text(ordinal(row.place), (122, y), fill=ink, align="right", room=100)
        canvas.text(row.name, (146, y), lettering.MEDIUM, ink, "left", 400)
        canvas.text(str(row.points), (points_x, y), lettering.MEDIUM, ink, "right")
        canvas.text(str(row.detail), (rivals_x, y), fill=palette.FADED_INK, align="right")
    return canvas


def _bracket(tournament: Tournament, wanted: int) -> Canvas:
    """Two rounds side by side: one page of tables, and where their players go."""
    page, rounds = page_of(tournament, wanted), tournament.rounds
    heats, later = [heat for _, heat in tables_on(tournament, page)], []
    before = rounds[-2] if len(rounds) > 1 else []
    fits = 0 < sum(len(heat.players) for heat in before) <= PLAYERS_A_PAGE
    if fits and page.pages == 1 and len(heats) <= len(before):
        heats, later = before, heats
        labels = tr("Round {round}", round=len(rounds) - 1), words.round_name(tournament)
    else:
        # Translators: Over those who win, or reach the next round. About 20 letters fit.
        champion, going_on = tr_as("picture", "Champion"), tr_as("picture", "Going on")
        labels = words.round_name(tournament), champion if tournament.in_last_round else going_on
        later = [Heat(players=tournament.going_on(heat)) for heat in heats]

    width = (WIDTH - 2 * parts.MARGIN - _GUTTER) // 2
    left = _column(heats, parts.MARGIN, width, None)
    height = left[-1].box.bottom - left[0].box.top
    right = _column(later, WIDTH - parts.MARGIN - width, width, height)
    crowned = tournament.stage is Stage.FINISHED and tournament.champion is not None
    bottom = max(left[-1].box.bottom, right[-1].box.bottom) + _GAP
    canvas = Canvas(bottom + (110 if crowned else 0))
    for label, cards in zip(labels, (left, right), strict=True):
        at = (cards[0].box.left + 18, _TOP + _LINE // 2 - 6)
        canvas.text(label, at, fill=palette.CREAM, align="left", room=width - 18)
    for number, card in enumerate(left):
        sent = {finish.player for finish in card.heat.finishes or () if finish.through}
        targets = [other for other in right if sent & set(other.heat.players)]
        for target in targets or ([] if card.heat.finishes else [right[number]]):
            (_, y0), (_, y1), x = card.box.centre, target.box.centre, card.box.right + _GUTTER // 2
            corners = [(card.box.right, y0), (x, y0), (x, y1), (target.box.left, y1)]
            canvas.line(corners, palette.LEAF, 4)
    for card in (*left, *right):
        _draw_heat(canvas, tournament, card)
    if crowned:
        _draw_champion(canvas, tournament, Box(parts.MARGIN, bottom, WIDTH - 2 * parts.MARGIN, 98))
    return canvas


def _column(heats: list[Heat], left: int, width: int, spread: int | None) -> list[_HeatBox]:
    """Stacked, or with `spread`, each in the middle of an equal share of that height."""
    cards, top = [], _TOP + _LINE
    for number, heat in enumerate(heats):
        height = max(1, len(heat.players)) * _LINE + 10
        if spread:
            middle = _TOP + _LINE + (number + 0.5) * (spread + _GAP) / len(heats) - _GAP / 2
            top = max(top, math.ceil(middle - height / 2))
        cards.append(_HeatBox(Box(left, top, width, height), heat))
        top += height + _GAP
    return cards


def _draw_heat(canvas: Canvas, tournament: Tournament, card: _HeatBox) -> None:
    box, heat = card
    if not heat.players:
        canvas.panel(box, palette.MOSS, 14)
        return
    canvas.panel(box, palette.CREAM, 14)
    finishes = {finish.player: finish for finish in heat.finishes or ()}
    for line, player in enumerate(finishes or heat.players):
        row = Box(box.left + 5, box.top + 5 + line * _LINE, box.width - 10, _LINE)
        finish, y, taken = finishes.get(player), row.centre[1], 0
        through = player in tournament.going_on(heat)
        ink = palette.FADED_INK if finish and not through else palette.INK
        if through:
            canvas.panel(row, palette.GOLD, 10)
        if finish:
            score = "" if finish.score is None else str(finish.score)
            score = score if finish.wins is None else wins(finish.wins)
            # Translators: In place of a score: no opponent, or did not play. About 8 letters fit.
            bye, absent = tr_as("picture", "bye"), tr_as("picture", "absent")
            note = bye if heat.bye else score if finish.turnout else absent
            note = str(words.LEFT) if tournament.entrants[player].withdrawn else note
            taken = canvas.text(note, (row.right - 12, y), fill=ink, align="right", room=160)
        at, room = (row.left + 12, y), row.width - 36 - taken
        canvas.text(_name(tournament, player), at, lettering.MEDIUM, ink, "left", room)


def _draw_champion(canvas: Canvas, tournament: Tournament, box: Box) -> None:
    assert tournament.champion is not None
    canvas.panel(box, palette.GOLD, parts.RADIUS)
    for x in (box.left + 60, box.right - 60):
        canvas.sprite("kit/trophy", (x, box.centre[1]), 72)
    canvas.text(_name(tournament, tournament.champion), box.centre, lettering.LARGE, room=620)
