package store

import (
	"context"
	"time"
)

// Session returns what is kept under a token, unless it has expired.
func (v View) Session(ctx context.Context, token string) ([]byte, error) {
	const query = "SELECT content FROM sessions WHERE token = $1 AND expires > $2"
	return one(ctx, v, oneColumn[[]byte], query, token, time.Now().UnixMilli())
}

// PutSession stores a session, and forgets those that have expired.
func (tx Tx) PutSession(ctx context.Context, token string, content []byte, expires time.Time) error {
	if err := tx.exec(ctx, "DELETE FROM sessions WHERE expires <= $1", time.Now().UnixMilli()); err != nil {
		return err
	}
	const upsert = `INSERT INTO sessions (token, content, expires) VALUES ($1, $2, $3)
		ON CONFLICT (token) DO UPDATE SET content = $2, expires = $3`
	return tx.exec(ctx, upsert, token, content, expires.UnixMilli())
}

// DeleteSession ends a session.
func (tx Tx) DeleteSession(ctx context.Context, token string) error {
	return tx.exec(ctx, "DELETE FROM sessions WHERE token = $1", token)
}

// A Switch is a setting of the site. It is off until it is set.
type Switch string

// RegistrationClosed leaves it to organisers to add people.
const RegistrationClosed Switch = "registration closed"

// IsOn reads a switch.
func (v View) IsOn(ctx context.Context, s Switch) (bool, error) {
	return one(ctx, v, oneColumn[bool], "SELECT EXISTS (SELECT 1 FROM switches WHERE name = $1)", string(s))
}

// Set turns a switch on or off.
func (tx Tx) Set(ctx context.Context, s Switch, on bool) error {
	if on {
		return tx.exec(ctx, "INSERT INTO switches (name) VALUES ($1) ON CONFLICT DO NOTHING", string(s))
	}
	return tx.exec(ctx, "DELETE FROM switches WHERE name = $1", string(s))
}
