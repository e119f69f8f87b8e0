-- One row for each Match. The snapshot is the truth; the other columns are for finding it.
CREATE TABLE tables (
    id TEXT PRIMARY KEY,
    guild INTEGER NOT NULL,
    channel INTEGER NOT NULL,
    status TEXT NOT NULL CHECK (status IN ('open', 'ended', 'unreadable')),
    revision INTEGER NOT NULL,
    wake_at REAL,
    updated_at REAL NOT NULL,
    -- The revision that the channel shows, with no older post left to retire.
    shown INTEGER NOT NULL DEFAULT 0,
    post TEXT NOT NULL DEFAULT '{}',
    snapshot TEXT NOT NULL
);
CREATE UNIQUE INDEX one_open_table_a_channel ON tables (channel) WHERE status = 'open';
CREATE INDEX tables_by_channel ON tables (channel, updated_at);
CREATE INDEX tables_by_guild ON tables (guild);
CREATE INDEX tables_with_work ON tables (id) WHERE wake_at IS NOT NULL OR shown < revision;

CREATE TABLE moves (
    id INTEGER PRIMARY KEY,
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    season INTEGER NOT NULL,
    turn INTEGER NOT NULL,
    chair INTEGER NOT NULL,
    mover TEXT NOT NULL,
    move TEXT NOT NULL
);
CREATE INDEX moves_by_table ON moves (table_id);

-- The table as it stood when each Season finished.
CREATE TABLE seasons (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    number INTEGER NOT NULL,
    snapshot TEXT NOT NULL,
    PRIMARY KEY (table_id, number)
);

-- Everyone whom a table's snapshots name, or once did.
CREATE TABLE sitters (
    user INTEGER NOT NULL,
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    PRIMARY KEY (user, table_id)
) WITHOUT ROWID;
CREATE INDEX sitters_by_table ON sitters (table_id);

CREATE TABLE servers (guild INTEGER PRIMARY KEY, settings TEXT NOT NULL);

CREATE TABLE people (user INTEGER PRIMARY KEY, preferences TEXT NOT NULL);
