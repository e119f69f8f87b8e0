-- One plant for each server. The snapshot is the truth. Days count from 1970-01-01, UTC.
CREATE TABLE community_plants (
    guild INTEGER PRIMARY KEY,
    secret TEXT NOT NULL,
    sown INTEGER NOT NULL,
    serial INTEGER NOT NULL,
    version INTEGER NOT NULL,
    snapshot TEXT NOT NULL
);

-- Every action, to tell a repeated press and to replay the growth. A forgotten user is NULL.
CREATE TABLE community_deeds (
    guild INTEGER NOT NULL REFERENCES community_plants ON DELETE CASCADE,
    serial INTEGER NOT NULL,
    day INTEGER NOT NULL,
    user INTEGER,
    kind TEXT NOT NULL,
    changes TEXT,
    PRIMARY KEY (guild, serial)
) WITHOUT ROWID;
CREATE INDEX community_deeds_by_user ON community_deeds (user);

CREATE TABLE community_carers (
    guild INTEGER NOT NULL REFERENCES community_plants ON DELETE CASCADE,
    user INTEGER NOT NULL,
    name TEXT NOT NULL,
    last_day INTEGER NOT NULL,
    streak INTEGER NOT NULL,
    best INTEGER NOT NULL,
    cares INTEGER NOT NULL,
    points INTEGER NOT NULL,
    PRIMARY KEY (guild, user)
) WITHOUT ROWID;
CREATE INDEX community_carers_by_user ON community_carers (user);
