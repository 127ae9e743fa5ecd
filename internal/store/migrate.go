package store

import (
	"context"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"time"

	"github.com/pressly/goose/v3"
	"github.com/riverqueue/river/rivermigrate"
)

//go:embed migrations
var migrations embed.FS

var discardLogger = slog.New(slog.DiscardHandler)

// errNewer is the remedy for a database from a newer release, and marks that error.
var errNewer = errors.New("use that release of turnir, or a later one")

// migrate brings our tables and River's up to date. Only our version keeps an older release
// out, so a new River that migrates needs a migration of ours too, even an empty one.
func (s *Store) migrate(ctx context.Context) error {
	if s.postgres {
		unlock, err := s.lockPostgres(ctx)
		if err != nil {
			return s.fail(ctx, err)
		}
		defer unlock()
	}
	// SQLite has no such lock. Where two processes set up one file at once, each step
	// succeeds in one of them, and the other finds it done when it tries again.
	const maxTries = 8
	var err error
	for try := range maxTries {
		err = s.migrateOnce(ctx)
		if err == nil || errors.Is(err, errNewer) {
			return err
		}
		if cannotWrite(err) {
			break
		}
		time.Sleep(time.Duration(try) * 20 * time.Millisecond)
	}
	return s.fail(ctx, err)
}

// lockPostgres takes our advisory lock on a connection of its own, so that it outlasts transactions.
func (s *Store) lockPostgres(ctx context.Context) (unlock func(), _ error) {
	conn, err := s.writer.Conn(ctx)
	if err != nil {
		return nil, err
	}
	if _, err := conn.ExecContext(ctx, "SELECT pg_advisory_lock($1)", lockKey); err != nil {
		_ = conn.Close()
		return nil, err
	}
	return func() {
		// This fails only if the connection is lost, which unlocks too.
		_, _ = conn.ExecContext(context.WithoutCancel(ctx), "SELECT pg_advisory_unlock($1)", lockKey)
		_ = conn.Close()
	}, nil
}

func (s *Store) migrateOnce(ctx context.Context) error {
	dialect := goose.DialectPostgres
	if !s.postgres {
		dialect = goose.DialectSQLite3
		if _, err := s.writer.ExecContext(ctx, "PRAGMA journal_mode = WAL"); err != nil {
			return err
		}
	}
	files, _ := fs.Sub(migrations, "migrations") // it fails only for an invalid name
	ourMigrator, err := goose.NewProvider(dialect, s.writer, files,
		goose.WithTableName("turnir_version"), goose.WithDisableGlobalRegistry(true))
	if err != nil {
		return err
	}
	found, known, err := ourMigrator.GetVersions(ctx)
	if err != nil {
		return err
	}
	if found > known {
		return fmt.Errorf("the database %s is from a newer release: it has version %d, and this one knows up to %d; %w",
			s.name, found, known, errNewer)
	}
	s.version = known
	riverMigrator, err := rivermigrate.New(s.driver, &rivermigrate.Config{Logger: discardLogger})
	if err != nil {
		return err
	}
	if _, err := riverMigrator.Migrate(ctx, rivermigrate.DirectionUp, nil); err != nil {
		return err
	}
	if found == known {
		return nil
	}
	_, err = ourMigrator.Up(ctx)
	return err
}

// errUpgraded means that this process may no longer write, since it does not know the tables.
var errUpgraded = errors.New("a newer release has upgraded it")

// checkVersion fails if the database has been upgraded since it was opened.
func (v View) checkVersion(ctx context.Context) error {
	found, err := one(ctx, v, oneColumn[int64], "SELECT MAX(version_id) FROM turnir_version")
	if err != nil {
		return err
	}
	if found > v.store.version {
		return v.store.fail(ctx, errUpgraded)
	}
	return nil
}
