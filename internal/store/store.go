// Package store keeps users, contests, entries and games, in SQLite or PostgreSQL,
// and hands the games out to workers. It holds all the SQL, one set for both, and
// knows no game's rules.
package store

import (
	"context"
	"database/sql"
	"errors"
	"os"

	"github.com/riverqueue/river"
	"github.com/riverqueue/river/riverdriver"
	"github.com/riverqueue/river/riverdriver/riverdatabasesql"
	"github.com/riverqueue/river/riverdriver/riversqlite"
)

// A Store is an open database. It is safe for concurrent use.
type Store struct {
	View
	name     string // for messages, so it has no password
	postgres bool
	version  int64  // of the tables, when it was opened
	copyDir  string // the folder of the copy that is open in place of a read-only file

	// SQLite has one writer at a time, so its writer is a single connection, and its
	// readers do not queue behind that. In PostgreSQL they are the same pool.
	writer, readers *sql.DB

	driver riverdriver.Driver[*sql.Tx] // on the writer
	// These River clients are never started. One changes jobs through the writer, and the other only lists them.
	jobs, jobReader *river.Client[*sql.Tx]
}

// A View reads the database, in a transaction or not.
type View struct {
	store *Store
	sql   interface {
		QueryContext(context.Context, string, ...any) (*sql.Rows, error)
		ExecContext(context.Context, string, ...any) (sql.Result, error)
	}
}

// A Tx changes the database, wholly or not at all.
type Tx struct {
	View
	tx *sql.Tx
}

// ErrNotFound means that what was asked for is not in the database.
var ErrNotFound = errors.New("not found")

// Open opens a SQLite file or a PostgreSQL database, and creates or upgrades its tables.
func Open(ctx context.Context, address string) (*Store, error) {
	s, err := connect(ctx, address, address)
	if cannotWrite(err) {
		return openReadOnly(ctx, address)
	}
	return s, err
}

func connect(ctx context.Context, address, name string) (*Store, error) {
	s := &Store{name: name, postgres: IsPostgres(address)}
	var err error
	if s.postgres {
		err = s.openPostgres(address)
	} else {
		err = s.openSQLite(address)
	}
	if err != nil {
		return nil, err
	}
	s.View = View{store: s, sql: s.readers}
	s.driver = s.riverDriver(s.writer)
	if err := s.prepare(ctx); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

// prepare brings the tables and the queue up to date.
func (s *Store) prepare(ctx context.Context) error {
	err := s.migrate(ctx)
	if err != nil {
		return err
	}
	s.jobs, err = river.NewClient(s.driver, &river.Config{Logger: discardLogger})
	if err != nil {
		return err
	}
	s.jobReader, err = river.NewClient(s.riverDriver(s.readers), &river.Config{Logger: discardLogger})
	if err != nil {
		return err
	}
	return s.adoptFirstRelease(ctx)
}

func (s *Store) riverDriver(db *sql.DB) riverdriver.Driver[*sql.Tx] {
	if s.postgres {
		return riverdatabasesql.New(db)
	}
	return riversqlite.New(db)
}

// Shared reports whether other machines can work on the database.
func (s *Store) Shared() bool { return s.postgres }

// Close closes the database.
func (s *Store) Close() error {
	return errors.Join(s.readers.Close(), s.writer.Close(), os.RemoveAll(s.copyDir))
}
