// Package store keeps users, contests, entries and games, in SQLite or PostgreSQL,
// and hands the games out to workers. It holds all the SQL, one set for both, and
// knows no game's rules.
package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/riverqueue/river"
	"github.com/riverqueue/river/riverdriver"
	"github.com/riverqueue/river/riverdriver/riverdatabasesql"
	"github.com/riverqueue/river/riverdriver/riversqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

// A Store is an open database. It is safe for concurrent use.
type Store struct {
	View
	name     string // with no password
	postgres bool
	scratch  string // the folder of the copy that is open in place of a read-only file
	// SQLite has one writer at a time, so its writer is a single connection, and its
	// readers do not queue behind that.
	writer, readers *sql.DB
	driver          riverdriver.Driver[*sql.Tx]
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

// IsPostgres tells a PostgreSQL database, given by a URL or by keywords, from a SQLite file.
func IsPostgres(address string) bool {
	if strings.HasPrefix(address, "postgres://") || strings.HasPrefix(address, "postgresql://") {
		return true
	}
	keyword, _, hasKeywords := strings.Cut(address, "=")
	hasKeywords = hasKeywords && slices.Contains(strings.Fields("host hostaddr port dbname user password sslmode service"), strings.TrimSpace(keyword))
	_, missing := os.Stat(address) // an earlier release may have made a file of that name, with a contest in it
	return hasKeywords && missing != nil
}

// Open opens a SQLite file or a PostgreSQL database, and creates or upgrades its tables.
func Open(ctx context.Context, address string) (*Store, error) {
	s, err := connect(ctx, address, address)
	if cannotWrite(err) {
		return openReadOnly(ctx, address)
	}
	return s, err
}

func cannotWrite(err error) bool {
	return sqliteCode(err) == sqlite3.SQLITE_READONLY || sqliteCode(err) == sqlite3.SQLITE_CANTOPEN
}

func connect(ctx context.Context, address, name string) (s *Store, err error) {
	s = &Store{name: name, postgres: IsPostgres(address)}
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
	return s.requeueFirstRelease(ctx)
}

func (s *Store) riverDriver(db *sql.DB) riverdriver.Driver[*sql.Tx] {
	if s.postgres {
		return riverdatabasesql.New(db)
	}
	return riversqlite.New(db)
}

// explainAddress never quotes the address, which can hold a password.
func explainAddress(err error) error {
	cause := errors.Unwrap(err)
	switch {
	case strings.Contains(err.Error(), "sslmode is invalid"):
		return errors.New("the database's sslmode is not valid; write disable, allow, prefer, require, verify-ca or verify-full")
	case errors.Is(cause, fs.ErrNotExist), errors.Is(cause, fs.ErrPermission):
		return fmt.Errorf("the database's address names a file that cannot be read: %w", cause)
	}
	return errors.New("the database's address is not valid; write postgres://USER:PASSWORD@HOST:PORT/NAME, with %40 for an @ in the password")
}

func (s *Store) openPostgres(address string) error {
	config, err := pgx.ParseConfig(address)
	if err != nil {
		return explainAddress(err)
	}
	if config.ConnectTimeout == 0 {
		config.ConnectTimeout = 10 * time.Second
	}
	// Otherwise a machine that dies in a transaction would hold its locks for hours.
	config.RuntimeParams["idle_in_transaction_session_timeout"] = "20s"
	s.name = fmt.Sprintf("%s on %s:%d", config.Database, config.Host, config.Port)
	s.writer = stdlib.OpenDB(*config)
	s.writer.SetMaxOpenConns(6)
	s.writer.SetMaxIdleConns(6)
	s.readers = s.writer
	return nil
}

func (s *Store) openSQLite(path string) error {
	if strings.Contains(path, "://") {
		return errors.New("a database is the path of a SQLite file, or a URL that begins with postgres://")
	}
	// It holds secret fields and contact details. SQLite gives its other files the same mode.
	path, err := filepath.Abs(path)
	if _, missing := os.Stat(path); err == nil && missing != nil {
		var file *os.File
		if file, err = os.OpenFile(path, os.O_CREATE|os.O_RDWR, 0o600); err == nil {
			err = file.Close()
		}
	}
	if err != nil {
		return fmt.Errorf("cannot create the database: %w; name another place with --db", err)
	}
	const shrink = "&_pragma=journal_size_limit(67108864)" // or the log would keep the size of the largest schedule
	address := (&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")}).String() + "?_pragma=busy_timeout(60000)"
	s.writer, _ = sql.Open("sqlite", address+"&_pragma=foreign_keys(1)&_pragma=synchronous(FULL)&_txlock=immediate"+shrink) // it fails only for an unknown driver
	s.readers, _ = sql.Open("sqlite", address+"&_pragma=query_only(1)")
	s.writer.SetMaxOpenConns(1)
	s.readers.SetMaxOpenConns(8) // each has a cache and descriptors of its own
	s.readers.SetMaxIdleConns(8)
	return nil
}

// Shared reports whether other machines can work on the database.
func (s *Store) Shared() bool { return s.postgres }

// Close closes the database.
func (s *Store) Close() error {
	return errors.Join(s.readers.Close(), s.writer.Close(), os.RemoveAll(s.scratch))
}
