from io import BytesIO
from random import Random

import pytest
from PIL import Image

from bot.chat.components import TEXT_LIMIT
from bot.features.tournaments import progress
from bot.features.tournaments.model import Format
from bot.features.tournaments.screens.pages import page_of
from bot.features.tournaments.screens.pictures import draw_tournament
from bot.features.tournaments.screens.post import post_screen
from bot.kit.pictures.canvas import WIDTH
from tests.bot.features.tournaments.events import play_round, signed_up


def text_of(tournament, page=None):
    return "".join(p for p in post_screen(tournament, None, page).parts if isinstance(p, str))


@pytest.mark.parametrize("count", [2, 5, 65, 128])
@pytest.mark.parametrize("size", [2, 4])
@pytest.mark.parametrize("format_", Format)
def test_every_stage_fits_a_message_and_a_phone(format_, size, count):
    tournament = signed_up(count, format_, size, name=lambda n: "é" + "*" * 31)
    tournament.length = 2 if format_ is Format.SWISS else None

    def check():
        assert len(text_of(tournament)) < TEXT_LIMIT
        if tournament.rounds:
            assert Image.open(BytesIO(draw_tournament(tournament, 0))).height < 1.4 * WIDTH

    check()
    progress.start(tournament, 0)
    while tournament.open:
        check()
        play_round(tournament, Random(0))
        check()
        progress.advance(tournament, tournament.due)
    assert "is the champion" in text_of(tournament)


@pytest.mark.parametrize("format_", Format)
def test_the_pages_together_name_everyone(format_):
    tournament = signed_up(127, format_, name="P{}x".format)
    progress.start(tournament, 0)
    pages = "".join(text_of(tournament, page) for page in range(page_of(tournament, 0).pages))
    assert all(pages.count(entrant.name) == 1 for entrant in tournament.entrants)
