-- The builder's cards, in the order they were added; NULL if there are no unsaved changes.
-- A deck that has never been saved has an empty `cards`.
ALTER TABLE decks ADD COLUMN unsaved TEXT;
ALTER TABLE decks ADD COLUMN games INTEGER NOT NULL DEFAULT 0;
ALTER TABLE decks ADD COLUMN wins INTEGER NOT NULL DEFAULT 0;

-- Decks as they were posted, so that a post's button copies what the post shows.
CREATE TABLE shared_decks (
    code TEXT PRIMARY KEY,
    user INTEGER NOT NULL,
    name TEXT NOT NULL, -- empty if the post leaves it out
    cards TEXT NOT NULL,
    written REAL NOT NULL
);
CREATE INDEX shared_decks_by_user ON shared_decks (user);

-- The cards that each person has played. A game is named by its table's id and its number.
CREATE TABLE albums (
    user INTEGER NOT NULL,
    card TEXT NOT NULL,
    joined_in TEXT NOT NULL,
    gilded_in TEXT,
    PRIMARY KEY (user, card)
);
