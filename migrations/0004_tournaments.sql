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

-- For a post whose subject has no language of its own, such as a season's podium.
ALTER TABLE outbox ADD COLUMN language TEXT;
