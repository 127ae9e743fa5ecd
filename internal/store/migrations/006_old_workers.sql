-- +goose Up

-- The first release looks at the database's version only when it starts. Its heartbeats lack this column, so they
-- fail from now on, and it stops. It prints the constraint's name, of which PostgreSQL keeps 63 bytes.
DELETE FROM workers;
ALTER TABLE workers ADD COLUMN version INTEGER NOT NULL DEFAULT 1 -- of the database, as the worker knows it
    CONSTRAINT "a newer turnir has upgraded this database, so run that one" CHECK (version > 1);
