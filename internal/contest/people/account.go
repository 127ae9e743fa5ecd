package people

import (
	"cmp"
	"context"
	"crypto/rand"
	"fmt"
	"slices"
	"strings"

	"turnir/internal/game"
	"turnir/internal/refusal"
	"turnir/internal/store"
)

// nameSuffixes counts the taken userNames that were tried for each base name, so that none is tried twice.
type nameSuffixes map[string]int

// freeName makes a userName from a full name, such as ana.novak or ana.novak2.
func (tried nameSuffixes) freeName(fullName string, taken func(string) bool) string {
	const roomForSuffix = 5
	dotted := strings.Join(normalizedWords(fullName), ".")
	runes := []rune(cmp.Or(dotted, "user"))
	base := string(runes[:min(len(runes), maxName-roomForSuffix)])
	name := base
	for taken(name) || game.IsBuiltIn(name) {
		tried[base]++
		name = fmt.Sprint(base, tried[base]+1)
	}
	return name
}

// Add adds one new user, and makes a userName if there is none.
func Add(ctx context.Context, tx store.Tx, u store.User) (store.User, error) {
	u, err := Tidy(u)
	if err != nil {
		return u, err
	}
	// A failure of the database is ignored here, as it comes up again below.
	taken := func(name string) bool {
		if _, err := tx.User(ctx, name); err == nil {
			return true
		}
		if !u.Unconfirmed {
			return false
		}
		// A stranger must not inherit the entries and games of whoever had the name before.
		played, _ := tx.HasPlayed(ctx, name)
		return played
	}
	if u.Name == "" {
		u.Name = nameSuffixes{}.freeName(u.FullName, taken)
	} else if taken(u.Name) {
		return u, errNameTaken(u.Name)
	}
	if err := BindOwners(ctx, tx); err != nil {
		return u, err
	}
	u.ID = rand.Text()
	return u, tx.PutUser(ctx, u)
}

func errNameTaken(name string) error {
	return refusal.Errorf("the userName %s is taken; choose another", name)
}

// Change edits a user's current details. With a new userName they keep their entries and games.
// It also returns the contests in which the old userName stays, because games were played under it.
func Change(
	ctx context.Context, tx store.Tx, name string, edit func(*store.User),
) (u store.User, stays []string, _ error) {
	old, err := tx.User(ctx, name)
	if err != nil {
		return u, nil, err
	}
	u = old
	edit(&u)
	u.Name = cmp.Or(strings.TrimSpace(u.Name), old.Name)
	u, err = Tidy(u)
	if err != nil {
		return u, nil, err
	}
	if other, err := tx.User(ctx, u.Name); err == nil && other.ID != u.ID {
		return u, nil, errNameTaken(u.Name)
	}
	if err := BindOwners(ctx, tx); err != nil {
		return u, nil, err
	}
	if u.Name != old.Name {
		stays, err = rename(ctx, tx, old, u.Name)
		if err != nil {
			return u, nil, err
		}
	}
	return u, stays, tx.PutUser(ctx, u)
}

// OldLabelStays words a notice about the contests that [Change] has returned.
func OldLabelStays(contests []string) string {
	return fmt.Sprintf("in %s the entry is still theirs, and keeps the label that it was entered or has played under",
		strings.Join(contests, ", "))
}

// rename relabels a user's entries where it can, and returns the contests where it cannot.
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
		// An entry that the contest's file names would come back under its old label.
		if !c.Published && !roles[i].Named {
			moved, err = tx.Relabel(ctx, c.ID, u.Name, name)
			if err != nil {
				return nil, err
			}
		}
		if !moved {
			stays = append(stays, c.Name)
		}
	}
	return stays, tx.MovePractice(ctx, u.Name, name)
}

// Remove deletes a user. Their entries and games stay, with no owner.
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
	hasOtherEmail := func(u store.User) bool { return email == "" || !strings.EqualFold(u.Email, email) }
	return slices.DeleteFunc(users, hasOtherEmail), err
}
