"""When a chair changes hands, each move stays credited to whoever made it."""

import json
import random
import re

import pytest

from bot.features.learning.replay import replay_screen
from bot.games.catalog import GAMES
from bot.kit.text import spoken, unmarked
from bot.screens import post
from bot.table import forgetting, removal, seating
from bot.table.model import Mover, Person, Table
from tests.club import open_club
from tests.tables import ANN, BO, dealt

EVERY_GAME = pytest.mark.parametrize("key", GAMES)
CY = Person(3, "Cy")


def play(table, moves=10_000, until=lambda: False):
    rng = random.Random(table.turn)
    for _ in range(moves):
        if (chair := table.to_act) is None or until():
            return
        table.play(chair, rng.choice(table.match.legal_moves(chair)), Mover.PERSON)


def told(table):
    """The Log's lines, and the post's news."""
    game, view, names = GAMES[table.game], table.match.view(None), post.names(table)
    return "\n".join(game.log(view, names)).splitlines(), game.news(view, names)


def saved(table):
    return Table.model_validate_json(table.model_dump_json())


def after_a_rivals_first_turn(key):
    """A table at which a latecomer would take over a rival who has already moved."""
    for seed in range(20):
        table = dealt(ANN, game=key, size=GAMES[key].default_seats, seed=str(seed))
        play(table, until=lambda table=table: table.user_to_act)
        chair = table.latecomer_chair
        if chair is not None and table.seats[chair].name in told(table)[1]:
            return table, chair
    raise AssertionError("Ann never moves last")


@EVERY_GAME
def test_a_late_join_changes_nothing_that_was_told(key):
    table, chair = after_a_rivals_first_turn(key)
    before = told(table)
    seating.sit(table, CY)
    assert told(saved(table)) == before

    hand = GAMES[key].hand(table.match.view(chair), post.names(table), "")
    text = unmarked(spoken("\n".join(part for part in hand if isinstance(part, str))))
    assert not re.search(r"Cy |You (drew|found|lost|planted|scored|put|stole|cost)", text)


@EVERY_GAME
@pytest.mark.parametrize("moves", [9, 12, 15])
def test_a_removed_players_moves_are_nobody_elses_and_bear_no_name(key, moves):
    table = dealt(ANN, BO, game=key, size=GAMES[key].default_seats)
    play(table, moves)
    before, _ = told(table)
    removal.remove_person(table, BO.id, moderator=None)
    assert told(table)[0] == [re.sub(r"\bBo\b", "Anonymous", line) for line in before]
    assert not re.search(r"\bBo\b", table.model_dump_json())

    def mentions(name):
        return sum(line.count(name) for line in told(table)[0])

    earlier = mentions("Anonymous")
    play(table)
    assert 0 < mentions("Anonymous") <= earlier + 1  # and the heading of a Turn that had begun
    assert mentions(table.seats[1].name)


@EVERY_GAME
def test_the_replay_shows_who_sat_there_at_the_time(key):
    table, chair = after_a_rivals_first_turn(key)
    rival, joined_at = table.seats[chair].name, len(table.match.public_history()) - 1
    seating.sit(table, CY)
    play(table)
    history = table.match.public_history()

    def shown(at):
        parts = replay_screen(table, history, at, None).parts
        return "\n".join(part for part in parts if isinstance(part, str))

    assert rival in shown(0)
    assert "Cy" not in shown(0)
    assert all(name in shown(joined_at) for name in (rival, "Cy"))
    assert rival not in shown(len(history) - 1)


def test_the_next_season_remembers_no_former_occupant():
    table, _ = after_a_rivals_first_turn("treasure")
    seating.sit(table, CY)
    play(table)
    seating.start_season(table)
    assert not any(name.former for name in post.names(table))


def test_a_latecomer_who_is_removed_or_forgotten_leaves_no_name():
    for leave in (forgetting.leave_for_good, lambda t, user: removal.remove_person(t, user, None)):
        table, chair = after_a_rivals_first_turn("garden-glory")
        rival = table.seats[chair].name
        seating.sit(table, CY)
        play(table, 20)
        leave(table, CY.id)
        assert "Cy" not in table.model_dump_json()
        assert f"**{rival}**" in "\n".join(told(table)[0])


async def test_a_chair_that_changed_hands_twice_in_the_export_and_the_review(tmp_path):
    async with open_club(tmp_path) as club:
        mo = club.join("Mo", manage_messages=True)
        players = [club.ann, club.bo, club.cy, club.join("Ed")]
        await club.gather(*players)
        troll = await club.on_turn(*players)
        await troll.take_turn()
        await mo.slash("moderate remove", member=troll.actor)
        late = club.join("Di")
        await late.slash("seat")
        await club.restart()
        while (await club.table()).to_act is not None:
            await (await club.on_turn(late, *players)).take_turn()

        [file] = (await late.slash("export")).message.attachments
        record = json.loads(await file.read())
        assert re.fullmatch(r"Anonymous / \w+ / Di", record["gardeners"][0])
        review = (await late.slash("review")).text
        assert "Week 2" in review
        assert "Week 1" not in review
        assert "**Anonymous**" in (await late.log()).text
