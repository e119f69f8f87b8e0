-- `earned_in` is a table's id and a Season's number, so that this result can name the feat.
CREATE TABLE feats (
    "user" INTEGER NOT NULL,
    feat TEXT NOT NULL,
    earned_in TEXT NOT NULL,
    PRIMARY KEY ("user", feat)
) WITHOUT ROWID;

-- Counts a person's Seasons of a game until one's result, `last_season`, offers its variation.
CREATE TABLE variation_offers (
    "user" INTEGER NOT NULL,
    game TEXT NOT NULL,
    seasons INTEGER NOT NULL,
    last_season TEXT NOT NULL,
    PRIMARY KEY ("user", game)
) WITHOUT ROWID;
