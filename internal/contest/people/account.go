package people

import (
	"cmp"
	"context"
	"crypto/rand"
	"fmt"
	"slices"
	"strings"

	"turnir/internal/game"
	"turnir/internal/store"
)

// A numbering remembers how many namesakes it has passed, so as not to try each again.
type numbering map[string]int

// freeName makes a userName from a full name, such as ana.novak or ana.novak2.
func (passed numbering) freeName(fullName string, taken func(string) bool) string {
	runes := []rune(cmp.Or(strings.Join(plainWords(fullName), "."), "user"))
	base := string(runes[:min(len(runes), maxName-5)])
	name := base
	for taken(name) || game.IsBuiltIn(name) {
		passed[base]++
		name = fmt.Sprint(base, passed[base]+1)
	}
	return name
}

// Add adds one new user, and makes a userName if there is none.
func Add(ctx context.Context, tx store.Tx, u store.User) (store.User, error) {
	u, err := Tidy(u)
	if err != nil {
		return u, err
	}
	taken := func(name string) bool { // a failure of the database comes up again below
		if _, lookup := tx.User(ctx, name); lookup == nil || !u.Unconfirmed {
			return lookup == nil
		}
		// A stranger must not come into the entries and games of whoever had the name before.
		played, _ := tx.HasPlayed(ctx, name)
		return played
	}
	if u.Name == "" {
		u.Name = numbering{}.freeName(u.FullName, taken)
	} else if taken(u.Name) {
		return u, errTaken(u.Name)
	}
	if err := BindOwners(ctx, tx); err != nil {
		return u, err
	}
	u.ID = rand.Text()
	return u, tx.PutUser(ctx, u)
}

func errTaken(name string) error { return fmt.Errorf("the userName %s is taken; choose another", name) }

// Change edits a user as they are at this moment. With a new userName they keep their entries
// and games. It returns the contests in which the old one stays, as games were played under it.
func Change(ctx context.Context, tx store.Tx, name string, edit func(*store.User)) (u store.User, stays []string, _ error) {
	old, err := tx.User(ctx, name)
	if err != nil {
		return u, nil, err
	}
	u = old
	edit(&u)
	u.Name = cmp.Or(strings.TrimSpace(u.Name), old.Name)
	if u, err = Tidy(u); err != nil {
		return u, nil, err
	}
	if other, err := tx.User(ctx, u.Name); err == nil && other.ID != u.ID {
		return u, nil, errTaken(u.Name)
	}
	if err := BindOwners(ctx, tx); err != nil {
		return u, nil, err
	}
	if u.Name != old.Name {
		if stays, err = rename(ctx, tx, old, u.Name); err != nil {
			return u, nil, err
		}
	}
	return u, stays, tx.PutUser(ctx, u)
}

// OldLabelStays says so of the contests that [Change] has returned.
func OldLabelStays(contests []string) string {
	return fmt.Sprintf("in %s the entry is still theirs, and keeps the label that it was entered or has played under", strings.Join(contests, ", "))
}

func rename(ctx context.Context, tx store.Tx, u store.User, name string) (stays []string, _ error) {
	contests, err := tx.Contests(ctx)
	if err != nil {
		return nil, err
	}
	for _, c := range contests {
		roles, err := tx.Roles(ctx, c.ID)
		if err != nil {
			return nil, err
		}
		i := slices.IndexFunc(roles, func(r store.Role) bool { return r.Label == u.Name && r.Owner == u.ID })
		if i < 0 {
			continue
		}
		var moved bool
		if !c.Published && !roles[i].Named { // the contest's file would bring a named one back
			if moved, err = tx.Relabel(ctx, c.ID, u.Name, name); err != nil {
				return nil, err
			}
		}
		if !moved {
			stays = append(stays, c.Name)
		}
	}
	return stays, tx.MovePractice(ctx, u.Name, name)
}

// Remove forgets a person. Their entries and games stay, and are nobody's.
func Remove(ctx context.Context, tx store.Tx, name string) error {
	u, err := tx.User(ctx, name)
	if err != nil {
		return err
	}
	if err := BindOwners(ctx, tx); err != nil {
		return err
	}
	if err := tx.MovePractice(ctx, u.Name, ""); err != nil {
		return err
	}
	return tx.RemoveUser(ctx, u.ID)
}

// WithEmail returns the users who have an e-mail address. Siblings may share a parent's.
func WithEmail(ctx context.Context, v store.View, email string) ([]store.User, error) {
	users, err := v.Users(ctx)
	return slices.DeleteFunc(users, func(u store.User) bool { return email == "" || !strings.EqualFold(u.Email, email) }), err
}
