-- A server's `rules` is NULL until an admin chooses some. Earlier rows keep theirs: `classic` may
-- have come only from setting a clock or a season, but an admin's choice must not be undone.
ALTER TABLE servers ALTER COLUMN rules DROP NOT NULL;
