-- +goose Up

ALTER TABLE contests ADD COLUMN title TEXT NOT NULL DEFAULT '';
ALTER TABLE contests ADD COLUMN description TEXT NOT NULL DEFAULT ''; -- Markdown
ALTER TABLE contests ADD COLUMN season TEXT NOT NULL DEFAULT '';
ALTER TABLE contests ADD COLUMN ladder INTEGER NOT NULL DEFAULT 0;

-- Rated practice. No row of it is ever part of a contest's own table.
CREATE TABLE ladder_games (
    contest    TEXT NOT NULL REFERENCES contests ON DELETE CASCADE,
    id         INTEGER NOT NULL,
    rules      TEXT NOT NULL, -- a digest of those that it is played under
    slot       INTEGER NOT NULL,
    a          TEXT NOT NULL,
    a_version  INTEGER NOT NULL,
    b          TEXT NOT NULL, -- empty in a game for one
    b_version  INTEGER NOT NULL,
    needs      TEXT NOT NULL,
    challenger TEXT NOT NULL, -- the label that has asked for it, or empty
    pending    INTEGER NOT NULL,
    worker     TEXT NOT NULL DEFAULT '', -- who has taken it. It is free again once that worker is not listed
    -- The verdict is empty until it is played, and stays so if we could not play it.
    verdict    TEXT NOT NULL DEFAULT '',
    result     TEXT NOT NULL DEFAULT '',
    moves      TEXT NOT NULL DEFAULT '',
    record     BYTEA, -- JSON, in gzip
    PRIMARY KEY (contest, id)
);
CREATE UNIQUE INDEX ladder_games_once ON ladder_games (contest, rules, a, a_version, b, b_version, slot);
CREATE INDEX ladder_games_pending ON ladder_games (contest, id) WHERE pending = 1;
