-- Deck lists that could not be saved, as they were typed. `editing` is the deck that the form was
-- opened on, if any.
CREATE TABLE deck_drafts (
    user INTEGER NOT NULL,
    id INTEGER NOT NULL,
    name TEXT NOT NULL,
    list TEXT NOT NULL,
    editing INTEGER,
    written REAL NOT NULL,
    PRIMARY KEY (user, id)
);
