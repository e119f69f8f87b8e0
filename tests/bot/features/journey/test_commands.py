"""/journey, as its players meet it."""

import json

from bot.features.journey.picture import draw_map
from bot.features.journey.progress import Progress, StageRecord
from bot.features.journey.screens import stops
from bot.features.journey.stages import read_stages
from bot.kit.pictures.canvas import MOST_BYTES
from bot.runtime.clock import DAY
from engine.root_rivals.rules import RULES
from tests.bot.features.daily.test_commands import elsewhere
from tests.bot.features.journey.tries import follow, press_moves
from tests.club import Shown, open_club
from tests.leaving import go
from tests.loopback.reading import stamp

STAGES = read_stages()
FIRE = STAGES["fire"]


def give_stars(club, player, *keys):
    for key in keys:
        club.sql("INSERT INTO journey_stages VALUES (?, ?, 1, 0)", player.id, key)


def offered(shown):
    return [option["value"] for option in shown.selects[0]["options"]]


async def begin(player, key="fire"):
    return await player.press(await player.pick(await player.slash("journey"), "pick", key), "Play")


async def test_from_the_hub_to_three_stars_that_a_worse_try_does_not_take_away(tmp_path, on_both):
    async with open_club(tmp_path) as club:
        ann = club.ann
        shown = await ann.press(await ann.slash("help"), "Journey")
        assert offered(shown) == ["fire", "earth", "air", "water"]
        assert str(FIRE.before) in shown.text
        assert "⭐⭐⭐ Score 36." in shown.text

        hand = await press_moves(ann, await ann.press(shown, "Play"), FIRE.solution[:1])
        assert "Score 34. Heading for **9**." in hand.text
        assert "**Next draws:** Compost, Graft" in hand.text
        assert "Hint" not in hand.buttons
        assert "no hints" in (await ann.slash("hint")).text
        hand = await ann.press(hand, "Mulch")
        assert "Score 34." in hand.text
        won = await press_moves(ann, await ann.press(hand, "Back"), FIRE.solution[1:])
        assert "⭐⭐⭐" in won.text
        assert str(FIRE.after) in won.text

        lost = await press_moves(ann, await ann.press(won, "Try again"), ["tend"] * 4)
        assert "❌ Score 34. You reached **0**." in lost.text
        shown = await ann.press(lost, "Map")
        assert "3/48" in shown.text
        assert offered(shown) == ["fire", "lava", "earth", "air", "water"]
        assert "Lava" in (await ann.slash("journey")).text
        assert (club.posts(), club.sql("SELECT * FROM standings")) == ([], [])


async def test_a_try_that_is_lost_or_given_up_earns_a_nudge_and_three_a_stronger_one(tmp_path):
    async with open_club(tmp_path) as club:
        ann = club.ann
        hand = await begin(ann)
        assert "Poppy:" not in hand.text
        lost = await press_moves(ann, hand, ["tend"] * 4)
        assert str(FIRE.nudge) in lost.text
        await ann.press(lost, "Try again")
        hand = await begin(ann, "air")  # Leaving before any move is no failure.
        hand = await begin(ann)
        for nudge in (FIRE.nudge, FIRE.stronger_nudge):
            hand = await ann.press(await ann.press(hand, "Tend"), "Try again")
            assert str(nudge) in hand.text
            assert "Week 5 of 8" in hand.text
        assert club.sql("SELECT stage, stars, failures FROM journey_stages") == [("fire", 0, 3)]
        assert club.sql("SELECT count(*) FROM tables WHERE status = 'open'") == [(1,)]


async def test_a_try_goes_on_after_a_restart_in_another_server_and_ends_as_it_would_have(tmp_path):
    async with open_club(tmp_path) as club:
        acid = STAGES["acid"]
        give_stars(club, club.ann, "water")
        hand = await begin(club.ann, "acid")
        assert "**Juniper** crafted Poacher's Spade" in hand.text
        await press_moves(club.ann, hand, acid.solution[:2])
        await go(club, club.ann, "bar")
        assert "Resume" not in (await club.ann.slash("journey")).buttons
        await club.restart(down_for=2 * DAY)

        ann = await elsewhere(club, club.ann)
        hand = await ann.press(await ann.slash("journey"), "Resume")
        won = await press_moves(ann, hand, acid.solution[2:])
        assert "⭐⭐⭐" in won.text
        table = await club.app.store.tables.get(stamp(won).table)
        assert table.match.view(None).season == follow(acid, acid.solution)

        [file] = (await ann.press(won, "Export")).message.attachments
        playback = RULES.replay(json.loads(await file.read()))
        assert playback.names == ["Juniper", "Tansy", "Moss", "Ann"]
        assert playback.position["scores"] == table.match.season.scores
        review = await ann.press(won, "Review")
        assert "without knowing the goal" in review.text
        assert "Week 5" in review.text
        assert "Week 4" not in review.text
        assert "Week 5 of 8" in (await ann.press(review, "Replay")).text


async def test_the_last_stage_earns_the_title_in_words_alone_and_forget_takes_it(tmp_path):
    async with open_club(tmp_path) as club:
        ann, water = club.ann, STAGES["water"]
        async with club.app.store.preferences.change(ann.id) as preferences:
            preferences.text_only = True
        give_stars(club, ann, *STAGES.keys() - {"water"})
        shown = await ann.slash("journey")
        assert not shown.alt_texts
        assert "**Water**: open · **Acid**: 1 of 3 stars" in shown.text
        assert "Keeper" not in shown.text
        won = await press_moves(ann, await ann.press(shown, "Play"), water.solution)
        for words in ("3 stars.", "Met: Finish first.", "Ann · 74", "Keeper of the Sixteen"):
            assert words in won.text
        profile = await club.app.features.profile(0, ann.id, None)
        assert ("Stars", "18/48") in profile.figures
        assert profile.titles == ["Keeper of the Sixteen"]

        hand = await ann.press(won, "Try again")
        await press_moves(ann, hand, ["tend"])
        old_map = await ann.pick(await ann.slash("journey"), "pick", "ice")
        await go(club, ann, "forget")
        assert "not open to you" in (await ann.press(old_map, "Play")).text
        assert club.sql("SELECT * FROM journey_stages") == []


async def test_a_result_leads_here_only_for_someone_who_played_alone(tmp_path):
    async with open_club(tmp_path) as club:
        result = await press_moves(
            club.ann, await club.ann.slash("sow", private=True), ["tend"] * 8
        )
        assert "Eephil's Sixteen" in (await club.ann.press(result, "Journey")).text
        await club.gather(club.bo, club.cy)
        await club.skip_to_harvest()
        assert "Harvest Day" in club.post.text
        assert "Journey" not in club.post.buttons


def test_the_map_shows_progress_and_the_next_stage_follows_the_path():
    fresh, begun = Progress({}), Progress({"air": StageRecord(2), "gone": StageRecord(3)})
    assert (begun.total, begun.next().key, begun.next(STAGES["air"]).key) == (2, "fire", "smoke")
    drawn = {draw_map(list(stops(progress, FIRE))) for progress in (fresh, begun)}
    assert len(drawn) == 2
    assert max(map(len, drawn)) <= MOST_BYTES


async def test_it_is_played_in_a_dm(tmp_path):
    async with open_club(tmp_path) as club:
        give_stars(club, club.ann, "earth")
        user = club.ann.actor.user
        await user.slash("journey")
        [shown] = map(Shown, user.dm_channel.history(viewer=user))
        assert "1/48" in shown.text
        await user.click(shown.message, custom_id=shown.buttons["Play"])
        for _ in FIRE.solution:
            await user.slash("tend")
        [shown] = map(Shown, user.dm_channel.history(viewer=user))
        assert str(FIRE.nudge) in shown.text
