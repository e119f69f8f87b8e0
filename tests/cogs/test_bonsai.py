"""Bonsai! through the real cogs."""

from bot.games.bonsai.game import GAME
from bot.kit.screen import Press
from bot.runtime.clock import MINUTE
from bot.screens.post import names
from bot.table.model import Phase
from data.bonsai.cards import CARDS
from engine.bonsai.rules import RULES
from tests.club import open_club


def select(hand, arg):
    return next((s for s in hand.selects if Press.parse(s["custom_id"]).arg == arg), None)


async def sacrifice_all(player, hand):
    """One option for each card held, in one pick."""
    menu = select(hand, "sacrifice")
    cards = {tuple(o["value"].split(":")[::2]): o["value"] for o in reversed(menu["options"])}
    return await player.pick(hand, "sacrifice", *cards.values())


async def test_a_whole_game_by_taps_and_then_the_same_deck_again(tmp_path):
    async with open_club(tmp_path) as club:
        ann = club.ann
        await ann.slash("sow", game="bonsai", level="easy")
        hand = await ann.press(await ann.slash("hand"), "Monsoon")
        while (await club.table()).phase is Phase.PLAYING:
            if first := next((b for b in hand.buttons if b.startswith("Score")), None):
                hand = await ann.press(hand, first)
            elif trees := select(hand, "plant"):
                hand = await ann.pick(hand, "plant", trees["options"][0]["value"])
            elif "Your hand is empty" in hand.text:
                hand = await ann.press(hand, "End Turn")
            else:
                hand = await sacrifice_all(ann, hand)
        table = await club.table()
        assert max(table.match.board.scores) >= 60
        assert min(table.match.board.scores) > 0
        assert table.match.seed not in club.post.text
        assert table.match.seed in GAME.log(table.match.view(None), names(table))[-1]
        assert RULES.replay(table.match.record("AB")).position["scores"] == table.match.board.scores

        await ann.press(club.post, "Play again")
        assert next(iter((await ann.slash("hand")).buttons)) == "Monsoon again"


async def test_moves_put_the_deadline_off_but_undoing_them_cannot_hold_the_table(tmp_path):
    async with open_club(tmp_path) as club:
        await club.gather(club.ann, club.bo, game="bonsai")
        staller = await club.on_turn(club.ann, club.bo)
        hand = await staller.press(await staller.slash("hand"), "Monsoon")
        for _ in range(5):
            await club.wait(1.5 * MINUTE)
            hand = await staller.press(await sacrifice_all(staller, hand), "Undo")
        await club.wait(MINUTE)
        await staller.press(await sacrifice_all(staller, hand), "Undo")
        assert (await club.table()).user_to_act == staller.id
        await club.wait(MINUTE)
        assert (await club.table()).user_to_act != staller.id


async def test_a_turn_is_one_post_and_armed_cards_are_secret_and_outlive_a_restart(tmp_path):
    async with open_club(tmp_path) as club:
        await club.gather(club.ann, club.bo, game="bonsai")
        first = await club.on_turn(club.ann, club.bo)
        second = club.bo if first is club.ann else club.ann
        posts = len(club.pings())
        hand = await first.press(await first.slash("hand"), "Night Raid")
        hand = await first.press(await sacrifice_all(first, hand), "Undo")

        table = await club.table()
        chair = table.to_act
        trap = next(move for move in table.match.legal_moves(chair) if move.startswith("arm"))
        card = trap.split()[2]
        hand = await first.press(await first.pick(hand, "", f"card {card}"), "Arm it")
        assert "Armed in secret" in hand.text
        after = await club.table()
        assert (after.turn, after.revision, after.due) == (table.turn, table.revision, table.due)

        hand = await first.press(hand, "End Turn")
        assert club.pings()[posts:] == [[second.id]]
        await club.restart()
        assert (await club.table()).match.board.gardeners[chair].armed == (f"play {card}",)

        hand = await first.press(await first.slash("hand"), "Disarm")
        shown = club.post.components
        await first.press(hand, hand.presses("move")[0])
        assert (await club.table()).match.board.gardeners[chair].armed == ()
        assert club.post.components == shown


async def test_a_hint_can_be_played_from_its_button(tmp_path):
    async with open_club(tmp_path) as club:
        ann = club.ann
        await ann.slash("sow", game="bonsai")
        hand = await ann.slash("hand")
        for _ in range(3):
            moves = len((await club.table()).match.moves)
            hand = await ann.press(await ann.press(hand, "Hint"), "Play A")
            assert "⚠️" not in hand.text
            assert len((await club.table()).match.moves) > moves


async def test_rules_finds_a_card(tmp_path):
    async with open_club(tmp_path) as club:
        page = await club.ann.slash("rules", topic="tiny budha")
        assert "move any counters from this Ornament" in page.alt_texts[0]
        assert len(page.selects) == 3 + 1  # of topics, and of other books
        await club.deny(club.env.backend.bot_user, club.channel, attach_files=True)
        page = await club.ann.slash("rules", topic="tiny budha")
        assert "move any counters from this Ornament" in page.text


async def test_see_my_cards_gives_their_faces_or_else_words(tmp_path):
    async with open_club(tmp_path) as club:
        ann = club.ann
        await ann.slash("sow", game="bonsai", level="easy")
        hand = await ann.press(await ann.slash("hand"), "Monsoon")
        match = (await club.table()).match
        held = {CARDS[key].name for key in match.board.gardeners[match.to_act].hand}
        faces = await ann.press(hand, "See my cards")
        [described] = faces.alt_texts
        assert all(name in described and name in faces.text for name in held)

        async with club.app.store.preferences.change(ann.id) as preferences:
            preferences.text_only = True
        words = await ann.pick(await ann.press(faces, "Back"), "", "cards")
        assert (words.id, words.alt_texts) == (hand.id, [])
        assert all(name in words.text for name in held)
