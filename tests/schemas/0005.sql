PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE _sqlx_migrations (
    version BIGINT PRIMARY KEY,
    description TEXT NOT NULL,
    installed_on TIMESTAMP NOT NULL DEFAULT CURRENT_TIMESTAMP,
    success BOOLEAN NOT NULL,
    checksum BLOB NOT NULL,
    execution_time BIGINT NOT NULL
);
INSERT INTO _sqlx_migrations VALUES(1,'games','2026-12-31 17:36:57',1,X'9d1075e03da8b9f4d856e6a5851c5b0735899d919bb2a99c1bf6f7c6c8de304ef66010cd2778df21c29cb2b85320ed43',1739244);
INSERT INTO _sqlx_migrations VALUES(2,'club','2026-12-31 17:36:57',1,X'c2a916978544e010d68c5d787f535ece82e9585f85658e71bdf63456614cd5678379f688fff4626cc22935a82cf1dfdf',6918208);
INSERT INTO _sqlx_migrations VALUES(3,'learning','2026-12-31 17:36:57',1,X'6a0fb80cb8bb638340db62a892873aeb22e2eb88d1d48591119f31bec7c3a47bcb1d1b0bb6edcfd7b4d1f78a03848367',2614129);
INSERT INTO _sqlx_migrations VALUES(4,'calendar','2026-12-31 17:36:57',1,X'e68a6b287e1588eface42ae9e143e47a9fb335eec416ed11685eaa7fbb53dba3e4b37afbe7e882ae692283298153b1bc',2038019);
INSERT INTO _sqlx_migrations VALUES(5,'company','2026-12-31 17:36:57',1,X'801ed6b26d66f926fd758918297ee117db020a563681ceaa9764889e78744ad6d0999f7a4d0612ae8e89777ea75a0a28',23683724);
CREATE TABLE players (
    id INTEGER PRIMARY KEY AUTOINCREMENT
) STRICT;
INSERT INTO players VALUES(1);
INSERT INTO players VALUES(2);
INSERT INTO players VALUES(3);
INSERT INTO players VALUES(4);
INSERT INTO players VALUES(5);
INSERT INTO players VALUES(6);
INSERT INTO players VALUES(7);
INSERT INTO players VALUES(8);
INSERT INTO players VALUES(9);
INSERT INTO players VALUES(10);
CREATE TABLE servers (
    id     INTEGER PRIMARY KEY,
    rules  TEXT,
    clock  TEXT NOT NULL,
    season INTEGER NOT NULL CHECK (season >= 1)
, language TEXT, zone TEXT, last_wide_season INTEGER NOT NULL DEFAULT 0) STRICT;
INSERT INTO servers VALUES(7,'kendall','1d',2,NULL,NULL,0);
INSERT INTO servers VALUES(9,NULL,'1d',1,NULL,'Europe/Berlin',0);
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
    opponent_rating_after    REAL, private INTEGER NOT NULL DEFAULT 0, either_rules INTEGER NOT NULL DEFAULT 0, left_behind TEXT, note_channel INTEGER, note_message INTEGER, damage_logged INTEGER NOT NULL DEFAULT 0, tournament INTEGER REFERENCES tournaments, language TEXT, challenger_language TEXT, offers_auto INTEGER NOT NULL DEFAULT 0, parent INTEGER, private_thread INTEGER NOT NULL DEFAULT 0, shared INTEGER NOT NULL DEFAULT 0, sequel TEXT,
    CHECK (challenger IS NOT opponent),
    CHECK (opponent IS NULL OR computer IS NULL),
    CHECK ((board_channel IS NULL) = (board_message IS NULL)),
    CHECK ((status = 'finished') = (ended_at IS NOT NULL))
) STRICT;
INSERT INTO games VALUES(1,4357398974974394587,'finished',0,7,70,'posts',0,70,1001,1,2,NULL,'classic-die',NULL,'1d','rated',0,1796864400,1796864400,NULL,0,NULL,'{"round":1,"round_version":4357398974974394369,"dark":0,"score":[4,0],"position":"........../......L.../..L.......:-","acted":[true,true],"throws":[[0,13,16,5,13,0,17],[0,13,10,11,5,0,8]],"events":116,"told_from":[114,108],"verdicts":["bbllsbslbsbbsbbbsslbsblblbsbbblssbsbbssslslslllblslllslbsbblbll","lbssslbbssbsbsbsssslsbblblbbbblbbbll"],"forced_throw":[4,114]}',108,1796864400,'borne-off',0,0,1500.0,1517.2818800322202151,1500.0,1482.7181199677797848,0,0,NULL,NULL,NULL,0,NULL,'en',NULL,1,NULL,0,0,NULL);
INSERT INTO games VALUES(2,7692392925145071620,'finished',0,7,70,'posts',0,70,1004,1,2,NULL,'classic',NULL,'1d','rated',0,1796864400,1796864400,NULL,0,NULL,'{"round":1,"round_version":7692392925145071617,"dark":0,"score":[4,0],"position":"L........./........../L.........:-","acted":[true,true],"throws":[[0,1,0,0,0,0,0],[0,0,0,0,0,0,0]],"events":3,"told_from":[1,0],"verdicts":["",""],"forced_throw":[1,1]}',0,1796864400,'borne-off',0,0,1500.0,1517.2818800322202151,1500.0,1482.7181199677797848,0,1,NULL,NULL,NULL,0,NULL,'en',NULL,0,NULL,0,0,NULL);
INSERT INTO games VALUES(3,3517909155539058692,'playing',1,7,70,'posts',0,70,1005,1,2,NULL,'valentino',9,'1d','rated',0,1796864400,1796864400,1796950800,0,1796864460,'{"round":1,"round_version":3517909155539058689,"dark":0,"score":[0,0],"position":"D........L/........../D....D....:D","thrown":{"fall":15,"again":true,"rest":[1,"26"]},"acted":[true,true],"throws":[[0,0,0,0,1,0,0],[0,0,0,0,0,0,0]],"events":2,"told_from":[1,0],"verdicts":["b",""]}',0,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,0,0,NULL,NULL,NULL,0,NULL,'en',NULL,0,NULL,0,0,NULL);
INSERT INTO games VALUES(4,883787961802424320,'open',1,7,70,'posts',0,70,1006,2,3,NULL,'classic',NULL,'3d','rated',0,1796864400,NULL,1796950800,0,1796950800,NULL,0,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,0,1,NULL,NULL,NULL,0,NULL,'en','en',0,NULL,0,0,NULL);
INSERT INTO games VALUES(5,1375673231725297665,'playing',1,7,70,'posts',0,70,1009,3,NULL,'novice','kendall',NULL,'3d','unrated',0,1796864400,1796864400,1797123600,0,1797116400,'{"round":1,"round_version":1375673231725297665,"dark":0,"score":[0,0],"position":"LDLDDLLDD./.L......../..........:D","thrown":{"fall":5,"again":false},"acted":[false,true],"throws":[[0,0,1,0,0,0,0],[0,2,1,0,0,0,0]],"events":4,"told_from":[0,0],"verdicts":["",""]}',0,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,0,0,NULL,NULL,NULL,0,NULL,'en',NULL,0,NULL,0,0,NULL);
INSERT INTO games VALUES(6,7149863148919455748,'finished',0,8,1017,'posts',0,1017,1023,4,6,NULL,'quick',NULL,'5m+3s','rated',1,1796864400,1796864400,NULL,0,NULL,'{"round":1,"round_version":7149863148919455745,"dark":1,"score":[4,0],"position":"D........./........../D.........:-","acted":[true,true],"throws":[[0,1,0,0,0,0,0],[0,0,0,0,0,0,0]],"events":3,"told_from":[1,0],"time_used":[117,0],"turn_seconds":120,"verdicts":["",""],"forced_throw":[1,1]}',0,1796864400,'borne-off',0,0,1500.0,1517.2818800322202151,1500.0,1482.7181199677797848,0,0,NULL,80,1017,0,1796864400,'en',NULL,1,80,0,0,NULL);
INSERT INTO games VALUES(7,434993660673654785,'playing',1,8,1018,'posts',0,1018,1022,7,5,NULL,'quick',NULL,'5m+3s','rated',1,1796864400,1796864400,1796864580,0,1796864460,'{"round":1,"round_version":434993660673654785,"dark":1,"score":[0,0],"position":"........../LDLDLD..../..........:L","acted":[false,false],"throws":[[0,0,0,0,0,0,0],[0,0,0,0,0,0,0]],"events":1,"told_from":[0,0],"verdicts":["",""]}',0,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,0,0,NULL,80,1018,0,1796864400,'en',NULL,0,80,0,0,NULL);
INSERT INTO games VALUES(8,7458588997338529793,'playing',1,8,80,'posts',0,NULL,NULL,8,NULL,'novice','quick',NULL,'3d','unrated',0,1796864400,1796864400,1797123600,0,1797116400,'{"round":1,"round_version":7458588997338529793,"dark":0,"score":[0,0],"position":"........../LDLD.D.L../..........:D","acted":[false,true],"throws":[[0,0,0,0,0,0,0],[0,0,0,1,0,0,0]],"events":2,"told_from":[0,0],"verdicts":["",""]}',0,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,1,0,NULL,NULL,NULL,0,NULL,'de',NULL,0,NULL,0,0,NULL);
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
INSERT INTO events VALUES(1,0,0,NULL,'start 1','LDLDLDLDL./D........./..........:D');
INSERT INTO events VALUES(1,1,0,'6','4-10','LDL.LDLDLD/D........./..........:D');
INSERT INTO events VALUES(1,2,0,'6','6-12','LDL.L.LDLD/DD......../..........:D');
INSERT INTO events VALUES(1,3,0,'4','12-16','LDL.L.LDLD/D....D..../..........:D');
INSERT INTO events VALUES(1,4,0,'4','11-15','LDL.L.LDLD/....DD..../..........:D');
INSERT INTO events VALUES(1,5,0,'1','16-17','LDL.L.LDLD/....D.D.../..........:D');
INSERT INTO events VALUES(1,6,0,'3','8-11','LDL.L.L.LD/D...D.D.../..........:L');
INSERT INTO events VALUES(1,7,1,'2','pass','LDL.L.L.LD/D...D.D.../..........:D');
INSERT INTO events VALUES(1,8,0,'1','11-12','LDL.L.L.LD/.D..D.D.../..........:D');
INSERT INTO events VALUES(1,9,0,'4','15-19','LDL.L.L.LD/.D....D.D./..........:D');
INSERT INTO events VALUES(1,10,0,'2','2-4','L.LDL.L.LD/.D....D.D./..........:L');
INSERT INTO events VALUES(1,11,1,'3','9-12 swap','L.LDL.L.DD/.L....D.D./..........:D');
INSERT INTO events VALUES(1,12,0,'6','19-25','L.LDL.L.DD/.L....D.../....D.....:D');
INSERT INTO events VALUES(1,13,0,'4','4-8','L.L.L.LDDD/.L....D.../....D.....:D');
INSERT INTO events VALUES(1,14,0,'2','25-27 to 15','L.L.L.LDDD/.L..D.D.../..........:L');
INSERT INTO events VALUES(1,15,1,'6','12-18','L.L.L.LDDD/....D.DL../..........:L');
INSERT INTO events VALUES(1,16,1,'4','18-22','L.L.L.LDDD/....D.D.../.L........:L');
INSERT INTO events VALUES(1,17,1,'1','3-4','L..LL.LDDD/....D.D.../.L........:L');
INSERT INTO events VALUES(1,18,1,'3','22-25','L..LL.LDDD/....D.D.../....L.....:D');
INSERT INTO events VALUES(1,19,0,'1','10-11','L..LL.LDD./D...D.D.../....L.....:D');
INSERT INTO events VALUES(1,20,0,'2','8-10','L..LL.L.DD/D...D.D.../....L.....:L');
INSERT INTO events VALUES(1,21,1,'3','25-28','L..LL.L.DD/D...D.D.../.......L..:D');
INSERT INTO events VALUES(1,22,0,'2','17-19','L..LL.L.DD/D...D...D./.......L..:L');
INSERT INTO events VALUES(1,23,1,'3','5-8','L..L..LLDD/D...D...D./.......L..:D');
INSERT INTO events VALUES(1,24,0,'1','19-20','L..L..LLDD/D...D....D/.......L..:D');
INSERT INTO events VALUES(1,25,0,'6','11-17','L..L..LLDD/....D.D..D/.......L..:D');
INSERT INTO events VALUES(1,26,0,'6','17-23','L..L..LLDD/....D....D/..D....L..:D');
INSERT INTO events VALUES(1,27,0,'6','23-29','L..L..LLDD/....D....D/.......LD.:D');
INSERT INTO events VALUES(1,28,0,'3','10-13','L..L..LLD./..D.D....D/.......LD.:L');
INSERT INTO events VALUES(1,29,1,'1','8-9 swap','L..L..LDL./..D.D....D/.......LD.:L');
INSERT INTO events VALUES(1,30,1,'1','9-10','L..L..LD.L/..D.D....D/.......LD.:L');
INSERT INTO events VALUES(1,31,1,'2','1-3','..LL..LD.L/..D.D....D/.......LD.:D');
INSERT INTO events VALUES(1,32,0,'1','20-21','..LL..LD.L/..D.D...../D......LD.:D');
INSERT INTO events VALUES(1,33,0,'2','15-17','..LL..LD.L/..D...D.../D......LD.:L');
INSERT INTO events VALUES(1,34,1,'6','10-16','..LL..LD../..D..LD.../D......LD.:L');
INSERT INTO events VALUES(1,35,1,'3','7-10','..LL...D.L/..D..LD.../D......LD.:D');
INSERT INTO events VALUES(1,36,0,'2','13-15','..LL...D.L/....DLD.../D......LD.:L');
INSERT INTO events VALUES(1,37,1,'2','28-30','..LL...D.L/....DLD.../D.......DL:D');
INSERT INTO events VALUES(1,38,0,'6','17-23','..LL...D.L/....DL..../D.D.....DL:D');
INSERT INTO events VALUES(1,39,0,'2','8-10 swap','..LL...L.D/....DL..../D.D.....DL:L');
INSERT INTO events VALUES(1,40,1,'1','8-9','..LL....LD/....DL..../D.D.....DL:L');
INSERT INTO events VALUES(1,41,1,'3','4-7','..L...L.LD/....DL..../D.D.....DL:D');
INSERT INTO events VALUES(1,42,0,'4','23-27 to 1','D.L...L.LD/....DL..../D.......DL:D');
INSERT INTO events VALUES(1,43,0,'2','1-3 swap','L.D...L.LD/....DL..../D.......DL:L');
INSERT INTO events VALUES(1,44,1,'2','9-11','L.D...L..D/L...DL..../D.......DL:D');
INSERT INTO events VALUES(1,45,0,'2','15-17','L.D...L..D/L....LD.../D.......DL:L');
INSERT INTO events VALUES(1,46,1,'6','11-17 swap','L.D...L..D/D....LL.../D.......DL:L');
INSERT INTO events VALUES(1,47,1,'4','17-21 swap','L.D...L..D/D....LD.../L.......DL:L');
INSERT INTO events VALUES(1,48,1,'3','16-19','L.D...L..D/D.....D.L./L.......DL:D');
INSERT INTO events VALUES(1,49,0,'6','10-16','L.D...L.../D....DD.L./L.......DL:D');
INSERT INTO events VALUES(1,50,0,'4','11-15','L.D...L.../....DDD.L./L.......DL:D');
INSERT INTO events VALUES(1,51,0,'1','3-4','L..D..L.../....DDD.L./L.......DL:D');
INSERT INTO events VALUES(1,52,0,'1','29-30 swap','L..D..L.../....DDD.L./L.......LD:D');
INSERT INTO events VALUES(1,53,0,'2','17-19 swap','L..D..L.../....DDL.D./L.......LD:L');
INSERT INTO events VALUES(1,54,1,'2','1-3','..LD..L.../....DDL.D./L.......LD:D');
INSERT INTO events VALUES(1,55,0,'3','19-22','..LD..L.../....DDL.../LD......LD:L');
INSERT INTO events VALUES(1,56,1,'1','17-18','..LD..L.../....DD.L../LD......LD:L');
INSERT INTO events VALUES(1,57,1,'1','18-19','..LD..L.../....DD..L./LD......LD:L');
INSERT INTO events VALUES(1,58,1,'4','19-23','..LD..L.../....DD..../LDL.....LD:L');
INSERT INTO events VALUES(1,59,1,'3','23-26','..LD..L.../....DD..../LD...L..LD:D');
INSERT INTO events VALUES(1,60,0,'2','22-24','..LD..L.../....DD..../L..D.L..LD:L');
INSERT INTO events VALUES(1,61,1,'6','7-13','..LD....../..L.DD..../L..D.L..LD:L');
INSERT INTO events VALUES(1,62,1,'3','21-24 swap','..LD....../..L.DD..../D..L.L..LD:D');
INSERT INTO events VALUES(1,63,0,'1','21-22','..LD....../..L.DD..../.D.L.L..LD:D');
INSERT INTO events VALUES(1,64,0,'2','15-17','..LD....../..L..DD.../.D.L.L..LD:L');
INSERT INTO events VALUES(1,65,1,'1','13-14','..LD....../...L.DD.../.D.L.L..LD:L');
INSERT INTO events VALUES(1,66,1,'6','3-9','...D....L./...L.DD.../.D.L.L..LD:L');
INSERT INTO events VALUES(1,67,1,'4','14-18','...D....L./.....DDL../.D.L.L..LD:L');
INSERT INTO events VALUES(1,68,1,'2','26-28','...D....L./.....DDL../.D.L...LLD:D');
INSERT INTO events VALUES(1,69,0,'2','16-18 swap','...D....L./.....LDD../.D.L...LLD:L');
INSERT INTO events VALUES(1,70,1,'1','29-30 swap','...D....L./.....LDD../.D.L...LDL:L');
INSERT INTO events VALUES(1,71,1,'2','9-11','...D....../L....LDD../.D.L...LDL:D');
INSERT INTO events VALUES(1,72,0,'4','4-8','.......D../L....LDD../.D.L...LDL:D');
INSERT INTO events VALUES(1,73,0,'2','22-24 swap','.......D../L....LDD../.L.D...LDL:L');
INSERT INTO events VALUES(1,74,1,'1','22-23','.......D../L....LDD../..LD...LDL:L');
INSERT INTO events VALUES(1,75,1,'1','30-off','.......D../L....LDD../..LD...LD.:L');
INSERT INTO events VALUES(1,76,1,'3','16-19','.......D../L.....DDL./..LD...LD.:D');
INSERT INTO events VALUES(1,77,0,'1','24-25','.......D../L.....DDL./..L.D..LD.:D');
INSERT INTO events VALUES(1,78,0,'1','29-30','.......D../L.....DDL./..L.D..L.D:D');
INSERT INTO events VALUES(1,79,0,'6','17-23 swap','.......D../L.....LDL./..D.D..L.D:D');
INSERT INTO events VALUES(1,80,0,'4','23-27 to 15','.......D../L...D.LDL./....D..L.D:D');
INSERT INTO events VALUES(1,81,0,'6','15-21','.......D../L.....LDL./D...D..L.D:D');
INSERT INTO events VALUES(1,82,0,'2','25-27 to 15','.......D../L...D.LDL./D......L.D:L');
INSERT INTO events VALUES(1,83,1,'2','28-30 swap','.......D../L...D.LDL./D......D.L:D');
INSERT INTO events VALUES(1,84,0,'4','8-12','........../LD..D.LDL./D......D.L:D');
INSERT INTO events VALUES(1,85,0,'4','21-25','........../LD..D.LDL./....D..D.L:D');
INSERT INTO events VALUES(1,86,0,'1','12-13','........../L.D.D.LDL./....D..D.L:D');
INSERT INTO events VALUES(1,87,0,'4','25-29','........../L.D.D.LDL./.......DDL:D');
INSERT INTO events VALUES(1,88,0,'6','15-21','........../L.D...LDL./D......DDL:D');
INSERT INTO events VALUES(1,89,0,'6','29-off','........../L.D...LDL./D......D.L:D');
INSERT INTO events VALUES(1,90,0,'6','+28-off','........../L.D...LDL./D........L:D');
INSERT INTO events VALUES(1,91,0,'6','+18-19 swap','........../L.D...LLD./D........L:D');
INSERT INTO events VALUES(1,92,0,'1','21-22','........../L.D...LLD./.D.......L:D');
INSERT INTO events VALUES(1,93,0,'2','13-15','........../L...D.LLD./.D.......L:L');
INSERT INTO events VALUES(1,94,1,'6','17-23','........../L...D..LD./.DL......L:L');
INSERT INTO events VALUES(1,95,1,'6','23-29','........../L...D..LD./.D......LL:L');
INSERT INTO events VALUES(1,96,1,'6','18-24','........../L...D...D./.D.L....LL:L');
INSERT INTO events VALUES(1,97,1,'3','11-14','........../...LD...D./.D.L....LL:D');
INSERT INTO events VALUES(1,98,0,'3','15-18','........../...L...DD./.D.L....LL:L');
INSERT INTO events VALUES(1,99,1,'2','14-16','........../.....L.DD./.D.L....LL:D');
INSERT INTO events VALUES(1,100,0,'1','22-23','........../.....L.DD./..DL....LL:D');
INSERT INTO events VALUES(1,101,0,'6','18-24 swap','........../.....L.LD./..DD....LL:D');
INSERT INTO events VALUES(1,102,0,'4','24-28','........../.....L.LD./..D....DLL:D');
INSERT INTO events VALUES(1,103,0,'3','28-off','........../.....L.LD./..D.....LL:L');
INSERT INTO events VALUES(1,104,1,'1','16-17','........../......LLD./..D.....LL:L');
INSERT INTO events VALUES(1,105,1,'1','18-19 swap','........../......LDL./..D.....LL:L');
INSERT INTO events VALUES(1,106,1,'4','19-23 swap','........../......LDD./..L.....LL:L');
INSERT INTO events VALUES(1,107,1,'1','30-off','........../......LDD./..L.....L.:L');
INSERT INTO events VALUES(1,108,1,'2','29-off','........../......LDD./..L.......:D');
INSERT INTO events VALUES(1,109,0,'6','18-24','........../......L.D./..LD......:D');
INSERT INTO events VALUES(1,110,0,'4','24-28','........../......L.D./..L....D..:D');
INSERT INTO events VALUES(1,111,0,'6','28-off','........../......L.D./..L.......:D');
INSERT INTO events VALUES(1,112,0,'6','+19-22','........../......L.../.DL.......:D');
INSERT INTO events VALUES(1,113,0,'6','22-28','........../......L.../..L....D..:D');
INSERT INTO events VALUES(1,114,0,'6','28-off','........../......L.../..L.......:-');
INSERT INTO events VALUES(1,115,0,NULL,'won 4','........../......L.../..L.......:-');
INSERT INTO events VALUES(2,0,0,NULL,'start 1','LDLDLDLDL./D........./..........:D');
INSERT INTO events VALUES(2,1,0,'1','30-off','L........./........../L.........:-');
INSERT INTO events VALUES(2,2,0,NULL,'won 4','L........./........../L.........:-');
INSERT INTO events VALUES(3,0,0,NULL,'start','DDDDDLLLLL/........../..........:D');
INSERT INTO events VALUES(3,1,0,'3+1','23-26 again','D........L/........../D....D....:D');
INSERT INTO events VALUES(5,0,0,NULL,'start','LDLDLDLDLD/........../..........:L');
INSERT INTO events VALUES(5,1,1,'1','5-6 swap','LDLDDLLDLD/........../..........:L');
INSERT INTO events VALUES(5,2,1,'1','9-10 swap','LDLDDLLDDL/........../..........:L');
INSERT INTO events VALUES(5,3,1,'2','10-12','LDLDDLLDD./.L......../..........:D');
INSERT INTO events VALUES(6,0,1,NULL,'start','........../LDLDLD..../..........:L');
INSERT INTO events VALUES(6,1,0,'1','30-off','D........./........../D.........:-');
INSERT INTO events VALUES(6,2,0,NULL,'won 4','D........./........../D.........:-');
INSERT INTO events VALUES(7,0,1,NULL,'start','........../LDLDLD..../..........:L');
INSERT INTO events VALUES(8,0,0,NULL,'start','........../LDLDLD..../..........:L');
INSERT INTO events VALUES(8,1,1,'3','15-18','........../LDLD.D.L../..........:D');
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
INSERT INTO standings VALUES(7,'2026-12','all',1,2,0,8,NULL,NULL,NULL);
INSERT INTO standings VALUES(7,'2026-12','all',2,0,2,0,NULL,NULL,NULL);
INSERT INTO standings VALUES(7,'2026-12','classic',1,1,0,4,NULL,NULL,NULL);
INSERT INTO standings VALUES(7,'2026-12','classic',2,0,1,0,NULL,NULL,NULL);
INSERT INTO standings VALUES(7,'2026-12','classic-die',1,1,0,4,NULL,NULL,NULL);
INSERT INTO standings VALUES(7,'2026-12','classic-die',2,0,1,0,NULL,NULL,NULL);
INSERT INTO standings VALUES(7,'s1','all',1,1,0,4,1517.2818800322202151,78.707357005660711023,0.059999854510171604649);
INSERT INTO standings VALUES(7,'s1','all',2,0,1,0,1482.7181199677797848,78.707357005660711023,0.059999854510171604649);
INSERT INTO standings VALUES(7,'s1','classic-die',1,1,0,4,NULL,NULL,NULL);
INSERT INTO standings VALUES(7,'s1','classic-die',2,0,1,0,NULL,NULL,NULL);
INSERT INTO standings VALUES(7,'s2','all',1,1,0,4,1517.2818800322202151,78.707357005660711023,0.059999854510171604649);
INSERT INTO standings VALUES(7,'s2','all',2,0,1,0,1482.7181199677797848,78.707357005660711023,0.059999854510171604649);
INSERT INTO standings VALUES(7,'s2','classic',1,1,0,4,NULL,NULL,NULL);
INSERT INTO standings VALUES(7,'s2','classic',2,0,1,0,NULL,NULL,NULL);
INSERT INTO standings VALUES(8,'2026-12','all',4,1,0,4,NULL,NULL,NULL);
INSERT INTO standings VALUES(8,'2026-12','all',6,0,1,0,NULL,NULL,NULL);
INSERT INTO standings VALUES(8,'2026-12','quick',4,1,0,4,NULL,NULL,NULL);
INSERT INTO standings VALUES(8,'2026-12','quick',6,0,1,0,NULL,NULL,NULL);
INSERT INTO standings VALUES(8,'s1','all',4,1,0,4,1517.2818800322202151,78.707357005660711023,0.059999854510171604649);
INSERT INTO standings VALUES(8,'s1','all',6,0,1,0,1482.7181199677797848,78.707357005660711023,0.059999854510171604649);
INSERT INTO standings VALUES(8,'s1','quick',4,1,0,4,NULL,NULL,NULL);
INSERT INTO standings VALUES(8,'s1','quick',6,0,1,0,NULL,NULL,NULL);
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
INSERT INTO records VALUES(1,7,'rated','classic',1,0,'[0,1,0,0,0,0,0]');
INSERT INTO records VALUES(1,7,'rated','classic-die',1,0,'[0,13,16,5,13,0,17]');
INSERT INTO records VALUES(2,7,'rated','classic',0,1,'[0,0,0,0,0,0,0]');
INSERT INTO records VALUES(2,7,'rated','classic-die',0,1,'[0,13,10,11,5,0,8]');
INSERT INTO records VALUES(4,8,'rated','quick',1,0,'[0,1,0,0,0,0,0]');
INSERT INTO records VALUES(6,8,'rated','quick',0,1,'[0,0,0,0,0,0,0]');
CREATE TABLE streaks (
    player  INTEGER NOT NULL REFERENCES players,
    server  INTEGER NOT NULL,
    -- Negative for losses.
    current INTEGER NOT NULL,
    best    INTEGER NOT NULL,
    PRIMARY KEY (player, server)
) STRICT, WITHOUT ROWID;
INSERT INTO streaks VALUES(1,7,2,2);
INSERT INTO streaks VALUES(2,7,-2,0);
INSERT INTO streaks VALUES(4,8,1,1);
INSERT INTO streaks VALUES(6,8,-1,0);
CREATE TABLE rivalries (
    player INTEGER NOT NULL REFERENCES players,
    server INTEGER NOT NULL,
    rival  INTEGER NOT NULL REFERENCES players,
    wins   INTEGER NOT NULL,
    losses INTEGER NOT NULL,
    PRIMARY KEY (player, server, rival)
) STRICT, WITHOUT ROWID;
INSERT INTO rivalries VALUES(1,7,2,2,0);
INSERT INTO rivalries VALUES(2,7,1,0,2);
INSERT INTO rivalries VALUES(4,8,6,1,0);
INSERT INTO rivalries VALUES(6,8,4,0,1);
CREATE TABLE pulse (
    id       INTEGER PRIMARY KEY CHECK (id = 1),
    alive_at INTEGER,
    -- Counts writes, so that each one reaches the disk even if nothing else changes.
    beats    INTEGER NOT NULL
) STRICT;
INSERT INTO pulse VALUES(1,1796864400,2);
CREATE TABLE slots (
    id   INTEGER PRIMARY KEY,
    -- `[discord id, name]`, a nickname, or `null`; padded with spaces to hold any that Discord allows.
    json TEXT NOT NULL
) STRICT;
INSERT INTO slots VALUES(1,'[9000000000000000001,"Ana"]                                                                                                                                     ');
INSERT INTO slots VALUES(2,'[9000000000000000002,"Ben"]                                                                                                                                     ');
INSERT INTO slots VALUES(3,'[9000000000000000003,"Cat"]                                                                                                                                     ');
INSERT INTO slots VALUES(4,'[1,"Guest1"]                                                                                                                                                    ');
INSERT INTO slots VALUES(5,'[2,"Guest2"]                                                                                                                                                    ');
INSERT INTO slots VALUES(6,'[3,"Guest3"]                                                                                                                                                    ');
INSERT INTO slots VALUES(7,'[4,"Guest4"]                                                                                                                                                    ');
INSERT INTO slots VALUES(8,'[5,"Guest5"]                                                                                                                                                    ');
INSERT INTO slots VALUES(9,'[6,"Guest6"]                                                                                                                                                    ');
INSERT INTO slots VALUES(10,'[8,"Guest8"]                                                                                                                                                    ');
CREATE TABLE accounts (
    player     INTEGER PRIMARY KEY REFERENCES players,
    slot       INTEGER NOT NULL,
    -- Enough of the Discord id to search by, and too little to tell it. NULL at the terminal.
    bucket     INTEGER,
    locale TEXT, settings TEXT NOT NULL DEFAULT '{}') STRICT;
INSERT INTO accounts VALUES(1,1,31516,'en','{}');
INSERT INTO accounts VALUES(2,2,31517,'en','{}');
INSERT INTO accounts VALUES(3,3,31518,'en','{"auto-throw":"on","style":"text"}');
INSERT INTO accounts VALUES(4,4,1,'en','{}');
INSERT INTO accounts VALUES(5,5,2,'en','{}');
INSERT INTO accounts VALUES(6,6,3,'en','{}');
INSERT INTO accounts VALUES(7,7,4,'en','{}');
INSERT INTO accounts VALUES(8,8,5,'en','{"language":"de"}');
INSERT INTO accounts VALUES(9,9,6,'en','{}');
INSERT INTO accounts VALUES(10,10,8,'en','{}');
CREATE TABLE memberships (
    player INTEGER NOT NULL REFERENCES players,
    server INTEGER NOT NULL,
    slot   INTEGER NOT NULL,
    PRIMARY KEY (player, server)
) STRICT, WITHOUT ROWID;
CREATE TABLE pseudonym_key (
    id  INTEGER PRIMARY KEY CHECK (id = 1),
    key BLOB NOT NULL
) STRICT;
INSERT INTO pseudonym_key VALUES(1,X'b162efa290ce96019bba38d1e975d1746b959764acffeaebbab2a16e4802d858');
CREATE TABLE marks (
    server INTEGER NOT NULL,
    kind   TEXT NOT NULL,
    person ANY NOT NULL,
    -- Only a mark on a pseudonym expires.
    until  INTEGER,
    PRIMARY KEY (server, kind, person),
    CHECK ((until NOTNULL) = (typeof(person) = 'blob'))
) STRICT, WITHOUT ROWID;
INSERT INTO marks VALUES(8,'banned',2,NULL);
INSERT INTO marks VALUES(8,'made-1796864400',4,NULL);
INSERT INTO marks VALUES(9,'made-1796864401',4,NULL);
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
INSERT INTO pair_counts VALUES(1,2,'rated',7,2,1796947200);
INSERT INTO pair_counts VALUES(4,6,'rated',8,1,1796947200);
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
    wake_at INTEGER, waiting INTEGER NOT NULL DEFAULT 0, place INTEGER NOT NULL DEFAULT 0, creator INTEGER, name TEXT, withdrawn INTEGER NOT NULL DEFAULT 0) STRICT;
INSERT INTO tournaments VALUES(1796864400,8,80,1,NULL,1011,'{"plan":{"format":{"kind":"swiss","rounds":null,"announced":2,"later_rounds":[]},"terms":{"rules":"quick","points":null,"clock":"5m+3s","stakes":"rated","thread":true},"name":"Cup"},"creator":4,"venue":{"server":8,"channel":80,"parent":null,"is_private_thread":false,"language":"en"},"state":"playing","entrants":[{"player":4,"rating":0,"presence":"active","has_moved":true},{"player":5,"rating":0,"presence":"active","has_moved":false},{"player":6,"rating":0,"presence":"active","has_moved":true},{"player":7,"rating":0,"presence":"active","has_moved":false}],"rounds":[{"pairings":[{"players":[4,6],"game":6,"outcome":{"win":{"winner":4}}},{"players":[7,5],"game":7,"outcome":null}],"byes":[]}],"places":[]}',NULL,0,80,4,'Cup',0);
INSERT INTO tournaments VALUES(1796864401,9,90,1,1797013800,1033,'{"plan":{"format":{"kind":"arena","minutes":40,"bell":null,"is_closing":false,"next_look":null,"free_since":[]},"terms":{"rules":"quick","points":null,"clock":"5m+3s","stakes":"rated","thread":true},"name":"Night","schedule":{"starts":1797013800,"repeat":"weekly","zone":"Europe/Berlin","first":1797013800,"too_few":0,"is_warning_due":true}},"creator":4,"venue":{"server":9,"channel":90,"parent":null,"is_private_thread":false,"language":"en"},"state":{"open":{"until":1797013800}},"entrants":[{"player":4,"rating":1500,"presence":"active","has_moved":false},{"player":5,"rating":1500,"presence":"active","has_moved":false}],"rounds":[],"places":[]}',1797013200,1,90,4,'Night',0);
CREATE TABLE entries (
    player     INTEGER NOT NULL REFERENCES players,
    tournament INTEGER NOT NULL REFERENCES tournaments,
    -- Set for those on the podium.
    place      INTEGER,
    PRIMARY KEY (player, tournament)
) STRICT, WITHOUT ROWID;
INSERT INTO entries VALUES(4,1796864400,NULL);
INSERT INTO entries VALUES(4,1796864401,NULL);
INSERT INTO entries VALUES(5,1796864400,NULL);
INSERT INTO entries VALUES(5,1796864401,NULL);
INSERT INTO entries VALUES(6,1796864400,NULL);
INSERT INTO entries VALUES(7,1796864400,NULL);
CREATE TABLE puzzle_records (
    player    INTEGER PRIMARY KEY REFERENCES players,
    day       INTEGER NOT NULL,
    -- A letter for each try that day: y for solved, n for missed.
    results   TEXT NOT NULL,
    -- The days in a row with a puzzle solved, up to `solved_on`.
    streak    INTEGER NOT NULL,
    best      INTEGER NOT NULL,
    solved_on INTEGER NOT NULL
, earlier_results TEXT NOT NULL DEFAULT '', broken_streak INTEGER NOT NULL DEFAULT 0, shares TEXT NOT NULL DEFAULT '[]') STRICT;
INSERT INTO puzzle_records VALUES(5,20797,'y',1,1,20797,'',0,'[]');
INSERT INTO puzzle_records VALUES(9,20797,'y',1,1,20797,'',0,'[]');
CREATE TABLE puzzle_solvers (
    server INTEGER NOT NULL,
    player INTEGER NOT NULL REFERENCES players,
    PRIMARY KEY (server, player)
) STRICT, WITHOUT ROWID;
INSERT INTO puzzle_solvers VALUES(8,5);
INSERT INTO puzzle_solvers VALUES(7,9);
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
, posted_on INTEGER NOT NULL DEFAULT 0) STRICT;
INSERT INTO daily_posts VALUES(9,90,'en',1796889600,'Europe/Berlin',1796889600,20797,0);
CREATE TABLE daily_players (
    server INTEGER NOT NULL REFERENCES daily_posts ON DELETE CASCADE,
    day    INTEGER NOT NULL,
    player INTEGER NOT NULL REFERENCES players,
    solved INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (server, day, player)
) STRICT, WITHOUT ROWID;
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
INSERT INTO rated_results VALUES(1,1,7,1,1,2,4,0);
INSERT INTO rated_results VALUES(2,2,7,2,1,2,4,0);
INSERT INTO rated_results VALUES(3,6,8,1,4,6,4,0);
CREATE TABLE stale_seasons (
    id     INTEGER PRIMARY KEY AUTOINCREMENT,
    server INTEGER NOT NULL,
    season INTEGER NOT NULL,
    UNIQUE (server, season)
) STRICT;
CREATE TABLE installs (
    server       INTEGER PRIMARY KEY,
    -- Set once it has removed the bot: the later of that time, and its last use.
    unused_since INTEGER,
    -- When Discord is to be asked whether the bot is in it.
    ask_at       INTEGER
) STRICT;
INSERT INTO installs VALUES(7,NULL,NULL);
INSERT INTO installs VALUES(8,NULL,NULL);
INSERT INTO installs VALUES(9,NULL,NULL);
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
CREATE TABLE volunteers (
    player    INTEGER NOT NULL,
    place     INTEGER NOT NULL,
    server    INTEGER NOT NULL,
    called_at INTEGER NOT NULL DEFAULT 0,
    -- The calls since they last began a game with someone in this server.
    ignored   INTEGER NOT NULL DEFAULT 0,
    UNIQUE (player, place)
) STRICT;
INSERT INTO volunteers VALUES(10,90,9,0,0);
CREATE TABLE puzzle_reminders (
    player  INTEGER PRIMARY KEY,
    channel INTEGER NOT NULL,
    due_at  INTEGER NOT NULL,
    -- The reminders since they last tried a puzzle.
    ignored INTEGER NOT NULL DEFAULT 0
) STRICT;
INSERT INTO puzzle_reminders VALUES(10,8,1796950800,0);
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
INSERT INTO scores VALUES(1,1,1,7,'classic-die',63,24,NULL);
INSERT INTO scores VALUES(2,2,1,7,'classic-die',36,16,NULL);
CREATE TABLE skill (
    server  INTEGER NOT NULL,
    rules   TEXT NOT NULL,
    player  INTEGER NOT NULL,
    choices INTEGER NOT NULL,
    found   INTEGER NOT NULL,
    PRIMARY KEY (server, rules, player)
) STRICT, WITHOUT ROWID;
INSERT INTO skill VALUES(7,'classic-die',1,63,24);
INSERT INTO skill VALUES(7,'classic-die',2,36,16);
DELETE FROM sqlite_sequence;
INSERT INTO sqlite_sequence VALUES('rated_results',3);
INSERT INTO sqlite_sequence VALUES('stale_seasons',0);
INSERT INTO sqlite_sequence VALUES('outbox',31);
INSERT INTO sqlite_sequence VALUES('players',10);
INSERT INTO sqlite_sequence VALUES('games',8);
CREATE INDEX games_due ON games (wake_at) WHERE wake_at IS NOT NULL;
CREATE INDEX games_live_by_challenger ON games (challenger) WHERE live;
CREATE INDEX games_live_by_opponent ON games (opponent) WHERE live;
CREATE INDEX games_live_by_server ON games (server) WHERE live;
CREATE INDEX games_ended_by_challenger ON games (challenger, server, ended_at) WHERE NOT live;
CREATE INDEX games_ended_by_opponent ON games (opponent, server, ended_at) WHERE NOT live;
CREATE INDEX standings_by_player ON standings (player);
CREATE INDEX games_set_aside ON games (id) WHERE NOT live AND status IN ('open', 'playing');
CREATE INDEX accounts_by_bucket ON accounts (bucket);
CREATE VIEW nicknames AS
SELECT player, server, json ->> '$' AS nickname FROM memberships JOIN slots ON slots.id = slot;
CREATE INDEX games_rated_by_challenger ON games (challenger) WHERE challenger_rating_before NOTNULL;
CREATE INDEX games_rated_by_opponent ON games (opponent) WHERE opponent_rating_before NOTNULL;
CREATE INDEX games_direct_by_challenger ON games (challenger) WHERE server = 0 AND channel != 0;
CREATE INDEX games_direct_by_opponent ON games (opponent) WHERE server = 0 AND channel != 0;
CREATE INDEX marks_by_person ON marks (person);
CREATE INDEX marks_expiring ON marks (until) WHERE until NOTNULL;
CREATE INDEX pair_counts_by_opponent ON pair_counts (opponent);
CREATE INDEX pair_counts_expiring ON pair_counts (until);
CREATE INDEX tournaments_by_channel ON tournaments (channel);
CREATE INDEX games_by_tournament_thread ON games (note_message) WHERE tournament NOTNULL;
CREATE INDEX games_open_to_anyone ON games (server, channel) WHERE live AND status = 'open' AND opponent ISNULL;
CREATE INDEX puzzle_solvers_by_player ON puzzle_solvers (player);
CREATE INDEX tournaments_due ON tournaments (wake_at) WHERE wake_at NOTNULL;
CREATE INDEX tournaments_by_server ON tournaments (server, live);
CREATE INDEX daily_posts_due ON daily_posts (due_at);
CREATE INDEX daily_players_by_player ON daily_players (player);
CREATE INDEX rated_results_by_season ON rated_results (server, season);
CREATE INDEX games_by_place ON games (server, ifnull(parent, channel));
CREATE INDEX installs_to_ask ON installs (ask_at) WHERE ask_at NOTNULL;
CREATE INDEX memberships_by_server ON memberships (server);
CREATE VIEW profiles AS
SELECT player, json ->> 0 AS discord_id, json ->> 1 AS name, settings, locale, bucket
FROM accounts JOIN slots ON slots.id = slot;
CREATE TRIGGER enrol INSTEAD OF INSERT ON profiles BEGIN
    INSERT INTO slots (json) VALUES (format('%-160s', json_array(NEW.discord_id, NEW.name)));
    INSERT INTO accounts (player, slot, bucket) VALUES (NEW.player, last_insert_rowid(), NEW.discord_id % 65521);
END;
CREATE INDEX outbox_by_urgency ON outbox (urgency);
CREATE INDEX outbox_by_game ON outbox (game) WHERE game NOTNULL;
CREATE TRIGGER outbox_forgets_channel AFTER UPDATE OF channel ON games WHEN new.channel = 0
BEGIN
    DELETE FROM outbox WHERE game = old.id AND channel = old.channel;
END;
CREATE INDEX volunteers_by_place ON volunteers (server, place);
CREATE INDEX puzzle_reminders_due ON puzzle_reminders (due_at);
CREATE TRIGGER outbox_forgets_reminder AFTER DELETE ON puzzle_reminders
BEGIN
    DELETE FROM outbox WHERE channel = old.channel AND task ->> '$."puzzle-reminder"[0]' = old.player;
END;
CREATE INDEX scores_by_player ON scores (player);
CREATE INDEX skill_by_player ON skill (player);
CREATE INDEX entries_by_tournament ON entries (tournament);
COMMIT;
