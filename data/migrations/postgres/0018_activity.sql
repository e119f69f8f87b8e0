-- For /status. A day is counted from 1970-01-01, and a guild of 0 is play outside servers.
CREATE TABLE activity_players (
    guild BIGINT NOT NULL,
    day BIGINT NOT NULL,
    "user" BIGINT NOT NULL,
    PRIMARY KEY (guild, day, "user")
);
CREATE INDEX activity_players_by_user ON activity_players ("user");
CREATE INDEX activity_players_by_day ON activity_players (day);

CREATE TABLE activity_games (
    guild BIGINT NOT NULL,
    day BIGINT NOT NULL,
    game TEXT COLLATE "C" NOT NULL,
    finished BIGINT NOT NULL,
    PRIMARY KEY (guild, day, game)
);
CREATE INDEX activity_games_by_day ON activity_games (day);
