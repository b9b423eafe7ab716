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
    UNIQUE (subject, kind, detail, channel)
) STRICT;

-- Forgetting a person erases their direct messages' ids from `games`, and so from here.
CREATE TRIGGER outbox_forgets_channel AFTER UPDATE OF channel ON games WHEN new.channel = 0
BEGIN
    DELETE FROM outbox WHERE subject = old.id AND channel = old.channel;
END;
