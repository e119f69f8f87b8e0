-- How soon a stranger could play at an open table, from 1 to 3, or NULL if it has no free chair.
-- Whoever lists a table checks its snapshot, so a running table is a candidate until its next save.
ALTER TABLE tables ADD COLUMN vacancy INTEGER;
UPDATE tables SET vacancy = 1 WHERE status = 'open' AND wake_at IS NOT NULL;
CREATE INDEX vacant_tables ON tables (guild, vacancy, channel, id) WHERE vacancy IS NOT NULL;

-- The last turn number for which a player was sent a direct message.
ALTER TABLE tables ADD COLUMN reminded INTEGER NOT NULL DEFAULT 0;

-- The servers that need no welcome: they have had it, or had the bot before there was one.
CREATE TABLE welcomes (guild INTEGER PRIMARY KEY);
INSERT INTO welcomes SELECT guild FROM memberships;
