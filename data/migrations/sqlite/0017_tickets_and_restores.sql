-- What someone had used up on the day that they used /forget. Each is a keyed hash.
CREATE TABLE community_tickets (
    guild INTEGER NOT NULL REFERENCES community_plants ON DELETE CASCADE,
    day INTEGER NOT NULL,
    ticket TEXT NOT NULL,
    PRIMARY KEY (guild, day, ticket)
) WITHOUT ROWID;

-- It has a row from when a backup is restored until every feature has been told.
CREATE TABLE pending_restores (id INTEGER PRIMARY KEY);
