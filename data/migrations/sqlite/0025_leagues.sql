-- A league's night may share its channel with another tournament.
DROP INDEX one_tournament_a_channel;

-- `event` is the name of what was won, and `name` the champion's. `won_at` is 0 if it is not known.
ALTER TABLE titles ADD COLUMN kind TEXT NOT NULL DEFAULT 'cup';
ALTER TABLE titles ADD COLUMN event TEXT NOT NULL DEFAULT '';
ALTER TABLE titles ADD COLUMN name TEXT NOT NULL DEFAULT '';
ALTER TABLE titles ADD COLUMN won_at REAL NOT NULL DEFAULT 0;
UPDATE titles SET won_at = coalesce((SELECT updated_at FROM tournaments WHERE id = titles.tournament), 0);

CREATE TABLE leagues (
    guild INTEGER PRIMARY KEY,
    ended INTEGER NOT NULL,
    updated_at REAL NOT NULL,
    league TEXT NOT NULL
);

-- The places in each night of a league's latest table.
CREATE TABLE league_places (
    guild INTEGER NOT NULL REFERENCES leagues ON DELETE CASCADE,
    night INTEGER NOT NULL,
    "user" INTEGER NOT NULL,
    name TEXT NOT NULL,
    place INTEGER NOT NULL,
    PRIMARY KEY (guild, night, "user")
);
CREATE INDEX league_places_by_user ON league_places ("user");
