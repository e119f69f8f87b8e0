-- `owed` is 1 while it is open, or its tables or post have yet to catch up with its end.
CREATE TABLE tournaments (
    id TEXT PRIMARY KEY,
    guild INTEGER NOT NULL,
    channel INTEGER NOT NULL,
    open INTEGER NOT NULL,
    owed INTEGER NOT NULL,
    updated_at REAL NOT NULL,
    version INTEGER NOT NULL,
    tournament TEXT NOT NULL
);
CREATE INDEX tournaments_by_guild ON tournaments (guild);
CREATE INDEX tournaments_by_age ON tournaments (updated_at);
CREATE INDEX tournaments_owed ON tournaments (id) WHERE owed = 1;
CREATE UNIQUE INDEX one_tournament_a_channel ON tournaments (channel) WHERE open = 1;

-- Everyone whom a tournament names, so that /forget can find them.
-- The key's columns are in the key's order, or SQLite 3.40's quick_check reports them as NULL.
CREATE TABLE entrants (
    tournament TEXT NOT NULL REFERENCES tournaments (id) ON DELETE CASCADE,
    user INTEGER NOT NULL,
    PRIMARY KEY (tournament, user)
) WITHOUT ROWID;
CREATE INDEX entrants_by_user ON entrants (user);

-- A title outlives its tournament.
CREATE TABLE titles (
    tournament TEXT PRIMARY KEY,
    guild INTEGER NOT NULL,
    user INTEGER NOT NULL,
    game TEXT NOT NULL
) WITHOUT ROWID;
CREATE INDEX titles_by_user ON titles (user, guild);
CREATE INDEX titles_by_guild ON titles (guild);

CREATE INDEX set_aside_by_source ON set_aside (source);
