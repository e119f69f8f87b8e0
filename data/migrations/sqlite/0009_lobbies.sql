-- For a lobby in a thread that the bot made: the thread's channel, whose overflow may join it.
ALTER TABLE tables ADD COLUMN waiting_beside INTEGER;
CREATE INDEX waiting_tables ON tables (waiting_beside) WHERE waiting_beside IS NOT NULL;
