"""The gallery, the album, and a deck's record."""

import pytest

from bot.features.decks import album, gallery
from bot.features.decks.album import AlbumCard
from bot.features.decks.feature import Decks
from bot.kit.text import Name
from bot.screens.extras import LINE_LIMIT
from bot.table.model import Mover
from bot.table.outcome import Entry, Outcome, Stake
from data.bonsai.cards import CARDS, DECKS
from engine.bonsai.board import What
from engine.bonsai.moves import own_deck
from engine.bonsai.rules import RULES
from tests.club import open_club
from tests.engine.bonsai.games import play

MONSOON = DECKS["monsoon"].cards


async def win(club, player):
    """`normal` plays the person's deck, and the rival only ends its Turns."""
    async with club.rigging() as table:
        mine = table.chair_for(player.id)
        table.play(mine, str(own_deck(MONSOON)), Mover.PERSON)
        while (chair := table.to_act) is not None:
            idle = chair != mine and table.match.board.gardeners[chair].deck_name
            move = "end" if idle else RULES.players["normal"](table.match.view(chair), "")
            table.play(chair, move, Mover.PERSON if chair == mine else Mover.RIVAL)
        table.revision += 1
    await club.restart()
    plays = (What.PLANTED, What.PLAYED, What.FIRED)
    return {e.card for e in table.match.events if e.chair == mine and e.what in plays}


async def test_a_win_fills_the_album_and_counts_for_the_deck(tmp_path):
    async with open_club(tmp_path) as club:
        ann = club.ann
        await club.app.features.get(Decks).store.save(ann.id, "Wet", MONSOON)
        await ann.slash("sow", game="bonsai", level="master")
        played = await win(club, ann)
        assert f"New in Ann's album: {CARDS[min(played)].name}" in club.post.text
        assert f"Ann gilded: {CARDS[min(played)].name}" in club.post.text
        count = len(played)
        assert f"{count} of 60. Gilded: {count}." in (await ann.press(club.post, "My album")).text
        assert "0 of 60" in (await club.bo.press(club.post, "My album")).text
        assert "Won 1 of 1 game" in (await ann.slash("deck list")).text

        await ann.press(club.post, "Play again")
        later = await win(club, ann)
        assert not any(CARDS[key].name in club.post.text.partition("album")[2] for key in played)
        assert {card for (card,) in club.sql("SELECT card FROM albums")} == played | later
        await club.app.retention.forget_person(ann.id)
        assert not club.sql("SELECT * FROM albums")


@pytest.fixture(scope="module")
def finished():
    return play(["normal", "easy"], "album")[0]


@pytest.mark.parametrize(
    ("level", "opponent", "gilded"),
    [
        ("master", None, True),
        ("normal", None, False),
        ("easy", {}, True),
        ("master", {"guest": True}, False),
        ("master", {"stand_in_moves": 99}, False),
    ],
)
def test_only_a_win_against_a_master_or_a_person_gilds(finished, level, opponent, gilded):
    results = finished.results()
    winner, loser = sorted((0, 1), key=lambda chair: results[chair].place)
    entries = {winner: Entry(winner, 1, "Ann", False, 30, 0, Stake.NONE)}
    if opponent is not None:
        entries[loser] = entries[winner]._replace(chair=loser, user=2, **opponent)
    outcome = Outcome.model_construct(
        level=album.Level(level),
        entries=entries,
        results=results,
        rivals={loser: "Basil"} if opponent is None else {},
    )
    rows = {(s.values[0], s.values[3]) for s in album.earnings(outcome, finished, "game")}
    assert rows == {(1, "game" if gilded else None)} | ({(2, None)} if opponent == {} else set())


def test_a_result_with_four_full_albums_stays_within_its_room():
    cards = [AlbumCard(key, "game", None) for key in CARDS]
    joined, gilded = gallery.news([(Name(f"Gardener Number {n}"), cards) for n in range(4)], "game")
    assert len(joined.line) <= LINE_LIMIT
    assert joined.line.count("more)") == 4
    assert not gilded.line


async def test_the_gallery_has_every_card_and_filters_them(tmp_path):
    async with open_club(tmp_path) as club:
        ann = club.ann
        club.sql("INSERT INTO albums VALUES (?, 'heatwave', 'a 1', 'a 1')", ann.id)
        pages = [await ann.slash("deck cards")]
        while "Next" in pages[-1].buttons:
            pages.append(await ann.press(pages[-1], "Next"))
        names = [option["label"] for page in pages for option in page.selects[0]["options"]]
        assert names == [card.name for card in CARDS.values()]

        shown = await ann.pick(pages[-1], "kind", "event,,0,")
        shown = await ann.pick(shown, "element", "event,needs fire,0,")
        assert [o["label"] for o in shown.selects[0]["options"]] == ["Heatwave", "Long Summer"]
        assert "Heatwave · Event · Gilded" in shown.alt_texts[0]
        async with club.app.store.preferences.change(ann.id) as preferences:
            preferences.text_only = True
        card = await ann.pick(shown, "card", shown.selects[0]["options"][0]["value"])
        assert "The Society denies" in card.text
        assert "· Gilded" in (await ann.press(card, "Back")).text
