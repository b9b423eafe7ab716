-- The language of the player's Discord, as last seen. A challenge to them is written in it.
ALTER TABLE accounts ADD COLUMN locale TEXT;

DROP TRIGGER enrol;

CREATE TRIGGER enrol INSTEAD OF INSERT ON profiles BEGIN
    INSERT INTO slots (json) VALUES (format('%-160s', json_array(NEW.discord_id, NEW.name)));
    INSERT INTO accounts (player, slot, bucket, auto_throw, style, pings, challenges, language) VALUES (
        NEW.player, last_insert_rowid(), NEW.discord_id % 65521, ifnull(NEW.auto_throw, 0),
        ifnull(NEW.style, 'tiles'), ifnull(NEW.pings, 1), ifnull(NEW.challenges, 1), NEW.language);
END;

-- It was the first game of someone who throws by hand, so its last board offers to throw for them.
ALTER TABLE games ADD COLUMN offers_auto INTEGER NOT NULL DEFAULT 0;

-- How a player did in the latest games that they have reviewed.
CREATE TABLE reviews (
    player  INTEGER NOT NULL REFERENCES players,
    game    INTEGER NOT NULL REFERENCES games,
    choices INTEGER NOT NULL,
    found   INTEGER NOT NULL,
    PRIMARY KEY (player, game)
) STRICT, WITHOUT ROWID;

-- The tries at the puzzles of the day before `day`, which stay open through it.
ALTER TABLE puzzle_records ADD COLUMN earlier_results TEXT NOT NULL DEFAULT '';
-- The streak that ended two days before `solved_on`, which the day between can still mend.
ALTER TABLE puzzle_records ADD COLUMN broken_streak INTEGER NOT NULL DEFAULT 0;
-- JSON: the day and the channel of each result that has been shared lately.
ALTER TABLE puzzle_records ADD COLUMN shares TEXT NOT NULL DEFAULT '[]';

-- Who has solved a puzzle in which server, for its leaderboard.
CREATE TABLE puzzle_solvers (
    server INTEGER NOT NULL,
    player INTEGER NOT NULL REFERENCES players,
    PRIMARY KEY (server, player)
) STRICT, WITHOUT ROWID;

CREATE INDEX puzzle_solvers_by_player ON puzzle_solvers (player);
