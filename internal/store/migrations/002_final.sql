-- +goose Up

-- A person is not their name: a userName can be corrected, or given to somebody else.
ALTER TABLE users ADD COLUMN id TEXT NOT NULL DEFAULT '';
UPDATE users SET id = 'first:' || folded;
CREATE UNIQUE INDEX users_by_id ON users (id);
-- A roster's other columns, as a JSON object; or empty.
ALTER TABLE users ADD COLUMN notes TEXT NOT NULL DEFAULT '';

-- The name of the deadline's zone, if it was given by one.
ALTER TABLE contests ADD COLUMN zone TEXT NOT NULL DEFAULT '';
-- A JSON list; or empty for the usual ones.
ALTER TABLE contests ADD COLUMN categories TEXT NOT NULL DEFAULT '';
-- What its file said at the last run, in JSON. Only a change in that undoes a change on the site.
ALTER TABLE contests ADD COLUMN file_said TEXT NOT NULL DEFAULT '';
-- 1 once the names and categories in its table are those in entrants, and no longer the users' own.
ALTER TABLE contests ADD COLUMN people_fixed INTEGER NOT NULL DEFAULT 0;
-- 1 if it was published when a prize needed no finished game. Its prizes stay as they were.
ALTER TABLE contests ADD COLUMN lenient_prizes INTEGER NOT NULL DEFAULT 0;
UPDATE contests SET lenient_prizes = published;
-- Grows whenever attempts are added or moved, so that a plan for them can tell that it is out of date.
ALTER TABLE contests ADD COLUMN games_stamp BIGINT NOT NULL DEFAULT 0;
-- 1 while its rows are being deleted, a batch at a time.
ALTER TABLE contests ADD COLUMN deleted INTEGER NOT NULL DEFAULT 0;

-- 1 while its games are still queued in the first release's way. The store queues them anew when it opens.
ALTER TABLE contests ADD COLUMN old_queue INTEGER NOT NULL DEFAULT 0;
UPDATE contests SET old_queue = 1;

-- What holds for a label, whichever of its versions counts.
CREATE TABLE entrants (
    contest      TEXT NOT NULL REFERENCES contests ON DELETE CASCADE,
    label        TEXT NOT NULL,
    -- A user's id, which stays when they are removed. Empty while it is whoever has that name.
    owner        TEXT NOT NULL DEFAULT '',
    full_name    TEXT NOT NULL DEFAULT '', -- as published
    category     TEXT NOT NULL DEFAULT '', -- likewise
    reference    INTEGER NOT NULL DEFAULT 0,
    listed_as    TEXT NOT NULL DEFAULT '', -- by the contest's file at the last run: entrant, reference or empty
    disqualified TEXT NOT NULL DEFAULT '', -- the reason
    PRIMARY KEY (contest, label)
);
-- An upload went by its user's exact name, and if there is none now, that user has been removed.
-- A built-in that goes by its own name may have been entered on the site, so it counts as unlisted.
INSERT INTO entrants (contest, label, owner, listed_as)
SELECT contest, label,
    CASE WHEN MIN(uploaded) = 1 THEN COALESCE((SELECT id FROM users WHERE name = label), 'removed') ELSE '' END,
    CASE WHEN MAX(CASE WHEN counts = 1 AND uploaded = 0 AND (bot <> label OR need <> '') THEN 1 ELSE 0 END) = 1
        THEN 'entrant' ELSE '' END
FROM entries GROUP BY contest, label;

-- The public record of what organisers have done to a table.
CREATE TABLE events (
    contest TEXT NOT NULL REFERENCES contests ON DELETE CASCADE,
    number  INTEGER NOT NULL,
    content TEXT NOT NULL, -- JSON
    PRIMARY KEY (contest, number)
);
