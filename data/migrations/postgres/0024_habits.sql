-- The latest of the daily posts of each Community Garden.
CREATE TABLE community_posts (
    guild BIGINT PRIMARY KEY REFERENCES community_plants ON DELETE CASCADE,
    subject TEXT COLLATE "C" NOT NULL, -- a hash of its day and its channel
    shown BIGINT NOT NULL, -- the serial of the last action that it shows
    post TEXT COLLATE "C" NOT NULL
);

-- Each person's longest streak in the daily deal, which outlasts their attempts.
CREATE TABLE daily_streaks (
    "user" BIGINT PRIMARY KEY,
    best BIGINT NOT NULL
);
INSERT INTO daily_streaks SELECT "user", max(streak) FROM daily_attempts GROUP BY "user";

CREATE TABLE daily_reminders (
    "user" BIGINT PRIMARY KEY,
    hour BIGINT NOT NULL, -- in their time zone
    asked_on BIGINT NOT NULL,
    done_on BIGINT NOT NULL -- the last day that needs no more reminding
);
