-- A day is counted from 1 January 1970, UTC.
CREATE TABLE daily_days (
    day INTEGER PRIMARY KEY,
    seed TEXT NOT NULL,
    par INTEGER,
    par_moves TEXT, -- every chair's, as JSON
    closed INTEGER NOT NULL DEFAULT 0, -- nobody can play it ranked, so nothing of it is secret
    restored INTEGER NOT NULL DEFAULT 0 -- it was still open in a backup that has been restored
);

-- One for each attempt, until its day closes. It is a keyed hash, which /forget leaves.
CREATE TABLE daily_tickets (
    day INTEGER NOT NULL REFERENCES daily_days ON DELETE CASCADE,
    ticket TEXT NOT NULL,
    PRIMARY KEY (day, ticket)
) WITHOUT ROWID;

CREATE TABLE daily_attempts (
    user INTEGER NOT NULL,
    day INTEGER NOT NULL REFERENCES daily_days ON DELETE CASCADE,
    table_id TEXT NOT NULL, -- which may be deleted first
    -- Once it is finished:
    score INTEGER,
    ranked INTEGER NOT NULL DEFAULT 0,
    streak INTEGER NOT NULL DEFAULT 0,
    -- Once the coach has judged it:
    costs TEXT, -- by Turn, as JSON
    points INTEGER,
    PRIMARY KEY (user, day)
) WITHOUT ROWID;
CREATE INDEX daily_attempts_by_day ON daily_attempts (day);
CREATE INDEX daily_attempts_to_judge ON daily_attempts (day)
    WHERE score IS NOT NULL AND costs IS NULL;

-- The servers in which an attempt counts.
CREATE TABLE daily_entries (
    guild INTEGER NOT NULL,
    day INTEGER NOT NULL,
    user INTEGER NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (guild, day, user),
    FOREIGN KEY (user, day) REFERENCES daily_attempts ON DELETE CASCADE
) WITHOUT ROWID;
CREATE INDEX daily_entries_by_attempt ON daily_entries (user, day);

-- A month is twelve times its year, plus its place in the year from 0.
CREATE TABLE daily_totals (
    guild INTEGER NOT NULL,
    month INTEGER NOT NULL,
    user INTEGER NOT NULL,
    name TEXT NOT NULL,
    points INTEGER NOT NULL,
    PRIMARY KEY (guild, month, user)
) WITHOUT ROWID;
CREATE INDEX daily_totals_by_user ON daily_totals (user);
CREATE INDEX daily_totals_by_month ON daily_totals (month);

-- The last closed day on which someone in a server finished, and its morning post.
CREATE TABLE daily_mornings (
    guild INTEGER PRIMARY KEY,
    day INTEGER NOT NULL,
    streak INTEGER NOT NULL,
    owed INTEGER NOT NULL,
    tried_at REAL -- the post may have been sent since then, and not recorded
);
CREATE INDEX daily_mornings_owed ON daily_mornings (guild) WHERE owed = 1;
