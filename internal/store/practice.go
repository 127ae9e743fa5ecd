package store

import (
	"context"
	"iter"
	"strings"
	"time"
)

// AddPractice stores a game that is part of no contest. It is told its id, counted
// from 1, and returns its record.
func (s *Store) AddPractice(ctx context.Context, a, b string, record func(id int) []byte) error {
	return s.Update(ctx, func(tx Tx) error {
		id, err := one(ctx, tx.View, itself[int], "SELECT COALESCE(MAX(id), 0) + 1 FROM practice")
		if err != nil {
			return err
		}
		return tx.do(ctx, "INSERT INTO practice (id, a, b, finished, record) VALUES ($1, $2, $3, $4, $5)",
			id, strings.ToLower(a), strings.ToLower(b), time.Now().UnixMilli(), pack(record(id)))
	})
}

// Practice yields the records of the latest games, the newest first: those of one user,
// or that with one id, or with neither all.
func (v View) Practice(ctx context.Context, user string, id, most int) iter.Seq2[[]byte, error] {
	return func(yield func([]byte, error) bool) {
		for packed, err := range each(ctx, v, itself[[]byte], `SELECT record FROM practice
			WHERE ($1 = '' OR a = $1 OR b = $1) AND ($2 = 0 OR id = $2) ORDER BY id DESC LIMIT $3`, strings.ToLower(user), id, most) {
			if !yield(v.unpack(ctx, packed, err)) {
				return
			}
		}
	}
}
