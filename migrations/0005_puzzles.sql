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
