---- Ratings

-- Every rated result, in the order in which it was counted. A season's ratings follow from these.
CREATE TABLE rated_results (
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    game          INTEGER NOT NULL UNIQUE REFERENCES games ON DELETE CASCADE,
    server        INTEGER NOT NULL,
    season        INTEGER NOT NULL,
    winner        INTEGER NOT NULL,
    loser         INTEGER NOT NULL,
    -- What the standings were given, so that a void takes back just that.
    winner_points INTEGER NOT NULL,
    loser_points  INTEGER NOT NULL
) STRICT;
CREATE INDEX rated_results_by_season ON rated_results (server, season);

-- No game has recorded its season, so that is found by counting back through each player's
-- standings. A game between two who have been forgotten takes the season of the next.
WITH rated AS (
    SELECT id, server, ended_at,
           iif(winner = 0, challenger, opponent) AS winner,
           iif(winner = 0, opponent, challenger) AS loser,
           iif(json_valid(snapshot), snapshot -> 'score' ->> winner, 0)
               + forfeit * forfeit_tallied AS winner_points,
           iif(json_valid(snapshot), snapshot -> 'score' ->> (1 - winner), 0) AS loser_points
    FROM games WHERE rating = 'rated' AND winner NOTNULL AND opponent NOTNULL),
counted_back AS (
    SELECT id, server, player,
           row_number() OVER (PARTITION BY server, player ORDER BY ended_at DESC, id DESC) AS back
    FROM (SELECT id, server, ended_at, winner AS player FROM rated
          UNION ALL SELECT id, server, ended_at, loser FROM rated)),
played AS MATERIALIZED (
    SELECT server, player, substr(period, 2) + 0 AS season,
           sum(wins + losses) OVER (PARTITION BY server, player
                                    ORDER BY substr(period, 2) + 0 DESC) AS games_since
    FROM standings WHERE rating NOTNULL),
known AS MATERIALIZED (
    SELECT id, max(season) AS season FROM counted_back JOIN played USING (server, player)
    WHERE games_since >= back GROUP BY id)
INSERT INTO rated_results (game, server, season, winner, loser, winner_points, loser_points)
SELECT id, server,
       coalesce(season,
                min(season) OVER (PARTITION BY server ORDER BY ended_at DESC, id DESC),
                (SELECT season FROM servers WHERE servers.id = server), 1),
       winner, loser, ifnull(winner_points, 0), ifnull(loser_points, 0)
FROM rated LEFT JOIN known USING (id) ORDER BY ended_at, id;
ALTER TABLE games DROP COLUMN forfeit_tallied;

-- The seasons whose ratings are to be worked out again. Each void gives its season a new id.
CREATE TABLE stale_seasons (
    id     INTEGER PRIMARY KEY AUTOINCREMENT,
    server INTEGER NOT NULL,
    season INTEGER NOT NULL,
    UNIQUE (server, season)
) STRICT;
INSERT INTO stale_seasons (server, season)
SELECT DISTINCT server, season FROM rated_results
WHERE season = ifnull((SELECT season FROM servers WHERE id = server), 1);

-- The seasons up to this one began from a deviation of 350, and keep it if they are worked out again.
ALTER TABLE servers ADD COLUMN last_wide_season INTEGER NOT NULL DEFAULT 0;
UPDATE servers SET last_wide_season = season - 1;

---- Where a game is played

-- Of `channel`, if that is a public thread.
ALTER TABLE games ADD COLUMN parent INTEGER;
ALTER TABLE games ADD COLUMN private_thread INTEGER NOT NULL DEFAULT 0;
-- A thread that the bot did not open may be private, so it counts as such until a request says otherwise.
UPDATE games SET parent = note_channel WHERE note_message = channel;
UPDATE games SET private_thread = 1, note_channel = NULL WHERE note_channel NOTNULL AND note_message ISNULL;
UPDATE games SET left_behind = json_set(left_behind,
    '$.parent', iif(left_behind ->> 'channel' = note_message, note_channel, NULL),
    '$.private_thread',
    json(iif(left_behind ->> 'channel' IS NOT note_message AND left_behind ->> 'parent' NOTNULL, 'true', 'false')))
WHERE json_valid(left_behind);
CREATE INDEX games_by_place ON games (server, ifnull(parent, channel));

-- The servers that have added the bot, or once had.
CREATE TABLE installs (
    server       INTEGER PRIMARY KEY,
    -- Set once it has removed the bot: the later of that time, and its last use.
    unused_since INTEGER,
    -- When Discord is to be asked whether the bot is in it.
    ask_at       INTEGER
) STRICT;
CREATE INDEX installs_to_ask ON installs (ask_at) WHERE ask_at NOTNULL;
INSERT INTO installs (server)
SELECT server FROM games WHERE server != 0 AND (rating IN ('rated', 'daily-limit') OR reach != 'answers')
UNION SELECT server FROM tournaments UNION SELECT server FROM daily_posts UNION SELECT id FROM servers;
CREATE INDEX memberships_by_server ON memberships (server);

---- Settings

DROP TRIGGER enrol;
DROP VIEW profiles;
-- JSON: each setting that a player has changed, spelled as on its button.
ALTER TABLE accounts ADD COLUMN settings TEXT NOT NULL DEFAULT '{}';
UPDATE accounts SET settings = json_patch('{}', json_object(
    'auto-throw', iif(auto_throw, 'on', NULL), 'style', nullif(style, 'tiles'),
    'pings', iif(pings, NULL, 'off'), 'challenges', iif(challenges, NULL, 'off'), 'language', language));
ALTER TABLE accounts DROP COLUMN auto_throw;
ALTER TABLE accounts DROP COLUMN style;
ALTER TABLE accounts DROP COLUMN pings;
ALTER TABLE accounts DROP COLUMN challenges;
ALTER TABLE accounts DROP COLUMN language;
CREATE VIEW profiles AS
SELECT player, json ->> 0 AS discord_id, json ->> 1 AS name, settings, locale, bucket
FROM accounts JOIN slots ON slots.id = slot;
CREATE TRIGGER enrol INSTEAD OF INSERT ON profiles BEGIN
    INSERT INTO slots (json) VALUES (format('%-160s', json_array(NEW.discord_id, NEW.name)));
    INSERT INTO accounts (player, slot, bucket) VALUES (NEW.player, last_insert_rowid(), NEW.discord_id % 65521);
END;

---- Tournaments

ALTER TABLE tournaments DROP COLUMN snapshot_version;
-- Its channel or, in a public thread, the thread's parent.
ALTER TABLE tournaments ADD COLUMN place INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tournaments ADD COLUMN creator INTEGER;
UPDATE tournaments SET place = channel;
UPDATE tournaments SET creator = snapshot ->> 'creator', snapshot = json_set(snapshot,
    '$.venue.parent', NULL,
    '$.venue.is_private_thread', json(iif(snapshot ->> '$.venue.parent' NOTNULL, 'true', 'false')),
    -- Where nothing says who has moved, it is whoever has a game that was won on the board.
    '$.entrants', json((
        SELECT json_group_array(json_insert(entrant.value, '$.has_moved', json(iif(EXISTS (
            SELECT 1 FROM json_each(snapshot, '$.rounds') AS round, json_each(round.value, '$.pairings') AS pairing
            WHERE pairing.value -> '$.outcome.win' NOTNULL
              AND entrant.value ->> 'player' IN (pairing.value ->> '$.players[0]', pairing.value ->> '$.players[1]')
        ), 'true', 'false'))) ORDER BY entrant.key)
        FROM json_each(snapshot, '$.entrants') AS entrant)))
WHERE json_valid(snapshot);

-- Whoever is out of a tournament for good has a mark, which outlasts their being forgotten.
INSERT INTO marks
SELECT server, 'out-of-' || tournaments.id, player, NULL
FROM tournaments, json_each(iif(json_valid(snapshot), snapshot, '{}'), '$.entrants') AS entrant
JOIN accounts ON player = entrant.value ->> 'player'
WHERE live AND entrant.value ->> 'presence' IN ('left', 'removed');

---- The outbox

DROP TRIGGER outbox_forgets_channel;
ALTER TABLE outbox RENAME TO old_outbox;
-- What the bot has yet to post, edit or open unprompted. It is drawn when it is delivered.
CREATE TABLE outbox (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    -- JSON: a `Task`.
    task     TEXT NOT NULL,
    -- The game that it is about, if any.
    game     INTEGER,
    channel  INTEGER NOT NULL,
    -- A `Route`, and an `Urgency`.
    route    INTEGER NOT NULL,
    urgency  INTEGER NOT NULL,
    -- Makes Discord ignore a repeat of the post.
    nonce    INTEGER NOT NULL,
    due_at   INTEGER NOT NULL,
    failures INTEGER NOT NULL,
    UNIQUE (task, channel)
) STRICT;
CREATE INDEX outbox_by_urgency ON outbox (urgency);
CREATE INDEX outbox_by_game ON outbox (game) WHERE game NOTNULL;
INSERT OR IGNORE INTO outbox
SELECT id,
       CASE
           WHEN kind IN ('your-turn', 'last-warning') THEN json_object('reminder', json_array(subject, kind, detail))
           WHEN kind = 'result' THEN json_object(kind, json_array(subject, json_array(
               json(iif(detail & 1, 'true', 'false')), json(iif(detail & 2, 'true', 'false')))))
           WHEN kind = 'membership' THEN json_object(kind, json_array(subject, iif(detail = 1, 'challenger', 'opponent')))
           WHEN kind = 'bulletin' THEN json_object('live-message', subject)
           WHEN kind = 'byes' THEN json_object(kind, json_array(subject, detail))
           WHEN kind = 'daily-stopped' THEN json_object(kind, json_array(subject, ifnull(language, 'en')))
           WHEN kind = 'season-podium' THEN json_object(kind, json_array(subject, detail, ifnull(language, 'en')))
           WHEN kind IN ('acceptance', 'board', 'refresh', 'thread', 'thread-note', 'pairing', 'archive',
                         'warning', 'podium', 'daily') THEN json_object(kind, subject)
       END,
       iif(kind IN ('bulletin', 'warning', 'byes', 'podium', 'daily', 'daily-stopped', 'season-podium'), NULL, subject),
       channel,
       CASE WHEN kind IN ('refresh', 'thread-note', 'bulletin') THEN 1
            WHEN kind IN ('membership', 'archive') THEN 2 ELSE 0 END,
       CASE WHEN kind IN ('your-turn', 'last-warning', 'acceptance') THEN 0
            WHEN kind IN ('board', 'thread', 'pairing', 'warning') THEN 1
            WHEN kind IN ('daily', 'daily-stopped', 'archive') THEN 3 ELSE 2 END,
       nonce, due_at, failures
FROM old_outbox;

-- The latest day whose puzzles have been posted in `channel`.
ALTER TABLE daily_posts ADD COLUMN posted_on INTEGER NOT NULL DEFAULT 0;
UPDATE daily_posts SET posted_on = due_at / 86400 - 1
WHERE due_at > first_at AND server NOT IN (SELECT subject FROM old_outbox WHERE kind = 'daily');
DROP TABLE old_outbox;

-- Forgetting a person erases their direct messages' ids from `games`, and so from here.
CREATE TRIGGER outbox_forgets_channel AFTER UPDATE OF channel ON games WHEN new.channel = 0
BEGIN
    DELETE FROM outbox WHERE game = old.id AND channel = old.channel;
END;

---- Finding somebody to play

-- Its player has posted the result of this private game, which they can do once.
ALTER TABLE games ADD COLUMN shared INTEGER NOT NULL DEFAULT 0;

-- Who wants to be pinged for the open challenges in a channel and its public threads.
CREATE TABLE volunteers (
    player    INTEGER NOT NULL,
    place     INTEGER NOT NULL,
    server    INTEGER NOT NULL,
    called_at INTEGER NOT NULL DEFAULT 0,
    -- The calls since they last began a game with someone in this server.
    ignored   INTEGER NOT NULL DEFAULT 0,
    UNIQUE (player, place)
) STRICT;
CREATE INDEX volunteers_by_place ON volunteers (server, place);

-- Who wants a direct message about each day's puzzles.
CREATE TABLE puzzle_reminders (
    player  INTEGER PRIMARY KEY,
    channel INTEGER NOT NULL,
    due_at  INTEGER NOT NULL,
    -- The reminders since they last tried a puzzle.
    ignored INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX puzzle_reminders_due ON puzzle_reminders (due_at);

-- The id of a direct message's channel would point to the person in it.
CREATE TRIGGER outbox_forgets_reminder AFTER DELETE ON puzzle_reminders
BEGIN
    DELETE FROM outbox WHERE channel = old.channel AND task ->> '$."puzzle-reminder"[0]' = old.player;
END;

---- Skill

-- In how many of their choices that mattered a player found the best move, in the order in which
-- the games ended. Server -1 has those that count in no server's table.
CREATE TABLE scores (
    id      INTEGER PRIMARY KEY,
    player  INTEGER NOT NULL,
    game    INTEGER NOT NULL,
    server  INTEGER NOT NULL,
    rules   TEXT NOT NULL,
    choices INTEGER NOT NULL,
    found   INTEGER NOT NULL,
    -- The level of the computer, if the game can earn stars against it.
    level   TEXT
) STRICT;
CREATE INDEX scores_by_player ON scores (player);
-- People chose which games to review, so these stay in their trend and rank nobody.
INSERT INTO scores (player, game, server, rules, choices, found)
SELECT player, game, -1, rules, choices, found FROM reviews JOIN games ON games.id = game ORDER BY game;
DROP TABLE reviews;

-- The sums of a player's latest scores in one server and rule set.
CREATE TABLE skill (
    server  INTEGER NOT NULL,
    rules   TEXT NOT NULL,
    player  INTEGER NOT NULL,
    choices INTEGER NOT NULL,
    found   INTEGER NOT NULL,
    PRIMARY KEY (server, rules, player)
) STRICT, WITHOUT ROWID;
CREATE INDEX skill_by_player ON skill (player);

---- Club nights

-- What its tournament holds next for its players: a `Sequel`.
ALTER TABLE games ADD COLUMN sequel TEXT;
ALTER TABLE tournaments ADD COLUMN name TEXT;
-- It has been taken back as though it had never been.
ALTER TABLE tournaments ADD COLUMN withdrawn INTEGER NOT NULL DEFAULT 0;

CREATE INDEX entries_by_tournament ON entries (tournament);

-- Each format gets its own state, and a finished tournament keeps the podium that it announced.
UPDATE tournaments SET name = snapshot ->> '$.plan.name', snapshot = json_set(
    json_remove(snapshot, '$.plan.rounds', '$.plan.minutes', '$.announced', '$.reserve', '$.ends_at'),
    '$.plan.format', CASE snapshot ->> '$.plan.format'
        WHEN 'swiss' THEN json_object(
            'kind', 'swiss', 'rounds', snapshot ->> '$.plan.rounds', 'announced', snapshot ->> 'announced',
            'later_rounds', json(ifnull(snapshot -> 'reserve', '[]')))
        WHEN 'arena' THEN json_object(
            'kind', 'arena', 'minutes', ifnull(snapshot ->> '$.plan.minutes', 40),
            'bell', snapshot ->> 'ends_at', 'next_look', snapshot ->> 'resumes_at', 'is_closing', json('false'),
            'free_since', json((SELECT json_group_array(json_array(value ->> 'player', value ->> 'free_since'))
                                FROM json_each(snapshot, '$.entrants') WHERE value ->> 'free_since' NOTNULL)))
        WHEN 'round-robin' THEN json_object(
            'kind', iif(snapshot ->> '$.plan.terms.clock' IN ('1h', '1d', '3d'), 'league', 'round-robin'))
        ELSE json_object('kind', snapshot ->> '$.plan.format')
    END,
    '$.resumes_at', iif(snapshot ->> '$.plan.format' = 'arena', NULL, snapshot ->> 'resumes_at'),
    '$.places', json((SELECT json_group_array(json_array(player, entries.place))
                      FROM json_each(snapshot, '$.entrants')
                      JOIN entries ON player = value ->> 'player' AND tournament = tournaments.id
                      WHERE entries.place NOTNULL)))
WHERE json_valid(snapshot);

-- The next in a series calls those who played the last.
UPDATE tournaments SET snapshot = json_set(snapshot, '$.plan.schedule.regulars', json(last.played))
FROM (SELECT snapshot ->> '$.successor[0]' AS successor,
             (SELECT json_group_array(value ->> 'player') FROM json_each(snapshot, '$.entrants')
              WHERE value ->> 'has_moved' AND value ->> 'presence' != 'removed') AS played
      FROM tournaments WHERE json_valid(snapshot)) AS last
WHERE id = last.successor AND waiting AND json_valid(snapshot);

UPDATE games SET snapshot = json_set(snapshot, '$.reserve', json_array(604800, 604800))
WHERE live AND json_valid(snapshot) AND tournament IN (
    SELECT id FROM tournaments WHERE live AND json_valid(snapshot) AND snapshot ->> '$.plan.format.kind' = 'league');

-- A creator has a mark for each of their tournaments, so that being forgotten lifts no limit.
INSERT INTO marks
SELECT server, 'made-' || id, player, NULL FROM tournaments JOIN accounts ON player = creator WHERE live;

-- One with a set time loses its Start button.
INSERT OR IGNORE INTO outbox (task, channel, route, urgency, nonce, due_at, failures)
SELECT json_object('live-message', id), channel, 1, 2, random() & 0x7fffffffffffffff, 0, 0
FROM tournaments WHERE waiting AND message NOTNULL;
