"""People's saved Bonsai! decks, and their drafts."""

from collections.abc import Sequence

from bot.features.decks.model import MOST_DECKS, MOST_DRAFTS, Draft, SavedDeck
from bot.store.base import Store
from bot.store.erasure import DatedRows
from bot.store.writing import checked, sql

DRAFTS = DatedRows("deck_drafts", "written")


class DeckStore(Store):
    async def of(self, user: int) -> list[SavedDeck]:
        query = 'SELECT id, name, cards FROM decks WHERE "user" = ? ORDER BY folded'
        return await self._db.rows(_deck, query, user)

    async def named(self, user: int, name: str) -> SavedDeck | None:
        query = 'SELECT id, name, cards FROM decks WHERE "user" = ? AND folded = ?'
        return await self._db.row(_deck, query, user, name.casefold())

    async def save(
        self, user: int, name: str, cards: Sequence[str], *, replacing: int | None = None
    ) -> SavedDeck | None:
        """Returns None if there is no room, or a deck other than `replacing` has the name."""
        folded = name.casefold()
        statement = checked(
            'INSERT INTO decks ("user", name, folded, cards) SELECT ?, ?, ?, ?'
            ' WHERE (SELECT count(*) FROM decks WHERE "user" = ? AND folded != ?) < ?'
            ' ON CONFLICT ("user", folded)'
            " DO UPDATE SET name = excluded.name, cards = excluded.cards WHERE decks.id = ?",
            *(user, name, folded, " ".join(cards)),
            *(user, folded, MOST_DECKS, replacing),
        )
        return await self.named(user, name) if await self._db.try_write(statement) else None

    async def delete(self, user: int, number: int) -> None:
        await self._db.write(sql('DELETE FROM decks WHERE "user" = ? AND id = ?', user, number))

    async def drafts(self, user: int) -> list[Draft]:
        """The newest first."""
        query = 'SELECT id, name, list, editing FROM deck_drafts WHERE "user" = ? ORDER BY id DESC'
        return await self._db.rows(Draft, query, user)

    async def keep_draft(
        self, user: int, draft: Draft, now: float, *, instead_of: int | None
    ) -> None:
        await self._db.write(
            sql(
                'DELETE FROM deck_drafts WHERE "user" = ? AND id IN (?, ?)',
                user,
                draft.id,
                instead_of,
            ),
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
        await self._db.write(
            sql('DELETE FROM deck_drafts WHERE "user" = ? AND id = ?', user, number)
        )


def _deck(number: int, name: str, cards: str) -> SavedDeck:
    return SavedDeck(number, name, tuple(cards.split()))
