package store

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/jackc/pgx/v5/pgconn"
	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

// An Error is a failure of the database itself.
type Error struct {
	name string // of the database
	err  error
}

func (e *Error) Error() string {
	return fmt.Sprintf("the database %s failed: %v; %s", e.name, e.err, remedy(e.err))
}

func (e *Error) Unwrap() error { return e.err }

// fail wraps an error of the database, unless it is nil or only the echo of a cancelled context.
func (s *Store) fail(ctx context.Context, err error) error {
	if err == nil {
		return nil
	}
	if errors.Is(ctx.Err(), context.Canceled) {
		return ctx.Err()
	}
	return &Error{name: s.name, err: err}
}

// sqliteCode returns the primary code of a failure of SQLite's, or 0.
func sqliteCode(err error) int {
	if failure, ok := errors.AsType[*sqlite.Error](err); ok {
		return failure.Code() & 0xFF // the higher bits are the extended code
	}
	return 0
}

const (
	runAgain = "and run the command again: nothing is half-written"
	restore  = "it is damaged, so keep a copy of it as it is, and restore your latest backup"
)

// remedy says what to do about a failure of the database.
func remedy(err error) string {
	if errors.Is(err, errUpgraded) {
		return errNewer.Error()
	}
	switch sqliteCode(err) {
	case sqlite3.SQLITE_NOTADB:
		return "name another file with --db"
	case sqlite3.SQLITE_CORRUPT:
		return restore
	case sqlite3.SQLITE_READONLY:
		return "it can only be read, so to change it, copy it to a folder that you can write, " +
			"or get the permission to write it and its folder"
	case sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_PERM:
		return "see that it is a file, and that you have the permission to read it"
	case sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED:
		return "close the program that is holding it, " + runAgain
	case sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR:
		return "see that its disk works and has room, " + runAgain
	}
	if refused, ok := errors.AsType[*pgconn.PgError](err); ok {
		if advice := postgresRemedies[refused.Code]; advice != "" {
			return advice
		}
	}
	if isTLSError(err) {
		return "the server does not offer the TLS that sslmode asks for; set it up on the server, or change sslmode"
	}
	return "see that it can be reached, " + runAgain
}

// isTLSError goes by the message, because pgx has no types for these errors.
func isTLSError(err error) bool {
	said := err.Error()
	return strings.Contains(said, "tls error") || strings.Contains(said, "tls:") || strings.Contains(said, "x509:")
}

// postgresRemedies are by SQLSTATE.
var postgresRemedies = map[string]string{
	"28000": "check the user's name, and that the server's pg_hba.conf lets it in",
	"28P01": "check the user's name and password",
	"3D000": "check its name, or create it with createdb",
	"42501": "its user lacks a permission, so make that user the owner of the database and of its tables",
	"25006": "it can only be read, so connect to the primary server, as a user who may write",
	"53100": "make room on the server's disk, " + runAgain,
	"53300": "raise the server's max_connections, or run fewer workers",
	"XX001": restore,
	"XX002": restore,
}
