---- Boards, and what is owed

ALTER TABLE games ADD COLUMN private INTEGER NOT NULL DEFAULT 0;
-- The challenge may also be accepted as a Quick game.
ALTER TABLE games ADD COLUMN either_rules INTEGER NOT NULL DEFAULT 0;
-- JSON: the player who stayed when the other took the game elsewhere, their channel and board.
ALTER TABLE games ADD COLUMN left_behind TEXT;
-- The message that the game's thread grew from.
ALTER TABLE games ADD COLUMN note_channel INTEGER;
ALTER TABLE games ADD COLUMN note_message INTEGER;
-- The log has said that the game, or its history, is unreadable.
ALTER TABLE games ADD COLUMN damage_logged INTEGER NOT NULL DEFAULT 0;

CREATE INDEX games_set_aside ON games (id) WHERE NOT live AND status IN ('open', 'playing');

-- What the bot has yet to post, edit or open unprompted. It is drawn when it is delivered.
CREATE TABLE outbox (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    kind     TEXT NOT NULL,
    -- The kind says what these two mean.
    subject  INTEGER NOT NULL,
    detail   INTEGER NOT NULL,
    channel  INTEGER NOT NULL,
    -- Makes Discord ignore a repeat of the post.
    nonce    INTEGER NOT NULL DEFAULT (random() & 0x7fffffffffffffff),
    due_at   INTEGER NOT NULL,
    failures INTEGER NOT NULL DEFAULT 0,
    -- For a post whose subject has no language of its own, such as a season's podium.
    language TEXT,
    UNIQUE (subject, kind, detail, channel)
) STRICT;

-- Forgetting a person erases their direct messages' ids from `games`, and so from here.
CREATE TRIGGER outbox_forgets_channel AFTER UPDATE OF channel ON games WHEN new.channel = 0
BEGIN
    DELETE FROM outbox WHERE subject = old.id AND channel = old.channel;
END;

---- People, and the limits on them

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
    challenges INTEGER NOT NULL,
    language   TEXT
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
SELECT player, json ->> 0 AS discord_id, json ->> 1 AS name, auto_throw, style, pings, challenges, language, bucket
FROM accounts JOIN slots ON slots.id = slot;

CREATE TRIGGER enrol INSTEAD OF INSERT ON profiles BEGIN
    INSERT INTO slots (json) VALUES (format('%-160s', json_array(NEW.discord_id, NEW.name)));
    INSERT INTO accounts VALUES (
        NEW.player, last_insert_rowid(), NEW.discord_id % 65521, ifnull(NEW.auto_throw, 0),
        ifnull(NEW.style, 'tiles'), ifnull(NEW.pings, 1), ifnull(NEW.challenges, 1), NEW.language);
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

---- Tournaments

CREATE TABLE tournaments (
    -- No less than its time of creation, so that one made after a restore reuses no posted button.
    id               INTEGER PRIMARY KEY,
    server           INTEGER NOT NULL,
    channel          INTEGER NOT NULL,
    -- Taking entries or under way, and not set aside as unreadable.
    live             INTEGER NOT NULL,
    -- Set while it takes entries.
    lapses_at        INTEGER,
    -- Its one live message, once that is posted.
    message          INTEGER,
    -- JSON: the plan, the entrants and every round. It is the truth, and the rest is for searching.
    snapshot         TEXT NOT NULL,
    snapshot_version INTEGER NOT NULL
) STRICT;

CREATE INDEX tournaments_by_channel ON tournaments (channel);
CREATE UNIQUE INDEX tournaments_live ON tournaments (channel) WHERE live;
CREATE INDEX tournaments_open ON tournaments (server) WHERE lapses_at NOTNULL;
CREATE INDEX tournaments_due ON tournaments (lapses_at) WHERE lapses_at NOTNULL;

-- The tournaments that a player has joined. A forgotten player has no rows here.
CREATE TABLE entries (
    player     INTEGER NOT NULL REFERENCES players,
    tournament INTEGER NOT NULL REFERENCES tournaments,
    -- Set for those on the podium.
    place      INTEGER,
    PRIMARY KEY (player, tournament)
) STRICT, WITHOUT ROWID;

ALTER TABLE games ADD COLUMN tournament INTEGER REFERENCES tournaments;
-- The standings hold the game's `forfeit`. They do not for one that ended before this column came.
ALTER TABLE games ADD COLUMN forfeit_tallied INTEGER NOT NULL DEFAULT 0;

CREATE INDEX games_by_tournament_thread ON games (note_message) WHERE tournament NOTNULL;

---- Puzzles and the lobby

-- A player's latest day of puzzles, and their streak. A day is counted from 1970, in UTC.
CREATE TABLE puzzle_records (
    player    INTEGER PRIMARY KEY REFERENCES players,
    day       INTEGER NOT NULL,
    -- A letter for each try that day: y for solved, n for missed.
    results   TEXT NOT NULL,
    -- The days in a row with a puzzle solved, up to `solved_on`.
    streak    INTEGER NOT NULL,
    best      INTEGER NOT NULL,
    solved_on INTEGER NOT NULL
) STRICT;

-- For the lobby, and for pairing two open challenges.
CREATE INDEX games_open_to_anyone ON games (server, channel) WHERE live AND status = 'open' AND opponent ISNULL;

---- Languages

-- A language is the name of its folder, such as pt-BR. NULL means that none was chosen.
ALTER TABLE servers ADD COLUMN language TEXT;
-- The language of the game's public messages; NULL for English.
ALTER TABLE games ADD COLUMN language TEXT;
-- What the challenger reads, while the challenge is open.
ALTER TABLE games ADD COLUMN challenger_language TEXT;
