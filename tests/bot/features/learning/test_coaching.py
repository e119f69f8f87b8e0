import asyncio
import pickle
import random
import subprocess
import sys
from contextlib import asynccontextmanager

import pytest

from bot.features.learning.replay import landmarks
from bot.games.catalog import GAMES
from bot.kit.screen import Press
from bot.kit.text import Name
from bot.runtime.pool import OverloadedError
from bot.table.company import Seat
from bot.table.model import Mover
from engine.catalog import RULES
from engine.root_rivals.match import Match
from tests.club import open_club
from tests.cogs.rigging import harvest_without


@asynccontextmanager
async def coached_club(folder, **options):
    """Work is pickled as for a search process, without the cost of starting one."""

    async def run(work, private=False):
        return pickle.loads(pickle.dumps(pickle.loads(pickle.dumps(work))()))

    async with open_club(folder, **options) as club:
        club.app.workers.search.run = run
        yield club


async def finish(club, choose=lambda table, chair: ("tend", Mover.PERSON)):
    async with club.rigging() as table:
        while (chair := table.to_act) is not None:
            table.play(chair, *choose(table, chair))


async def test_a_hint_from_a_search_process_unrates_the_season_and_plays_in_a_tap(tmp_path):
    async with open_club(tmp_path) as club:
        hand = await club.ann.slash("sow")
        table = await club.table()
        best = RULES[table.game].advise(table.match.view(table.to_act), "")[0]
        hint = await club.ann.press(hand, "Hint")
        assert club.app.workers.search._idle[0]._process.poll() is None
        assert (await club.table()).hinted
        assert "raise your rating" in hint.text
        assert f"Expected score {best.score:.1f} · {best.chance:.0%} to win" in hint.text

        assert (await club.ann.press(hint, "Back")).text == hand.text
        played = await club.ann.press(await club.ann.slash("hint"), "Play A")
        assert "Week 2" in played.text
        assert club.sql("SELECT move FROM moves WHERE mover = 'person'") == [(best.move,)]
        assert len(club.ann.private()) == 1


def test_what_a_search_process_imports_leaves_discord_out():
    check = "import sys, bot.features.learning.coach; sys.exit('discord' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check], check=False).returncode == 0


async def test_friends_get_hints_only_if_allowed_and_on_their_own_turn(tmp_path):
    async with coached_club(tmp_path) as club:
        assert "no table here" in (await club.ann.slash("hint")).text
        await club.gather(club.ann, club.bo)
        mover = await club.on_turn(club.ann, club.bo)
        waiter = club.bo if mover is club.ann else club.ann
        assert "**Hints** under **Options**" in (await mover.slash("hint")).text
        async with club.rigging() as table:
            table.hints = True
        assert "not yours yet" in (await waiter.slash("hint")).text
        assert "no seat" in (await club.cy.slash("hint")).text
        assert not (await club.table()).hinted
        hint = await mover.slash("hint")
        assert "Play A" in hint.buttons
        assert "Expected score" in hint.text
        assert "to win" not in hint.text


async def test_a_hint_knows_the_tables_level_and_quotes_no_unproven_figure(tmp_path):
    async with coached_club(tmp_path) as club:
        await club.ann.slash("sow", level="master")
        table = await club.table()
        best = RULES[table.game].hints(table.match.view(table.to_act), "", table.level)[0]
        assert f"{best.chance:.0%} to win" in (await club.ann.slash("hint")).text
    async with coached_club(tmp_path / "other") as club:
        await club.ann.slash("sow", game="garden-glory")
        hint = await club.ann.slash("hint")
        assert "Play A" in hint.buttons
        assert "Expected score" not in hint.text
        assert "figures" not in hint.text


async def test_on_a_shared_device_a_typed_hint_waits_to_be_passed(tmp_path):
    async with coached_club(tmp_path) as club:
        await club.ann.slash("seat", guest="Gran")
        await club.ann.press(club.post, "Start")
        table = await club.table()
        name = table.seats[table.to_act].name
        passing = await club.ann.slash("hint")
        assert list(passing.buttons) == [f"Show {name}'s hint"]
        assert not (await club.table()).hinted
        assert "Play A" in (await club.ann.press(passing, f"Show {name}'s hint")).buttons


async def test_a_hint_that_is_not_given_leaves_the_season_rated(tmp_path):
    async with coached_club(tmp_path) as club:
        hand = await club.ann.slash("sow")

        async def overloaded(work, private):
            raise OverloadedError

        async def overtaken(work, private):
            assert not club.app.tables.lock((await club.table()).id).locked()
            async with club.app.tables.change_at(club.venue) as table:
                table.play(table.to_act, "tend", Mover.PERSON)
            return await asyncio.to_thread(work)

        club.app.workers.search.run = overloaded
        assert "coach is busy" in (await club.ann.press(hand, "Hint")).text
        club.app.workers.search.run = overtaken
        assert "moved on" in (await club.ann.slash("hint")).text
        assert not (await club.table()).hinted


async def test_a_second_request_is_refused_until_the_first_is_answered(tmp_path):
    async with coached_club(tmp_path) as club:
        await club.ann.slash("sow")
        release, run = asyncio.Event(), club.app.workers.search.run
        club.app.workers.search.run = lambda work, private: release.wait()
        first = asyncio.create_task(club.app.workers.think(int, club.ann.id))
        assert "still working on your last request" in (await club.ann.slash("hint")).text
        release.set()
        await first
        club.app.workers.search.run = run
        assert "Play A" in (await club.ann.slash("hint")).buttons


def test_every_legal_move_has_words():
    game, names, rng = GAMES["root-rivals"], [Name("A")] * 4, random.Random(0)
    reasons = set()
    for seed in range(6):
        match = Match.start(str(seed), [False] * 4, {})
        while (chair := match.to_act) is not None:
            legal = match.legal_moves(chair)
            reasons |= {game.advice(match.view(chair), names, move)[1] for move in legal}
            match.play(chair, rng.choice(legal))
    for phrase in ("no move adds more", "Enriched Soil", "Frees a plot", "Scion", "fresh hand"):
        assert any(phrase in reason for reason in reasons), phrase
    assert not any("None" in reason or "+-" in reason for reason in reasons)


async def test_a_review_shows_the_costliest_of_my_own_turns(tmp_path):
    async with coached_club(tmp_path, pictures=True) as club:
        assert "No game has finished" in (await club.ann.slash("review")).text
        await club.ann.slash("sow")
        await finish(
            club,
            lambda table, _: (
                "tend",
                Mover.PERSON if table.match.season.week > 2 else Mover.STAND_IN,
            ),
        )
        async with club.rigging() as table:
            table.post_anew()
        await club.ann.slash("table")
        review = await club.ann.press(club.post, "Review")
        turns = GAMES[table.game].review(table.match, 0)[2:]
        costliest = max(turns, key=lambda turn: turn.cost)
        assert review.text.count("Better:") == 3
        assert review.text.split(" points to gain")[0].endswith(
            f"{costliest.title} · {costliest.cost:.1f}"
        )
        assert "Left out: 2 Turns" in review.text
        assert "Week 2" not in review.text + review.alt_texts[0]
        assert f"Week 8: {turns[-1].played.score:.1f}" in review.alt_texts[0]

        assert "last to finish here was Season 1" in (await club.ann.slash("review", season=2)).text
        refusal = await club.bo.slash("review")
        assert "no Turns of yours" in refusal.text
        assert "The deal" in (await club.bo.press(refusal, "Replay")).text


async def test_a_guest_has_a_review_too_and_the_coachs_own_moves_are_flawless(tmp_path):
    def choose(table, chair):
        view = table.match.view(chair)
        return RULES[table.game].advise(view, "")[0].move if chair == 1 else "tend", Mover.PERSON

    async with coached_club(tmp_path) as club:
        await club.ann.slash("seat", guest="Gran")
        await club.ann.press(club.post, "Start")
        await finish(club, choose)
        own = await club.ann.slash("review")
        assert "Review for Ann" in own.text
        guests = await club.ann.press(own, "Review Gran")
        assert "Flawless" in guests.text
        assert "Better:" not in guests.text
        assert "Review Ann" in guests.buttons


async def test_a_newcomer_is_not_blamed_for_the_last_sitters_turns(tmp_path):
    async with coached_club(tmp_path) as club:
        await club.gather(club.ann, club.bo)
        await harvest_without(club, club.bo)
        table = await club.table()
        table.seats[1] = Seat(name="Cy", user=club.cy.id)
        club.sql("UPDATE seasons SET snapshot = ?", table.model_dump_json())
        assert "no Turns of yours" in (await club.cy.slash("review")).text


@pytest.mark.parametrize("key", RULES)
async def test_every_game_has_hints_and_a_replay(tmp_path, key):
    rng = random.Random(0)
    async with coached_club(tmp_path) as club:
        await club.ann.slash("sow", game=key)
        assert "No game has finished" in (await club.bo.slash("replay")).text
        turn = (await club.table()).turn
        await club.ann.press(await club.ann.slash("hint"), "Play A")
        assert (await club.table()).turn > turn
        await finish(club, lambda t, chair: (rng.choice(t.match.legal_moves(chair)), Mover.PERSON))
        last = len((await club.table()).match.public_history()) - 1
        if GAMES[key].review is None:
            assert "reviews only Root Rivals" in (await club.ann.slash("review")).text

        shown = await club.bo.slash("replay")
        for label, place in [
            ("Back", "The deal"),
            ("Next", f"Move 1 of {last}"),
            ("Last", f"Move {last} of"),
            ("Next", f"Move {last} of"),
            ("Back", f"Move {last - 1} of"),
            ("First", "The deal"),
        ]:
            shown = await club.bo.press(shown, label)
            assert place in shown.text
            assert shown.alt_texts
        for menu in reversed(shown.selects):
            stop = menu["options"][2]["value"]
            shown = await club.bo.pick(shown, Press.parse(menu["custom_id"]).arg, stop)
            assert f"Move {stop} of" in shown.text
        assert len(club.bo.private()) == 2, "the first refusal, and one replay"


async def test_an_earlier_season_replays_in_words_while_the_next_is_played(tmp_path):
    async with coached_club(tmp_path) as club:
        await club.ann.slash("sow")
        await finish(club)
        await club.ann.slash("sow")
        async with club.app.store.preferences.change(club.ann.id) as preferences:
            preferences.text_only = True
        shown = await club.ann.slash("replay", season=1)
        weeks = [option["label"] for option in shown.selects[0]["options"]]
        assert weeks == [*(f"Week {week} of 8" for week in range(1, 9)), "Harvest Day"]
        assert not shown.alt_texts
        assert "**Ann · 0 points**" in shown.text


@pytest.mark.parametrize("moves", [1, 24, 25, 49, 333, 600])
@pytest.mark.parametrize("moves_a_round", [1, 7, 1000])
def test_the_jump_menu_spans_a_game_of_any_length(moves, moves_a_round):
    stops = landmarks([f"Round {at // moves_a_round}" for at in range(moves + 1)])
    assert stops == sorted(set(stops))
    assert (stops[0], stops[-1]) == (0, moves)
    assert len(stops) <= 25
    assert all(min(abs(at - stop) for stop in stops) <= 12 for at in range(moves))
