-- A channel can now hold tournaments that wait for their time, beside the one that is played in it.
DROP INDEX tournaments_live;
DROP INDEX tournaments_open;
DROP INDEX tournaments_due;

-- When a tick must next look at it: a warning, its start or lapse, a next round or pairing, or its bell.
ALTER TABLE tournaments ADD COLUMN wake_at INTEGER;
-- It takes entries until a set time.
ALTER TABLE tournaments ADD COLUMN waiting INTEGER NOT NULL DEFAULT 0;

UPDATE tournaments SET wake_at = lapses_at;

CREATE INDEX tournaments_due ON tournaments (wake_at) WHERE wake_at NOTNULL;
CREATE INDEX tournaments_by_server ON tournaments (server, live);

-- A forfeit now goes only to someone who has shown that they are there. These players had no way to.
UPDATE games SET snapshot = json_set(snapshot, '$.present', json('[true, true]'))
WHERE live AND tournament NOTNULL AND json_valid(snapshot);

-- An IANA name, for the times that are typed in the server.
ALTER TABLE servers ADD COLUMN zone TEXT;

-- Where and when a server has the day's puzzles posted.
CREATE TABLE daily_posts (
    server    INTEGER PRIMARY KEY,
    channel   INTEGER NOT NULL,
    language  TEXT NOT NULL,
    -- Every post comes at the local time of the first. Without a zone, that is UTC.
    first_at  INTEGER NOT NULL,
    zone      TEXT,
    due_at    INTEGER NOT NULL,
    -- The latest day on which someone played from a post, or else the day of the first.
    played_on INTEGER NOT NULL
) STRICT;

CREATE INDEX daily_posts_due ON daily_posts (due_at);

-- Who has lately played from a daily post, so that the next can name those who solved a puzzle.
CREATE TABLE daily_players (
    server INTEGER NOT NULL REFERENCES daily_posts ON DELETE CASCADE,
    day    INTEGER NOT NULL,
    player INTEGER NOT NULL REFERENCES players,
    solved INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (server, day, player)
) STRICT, WITHOUT ROWID;

CREATE INDEX daily_players_by_player ON daily_players (player);
