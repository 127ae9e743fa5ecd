package store

import (
	"context"
	"strings"
)

// A User is a person who may enter contests. Only the names and the category are
// ever published.
type User struct {
	Name     string `json:"user_name"`
	FullName string `json:"full_name"`
	Email    string `json:"email"`
	Phone    string `json:"phone"`
	Category string `json:"category"`
	Key      string `json:"-"` // personal, for the service's address; empty until one is set
}

const selectUsers = "SELECT name, full_name, email, phone, category, own_key FROM users "

func (u *User) columns() []any {
	return []any{&u.Name, &u.FullName, &u.Email, &u.Phone, &u.Category, &u.Key}
}

// Users returns everybody, by name.
func (v View) Users(ctx context.Context) ([]User, error) {
	return all(ctx, v, (*User).columns, selectUsers+"ORDER BY folded")
}

// User finds a user by name, in any case.
func (v View) User(ctx context.Context, name string) (User, error) {
	return one(ctx, v, (*User).columns, selectUsers+"WHERE folded = $1", strings.ToLower(name))
}

// PutUser adds a user, or replaces the details of the one with that name.
func (tx Tx) PutUser(ctx context.Context, u User) error {
	return tx.do(ctx, `INSERT INTO users (folded, name, full_name, email, phone, category) VALUES ($1, $2, $3, $4, $5, $6)
		ON CONFLICT (folded) DO UPDATE SET full_name = $3, email = $4, phone = $5, category = $6`,
		strings.ToLower(u.Name), u.Name, u.FullName, u.Email, u.Phone, u.Category)
}

// SetKey gives a user a personal key.
func (tx Tx) SetKey(ctx context.Context, name, key string) error {
	return tx.do(ctx, "UPDATE users SET own_key = $2 WHERE folded = $1", strings.ToLower(name), key)
}

// RemoveUser forgets a person. Their entries stay, with no category.
func (tx Tx) RemoveUser(ctx context.Context, name string) error {
	return tx.do(ctx, "DELETE FROM users WHERE folded = $1", strings.ToLower(name))
}
