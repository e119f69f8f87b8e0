-- Documents that could not be read, kept for the host to repair. The keys say whose each is.
CREATE TABLE set_aside (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    source TEXT NOT NULL, -- the SQL table that it came from
    user INTEGER,
    guild INTEGER,
    game TEXT,
    table_id TEXT REFERENCES tables ON DELETE CASCADE,
    document BLOB
);
CREATE INDEX set_aside_by_user ON set_aside (user);
CREATE INDEX set_aside_by_table ON set_aside (table_id);

-- The open tables of a restored backup, until each has been made safe to play on.
CREATE TABLE restored_tables (table_id TEXT PRIMARY KEY REFERENCES tables ON DELETE CASCADE);

-- Stretches of time in which the clock did not jump, oldest first, as Unix times.
CREATE TABLE clock_spans (id INTEGER PRIMARY KEY, began REAL NOT NULL, ended REAL NOT NULL);
INSERT INTO clock_spans (began, ended)
SELECT updated_at, updated_at FROM tables ORDER BY updated_at DESC LIMIT 1;
