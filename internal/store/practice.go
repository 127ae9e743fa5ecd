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

// AddPractice stores a game. record is told its id, counted from 1.
func (s *Store) AddPractice(ctx context.Context, p Practice, record func(id int) []byte) error {
	return s.Update(ctx, func(tx Tx) error {
		id, err := one(ctx, tx.View, oneColumn[int], "SELECT COALESCE(MAX(id), 0) + 1 FROM practice")
		if err != nil {
			return err
		}
		return tx.exec(ctx, `INSERT INTO practice (id, a, b, a_folded, b_folded, result, verdict, finished, record)
			VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)`, id, p.Labels[0], p.Labels[1],
			strings.ToLower(p.Labels[0]), strings.ToLower(p.Labels[1]), p.Result, p.Verdict, time.Now().UnixMilli(), pack(record(id)))
	})
}

// Practices returns the latest games, the newest first: those of one user, or with no name all.
func (v View) Practices(ctx context.Context, user string, skip, most int) ([]Practice, error) {
	filter, args := "", []any{most, skip}
	if user != "" {
		filter, args = "WHERE a_folded = $3 OR b_folded = $3", append(args, strings.ToLower(user))
	}
	return all(ctx, v, func(p *Practice) []any {
		return []any{&p.ID, &p.Labels[0], &p.Labels[1], &p.Result, &p.Verdict, &p.Finished}
	},
		"SELECT id, a, b, result, verdict, finished FROM practice "+filter+" ORDER BY id DESC LIMIT $1 OFFSET $2", args...)
}

// PracticeRecord returns the JSON of a game.
func (v View) PracticeRecord(ctx context.Context, id int) ([]byte, error) {
	packed, err := one(ctx, v, oneColumn[[]byte], "SELECT record FROM practice WHERE id = $1", id)
	return v.unpack(ctx, packed, err)
}

// PracticeLabel returns the label under which a user has played a game, or nothing.
func (v View) PracticeLabel(ctx context.Context, id int, user string) (string, error) {
	return one(ctx, v, oneColumn[string], "SELECT CASE WHEN a_folded = $2 THEN a WHEN b_folded = $2 THEN b ELSE '' END FROM practice WHERE id = $1",
		id, strings.ToLower(user))
}

// MovePractice gives a user's games to another name, or with an empty one to nobody.
func (tx Tx) MovePractice(ctx context.Context, from, to string) error {
	for _, column := range []string{"a_folded", "b_folded"} {
		if err := tx.exec(ctx, "UPDATE practice SET "+column+" = $2 WHERE "+column+" = $1", strings.ToLower(from), strings.ToLower(to)); err != nil {
			return err
		}
	}
	return nil
}
