"""When the rivals speak, and to whom."""

from types import SimpleNamespace

import pytest

from bot.games.catalog import GAMES
from bot.kit.incidents import Incident, IncidentKind
from bot.kit.pictures import players
from bot.kit.pictures.canvas import Canvas
from bot.kit.text import visual
from bot.screens import post
from bot.screens.voices import VOICES
from bot.services.remarks import MOST_INTERJECTIONS, REST_SEASONS, Remarks
from bot.table import forgetting
from bot.table.model import Mover, Person
from bot.table.names import RIVAL_NAMES
from bot.table.remarks import Line, Occasion, Remark
from tests.bot.services.offline import offline
from tests.catalogues import placeholders
from tests.tables import ANN, dealt


async def after(table, monkeypatch, *incidents, mover=Mover.PERSON):
    """The remark after one more move, with which the game reports these incidents."""
    chatter = table.chatter
    chatter.season, chatter.incidents, turn = table.season, 0, table.turn
    monkeypatch.setitem(GAMES, table.game, SimpleNamespace(incidents=lambda view: incidents))
    table.play(table.to_act, table.match.legal_moves(table.to_act)[0], mover)
    await Remarks().react(table, turn)
    return chatter.remark


@pytest.mark.parametrize("rival", RIVAL_NAMES)
def test_every_rival_has_a_portrait_and_a_line_for_every_occasion(rival):
    table = dealt()
    table.seats[1].name = rival
    Canvas(100).sprite(
        players.seated(post.names(table), [1])[0].portrait, (50, 50), players.SMALL_PORTRAIT
    )
    for occasion in Occasion:
        record = {"mine", "yours"} if occasion in (Occasion.LEADING, Occasion.TRAILING) else set()
        assert VOICES[rival][occasion]
        for line in VOICES[rival][occasion]:
            assert placeholders(line.source) == {"name", *record}


def test_no_line_is_written_twice():
    lines = [line for voice in VOICES.values() for said in voice.values() for line in said]
    assert len(set(lines)) == len(lines)


def test_a_name_in_a_remark_stays_text():
    table = dealt(Person(1, "*{mine}*"))
    table.chatter.remark = Remark(Line("Yarrow", Occasion.IMPRESSED, 0), to=0)
    assert visual(post.remark_text(table)) == r"-# 💬 **Yarrow:** “Full marks, \*{mine}\*.”"


@pytest.mark.parametrize(
    ("incident", "speakers", "occasion"),
    [
        (Incident(IncidentKind.THEFT, 2, 0), [2], Occasion.STOLE),
        (Incident(IncidentKind.THEFT, 0, 3), [3], Occasion.ROBBED),
        (Incident(IncidentKind.MEDDLING, 1, 0), [1], Occasion.MEDDLED),
        (Incident(IncidentKind.MEDDLING, 0, 1), [1], Occasion.CROSSED),
        (Incident(IncidentKind.FEAT, 0), [1, 2, 3], Occasion.IMPRESSED),
        (Incident(IncidentKind.MISHAP, 0), [1, 2, 3], Occasion.SORRY),
    ],
)
async def test_a_remark_fits_what_happened(monkeypatch, incident, speakers, occasion):
    table = dealt()
    remark = await after(table, monkeypatch, incident)
    assert (remark.line.occasion, remark.to) == (occasion, 0)
    assert remark.line.rival in [table.seats[chair].name for chair in speakers]
    assert await after(table, monkeypatch) is None


async def test_rivals_keep_quiet_when_out_of_lines_or_once_they_have_said_enough(monkeypatch):
    table, meddling = dealt(), Incident(IncidentKind.MEDDLING, 0, 1)
    assert await after(table, monkeypatch, meddling)
    assert await after(table, monkeypatch, meddling) is None
    said = [await after(table, monkeypatch, Incident(IncidentKind.FEAT, 0)) for _ in range(4)]
    assert sum(map(bool, said)) == MOST_INTERJECTIONS - 1


async def test_namesakes_stand_ins_and_the_forgotten_are_not_of_the_cast(monkeypatch):
    table = dealt(ANN, Person(2, "Basil"), Person(3, "Cy"), Person(4, "Di"))
    table.seats[1].away = True
    forgetting.leave_for_good(table, 3)
    assert not any(name.rival for name in post.picture_names(table))
    assert (
        await after(table, monkeypatch, *(Incident(IncidentKind.THEFT, c, 0) for c in (1, 2)))
        is None
    )


async def test_nobody_is_praised_for_a_stand_ins_move(monkeypatch):
    table = dealt()
    while table.to_act != 0:
        await after(table, monkeypatch)
    assert (
        await after(table, monkeypatch, Incident(IncidentKind.FEAT, 0), mover=Mover.STAND_IN)
        is None
    )


@pytest.mark.parametrize("game", GAMES)
async def test_every_game_draws_remarks_and_none_comes_twice(tmp_path, game):
    said, results = [], (Occasion.WON, Occasion.BEATEN)
    async with offline(tmp_path) as services:
        async for table in services.play_match(game, channel=1, seasons=2):
            if remark := table.chatter.remark:
                said.append(remark.line)
                assert str(post.names(table)[remark.to]) in post.remark_text(table)
            if remark and remark.line.occasion in results:
                won = table.match.results()[remark.to].place == 1
                assert won == (remark.line.occasion is Occasion.BEATEN)
    assert len(set(said)) == len(said)
    assert {line.occasion in results for line in said} == {True, False}


async def test_a_line_comes_back_after_its_rest_and_new_lines_go_first(monkeypatch):
    table, feat, said = dealt(), Incident(IncidentKind.FEAT, 0), []
    lines = sum(len(VOICES[seat.name][Occasion.IMPRESSED]) for seat in table.seats[1:])
    for table.match.season_number in range(1, 3 * lines):
        table.chatter.interjections = 0
        said.append((await after(table, monkeypatch, feat)).line)
    assert len(set(said[:lines])) == lines
    assert all(len(set(said[at : at + REST_SEASONS])) == REST_SEASONS for at in range(2 * lines))
