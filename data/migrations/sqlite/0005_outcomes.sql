-- Counts a table's saves. A save names the version that it loaded, and fails if that has changed.
ALTER TABLE tables ADD COLUMN version INTEGER NOT NULL DEFAULT 1;

-- Whether someone's rating rides on the Season under way.
ALTER TABLE tables ADD COLUMN staked INTEGER NOT NULL DEFAULT 0;
UPDATE tables SET staked = 1 WHERE id IN (SELECT table_id FROM entries WHERE stake = 'held');
CREATE INDEX idle_staked_tables ON tables (updated_at) WHERE staked = 1 AND wake_at IS NULL;

-- The count of each chair's moves is part of the snapshot.
UPDATE tables SET snapshot = json_set(snapshot, '$.tallies', json((
    SELECT json_group_object(
        CAST(chair AS TEXT),
        json_object('own_moves', own_moves, 'stand_in_moves', stand_in_moves, 'stake', stake)
    ) FROM entries WHERE table_id = tables.id
)))
WHERE id IN (SELECT table_id FROM entries) AND typeof(snapshot) = 'text' AND json_valid(snapshot);
DROP TABLE entries;

-- How Seasons came out: a row for each consumer, which deletes it in the write that acts on it.
CREATE TABLE outcomes (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    consumer TEXT NOT NULL,
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    outcome TEXT NOT NULL
);

-- Stats and server options that belong to one game are kept under the keys that it declares.
UPDATE standings SET standing = json_set(
    json_remove(standing, '$.gold', '$.plants'),
    '$.stats',
    json_object(
        'gold', json_object('GP', coalesce(json_extract(standing, '$.gold'), 0)),
        'plants', json(coalesce(json_extract(standing, '$.plants'), '{}'))
    )
) WHERE json_valid(standing);

-- json_patch leaves out the options that were never chosen.
UPDATE servers SET settings = json_set(
    json_remove(settings, '$.purse', '$.plant_home', '$.era_quorum'),
    '$.options',
    json_patch('{}', json_object(
        'purse', json_extract(settings, '$.purse'),
        'plant_home', json_extract(settings, '$.plant_home'),
        'era_quorum', json_extract(settings, '$.era_quorum')
    ))
) WHERE json_valid(settings);
