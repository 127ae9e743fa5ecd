package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"
)

// maxPostgresConnections is how many connections one process holds at most.
const maxPostgresConnections = 6

// postgresKeywords are those with which an address such as "host=db dbname=turnir" may begin.
var postgresKeywords = []string{"host", "hostaddr", "port", "dbname", "user", "password", "sslmode", "service"}

// IsPostgres tells a PostgreSQL database, given by a URL or by keywords, from a SQLite file.
func IsPostgres(address string) bool {
	if strings.HasPrefix(address, "postgres://") || strings.HasPrefix(address, "postgresql://") {
		return true
	}
	keyword, _, found := strings.Cut(address, "=")
	if !found || !slices.Contains(postgresKeywords, strings.TrimSpace(keyword)) {
		return false
	}
	// An earlier release may have made a file of that name, with a contest in it.
	_, err := os.Stat(address)
	return err != nil
}

func (s *Store) openPostgres(address string) error {
	config, err := pgx.ParseConfig(address)
	if err != nil {
		return explainBadAddress(err)
	}
	if config.ConnectTimeout == 0 {
		config.ConnectTimeout = 10 * time.Second
	}
	// Otherwise a machine that dies in a transaction would hold its locks for hours.
	config.RuntimeParams["idle_in_transaction_session_timeout"] = "20s"
	s.name = fmt.Sprintf("%s on %s:%d", config.Database, config.Host, config.Port)
	s.writer = stdlib.OpenDB(*config)
	s.writer.SetMaxOpenConns(maxPostgresConnections)
	s.writer.SetMaxIdleConns(maxPostgresConnections)
	s.readers = s.writer
	return nil
}

// explainBadAddress never quotes the address, which can hold a password.
func explainBadAddress(err error) error {
	if strings.Contains(err.Error(), "sslmode is invalid") { // pgx has no type for it
		return errors.New("the database's sslmode is not valid; " +
			"write disable, allow, prefer, require, verify-ca or verify-full")
	}
	cause := errors.Unwrap(err)
	if errors.Is(cause, fs.ErrNotExist) || errors.Is(cause, fs.ErrPermission) {
		return fmt.Errorf("the database's address names a file that cannot be read: %w", cause)
	}
	return errors.New("the database's address is not valid; " +
		"write postgres://USER:PASSWORD@HOST:PORT/NAME, with %40 for an @ in the password")
}
