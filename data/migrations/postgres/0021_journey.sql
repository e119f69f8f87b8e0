CREATE TABLE journey_stages (
    "user" BIGINT NOT NULL,
    stage TEXT COLLATE "C" NOT NULL,
    stars BIGINT NOT NULL,
    failures BIGINT NOT NULL,
    PRIMARY KEY ("user", stage)
);
