package store

import (
	"context"
	"encoding/json"
	"slices"
	"strings"
)

// A User is a person who may enter contests. Only the names and the category are
// ever published.
type User struct {
	ID       string `json:"-"` // never changes, unlike the name
	Name     string `json:"user_name"`
	FullName string `json:"full_name"`
	Email    string `json:"email"`
	Phone    string `json:"phone"`
	Category string `json:"category"`
	Notes    Notes  `json:"columns,omitempty"`
	// Organiser may manage everything on the site.
	Organiser bool `json:"organiser,omitempty"`
	// Unconfirmed is somebody who registered themselves, and so may have given another's name.
	Unconfirmed bool   `json:"unconfirmed,omitempty"`
	Password    string `json:"-"` // its hash; empty until one is set
	Key         string `json:"-"` // the personal key in the service's address; empty until one is set
}

// Notes are a roster's other columns, such as the school and the class, for organisers to see.
// They are kept as a JSON object, or empty, so that users can be compared.
type Notes string

// NewNotes returns the notes with these values, by their headings.
func NewNotes(values map[string]string) Notes {
	if len(values) == 0 {
		return ""
	}
	encoded, _ := json.Marshal(values) // it holds nothing that could fail
	return Notes(encoded)
}

// Values returns the notes by their headings.
func (n Notes) Values() map[string]string {
	values := map[string]string{}
	_ = json.Unmarshal([]byte(n), &values) // it fails only if there are none
	return values
}

// MarshalJSON implements [json.Marshaler].
func (n Notes) MarshalJSON() ([]byte, error) { return json.Marshal(n.Values()) }

const selectUsers = `SELECT id, notes, name, full_name, email, phone, category,
	organiser, unconfirmed, password, own_key FROM users `

func (u *User) columns() []any {
	return []any{
		&u.ID, (*string)(&u.Notes), &u.Name, &u.FullName, &u.Email, &u.Phone, &u.Category,
		&u.Organiser, &u.Unconfirmed, &u.Password, &u.Key,
	}
}

// Users returns everybody, by name.
func (v View) Users(ctx context.Context) ([]User, error) {
	return all(ctx, v, (*User).columns, selectUsers+"ORDER BY folded")
}

// User finds a user by name, in any case.
func (v View) User(ctx context.Context, name string) (User, error) {
	return one(ctx, v, (*User).columns, selectUsers+"WHERE folded = $1", strings.ToLower(name))
}

// PutUser adds a user, or replaces the name and the details of the one with that ID. It
// leaves the password and the key alone.
func (tx Tx) PutUser(ctx context.Context, u User) error {
	const query = `INSERT INTO users
			(id, folded, name, full_name, email, phone, category, organiser, unconfirmed, notes)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)
		ON CONFLICT (id) DO UPDATE SET folded = $2, name = $3, full_name = $4, email = $5, phone = $6, category = $7,
			organiser = $8, unconfirmed = $9, notes = $10`
	return tx.changeUsers(ctx, query, u.ID, strings.ToLower(u.Name), u.Name, u.FullName, u.Email, u.Phone, u.Category,
		boolToInt(u.Organiser), boolToInt(u.Unconfirmed), string(u.Notes))
}

// RemoveUser forgets a person. Their entries and games stay.
func (tx Tx) RemoveUser(ctx context.Context, id string) error {
	if err := tx.forgetAsker(ctx, id); err != nil {
		return err
	}
	return tx.changeUsers(ctx, "DELETE FROM users WHERE id = $1", id)
}

// changeUsers runs a statement, and revises every contest whose table may show the person.
func (tx Tx) changeUsers(ctx context.Context, query string, args ...any) error {
	if err := tx.exec(ctx, query, args...); err != nil {
		return err
	}
	return tx.exec(ctx, "UPDATE contests SET revision = revision + 1 WHERE people_fixed = 0")
}

// SetKey gives a user a personal key.
func (tx Tx) SetKey(ctx context.Context, name, key string) error {
	return tx.exec(ctx, "UPDATE users SET own_key = $2 WHERE folded = $1", strings.ToLower(name), key)
}

// SetPassword stores the hash of a user's password.
func (tx Tx) SetPassword(ctx context.Context, name, hash string) error {
	return tx.exec(ctx, "UPDATE users SET password = $2 WHERE folded = $1", strings.ToLower(name), hash)
}

// HasPlayed reports whether any entry or practice game goes by a name, which is in lower case.
func (v View) HasPlayed(ctx context.Context, name string) (bool, error) {
	// The labels are compared here, because SQLite's LOWER knows only ASCII.
	labels, err := all(ctx, v, oneColumn[string], "SELECT DISTINCT label FROM entries")
	if err != nil {
		return false, err
	}
	if slices.ContainsFunc(labels, func(label string) bool { return strings.EqualFold(label, name) }) {
		return true, nil
	}
	const query = "SELECT EXISTS (SELECT 1 FROM practice WHERE a_folded = $1 OR b_folded = $1)"
	return one(ctx, v, oneColumn[bool], query, name)
}
