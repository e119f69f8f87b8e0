"""What the hand, the post and the looks back tell."""

from dataclasses import replace

from bot.features.learning.coach import Review
from bot.features.learning.replay import replay_screen
from bot.games.root_rivals.game import GAME
from bot.kit.text import Name, unmarked
from tests.bot.games.root_rivals.scenes import after, played
from tests.tables import dealt

NAMES = [*map(Name, ("Ann", "Bo", "Cy", "Di"))]
OPENING = (
    *("plant rose 2", "craft spade fence oak", "plant oak 1", "plant bamboo 1"),
    *("mulch 2", "spade 1 2", "craft spade fence oak", "tend"),
)


def text(parts):
    return "\n".join(part for part in parts if isinstance(part, str))


def hand(me, *moves):
    view = after(*moves)
    season = replace(view.season, me=me, hand=("oak", "oak", "graft", "mulch", "compost"))
    return text(GAME.hand(replace(view, season=season, chairs=(0, 1, 2, 3)), NAMES, ""))


def test_the_hand_tells_the_week_the_news_the_scores_the_garden_and_every_card():
    assert unmarked(hand(0, *OPENING)).splitlines() == [
        "Your Turn · Week 3 of 8",
        "⛏️ Bo poached from you: Rose 12 → 7!",
        "🔨 Cy crafted Poacher's Spade.",
        "🧺 Di tended: +1, new hand.",
        "You are 2nd with 8 points.",
        "Cy 10 · Di 6 · Bo 0",
        "1: 🟫 empty · 2: 🌹 Rose 8 (Mulched)",
        "3: 🟫 empty",
        "🌳 Oak ×2 · 10 now, 10 at Harvest",
        "🧹 Compost · dig up a plant, so the next in its plot starts 9 higher",
        "🧬 Graft · merge two plants alike",
        "🚫 You have no two plants alike.",
        "🍂 Mulch · +4 to a plant",
        "🚫 Each planted plot has had its Mulch.",
        "🧺 Tend · +1 to each plant, new hand",
    ]


def test_two_plots_share_a_line_only_if_a_phone_has_room():
    told = unmarked(hand(0, "plant bamboo 1", *["tend"] * 3, "fertilizer 1", *["tend"] * 3))
    assert "(Fertilizer)\n2: " in told


def test_a_waiting_hand_tells_the_players_own_move_and_those_since():
    told = hand(2, *OPENING)
    assert "Week 3 of 8" in told
    assert "**Cy** crafted" in told
    assert "**Di** tended" in told
    assert "poached" not in told


def test_the_log_tells_in_full_what_the_post_tells_in_short():
    view = replace(after(*OPENING), chairs=(0, 1, 2, 3))
    post, log = GAME.news(view, NAMES), GAME.log(view, NAMES)[-1]
    assert "**Bo** poached 5 from Ann." in post
    assert "**Bo** poached from Ann: Rose 12 → 7." in log
    assert "crafted Poacher's Spade." in post
    assert "crafted Poacher's Spade from Woven Fence and Oak." in log


def test_a_turn_at_the_workbench_is_told_with_its_craft_and_its_scion():
    moves = (
        "plant rose 2",
        "plant rose 1",
        "tend",
        "tend",
        "tend",
        "workbench spade fence oak 1 2",
    )
    view = replace(after(*moves), chairs=(0, 1, 2, 3))
    took = "The Scion took at once: Rose 8 → 10."
    assert f"Workbench · **Bo** poached 2 from Ann. {took}" in GAME.news(view, NAMES)
    assert f"and Oak. **Bo** poached from Ann: Rose 9 → 7. {took}" in GAME.log(view, NAMES)[-1]


def test_the_hand_calls_a_tie_a_tie():
    assert "You share 1st" in hand(0, "plant oak 1", "plant oak 1", "tend", "tend")


def test_the_shuffle_is_in_details_and_not_on_the_post():
    opening, harvest = played(0, 1).view(None), played(0).view(None)
    assert opening.commitment in GAME.details(opening, NAMES)
    assert opening.commitment not in GAME.news(opening, NAMES)
    assert harvest.seed in GAME.details(harvest, NAMES)
    assert harvest.seed in GAME.log(harvest, NAMES)[-1]


def tended_to_the_end():
    table = dealt()
    while (chair := table.to_act) is not None:
        table.match.play(chair, "tend")
    return table


def test_harvest_day_and_the_end_of_a_replay_tell_the_last_moves():
    table = tended_to_the_end()
    history = table.match.public_history()
    assert text(replay_screen(table, history, len(history) - 1, None).parts).count("tended") == 4


def test_a_review_calls_a_tie_a_tie():
    review = Review(tended_to_the_end(), 0, [], 0)
    assert "tied for 1st" in text(review.screen(None, []).parts)
