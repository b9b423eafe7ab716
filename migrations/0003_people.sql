-- A server's `rules` is NULL until an admin chooses some. Earlier rows keep theirs: `classic` may
-- have come only from setting a clock or a season, but an admin's choice must not be undone.
ALTER TABLE servers ALTER COLUMN rules DROP NOT NULL;

-- Every Discord id and name of a person, and the only place for them. SQLite leaves copies behind
-- when it moves a row between pages, so these rows never move: they are only appended, and only
-- overwritten at their full width. Erasing one is then a single write. Never delete or index them.
CREATE TABLE slots (
    id   INTEGER PRIMARY KEY,
    -- `[discord id, name]`, a nickname, or `null`; padded with spaces to hold any that Discord allows.
    json TEXT NOT NULL
) STRICT;

-- A forgotten player has no row here.
CREATE TABLE accounts (
    player     INTEGER PRIMARY KEY REFERENCES players,
    slot       INTEGER NOT NULL,
    -- Enough of the Discord id to search by, and too little to tell it. NULL at the terminal.
    bucket     INTEGER,
    auto_throw INTEGER NOT NULL,
    style      TEXT NOT NULL,
    pings      INTEGER NOT NULL,
    challenges INTEGER NOT NULL
) STRICT;

CREATE INDEX accounts_by_bucket ON accounts (bucket);

-- The servers in which a player has had a nickname.
CREATE TABLE memberships (
    player INTEGER NOT NULL REFERENCES players,
    server INTEGER NOT NULL,
    slot   INTEGER NOT NULL,
    PRIMARY KEY (player, server)
) STRICT, WITHOUT ROWID;

CREATE VIEW nicknames AS
SELECT player, server, json ->> '$' AS nickname FROM memberships JOIN slots ON slots.id = slot;

ALTER TABLE profiles RENAME TO old_profiles;

CREATE VIEW profiles AS
SELECT player, json ->> 0 AS discord_id, json ->> 1 AS name, auto_throw, style, pings, challenges, bucket
FROM accounts JOIN slots ON slots.id = slot;

CREATE TRIGGER enrol INSTEAD OF INSERT ON profiles BEGIN
    INSERT INTO slots (json) VALUES (format('%-160s', json_array(NEW.discord_id, NEW.name)));
    INSERT INTO accounts VALUES (
        NEW.player, last_insert_rowid(), NEW.discord_id % 65521, ifnull(NEW.auto_throw, 0),
        ifnull(NEW.style, 'tiles'), ifnull(NEW.pings, 1), ifnull(NEW.challenges, 1));
END;

INSERT INTO profiles (player, discord_id, name, auto_throw, style, pings, challenges)
SELECT player, discord_id, name, auto_throw, style, pings, challenges FROM old_profiles;

DROP TABLE old_profiles;

-- What forgetting must clear in a player's games, so that it can take them a few at a time.
CREATE INDEX games_rated_by_challenger ON games (challenger) WHERE challenger_rating_before NOTNULL;
CREATE INDEX games_rated_by_opponent ON games (opponent) WHERE opponent_rating_before NOTNULL;
CREATE INDEX games_direct_by_challenger ON games (challenger) WHERE server = 0 AND channel != 0;
CREATE INDEX games_direct_by_opponent ON games (opponent) WHERE server = 0 AND channel != 0;

-- The next tables outlast forgetting. They name a person by player id while the bot knows them, and
-- otherwise by a pseudonym: a hash of their Discord id under this key.
CREATE TABLE pseudonym_key (
    id  INTEGER PRIMARY KEY CHECK (id = 1),
    key BLOB NOT NULL
) STRICT;

INSERT INTO pseudonym_key VALUES (1, randomblob(32));

-- What a server's admins have decided about a person.
CREATE TABLE marks (
    server INTEGER NOT NULL,
    kind   TEXT NOT NULL,
    person ANY NOT NULL,
    -- Only a mark on a pseudonym expires.
    until  INTEGER,
    PRIMARY KEY (server, kind, person),
    CHECK ((until NOTNULL) = (typeof(person) = 'blob'))
) STRICT, WITHOUT ROWID;

CREATE INDEX marks_by_person ON marks (person);
CREATE INDEX marks_expiring ON marks (until) WHERE until NOTNULL;

INSERT INTO marks SELECT server, 'hidden', player, NULL FROM hidden_players;

DROP TABLE hidden_players;

-- What has lately passed between two people.
CREATE TABLE pair_counts (
    challenger ANY NOT NULL,
    opponent   ANY NOT NULL,
    -- withdrawn, paused or rated.
    kind       TEXT NOT NULL,
    -- 0 for the kinds that hold everywhere.
    server     INTEGER NOT NULL,
    count      INTEGER NOT NULL,
    until      INTEGER NOT NULL,
    PRIMARY KEY (challenger, opponent, kind, server)
) STRICT, WITHOUT ROWID;

CREATE INDEX pair_counts_by_opponent ON pair_counts (opponent);
CREATE INDEX pair_counts_expiring ON pair_counts (until);

INSERT INTO pair_counts
SELECT challenger, opponent, 'paused', 0, 1, until FROM pauses WHERE withdrawals = 0
UNION ALL
SELECT challenger, opponent, 'withdrawn', 0, withdrawals, until + 600 FROM pauses WHERE withdrawals > 0
UNION ALL
SELECT challenger, opponent, 'rated', server, count(*), (started_at / 86400 + 1) * 86400 FROM games
WHERE rating = 'rated' AND winner NOTNULL AND started_at / 86400 = (SELECT max(started_at) / 86400 FROM games)
GROUP BY challenger, opponent, server;

DROP TABLE pauses;
