package people

import (
	"context"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"turnir/internal/game"
	"turnir/internal/store"
)

// A Directory is all the users.
type Directory []store.User

// Owners returns the owner of each of a contest's entries, by label. An entry that is not yet
// bound to a person is matched by its label, until the contest's people are fixed.
func (d Directory) Owners(c store.Contest, roles []store.Role) map[string]store.User {
	var unbound []string
	for _, r := range roles {
		if r.Owner == "" && !r.Reference && !c.PeopleFixed && !game.IsBuiltIn(r.Label) {
			unbound = append(unbound, r.Label)
		}
	}
	owners := d.named(unbound)
	byID := map[string]store.User{}
	for _, u := range d {
		byID[u.ID] = u
	}
	for _, r := range roles {
		if u, ok := byID[r.Owner]; ok && !r.Reference {
			owners[r.Label] = u
		}
	}
	return owners
}

// named returns, for each label that has one, the user with that userName, or else
// with that full name. It finds nobody rather than guess between namesakes, and trusts
// no full name that is unconfirmed.
func (d Directory) named(labels []string) map[string]store.User {
	owners := map[string]store.User{}
	for _, pass := range []struct {
		normalize  func(string) string
		byFullName bool
	}{
		{strings.ToLower, false},
		{strings.ToLower, true},
		{Normalize, true},
	} {
		if len(owners) == len(labels) {
			break
		}
		users := d.groupByName(pass.normalize, pass.byFullName)
		for _, label := range labels {
			name := pass.normalize(norm.NFC.String(label))
			_, found := owners[label]
			if !found && name != "" && len(users[name]) == 1 {
				owners[label] = users[name][0]
			}
		}
	}
	return owners
}

// groupByName groups the users by their userName, or the confirmed ones by their full name.
func (d Directory) groupByName(normalize func(string) string, byFullName bool) map[string][]store.User {
	groups := map[string][]store.User{}
	for _, u := range d {
		name := u.Name
		if byFullName {
			if u.Unconfirmed {
				continue
			}
			name = u.FullName
		}
		name = normalize(name)
		groups[name] = append(groups[name], u)
	}
	return groups
}

// BindOwners ties each entry to its current owner, and fixes the people of each published
// contest as they are now. It comes before every change to the users, so that a namesake,
// a new name or a new category cannot change past results.
func BindOwners(ctx context.Context, tx store.Tx) error {
	contests, err := tx.Contests(ctx)
	if err != nil {
		return err
	}
	contests = slices.DeleteFunc(contests, func(c store.Contest) bool { return c.PeopleFixed })
	if len(contests) == 0 {
		return nil
	}
	users, err := tx.Users(ctx)
	if err != nil {
		return err
	}
	for _, c := range contests {
		if err := Directory(users).bind(ctx, tx, c); err != nil {
			return err
		}
	}
	return nil
}

func (d Directory) bind(ctx context.Context, tx store.Tx, c store.Contest) error {
	roles, err := tx.Roles(ctx, c.ID)
	if err != nil {
		return err
	}
	owners := d.Owners(c, roles)
	for _, old := range roles {
		r := old
		u, owned := owners[r.Label]
		// Somebody who has only claimed that name may yet turn out to be a stranger.
		if owned && (!u.Unconfirmed || c.Published) {
			r.Owner = u.ID
		}
		if owned && c.Published {
			r.FullName = u.FullName
			r.Category = CategoriesOf(c).Of(u.Category)
		}
		if r == old {
			continue
		}
		if err := tx.PutRole(ctx, r); err != nil {
			return err
		}
	}
	if !c.Published {
		return nil
	}
	c.PeopleFixed = true
	return tx.PutContest(ctx, c)
}
