-- For /status. A day is counted from 1970-01-01, and a guild of 0 is play outside servers.
CREATE TABLE activity_players (
    guild INTEGER NOT NULL,
    day INTEGER NOT NULL,
    user INTEGER NOT NULL,
    PRIMARY KEY (guild, day, user)
) WITHOUT ROWID;
CREATE INDEX activity_players_by_user ON activity_players (user);
CREATE INDEX activity_players_by_day ON activity_players (day);

CREATE TABLE activity_games (
    guild INTEGER NOT NULL,
    day INTEGER NOT NULL,
    game TEXT NOT NULL,
    finished INTEGER NOT NULL,
    PRIMARY KEY (guild, day, game)
) WITHOUT ROWID;
CREATE INDEX activity_games_by_day ON activity_games (day);
