-- People's own Bonsai! decks, the same on every server.
CREATE TABLE decks (
    -- Never reused, so that an old button cannot reach a newer deck.
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    user INTEGER NOT NULL,
    name TEXT NOT NULL,
    folded TEXT NOT NULL, -- the name without its letter case
    cards TEXT NOT NULL, -- their keys, with spaces between
    UNIQUE (user, folded)
);
