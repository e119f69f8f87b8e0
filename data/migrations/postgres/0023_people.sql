-- A private Season whose deal others are playing. With an empty `fixture`, its cards were shown.
CREATE TABLE seals (
    table_id TEXT COLLATE "C" NOT NULL REFERENCES tables ON DELETE CASCADE,
    number BIGINT NOT NULL,
    fixture TEXT COLLATE "C" NOT NULL,
    PRIMARY KEY (table_id, number)
);
-- It is not known which of the Seasons that are on show have been exported.
INSERT INTO seals
SELECT id, max(number), '' FROM tables JOIN seasons ON id = table_id
WHERE owner IS NOT NULL AND status = 'open' GROUP BY id;

-- Pings that one member has caused another. The sender is 0 after /forget.
CREATE TABLE pings (sender BIGINT NOT NULL, receiver BIGINT NOT NULL, at DOUBLE PRECISION NOT NULL);
CREATE INDEX pings_by_sender ON pings (sender);
CREATE INDEX pings_by_receiver ON pings (receiver);

CREATE TABLE challenges (
    id TEXT COLLATE "C" PRIMARY KEY,
    guild BIGINT NOT NULL,
    channel BIGINT NOT NULL,
    game TEXT COLLATE "C" NOT NULL,
    season BIGINT NOT NULL,
    closes DOUBLE PRECISION NOT NULL,
    closed BIGINT NOT NULL,
    revision BIGINT NOT NULL,
    post TEXT COLLATE "C" NOT NULL,
    dealt TEXT COLLATE "C" NOT NULL
);
CREATE INDEX challenges_by_guild ON challenges (guild);
CREATE INDEX challenges_by_closing ON challenges (closed, closes);

CREATE TABLE contenders (
    challenge TEXT COLLATE "C" NOT NULL REFERENCES challenges ON DELETE CASCADE,
    ticket TEXT COLLATE "C" NOT NULL,
    "user" BIGINT NOT NULL,
    name TEXT COLLATE "C" NOT NULL,
    role TEXT COLLATE "C" NOT NULL,
    table_id TEXT COLLATE "C" NOT NULL,
    score BIGINT,
    done BIGINT NOT NULL,
    PRIMARY KEY (challenge, ticket)
);
CREATE INDEX contenders_by_user ON contenders ("user");

CREATE TABLE alerts (
    guild BIGINT NOT NULL,
    game TEXT COLLATE "C" NOT NULL,
    "user" BIGINT NOT NULL,
    PRIMARY KEY (guild, game, "user")
);
CREATE INDEX alerts_by_user ON alerts ("user");

CREATE TABLE alerted_tables (
    table_id TEXT COLLATE "C" PRIMARY KEY REFERENCES tables ON DELETE CASCADE
);

CREATE TABLE rivalries (
    "user" BIGINT NOT NULL,
    guild BIGINT NOT NULL,
    other BIGINT NOT NULL,
    ahead BIGINT NOT NULL,
    behind BIGINT NOT NULL,
    level BIGINT NOT NULL,
    PRIMARY KEY ("user", guild, other)
);
CREATE INDEX rivalries_by_guild ON rivalries (guild);
CREATE INDEX rivalries_by_other ON rivalries (other);
