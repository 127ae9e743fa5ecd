-- +goose Up

-- A contest's news: announcements, and questions with their answers.
CREATE TABLE posts (
    contest  TEXT NOT NULL REFERENCES contests ON DELETE CASCADE,
    id       BIGINT NOT NULL, -- the millisecond in which it was added, so that a deleted one's does not come back
    asker    TEXT NOT NULL, -- a user's ID; empty in an announcement, and once that person is removed
    question TEXT NOT NULL, -- empty in an announcement
    content  TEXT NOT NULL, -- the announcement or the answer; empty until there is one
    to_all   INTEGER NOT NULL,
    posted   BIGINT NOT NULL, -- when it was announced or answered, and until then when it was asked
    edited   BIGINT NOT NULL, -- when it was last corrected, or 0
    PRIMARY KEY (contest, id)
);
CREATE INDEX posts_announcements ON posts (contest, id) WHERE question = '';
CREATE INDEX posts_unanswered ON posts (contest, asker) WHERE content = '';
