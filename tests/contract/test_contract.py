"""What must hold for every table game. A game is tested here as soon as it is in the catalog."""

import copy
import importlib
import json
import random
import re
from functools import cache

import pytest

from bot.chat.components import Layout
from bot.features.learning import coach
from bot.games.catalog import GAMES
from bot.kit.screen import Picker
from bot.kit.text import paginate
from bot.runtime.language import speaking
from bot.screens import hand, post, private
from bot.table.company import Seat
from bot.table.model import Mover, Pace, Table, Venue
from engine.catalog import RULES
from engine.game import IllegalMoveError, Level, MalformedError
from engine.rules import Hint
from tests import pseudo
from tests.club import open_club
from tests.loopback import limits

# The longest that names get, once escaped.
NAMES = ["*_~" * 10 + "|1", "<@&>" * 7 + "[[]2", "ع" * 31 + "3", "🌹" * 31 + "4"]
MOVE_LIMIT = 5000
SAMPLES = 12  # positions of each game, for the checks that are slow


def variants(key):
    """The fewest and the most seats; the default options, and every variation turned up."""
    seats = RULES[key].seats
    turned_up = {variation.key: list(variation.choices)[-1] for variation in GAMES[key].variations}
    return [(key, seats[-1], (), 0), (key, seats[0], tuple(turned_up.items()), 1)]


EVERY_GAME = pytest.mark.parametrize("key", RULES)
EVERY_VARIANT = pytest.mark.parametrize(
    "variant", [variant for key in RULES for variant in variants(key)], ids=str
)


@EVERY_GAME
def test_every_variation_is_an_option_of_the_rules(key):
    assert {variation.key for variation in GAMES[key].variations} <= set(RULES[key].options)


def facts(key):
    return importlib.import_module(f"tests.contract.games.{key.replace('-', '_')}")


@cache
def positions(key, size, options, seed):
    """Each position of one Season of random moves, saved."""
    seats = [Seat(name=NAMES[chair], user=10**18 + chair) for chair in range(size)]
    table = Table(
        id="0123456789ab",
        venue=Venue(guild=1, channel=2),
        game=key,
        seed=f"secret {seed}",
        secret="secret",
        size=size,
        pace=Pace.LIVE,
        level=Level.NORMAL,
        options=dict(options),
        seats=seats,
    )
    table.match = RULES[key].match.start(table.seed, [False] * size, table.options)
    rng, saved = random.Random(seed), [table.model_dump_json()]
    while (chair := table.to_act) is not None:
        assert table.turn < MOVE_LIMIT, "the game does not end"
        table.play(chair, rng.choice(table.match.legal_moves(chair)), Mover.PERSON)
        saved.append(table.model_dump_json())
        assert Table.model_validate_json(saved[-1]).match == table.match
    return saved


def sampled(variant):
    """Tables from all through the Season, the finished one last."""
    *during, last = positions(*variant)
    step = max(1, len(during) // SAMPLES) | 1
    return [Table.model_validate_json(saved) for saved in (*during[::step], last)]


def menus(table, user, limit=25):
    """The screens that a hand leads to, nearest first."""
    steps = [""]
    for step in steps:
        screen = hand.hand_screen(table, user, step, note="A note.")
        yield screen
        for verb, arg in choices(screen):
            if verb == "step" and arg not in steps and len(steps) < limit:
                steps.append(arg)


def choices(screen):
    for part in screen.parts:
        if isinstance(part, list):
            yield from ((button.verb, button.arg) for button in part)
        elif isinstance(part, Picker) and part.least <= 1:
            yield from ((part.verb, f"{part.arg} {o.value}".strip()) for o in part.options)


def payload(screen, **options):
    components = Layout(screen, **options).to_components()
    empty = {"content": "", "embeds": [], "attachments": []}
    return {"flags": limits.V2, "components": components, **empty}


@EVERY_VARIANT
def test_a_random_game_ends_and_saving_changes_nothing(variant):
    match = sampled(variant)[-1].match
    results = match.results()
    assert len(results) == variant[1]
    assert min(result.place for result in results) == 1
    assert len(match.public_history()) > 1
    assert match.public_history()[-1] == match.view(None)


@EVERY_VARIANT
def test_offered_moves_apply_and_others_are_refused_with_a_reason(variant):
    tables, key = sampled(variant), variant[0]
    seen = {m for t in tables for chair in range(t.size) for m in t.match.legal_moves(chair)}
    listed = lambda match, chair, move: move in match.legal_moves(chair)  # noqa: E731
    offered, rng, refused = getattr(facts(key), "offered", listed), random.Random(0), 0
    for table in tables:
        for chair in range(table.size):
            legal = table.match.legal_moves(chair)
            assert len(legal) == len(set(legal))
            for move in rng.sample(legal, min(len(legal), 8)):
                copy.deepcopy(table.match).play(chair, move)
            before = table.model_dump_json()
            for move in ["", "nonsense 9", *rng.sample(sorted(seen), min(len(seen), 12))]:
                if not offered(table.match, chair, move):
                    with pytest.raises((IllegalMoveError, MalformedError)) as raised:
                        table.match.play(chair, move)
                    if raised.type is IllegalMoveError:
                        assert GAMES[key].refusals[raised.value.reason]
                        refused += 1
            assert table.model_dump_json() == before
    assert refused


@EVERY_VARIANT
def test_hidden_cards_change_no_view_and_no_choice(variant):
    key, rng, changed = variant[0], random.Random(0), 0
    for table in sampled(variant)[:-1]:
        for chair in (None, *range(table.size)):
            other = copy.deepcopy(table.match)
            facts(key).scramble(other, chair, rng)
            changed += other != table.match
            assert other.view(chair) == table.match.view(chair)
            assert table.seed not in repr(other.view(chair))
            if chair is not None:
                assert other.legal_moves(chair) == table.match.legal_moves(chair)
    assert changed


@EVERY_VARIANT
def test_every_level_and_the_coach_give_legal_moves(variant):
    key = variant[0]
    rules, tables = RULES[key], sampled(variant)[:-1]
    for table in tables[:: len(tables) // 2]:
        chair = table.to_act
        view = table.match.view(chair)
        advised = [advice.move for advice in rules.advise(view, "seed")]
        assert advised
        for move in (*advised[:3], *(rules.players[level](view, "seed") for level in Level)):
            copy.deepcopy(table.match).play(chair, move)
            assert all(GAMES[key].advice(view, post.names(table), move))
            assert rules.usage(move)


@EVERY_VARIANT
def test_a_record_replays_to_the_same_result(variant):
    table = sampled(variant)[-1]
    record = json.loads(json.dumps(table.match.record(NAMES[: table.size])))
    playback = RULES[variant[0]].replay(record)
    assert playback.to_act is None
    assert playback.commitment == record["commitment"]
    scores = dict(zip(playback.names, playback.position["scores"], strict=True))
    assert [scores[name] for name in NAMES[: table.size]] == [
        r.score for r in table.match.results()
    ]


@pytest.fixture
async def at_their_longest(caplog):
    """Each message is as long as in whichever language makes it longest."""
    with speaking(pseudo.pseudo(pseudo.CYRILLIC)):
        yield
    assert not caplog.get_records("call"), "no screen has to be cut"


@EVERY_VARIANT
async def test_every_screen_fits_discord_and_offers_only_moves_that_apply(
    variant, at_their_longest
):
    game = GAMES[variant[0]]
    for table in sampled(variant):
        table.turn += 100_000  # the longest that a custom_id gets
        view, names = table.match.view(None), post.names(table)
        public = post.table_screen(table, picture=None, words=True, chatter=True)
        pages = [game.details(view, names), *paginate(game.log(view, names), 3800)]
        ended = table.model_copy(update={"ended": True})
        last = post.table_screen(ended, picture=None, words=True, chatter=True)
        for screen in (public, last, *(post.on(table, [page]) for page in pages)):
            limits.check_message(payload(screen))
            limits.check_message(payload(screen, spoken=True))

        waiting = ((table.to_act or 0) + 1) % table.size
        for chair in {table.to_act or 0, waiting}:
            moves = set()
            for screen in menus(table, table.seats[chair].user):
                limits.check_message(payload(screen))
                moves |= {arg for verb, arg in choices(screen) if verb == "move"}
            assert moves or chair != table.to_act
            for move in sorted(moves)[:: max(1, len(moves) // 10)]:
                copy.deepcopy(table.match).play(chair, move)


@EVERY_VARIANT
@pytest.mark.parametrize("picture", [None, b"a picture"])
async def test_a_private_table_fits_discord_and_says_nothing_twice(variant, picture):
    for table in sampled(variant):
        chair = table.to_act or 0
        table.id, table.turn, table.unrated = f"p{table.id}", table.turn + 100_000, True
        table.venue = Venue(guild=0, owner=table.seats[chair].user)
        screen = private.private_screen(table, table, picture, "", note=hand.STALE, chatter=True)
        limits.check_message(payload(screen))
        limits.check_message(payload(screen, spoken=True))
        said = "\n".join(part for part in screen.parts if isinstance(part, str))
        assert said.count(str(hand.STALE)) == 1
        assert len(re.findall(r"(?:Week|Round) \d+ (?:of|·)", said)) <= 1

        usual = hand.hand_screen(table, table.venue.owner)
        offered = [{c for c in choices(s) if c[0] in ("move", "step")} for s in (screen, usual)]
        more = {("step", "more")} if table.to_act is None else set()
        assert offered[0] == offered[1] | more


@EVERY_VARIANT
def test_a_hint_asks_before_the_moves_that_the_hand_asks_before(variant):
    for table in sampled(variant)[:-1]:
        user, legal = table.user_to_act, table.match.legal_moves(table.to_act)
        steps = {arg for s in menus(table, user) for verb, arg in choices(s) if verb == "step"}
        for move in (move for move in legal if f"confirm {move}" in steps):
            hint = coach.hint_screen(table, table.to_act, [Hint(move, 0, 0)])
            assert ("step", f"confirm {move}") in choices(hint)
            assert ("move", move) not in choices(hint)


@EVERY_VARIANT
def test_pictures_are_small(variant):
    first, *_, middle, _, _, last = sampled(variant)
    for table in (first, middle, last):
        picture = GAMES[table.game].picture(table.match.view(None), post.names(table))
        assert 5_000 < len(picture) <= 200_000


@EVERY_GAME
def test_rules_pages_have_distinct_titles_and_fit(key):
    topics = GAMES[key].topics()
    assert len({topic.title for topic in topics}) == len(topics) > 1
    assert all(0 < len(topic.body) < 3500 and len(topic.title) < 70 for topic in topics)


@EVERY_GAME
async def test_it_is_played_at_the_shared_table(key, tmp_path):
    async with open_club(tmp_path) as club:
        ann, bo = club.ann, club.bo
        await club.gather(ann, bo, game=key)
        for _ in range(3):
            await (await club.on_turn(ann, bo)).take_turn()
        await club.restart()
        await (await club.on_turn(ann, bo)).take_turn()

        idle = await club.on_turn(ann, bo)
        await club.wait(181)
        assert club.sql("SELECT count(*) FROM moves WHERE mover = 'stand_in'")[0][0] >= 1
        assert f"a stand-in played for {idle.actor.name}" in club.post.text
        if key != "root-rivals":
            assert "played from your hand" in (await ann.slash("tend")).text
        assert (await club.cy.press(club.post, "Details")).private
        assert (await club.cy.press(club.post, "Log")).private
