-- Announcements that Discord has not taken yet. `serial` is the deed's, or 0 for the sowing.
CREATE TABLE community_news (
    guild INTEGER NOT NULL REFERENCES community_plants ON DELETE CASCADE,
    serial INTEGER NOT NULL,
    user INTEGER NOT NULL,
    at REAL NOT NULL,
    mark INTEGER NOT NULL,
    notice TEXT NOT NULL,
    PRIMARY KEY (guild, serial)
) WITHOUT ROWID;
