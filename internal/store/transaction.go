package store

import (
	"context"
	"database/sql"
	"errors"

	"github.com/jackc/pgx/v5/pgconn"
)

// lockKey names our advisory lock in PostgreSQL.
const lockKey = 0x7475726E6972

// Update runs f in a transaction. No two of these run at once. Results and the queue do
// not wait their turn, so PostgreSQL may undo one to end a deadlock; f then runs again.
func (s *Store) Update(ctx context.Context, f func(Tx) error) error {
	const attempts, deadlock = 4, "40P01"
	for attempt := 1; ; attempt++ {
		err := s.transact(ctx, s.writer, nil, func(tx Tx) error {
			if s.postgres {
				if err := tx.exec(ctx, "SELECT pg_advisory_xact_lock($1)", int64(lockKey)); err != nil {
					return err
				}
			}
			return f(tx)
		})
		if refused, ok := errors.AsType[*pgconn.PgError](err); !ok || refused.Code != deadlock || attempt == attempts {
			return err
		}
	}
}

// Snapshot runs f on the database as it is at one moment.
func (s *Store) Snapshot(ctx context.Context, f func(View) error) error {
	options := &sql.TxOptions{ReadOnly: true}
	if s.postgres {
		options.Isolation = sql.LevelRepeatableRead
	}
	return s.transact(ctx, s.readers, options, func(tx Tx) error {
		if s.postgres { // it holds nobody up, and an export takes its time between queries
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
	if err := f(Tx{View{s, tx}, tx}); err != nil {
		return err
	}
	return s.fail(ctx, tx.Commit())
}
