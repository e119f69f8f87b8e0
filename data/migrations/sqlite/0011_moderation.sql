-- Who may not play on a server. /forget takes only the name.
CREATE TABLE bars (
    guild INTEGER NOT NULL,
    user INTEGER NOT NULL,
    name TEXT NOT NULL,
    reason TEXT NOT NULL,
    at REAL NOT NULL,
    PRIMARY KEY (guild, user)
) WITHOUT ROWID;
CREATE INDEX bars_by_user ON bars (user);

-- What moderators have done. A forgotten person's id is NULL, and their name empty.
CREATE TABLE moderation_log (
    id INTEGER PRIMARY KEY,
    guild INTEGER NOT NULL,
    at REAL NOT NULL,
    action TEXT NOT NULL,
    moderator INTEGER,
    moderator_name TEXT NOT NULL,
    member INTEGER,
    member_name TEXT NOT NULL,
    reason TEXT NOT NULL,
    channel INTEGER,
    game TEXT NOT NULL
);
CREATE INDEX moderation_log_by_guild ON moderation_log (guild, id);
CREATE INDEX moderation_log_by_age ON moderation_log (at);
CREATE INDEX moderation_log_by_moderator ON moderation_log (moderator);
CREATE INDEX moderation_log_by_member ON moderation_log (member);

-- Whether the deed was spending that yielded nothing.
ALTER TABLE community_deeds ADD COLUMN wasted INTEGER NOT NULL DEFAULT 0;
