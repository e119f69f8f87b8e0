-- A person's stats and rating in one game on one server. They outlive the Matches they came from.
CREATE TABLE standings (
    user INTEGER NOT NULL,
    guild INTEGER NOT NULL,
    game TEXT NOT NULL,
    points INTEGER, -- NULL until a Season has been rated
    standing TEXT NOT NULL,
    PRIMARY KEY (user, guild, game)
) WITHOUT ROWID;
CREATE INDEX standings_by_points ON standings (guild, game, points DESC);

-- Each person's and guest's part in a Season that is under way.
CREATE TABLE entries (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    chair INTEGER NOT NULL,
    user INTEGER NOT NULL,
    name TEXT NOT NULL,
    guest INTEGER NOT NULL,
    own_moves INTEGER NOT NULL DEFAULT 0,
    stand_in_moves INTEGER NOT NULL DEFAULT 0,
    stake TEXT NOT NULL DEFAULT 'none' CHECK (stake IN ('none', 'held', 'lost')),
    PRIMARY KEY (table_id, chair)
) WITHOUT ROWID;
CREATE INDEX entries_with_stakes ON entries (table_id) WHERE stake = 'held';

-- Who has finished a Season of a Match, so that their stats count the Match once.
CREATE TABLE finishers (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    user INTEGER NOT NULL,
    PRIMARY KEY (table_id, user)
) WITHOUT ROWID;

-- Ended, parked and unreadable tables: those without a clock.
CREATE INDEX idle_tables ON tables (updated_at) WHERE wake_at IS NULL;

-- Every server that the bot is in, or has left and still holds data for.
CREATE TABLE memberships (guild INTEGER PRIMARY KEY, left_at REAL);
INSERT INTO memberships (guild) SELECT guild FROM tables UNION SELECT guild FROM servers;

-- The slash commands as they were last registered with Discord.
CREATE TABLE registrations (application INTEGER PRIMARY KEY, fingerprint TEXT NOT NULL);
