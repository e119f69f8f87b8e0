-- What one process asks of a server's owner: to look at a table again, or to forget a person.
CREATE TABLE errands (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild INTEGER NOT NULL,
    table_id TEXT,
    user INTEGER
);

-- One row: when any process last logged a shard in.
CREATE TABLE last_identify (id INTEGER PRIMARY KEY, at REAL NOT NULL);

-- When each person was sent a direct message, for the limit of a day.
CREATE TABLE reminders (user INTEGER NOT NULL, at REAL NOT NULL);
CREATE INDEX reminders_by_user ON reminders (user);
