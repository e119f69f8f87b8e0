-- A league's night may share its channel with another tournament.
DROP INDEX one_tournament_a_channel;

-- `event` is the name of what was won, and `name` the champion's. `won_at` is 0 if it is not known.
ALTER TABLE titles ADD COLUMN kind TEXT COLLATE "C" NOT NULL DEFAULT 'cup';
ALTER TABLE titles ADD COLUMN event TEXT COLLATE "C" NOT NULL DEFAULT '';
ALTER TABLE titles ADD COLUMN name TEXT COLLATE "C" NOT NULL DEFAULT '';
ALTER TABLE titles ADD COLUMN won_at DOUBLE PRECISION NOT NULL DEFAULT 0;
UPDATE titles SET won_at = coalesce((SELECT updated_at FROM tournaments WHERE id = titles.tournament), 0);

CREATE TABLE leagues (
    guild BIGINT PRIMARY KEY,
    ended BIGINT NOT NULL,
    updated_at DOUBLE PRECISION NOT NULL,
    league TEXT COLLATE "C" NOT NULL
);

-- The places in each night of a league's latest table.
CREATE TABLE league_places (
    guild BIGINT NOT NULL REFERENCES leagues ON DELETE CASCADE,
    night BIGINT NOT NULL,
    "user" BIGINT NOT NULL,
    name TEXT COLLATE "C" NOT NULL,
    place BIGINT NOT NULL,
    PRIMARY KEY (guild, night, "user")
);
CREATE INDEX league_places_by_user ON league_places ("user");
