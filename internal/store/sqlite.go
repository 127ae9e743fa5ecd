package store

import (
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

const (
	sqliteWriterOptions = "?_pragma=busy_timeout(60000)&_pragma=foreign_keys(1)&_pragma=synchronous(FULL)" +
		"&_txlock=immediate" +
		"&_pragma=journal_size_limit(67108864)" // or the log would keep the size of the largest schedule
	sqliteReaderOptions = "?_pragma=busy_timeout(60000)&_pragma=query_only(1)"

	// maxSQLiteReaders is a limit because each has a cache and file descriptors of its own.
	maxSQLiteReaders = 8
)

func (s *Store) openSQLite(path string) error {
	if strings.Contains(path, "://") {
		return errors.New("a database is the path of a SQLite file, or a URL that begins with postgres://")
	}
	path, err := filepath.Abs(path)
	if err == nil {
		err = createPrivateFile(path)
	}
	if err != nil {
		return fmt.Errorf("cannot create the database: %w; name another place with --db", err)
	}
	// A Windows path lacks the first slash.
	address := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")}
	writer, err := sqlite.NewConnector(address.String() + sqliteWriterOptions)
	if err != nil {
		return err
	}
	reader, err := sqlite.NewConnector(address.String() + sqliteReaderOptions)
	if err != nil {
		return err
	}
	s.writer = sql.OpenDB(cachingConnector{writer})
	s.readers = sql.OpenDB(cachingConnector{reader})
	s.writer.SetMaxOpenConns(1)
	s.readers.SetMaxOpenConns(maxSQLiteReaders)
	s.readers.SetMaxIdleConns(maxSQLiteReaders)
	return nil
}

// createPrivateFile creates the database's file, if it is missing, for its owner alone: it holds
// secret inputs and contact details. SQLite gives its other files the same mode.
func createPrivateFile(path string) error {
	if _, err := os.Stat(path); err == nil {
		return nil
	}
	file, err := os.OpenFile(path, os.O_CREATE|os.O_RDWR, 0o600)
	if err != nil {
		return err
	}
	return file.Close()
}

func cannotWrite(err error) bool {
	code := sqliteCode(err)
	return code == sqlite3.SQLITE_READONLY || code == sqlite3.SQLITE_CANTOPEN
}
