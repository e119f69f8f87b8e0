"""The album: the cards that a person has played in a finished game, and those they have gilded."""

from collections.abc import Iterator
from typing import NamedTuple

from bot.store.base import Store
from bot.store.writing import Statement, sql
from bot.table.model import Table
from bot.table.outcome import Entry, Outcome
from data.bonsai.cards import CARDS
from engine.bonsai.board import What
from engine.bonsai.match import Match
from engine.bonsai.moves import parse_move
from engine.game import Level

_PLAYS = (What.PLANTED, What.PLAYED, What.FIRED)


class AlbumCard(NamedTuple):
    key: str
    joined_in: str  # the `game_id` of the game that added it
    gilded_in: str | None


class AlbumStore(Store):
    async def of(self, user: int) -> list[AlbumCard]:
        query = 'SELECT card, joined_in, gilded_in FROM albums WHERE "user" = ? ORDER BY card'
        return [card for card in await self._db.rows(AlbumCard, query, user) if card.key in CARDS]


def game_id(played: Table) -> str:
    return f"{played.id} {played.season}"


def earnings(outcome: Outcome, match: Match, game: str) -> Iterator[Statement]:
    """What a finished game adds to its players' albums, and to their decks' records."""
    assert outcome.results
    people = [entry for entry in outcome.entries.values() if entry.played and not entry.guest]
    for person in people:
        won = outcome.results[person.chair].place == 1
        gilds = won and (len(people) > 1 or bool(outcome.rivals and outcome.level is Level.MASTER))
        for card in _cards_played(match, person):
            yield sql(
                'INSERT INTO albums VALUES (?, ?, ?, ?) ON CONFLICT ("user", card)'
                " DO UPDATE SET gilded_in = coalesce(albums.gilded_in, excluded.gilded_in)",
                *(person.user, card, game, game if gilds else None),
            )
        if (choice := match.last_decks[person.chair]) and (cards := parse_move(choice).own_deck):
            yield sql(
                "UPDATE decks SET games = games + 1, wins = wins + ?"
                ' WHERE "user" = ? AND cards = ?',
                *(int(won), person.user, " ".join(cards)),
            )


def _cards_played(match: Match, person: Entry) -> list[str]:
    plays = (e for e in match.events if e.chair == person.chair and e.what in _PLAYS)
    return sorted({event.card for event in plays if event.card})
