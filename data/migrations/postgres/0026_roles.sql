-- The manager who last chose a role for a title. The user is 0 after /forget.
CREATE TABLE role_choosers (
    guild BIGINT NOT NULL,
    role BIGINT NOT NULL,
    "user" BIGINT NOT NULL,
    PRIMARY KEY (guild, role)
);
CREATE INDEX role_choosers_by_user ON role_choosers ("user");

-- The roles that the bot has given, which are the only ones that it takes back.
CREATE TABLE role_grants (
    guild BIGINT NOT NULL,
    role BIGINT NOT NULL,
    "user" BIGINT NOT NULL,
    PRIMARY KEY (guild, role, "user")
);
CREATE INDEX role_grants_by_user ON role_grants ("user");
