package store

import (
	"context"
	"strings"
	"time"
)

// A Practice is a game on the server that is part of no contest.
type Practice struct {
	ID              int
	Labels          [2]string
	Result, Verdict string
	Finished        int64
}

func (p *Practice) columns() []any {
	return []any{&p.ID, &p.Labels[0], &p.Labels[1], &p.Result, &p.Verdict, &p.Finished}
}

// AddPractice stores a game. record is told its ID, counted from 1.
func (s *Store) AddPractice(ctx context.Context, p Practice, record func(id int) []byte) error {
	const insert = `INSERT INTO practice (id, a, b, a_folded, b_folded, result, verdict, finished, record)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)`
	a, b := p.Labels[0], p.Labels[1]
	return s.Update(ctx, func(tx Tx) error {
		id, err := one(ctx, tx.View, oneColumn[int], "SELECT COALESCE(MAX(id), 0) + 1 FROM practice")
		if err != nil {
			return err
		}
		return tx.exec(ctx, insert, id, a, b, strings.ToLower(a), strings.ToLower(b),
			p.Result, p.Verdict, time.Now().UnixMilli(), compress(record(id)))
	})
}

// Practices returns a page of games, the newest first: those of one user, or with no name all.
func (v View) Practices(ctx context.Context, user string, offset, limit int) ([]Practice, error) {
	var filter string
	args := []any{limit, offset}
	if user != "" {
		filter = "WHERE a_folded = $3 OR b_folded = $3"
		args = append(args, strings.ToLower(user))
	}
	query := "SELECT id, a, b, result, verdict, finished FROM practice " + filter +
		" ORDER BY id DESC LIMIT $1 OFFSET $2"
	return all(ctx, v, (*Practice).columns, query, args...)
}

// PracticeRecord returns the JSON of a game.
func (v View) PracticeRecord(ctx context.Context, id int) ([]byte, error) {
	return v.readRecord(ctx, "SELECT record FROM practice WHERE id = $1", id)
}

// PracticeLabel returns the label under which a user has played a game. It is empty if they did not play in it.
func (v View) PracticeLabel(ctx context.Context, id int, user string) (string, error) {
	const query = `SELECT CASE WHEN a_folded = $2 THEN a WHEN b_folded = $2 THEN b ELSE '' END
		FROM practice WHERE id = $1`
	return one(ctx, v, oneColumn[string], query, id, strings.ToLower(user))
}

// MovePractice gives a user's games to another name, or with an empty one to nobody.
func (tx Tx) MovePractice(ctx context.Context, from, to string) error {
	for _, column := range []string{"a_folded", "b_folded"} {
		query := "UPDATE practice SET " + column + " = $2 WHERE " + column + " = $1"
		if err := tx.exec(ctx, query, strings.ToLower(from), strings.ToLower(to)); err != nil {
			return err
		}
	}
	return nil
}
