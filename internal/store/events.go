package store

import "context"

// Events returns the JSON of every event on a contest's public record, in order.
func (v View) Events(ctx context.Context, contest string) ([]string, error) {
	return all(ctx, v, oneColumn[string], "SELECT content FROM events WHERE contest = $1 ORDER BY number", contest)
}

// AddEvent adds to a contest's public record.
func (tx Tx) AddEvent(ctx context.Context, contest, content string) error {
	const nextNumber = "SELECT COALESCE(MAX(number), 0) + 1 FROM events WHERE contest = $1"
	number, err := one(ctx, tx.View, oneColumn[int], nextNumber, contest)
	if err != nil {
		return err
	}
	return tx.exec(ctx, "INSERT INTO events (contest, number, content) VALUES ($1, $2, $3)", contest, number, content)
}
