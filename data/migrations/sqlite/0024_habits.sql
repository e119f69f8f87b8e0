-- The latest of the daily posts of each Community Garden.
CREATE TABLE community_posts (
    guild INTEGER PRIMARY KEY REFERENCES community_plants ON DELETE CASCADE,
    subject TEXT NOT NULL, -- a hash of its day and its channel
    shown INTEGER NOT NULL, -- the serial of the last action that it shows
    post TEXT NOT NULL
);

-- Each person's longest streak in the daily deal, which outlasts their attempts.
CREATE TABLE daily_streaks (
    "user" INTEGER PRIMARY KEY,
    best INTEGER NOT NULL
);
INSERT INTO daily_streaks SELECT "user", max(streak) FROM daily_attempts GROUP BY "user";

CREATE TABLE daily_reminders (
    "user" INTEGER PRIMARY KEY,
    hour INTEGER NOT NULL, -- in their time zone
    asked_on INTEGER NOT NULL,
    done_on INTEGER NOT NULL -- the last day that needs no more reminding
);
