"""People's saved Bonsai! decks, and their drafts."""

from collections.abc import Sequence

from bot.features.decks.model import MOST_DECKS, MOST_DRAFTS, Draft, SavedDeck, SharedDeck
from bot.store.base import Store
from bot.store.erasure import DatedRows
from bot.store.writing import sql

DRAFTS = DatedRows("deck_drafts", "written")
_DECKS = 'SELECT id, name, cards, unsaved, games, wins FROM decks WHERE "user" = ?'


class DeckStore(Store):
    async def of(self, user: int) -> list[SavedDeck]:
        return await self._db.rows(_deck, f"{_DECKS} ORDER BY folded", user)

    async def named(self, user: int, name: str) -> SavedDeck | None:
        return await self._db.row(_deck, f"{_DECKS} AND folded = ?", user, name.casefold())

    async def save(
        self, user: int, name: str, cards: Sequence[str], *, replacing: int | None = None
    ) -> SavedDeck | None:
        """Returns None if there is no room, or a deck other than `replacing` has the name."""
        folded = name.casefold()
        saved = await self._db.claim(
            'INSERT INTO decks ("user", name, folded, cards) SELECT ?, ?, ?, ?'
            ' WHERE (SELECT count(*) FROM decks WHERE "user" = ? AND folded != ?) < ?'
            ' ON CONFLICT ("user", folded) DO UPDATE'
            " SET name = excluded.name, cards = excluded.cards, unsaved = NULL WHERE decks.id = ?",
            *(user, name, folded, " ".join(cards)),
            *(user, folded, MOST_DECKS, replacing),
        )
        return await self.named(user, name) if saved else None

    async def update(self, deck: SavedDeck) -> SavedDeck:
        unsaved = None if deck.unsaved is None else " ".join(deck.unsaved)
        statement = "UPDATE decks SET name = ?, folded = ?, cards = ?, unsaved = ? WHERE id = ?"
        values = (deck.name, deck.name.casefold(), " ".join(deck.cards), unsaved, deck.id)
        await self._db.execute(statement, *values)
        return deck

    async def share(self, code: str, deck: SharedDeck, now: float) -> None:
        await self._db.write(
            sql(
                "INSERT INTO shared_decks VALUES (?, ?, ?, ?, ?)"
                " ON CONFLICT (code) DO UPDATE SET written = excluded.written",
                *(code, *deck, now),
            ),
            sql(
                'DELETE FROM shared_decks WHERE "user" = ? AND code NOT IN'
                ' (SELECT code FROM shared_decks WHERE "user" = ? ORDER BY written DESC LIMIT ?)',
                *(deck.user, deck.user, MOST_DECKS),
            ),
        )

    async def shared(self, code: str) -> SharedDeck | None:
        query = 'SELECT "user", name, cards FROM shared_decks WHERE code = ?'
        return await self._db.row(SharedDeck, query, code)

    async def delete(self, user: int, number: int) -> None:
        await self._db.execute('DELETE FROM decks WHERE "user" = ? AND id = ?', user, number)

    async def drafts(self, user: int) -> list[Draft]:
        """The newest first."""
        query = 'SELECT id, name, list, editing FROM deck_drafts WHERE "user" = ? ORDER BY id DESC'
        return await self._db.rows(Draft, query, user)

    async def keep_draft(self, user: int, draft: Draft, now: float, instead_of: int | None) -> None:
        earlier = 'DELETE FROM deck_drafts WHERE "user" = ? AND id IN (?, ?)'
        await self._db.write(
            sql(earlier, user, draft.id, instead_of),
            sql(
                'INSERT INTO deck_drafts ("user", id, name, list, editing, written)'
                " VALUES (?, ?, ?, ?, ?, ?)",
                *(user, *draft, now),
            ),
            sql(
                'DELETE FROM deck_drafts WHERE "user" = ? AND id NOT IN'
                ' (SELECT id FROM deck_drafts WHERE "user" = ? ORDER BY id DESC LIMIT ?)',
                *(user, user, MOST_DRAFTS),
            ),
        )

    async def delete_draft(self, user: int, number: int) -> None:
        await self._db.execute('DELETE FROM deck_drafts WHERE "user" = ? AND id = ?', user, number)


def _deck(number: int, name: str, cards: str, unsaved: str | None, *record: int) -> SavedDeck:
    building = None if unsaved is None else tuple(unsaved.split())
    return SavedDeck(number, name, tuple(cards.split()), building, *record)
