-- Multiplies the games that were really played, to the numbers in the table `sizes`.
-- The first `crowded` players share the real games' server; the others are a hundred to a server.
-- Every game is Classic and counts for this month, which makes each leaderboard as long as can be.

PRAGMA cache_size = -500000;
BEGIN;

-- One real player takes part in every 500th game.
CREATE TEMP TABLE regular AS SELECT min(challenger) AS player, server FROM games;

CREATE TEMP TABLE numbers AS
WITH RECURSIVE counting (n) AS (
    SELECT 1 UNION ALL SELECT n + 1 FROM counting WHERE n < (SELECT games FROM sizes)
)
SELECT n FROM counting;

INSERT OR IGNORE INTO players SELECT n FROM numbers, sizes WHERE n <= sizes.players;
INSERT INTO profiles (player, discord_id, name)
SELECT id, 200000000000000000 + id, 'Player ' || id FROM players
WHERE id NOT IN (SELECT player FROM profiles);

CREATE TEMP TABLE copies AS
SELECT n, original, challenger,
       iif(challenger <= crowded, regular.server, (challenger - 1) / 100) AS server,
       iif(challenger <= crowded,
           1 + (challenger + n % 97) % crowded,
           1 + (challenger - 1) / 100 * 100 + (challenger + n % 97) % 100) AS opponent,
       unixepoch() - 86400 - 30 * (games - n) AS at
FROM (SELECT n, 1 + abs(random()) % played AS original,
             iif(n % 500 = 0, player, 1 + n * 7919 % players) AS challenger
      FROM numbers, sizes, regular WHERE n > played),
     sizes, regular;

INSERT INTO games (
    id, version, status, live, server, channel, reach, board_channel, board_message, challenger,
    opponent, rules, clock, rating, thread, created_at, started_at, snapshot, untold_from, ended_at,
    cause, winner, challenger_rating_before, challenger_rating_after, opponent_rating_before,
    opponent_rating_after)
SELECT n, version, status, live, copies.server, channel, reach, board_channel, board_message,
       copies.challenger, copies.opponent, rules, clock, rating, thread, at - 1800, at - 1700,
       snapshot, untold_from, at, cause, winner, challenger_rating_before, challenger_rating_after,
       opponent_rating_before, opponent_rating_after
FROM copies CROSS JOIN games ON id = original;

-- The crowded server's season has a tenth of all the games.
INSERT INTO rated_results (game, server, season, winner, loser, winner_points, loser_points)
SELECT id, server, 1, iif(winner, opponent, challenger), iif(winner, challenger, opponent), 0, 0
FROM games JOIN regular USING (server) WHERE id > (SELECT played FROM sizes)
LIMIT (SELECT games / 10 - played FROM sizes);

-- The latest games have the logs, as those are the ones on a first page.
INSERT INTO events
SELECT n, number, seat, throw, what, position
FROM sizes CROSS JOIN copies CROSS JOIN events ON game = original
WHERE n > games - logged + played;

CREATE TEMP VIEW results AS
SELECT server, challenger AS player, opponent AS rival, winner = 0 AS won FROM games
UNION ALL
SELECT server, opponent, challenger, winner = 1 FROM games;

CREATE TEMP TABLE tallies AS
SELECT server, player, sum(won) AS wins, sum(NOT won) AS losses FROM results GROUP BY 1, 2;

REPLACE INTO standings
SELECT server, period, rules, player, wins, losses, 3 * wins + abs(random()) % (wins + 1),
       iif(rated, 1200 + abs(random()) % 60000 / 100.0, NULL), iif(rated, 90, NULL),
       iif(rated, 0.06, NULL)
FROM tallies, (SELECT DISTINCT period, rules, rating NOTNULL AS rated FROM standings);

REPLACE INTO records
SELECT player, server, 'rated', 'classic', wins, losses, (SELECT throws FROM records LIMIT 1)
FROM tallies;

REPLACE INTO streaks SELECT player, server, 1, 3 FROM tallies;

REPLACE INTO rivalries
SELECT player, server, rival, sum(won), sum(NOT won) FROM results GROUP BY 1, 2, 3;

COMMIT;
