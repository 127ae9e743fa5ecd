package store

import (
	"context"
	"fmt"
	"iter"
	"slices"
	"strings"
)

// exec runs a statement.
func (tx Tx) exec(ctx context.Context, query string, args ...any) error {
	_, err := tx.execCount(ctx, query, args...)
	return err
}

// execCount runs a statement, and returns how many rows it changed.
func (tx Tx) execCount(ctx context.Context, query string, args ...any) (int64, error) {
	result, err := tx.sql.ExecContext(ctx, query, storable(args)...)
	if err != nil {
		return 0, tx.store.fail(ctx, err)
	}
	changed, err := result.RowsAffected()
	return changed, tx.store.fail(ctx, err)
}

// storable replaces what PostgreSQL refuses in text: a zero byte, and bytes that are not UTF-8.
func storable(args []any) []any {
	for i, arg := range args {
		if s, ok := arg.(string); ok {
			valid := strings.ToValidUTF8(s, "\uFFFD")
			args[i] = strings.ReplaceAll(valid, "\x00", "\uFFFD")
		}
	}
	return args
}

// insertRows adds several rows with each statement, which saves round trips to a server.
// into is the table with its list of columns.
func (tx Tx) insertRows(ctx context.Context, into string, rows [][]any) error {
	const rowsPerStatement = 25
	for batch := range slices.Chunk(rows, rowsPerStatement) {
		var args []any
		var tuples []string
		for _, row := range batch {
			var placeholders []string
			for _, value := range row {
				args = append(args, value)
				placeholders = append(placeholders, fmt.Sprint("$", len(args)))
			}
			tuples = append(tuples, "("+strings.Join(placeholders, ",")+")")
		}
		if err := tx.exec(ctx, "INSERT INTO "+into+" VALUES "+strings.Join(tuples, ","), args...); err != nil {
			return err
		}
	}
	return nil
}

// A columnsFunc lists where in a row's value each column of a query goes.
type columnsFunc[T any] = func(row *T) []any

// oneColumn is the [columnsFunc] of a query that has a single column.
func oneColumn[T any](value *T) []any { return []any{value} }

// each yields the rows of a query. An error is the last thing that it yields.
func each[T any](ctx context.Context, v View, columns columnsFunc[T], query string, args ...any) iter.Seq2[T, error] {
	return func(yield func(T, error) bool) {
		var row T
		rows, err := v.sql.QueryContext(ctx, query, storable(args)...)
		if err != nil {
			yield(row, v.store.fail(ctx, err))
			return
		}
		defer rows.Close()
		targets := columns(&row)
		for rows.Next() {
			if err := rows.Scan(targets...); err != nil {
				yield(row, v.store.fail(ctx, err))
				return
			}
			if !yield(row, nil) {
				return
			}
		}
		if err := rows.Err(); err != nil {
			yield(row, v.store.fail(ctx, err))
		}
	}
}

// all returns the rows of a query.
func all[T any](ctx context.Context, v View, columns columnsFunc[T], query string, args ...any) ([]T, error) {
	var rows []T
	for row, err := range each(ctx, v, columns, query, args...) {
		if err != nil {
			return nil, err
		}
		rows = append(rows, row)
	}
	return rows, nil
}

// one returns the first row of a query, or [ErrNotFound].
func one[T any](ctx context.Context, v View, columns columnsFunc[T], query string, args ...any) (T, error) {
	for row, err := range each(ctx, v, columns, query, args...) {
		return row, err
	}
	var zero T
	return zero, ErrNotFound
}

// boolToInt returns a flag as both databases store it.
func boolToInt(set bool) int {
	if set {
		return 1
	}
	return 0
}
