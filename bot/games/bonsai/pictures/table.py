"""The table, with a terrace for each player, and the finished game's podium."""

from collections.abc import Sequence
from typing import Final

from bot.games.bonsai.pictures import terrace
from bot.games.bonsai.pictures.terrace import Exhibit
from bot.kit.game import Names
from bot.kit.pictures import palette, parts, podium
from bot.kit.pictures.canvas import Box, Canvas
from bot.kit.pictures.players import DrawnPlayer, seated
from bot.kit.results import game_note
from bot.runtime.language import tr_as
from data.bonsai.vocabulary import Element
from engine.bonsai.board import GOAL, What
from engine.bonsai.view import View

_PLATE_HEIGHT: Final = 112
_WIDE_PLATE_HEIGHT: Final = 68
_SCORE_SIZE: Final = 60
_POOL_STEP: Final = 82
_MOST_SEEDS: Final = 10
_POINTS_A_SEED: Final = 10


def draw_table(view: View, names: Names) -> bytes:
    """Draw all that is public."""
    board = view.board
    order = board.order_from(board.first)
    players = seated(names, order)
    if board.over:
        return _draw_result(view, players)

    wide = len(order) == 2
    height = terrace.HEIGHT + (_WIDE_PLATE_HEIGHT if wide else _PLATE_HEIGHT)
    boxes = parts.seat_grid(len(order), parts.HEADER_HEIGHT + 6, height, columns=1 if wide else 2)
    canvas = Canvas(boxes[-1].bottom + parts.MARGIN)
    _draw_header(canvas, view, players[order.index(board.active)].name)
    for player, box in zip(players, boxes, strict=True):
        parts.seat_panel(canvas, box, active=player.chair == board.active)
        ground = Box(box.left, box.bottom - terrace.HEIGHT, box.width, terrace.HEIGHT)
        terrace.draw_terrace(canvas, ground, exhibits(view, player.chair))
        _draw_plate(canvas, box, view, player, wide=wide)
    return canvas.encode()


def exhibits(view: View, chair: int) -> list[Exhibit]:
    """A chair's growing Trees, and then those presented since its latest Turn began."""
    shown = []
    for tree in view.board.trees(chair):
        # Translators: Short for "Garden 2", under a pot. About 5 letters fit.
        garden = tr_as("picture", "G{garden}", garden=tree.garden + 1)
        shown.append(Exhibit(tree.card, tree.piles, garden if view.board.gardens > 1 else ""))
    for event in reversed(view.events):
        if event.chair == chair and event.what is What.TURN:
            break
        if event.chair == chair and event.what is What.PRESENTED:
            shown.append(Exhibit(event.card, event.counters, points=event.amount))
    return shown


def _draw_header(canvas: Canvas, view: View, name: str) -> None:
    board = view.board
    if board.timed:
        # Translators: About 16 letters fit.
        title = tr_as("picture", "Round {round} of {rounds}", round=board.round, rounds=board.timed)
        parts.header(canvas, title, game_note(view))
        seeds = min(board.timed, _MOST_SEEDS)
        parts.progress(canvas, (board.round - 1) * seeds // board.timed, seeds)
    else:
        # Translators: The first to this many points wins. About 20 letters fit.
        race = tr_as("picture", "Race to {goal}", goal=GOAL)
        parts.header(canvas, tr_as("picture", "Round {round}", round=board.round), race)
        parts.progress(canvas, max(board.scores) // _POINTS_A_SEED, GOAL // _POINTS_A_SEED)
    parts.announce_turn(canvas, name)


def _draw_plate(canvas: Canvas, box: Box, view: View, player: DrawnPlayer, *, wide: bool) -> None:
    board, chair = view.board, player.chair
    gardener, pool_width = board.gardeners[chair], _POOL_STEP * len(Element)
    left, right, y = box.left + 10, box.right - 14, box.top + 34
    canvas.text(str(gardener.score), (right, y), _SCORE_SIZE, align="right")
    room = right - left - 84 - (pool_width + 8 if wide else 0)
    parts.name_plate(canvas, player, (left, y), room, active=chair == board.active)

    x, y = (left + room + 4, y) if wide else (left + 2, y + 50)
    canvas.panel(Box(x - 4, y - 23, pool_width + 6, 46), palette.PARCHMENT, 23)
    for element, count in zip(Element, gardener.pool, strict=True):
        text = str(min(count, 99)) if count else "·"
        parts.counter(canvas, f"bonsai/{element.word}", text, (x + 4 + element * _POOL_STEP, y))

    if ornaments := len(board.pieces_of(chair)) - len(board.trees(chair)):
        text = str(ornaments)
        at = (box.right - 10 - parts.counter_width(text), box.bottom - terrace.HEIGHT + 26)
        parts.counter(canvas, "bonsai/ornament", text, at)


def _draw_result(view: View, players: Sequence[DrawnPlayer]) -> bytes:
    """Draw the podium, with each player's highest-scoring Tree on their step."""
    canvas = Canvas(podium.FAIR.bottom + parts.MARGIN)
    # Translators: The title above the podium. About 16 letters fit.
    parts.header(canvas, tr_as("picture", "The judging"), game_note(view))
    scores = [view.board.scores[player.chair] for player in players]
    for player, step in podium.set_up(canvas, players, scores).items():
        presented = [e for e in view.events if e.what is What.PRESENTED and e.chair == player.chair]
        if finest := max(presented, key=lambda event: event.amount, default=None):
            at = (step.centre[0] + (36 if player.portrait else 0), step.top + 3)
            canvas.sprite(terrace.tree_sprite(finest.card), at, 128, standing=True)
        podium.draw_step(canvas, step, player, scores)
    return canvas.encode()
