-- A private table has an owner and a slot instead of a channel, whose column is then 0.
ALTER TABLE tables ADD COLUMN owner INTEGER;
ALTER TABLE tables ADD COLUMN slot TEXT;
DROP INDEX one_open_table_a_channel;
CREATE UNIQUE INDEX one_open_table_a_channel ON tables (channel)
    WHERE status = 'open' AND owner IS NULL;
CREATE UNIQUE INDEX one_open_table_a_slot ON tables (owner, guild, slot)
    WHERE status = 'open' AND owner IS NOT NULL;
CREATE INDEX tables_by_owner ON tables (owner, updated_at) WHERE owner IS NOT NULL;
