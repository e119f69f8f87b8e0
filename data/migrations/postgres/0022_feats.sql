CREATE TABLE feats (
    "user" BIGINT NOT NULL,
    feat TEXT COLLATE "C" NOT NULL,
    earned_in TEXT COLLATE "C" NOT NULL,
    PRIMARY KEY ("user", feat)
);

CREATE TABLE variation_offers (
    "user" BIGINT NOT NULL,
    game TEXT COLLATE "C" NOT NULL,
    seasons BIGINT NOT NULL,
    last_season TEXT COLLATE "C" NOT NULL,
    PRIMARY KEY ("user", game)
);
