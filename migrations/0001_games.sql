-- Times are seconds since 1970. A seat is 0 for the challenger and 1 for the opponent.
-- `server` is Discord's id, or 0 for direct messages.

CREATE TABLE players (
    id INTEGER PRIMARY KEY AUTOINCREMENT
) STRICT;

-- All that identifies a person. A forgotten player has no row here.
CREATE TABLE profiles (
    player     INTEGER PRIMARY KEY REFERENCES players,
    discord_id INTEGER UNIQUE,
    name       TEXT NOT NULL,
    auto_throw INTEGER NOT NULL DEFAULT 0,
    style      TEXT NOT NULL DEFAULT 'tiles',
    pings      INTEGER NOT NULL DEFAULT 1,
    challenges INTEGER NOT NULL DEFAULT 1
) STRICT;

CREATE UNIQUE INDEX profiles_at_the_terminal ON profiles (name) WHERE discord_id IS NULL;

CREATE TABLE servers (
    id     INTEGER PRIMARY KEY,
    rules  TEXT NOT NULL,
    clock  TEXT NOT NULL,
    season INTEGER NOT NULL CHECK (season >= 1)
) STRICT;

CREATE TABLE games (
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    version       INTEGER NOT NULL,
    -- open, playing, finished, or why the challenge closed.
    status        TEXT NOT NULL,
    -- Unfinished, and not set aside as unreadable.
    live          INTEGER NOT NULL CHECK (live = 0 OR status IN ('open', 'playing')),
    server        INTEGER NOT NULL,
    channel       INTEGER NOT NULL,
    reach         TEXT NOT NULL,
    post_refused  INTEGER NOT NULL DEFAULT 0,
    board_channel INTEGER,
    board_message INTEGER,
    challenger    INTEGER NOT NULL REFERENCES players,
    opponent      INTEGER REFERENCES players,
    computer      TEXT,
    rules         TEXT NOT NULL,
    points        INTEGER,
    clock         TEXT,
    rating        TEXT NOT NULL,
    thread        INTEGER NOT NULL,
    created_at    INTEGER NOT NULL,
    started_at    INTEGER,
    deadline      INTEGER,
    reminders     INTEGER NOT NULL DEFAULT 0,
    -- The next reminder, or else the deadline.
    wake_at       INTEGER,
    -- JSON: the round, the score, the position and the throw in hand.
    snapshot      TEXT,
    -- The first event that a board still tells.
    untold_from   INTEGER NOT NULL DEFAULT 0,
    ended_at      INTEGER,
    cause         TEXT,
    winner        INTEGER CHECK (winner IN (0, 1)),
    forfeit       INTEGER NOT NULL DEFAULT 0,
    challenger_rating_before REAL,
    challenger_rating_after  REAL,
    opponent_rating_before   REAL,
    opponent_rating_after    REAL,
    CHECK (challenger IS NOT opponent),
    CHECK (opponent IS NULL OR computer IS NULL),
    CHECK ((board_channel IS NULL) = (board_message IS NULL)),
    CHECK ((status = 'finished') = (ended_at IS NOT NULL))
) STRICT;

CREATE INDEX games_due ON games (wake_at) WHERE wake_at IS NOT NULL;
CREATE INDEX games_live_by_challenger ON games (challenger) WHERE live;
CREATE INDEX games_live_by_opponent ON games (opponent) WHERE live;
CREATE INDEX games_live_by_server ON games (server) WHERE live;
CREATE INDEX games_ended_by_challenger ON games (challenger, server, ended_at) WHERE NOT live;
CREATE INDEX games_ended_by_opponent ON games (opponent, server, ended_at) WHERE NOT live;

CREATE TABLE events (
    game     INTEGER NOT NULL REFERENCES games,
    number   INTEGER NOT NULL,
    seat     INTEGER NOT NULL CHECK (seat IN (0, 1)),
    throw    TEXT,
    -- A step with its effect, `pass`, `start` with the throw-off, or `won` with the points.
    what     TEXT NOT NULL,
    position TEXT NOT NULL,
    PRIMARY KEY (game, number)
) STRICT, WITHOUT ROWID;

-- The leaderboards, from rated games only.
CREATE TABLE standings (
    server     INTEGER NOT NULL,
    -- A season such as s1, or a month such as 2026-12.
    period     TEXT NOT NULL,
    -- A rule set, or `all`.
    rules      TEXT NOT NULL,
    player     INTEGER NOT NULL REFERENCES players,
    wins       INTEGER NOT NULL,
    losses     INTEGER NOT NULL,
    points     INTEGER NOT NULL,
    -- Glicko-2, kept only for a whole season.
    rating     REAL,
    deviation  REAL,
    volatility REAL,
    PRIMARY KEY (server, period, rules, player),
    CHECK ((rating IS NOT NULL) = (rules = 'all' AND period GLOB 's*'))
) STRICT, WITHOUT ROWID;

CREATE INDEX standings_by_player ON standings (player);

CREATE TABLE hidden_players (
    server INTEGER NOT NULL,
    player INTEGER NOT NULL REFERENCES players,
    PRIMARY KEY (server, player)
) STRICT, WITHOUT ROWID;

CREATE TABLE records (
    player     INTEGER NOT NULL REFERENCES players,
    server     INTEGER NOT NULL,
    -- rated, unrated, or the computer's level.
    opposition TEXT NOT NULL,
    rules      TEXT NOT NULL,
    wins       INTEGER NOT NULL,
    losses     INTEGER NOT NULL,
    -- JSON: how often each total from 0 to 6 was thrown.
    throws     TEXT NOT NULL,
    PRIMARY KEY (player, server, opposition, rules)
) STRICT, WITHOUT ROWID;

CREATE TABLE streaks (
    player  INTEGER NOT NULL REFERENCES players,
    server  INTEGER NOT NULL,
    -- Negative for losses.
    current INTEGER NOT NULL,
    best    INTEGER NOT NULL,
    PRIMARY KEY (player, server)
) STRICT, WITHOUT ROWID;

CREATE TABLE rivalries (
    player INTEGER NOT NULL REFERENCES players,
    server INTEGER NOT NULL,
    rival  INTEGER NOT NULL REFERENCES players,
    wins   INTEGER NOT NULL,
    losses INTEGER NOT NULL,
    PRIMARY KEY (player, server, rival)
) STRICT, WITHOUT ROWID;

-- Keeps one person from pinging another again and again.
CREATE TABLE pauses (
    challenger  INTEGER NOT NULL REFERENCES players,
    opponent    INTEGER NOT NULL REFERENCES players,
    withdrawals INTEGER NOT NULL,
    until       INTEGER NOT NULL,
    PRIMARY KEY (challenger, opponent)
) STRICT, WITHOUT ROWID;

-- When the bot last knew that players could reach it.
CREATE TABLE pulse (
    id       INTEGER PRIMARY KEY CHECK (id = 1),
    alive_at INTEGER,
    -- Counts writes, so that each one reaches the disk even if nothing else changes.
    beats    INTEGER NOT NULL
) STRICT;

INSERT INTO pulse VALUES (1, NULL, 0);
