-- A private Season whose deal others are playing. With an empty `fixture`, its cards were shown.
CREATE TABLE seals (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    number INTEGER NOT NULL,
    fixture TEXT NOT NULL,
    PRIMARY KEY (table_id, number)
) WITHOUT ROWID;
-- It is not known which of the Seasons that are on show have been exported.
INSERT INTO seals
SELECT id, max(number), '' FROM tables JOIN seasons ON id = table_id
WHERE owner IS NOT NULL AND status = 'open' GROUP BY id;

-- Pings that one member has caused another. The sender is 0 after /forget.
CREATE TABLE pings (sender INTEGER NOT NULL, receiver INTEGER NOT NULL, at REAL NOT NULL);
CREATE INDEX pings_by_sender ON pings (sender);
CREATE INDEX pings_by_receiver ON pings (receiver);

CREATE TABLE challenges (
    id TEXT PRIMARY KEY,
    guild INTEGER NOT NULL,
    channel INTEGER NOT NULL,
    game TEXT NOT NULL,
    season INTEGER NOT NULL,
    closes REAL NOT NULL,
    closed INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    post TEXT NOT NULL,
    dealt TEXT NOT NULL
);
CREATE INDEX challenges_by_guild ON challenges (guild);
CREATE INDEX challenges_by_closing ON challenges (closed, closes);

CREATE TABLE contenders (
    challenge TEXT NOT NULL REFERENCES challenges ON DELETE CASCADE,
    ticket TEXT NOT NULL,
    "user" INTEGER NOT NULL,
    name TEXT NOT NULL,
    role TEXT NOT NULL,
    table_id TEXT NOT NULL,
    score INTEGER,
    done INTEGER NOT NULL,
    PRIMARY KEY (challenge, ticket)
) WITHOUT ROWID;
CREATE INDEX contenders_by_user ON contenders ("user");

CREATE TABLE alerts (
    guild INTEGER NOT NULL,
    game TEXT NOT NULL,
    "user" INTEGER NOT NULL,
    PRIMARY KEY (guild, game, "user")
) WITHOUT ROWID;
CREATE INDEX alerts_by_user ON alerts ("user");

CREATE TABLE alerted_tables (
    table_id TEXT PRIMARY KEY REFERENCES tables ON DELETE CASCADE
) WITHOUT ROWID;

CREATE TABLE rivalries (
    "user" INTEGER NOT NULL,
    guild INTEGER NOT NULL,
    other INTEGER NOT NULL,
    ahead INTEGER NOT NULL,
    behind INTEGER NOT NULL,
    level INTEGER NOT NULL,
    PRIMARY KEY ("user", guild, other)
) WITHOUT ROWID;
CREATE INDEX rivalries_by_guild ON rivalries (guild);
CREATE INDEX rivalries_by_other ON rivalries (other);
