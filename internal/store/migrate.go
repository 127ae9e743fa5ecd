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

var errNewer = errors.New("use that release of turnir, or a later one")

// migrate brings our tables and the queue's up to date. Only our version keeps an older
// release out, so a new River that migrates needs a migration of ours too, even an empty one.
func (s *Store) migrate(ctx context.Context) (err error) {
	if s.postgres {
		conn, err := s.writer.Conn(ctx)
		if err != nil {
			return s.fail(ctx, err)
		}
		defer conn.Close()
		if _, err := conn.ExecContext(ctx, "SELECT pg_advisory_lock($1)", int64(lockKey)); err != nil {
			return s.fail(ctx, err)
		}
		defer conn.ExecContext(context.WithoutCancel(ctx), "SELECT pg_advisory_unlock($1)", int64(lockKey)) //nolint:errcheck // a lost connection unlocks too
	}
	// SQLite has no such lock. Where two processes set up one file at once, each step
	// succeeds in one of them, and the other finds it done when it tries again.
	for attempt := range 8 {
		if err = s.migrateOnce(ctx); err == nil || errors.Is(err, errNewer) {
			return err
		} else if cannotWrite(err) {
			break
		}
		time.Sleep(time.Duration(attempt) * 20 * time.Millisecond)
	}
	return s.fail(ctx, err)
}

func (s *Store) migrateOnce(ctx context.Context) error {
	dialect := goose.DialectPostgres
	if !s.postgres {
		dialect = goose.DialectSQLite3
		if _, err := s.writer.ExecContext(ctx, "PRAGMA journal_mode = WAL"); err != nil {
			return err
		}
	}
	files, _ := fs.Sub(migrations, "migrations")
	ours, err := goose.NewProvider(dialect, s.writer, files, goose.WithTableName("turnir_version"), goose.WithDisableGlobalRegistry(true))
	if err != nil {
		return err
	}
	found, known, err := ours.GetVersions(ctx)
	if err != nil {
		return err
	}
	if found > known {
		return fmt.Errorf("the database %s is from a newer release: it has version %d, and this one knows up to %d; %w", s.name, found, known, errNewer)
	}
	queue, err := rivermigrate.New(s.driver, &rivermigrate.Config{Logger: discardLogger})
	if err == nil {
		_, err = queue.Migrate(ctx, rivermigrate.DirectionUp, nil)
	}
	if err == nil && found < known {
		_, err = ours.Up(ctx)
	}
	return err
}
