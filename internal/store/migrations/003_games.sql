-- +goose Up

-- The game of a contest, if an organiser has brought it: each version that has judged in it.
CREATE TABLE game_files (
    contest TEXT NOT NULL REFERENCES contests ON DELETE CASCADE,
    hash    TEXT NOT NULL,
    archive BYTEA NOT NULL, -- a zip
    PRIMARY KEY (contest, hash)
);
