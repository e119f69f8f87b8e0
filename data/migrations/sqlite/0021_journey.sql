-- Each person's best try at a stage of the journey, the same on every server.
CREATE TABLE journey_stages (
    user INTEGER NOT NULL,
    stage TEXT NOT NULL,
    stars INTEGER NOT NULL,
    failures INTEGER NOT NULL,
    PRIMARY KEY (user, stage)
) WITHOUT ROWID;
