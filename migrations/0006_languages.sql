-- A language is the name of its folder, such as pt-BR. NULL means that none was chosen.
ALTER TABLE accounts ADD COLUMN language TEXT;
ALTER TABLE servers ADD COLUMN language TEXT;
-- The language of the game's public messages; NULL for English.
ALTER TABLE games ADD COLUMN language TEXT;
-- What the challenger reads, while the challenge is open.
ALTER TABLE games ADD COLUMN challenger_language TEXT;

DROP VIEW profiles;

CREATE VIEW profiles AS
SELECT player, json ->> 0 AS discord_id, json ->> 1 AS name, auto_throw, style, pings, challenges, language, bucket
FROM accounts JOIN slots ON slots.id = slot;

CREATE TRIGGER enrol INSTEAD OF INSERT ON profiles BEGIN
    INSERT INTO slots (json) VALUES (format('%-160s', json_array(NEW.discord_id, NEW.name)));
    INSERT INTO accounts VALUES (
        NEW.player, last_insert_rowid(), NEW.discord_id % 65521, ifnull(NEW.auto_throw, 0),
        ifnull(NEW.style, 'tiles'), ifnull(NEW.pings, 1), ifnull(NEW.challenges, 1), NEW.language);
END;
