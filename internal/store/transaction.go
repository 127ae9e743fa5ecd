package store

import (
	"context"
	"database/sql"
	"errors"
	"time"

	"github.com/jackc/pgx/v5/pgconn"
)

// lockKey names our advisory lock in PostgreSQL. It is "turnir" in ASCII.
const lockKey int64 = 0x7475726E6972

// Update runs f in a transaction. No two of these run at once. Results and River do not
// take that lock, so PostgreSQL may undo a transaction to end a deadlock; f then runs again.
func (s *Store) Update(ctx context.Context, f func(Tx) error) error {
	const maxTries = 4
	lockAndRun := func(tx Tx) error {
		if s.postgres {
			if err := tx.exec(ctx, "SELECT pg_advisory_xact_lock($1)", lockKey); err != nil {
				return err
			}
		}
		if err := tx.checkVersion(ctx); err != nil {
			return err
		}
		return f(tx)
	}
	for try := 1; ; try++ {
		err := s.transact(ctx, s.writer, nil, lockAndRun)
		if !isDeadlock(err) || try == maxTries {
			return err
		}
		// Without a pause it can take its first lock again before the other transaction has woken.
		time.Sleep(time.Duration(try) * 50 * time.Millisecond)
	}
}

func isDeadlock(err error) bool {
	const deadlockDetected = "40P01"
	refused, ok := errors.AsType[*pgconn.PgError](err)
	return ok && refused.Code == deadlockDetected
}

// Snapshot runs f on the database as it is at one moment.
func (s *Store) Snapshot(ctx context.Context, f func(View) error) error {
	options := &sql.TxOptions{ReadOnly: true}
	if s.postgres {
		options.Isolation = sql.LevelRepeatableRead
	}
	return s.transact(ctx, s.readers, options, func(tx Tx) error {
		// A snapshot blocks nobody, and an export may be idle for long between queries.
		if s.postgres {
			if err := tx.exec(ctx, "SET LOCAL idle_in_transaction_session_timeout = 0"); err != nil {
				return err
			}
		}
		return f(tx.View)
	})
}

func (s *Store) transact(ctx context.Context, db *sql.DB, options *sql.TxOptions, f func(Tx) error) error {
	tx, err := db.BeginTx(ctx, options)
	if err != nil {
		return s.fail(ctx, err)
	}
	defer tx.Rollback() //nolint:errcheck // after a commit it has nothing to do
	if err := f(Tx{View: View{store: s, sql: tx}, tx: tx}); err != nil {
		return err
	}
	return s.fail(ctx, tx.Commit())
}
