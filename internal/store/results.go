package store

import (
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"io"
	"sync"
	"time"
)

// SaveResult stores an attempt's result and record, unless it has a result or is no longer wanted.
func (s *Store) SaveResult(ctx context.Context, contest string, k Key, o Outcome, record []byte) error {
	const (
		setResult = `UPDATE games SET pending = 0, verdict = $4, detail = $5, result = $6, moves = $7,
			a_name = $8, b_name = $9, a_micros = $10, b_micros = $11 ` + whereAttempt + " AND pending = 1"
		insertRecord = "INSERT INTO records (contest, id, take, finished, record) VALUES ($1, $2, $3, $4, $5)"
	)
	compressed := compress(record)
	// Results need not wait for each other, so this does not take the lock that Update does.
	return s.transact(ctx, s.writer, nil, func(tx Tx) error {
		changed, err := tx.execCount(ctx, setResult, contest, k.ID, k.Attempt,
			o.Verdict, o.Detail, o.Result, o.Moves, o.Names[0], o.Names[1], o.Micros[0], o.Micros[1])
		if err != nil || changed == 0 {
			return err
		}
		return tx.exec(ctx, insertRecord, contest, k.ID, k.Attempt, time.Now().UnixMilli(), compressed)
	})
}

// maxFailures is how often we try to play an attempt before it is left unplayed.
const maxFailures = 3

// Fail notes that we could not play an attempt, and reports whether to try again.
func (s *Store) Fail(ctx context.Context, contest string, k Key, why string) (tryAgain bool, _ error) {
	return s.noteFailure(ctx, contest, k, why, maxFailures)
}

// GiveUp is like [Store.Fail] for a failure that would only come again.
func (s *Store) GiveUp(ctx context.Context, contest string, k Key, why string) error {
	_, err := s.noteFailure(ctx, contest, k, why, 1)
	return err
}

func (s *Store) noteFailure(
	ctx context.Context, contest string, k Key, why string, most int,
) (tryAgain bool, err error) {
	const query = `UPDATE games SET failures = failures + 1, detail = $4,
		pending = CASE WHEN failures + 1 < $5 THEN 1 ELSE 0 END ` + whereAttempt + " AND pending = 1 RETURNING pending"
	err = s.Update(ctx, func(tx Tx) (err error) {
		tryAgain, err = one(ctx, tx.View, oneColumn[bool], query, contest, k.ID, k.Attempt, why, most)
		return err
	})
	if errors.Is(err, ErrNotFound) {
		return false, nil // it is no longer wanted
	}
	return tryAgain, err
}

// Record returns the JSON of an attempt that has been played.
func (v View) Record(ctx context.Context, contest string, k Key) ([]byte, error) {
	return v.readRecord(ctx, "SELECT record FROM records "+whereAttempt, contest, k.ID, k.Attempt)
}

// readRecord runs a query for one compressed record, and returns its JSON.
func (v View) readRecord(ctx context.Context, query string, args ...any) ([]byte, error) {
	compressed, err := one(ctx, v, oneColumn[[]byte], query, args...)
	if err != nil {
		return nil, err
	}
	r, err := gzip.NewReader(bytes.NewReader(compressed))
	if err != nil {
		return nil, v.store.fail(ctx, err)
	}
	record, err := io.ReadAll(r)
	return record, v.store.fail(ctx, err)
}

// gzipWriters are used again because each holds large tables.
var gzipWriters = sync.Pool{New: func() any {
	w, _ := gzip.NewWriterLevel(nil, gzip.BestSpeed) // it fails only for an unknown level
	return w
}}

func compress(record []byte) []byte {
	var compressed bytes.Buffer
	w := gzipWriters.Get().(*gzip.Writer)
	defer gzipWriters.Put(w)
	w.Reset(&compressed)
	_, _ = w.Write(record) // a write to memory cannot fail
	_ = w.Close()
	return compressed.Bytes()
}
