-- The builder's cards, in the order they were added; NULL if there are no unsaved changes.
-- A deck that has never been saved has an empty `cards`.
ALTER TABLE decks ADD COLUMN unsaved TEXT COLLATE "C";
ALTER TABLE decks ADD COLUMN games BIGINT NOT NULL DEFAULT 0;
ALTER TABLE decks ADD COLUMN wins BIGINT NOT NULL DEFAULT 0;

-- Decks as they were posted, so that a post's button copies what the post shows.
CREATE TABLE shared_decks (
    code TEXT COLLATE "C" PRIMARY KEY,
    "user" BIGINT NOT NULL,
    name TEXT COLLATE "C" NOT NULL, -- empty if the post leaves it out
    cards TEXT COLLATE "C" NOT NULL,
    written DOUBLE PRECISION NOT NULL
);
CREATE INDEX shared_decks_by_user ON shared_decks ("user");

-- The cards that each person has played. A game is named by its table's id and its number.
CREATE TABLE albums (
    "user" BIGINT NOT NULL,
    card TEXT COLLATE "C" NOT NULL,
    joined_in TEXT COLLATE "C" NOT NULL,
    gilded_in TEXT COLLATE "C",
    PRIMARY KEY ("user", card)
);
