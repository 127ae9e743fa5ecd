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

// Owners returns whose a contest's entries are, by label. An entry that is not yet bound
// to a person goes by its name, until the contest's people are fixed.
func (d Directory) Owners(c store.Contest, roles []store.Role) map[string]store.User {
	var unbound []string
	for _, r := range roles {
		if r.Owner == "" && !r.Reference && !c.PeopleFixed && !game.IsBuiltIn(r.Label) {
			unbound = append(unbound, r.Label)
		}
	}
	owners, byID := d.named(unbound), map[string]store.User{}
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
	for _, spelling := range []struct {
		spell func(string) string
		full  bool
	}{{strings.ToLower, false}, {strings.ToLower, true}, {Plain, true}} {
		if len(owners) == len(labels) {
			break
		}
		users := map[string][]store.User{}
		for _, u := range d {
			name := u.Name
			if spelling.full && u.Unconfirmed {
				continue
			} else if spelling.full {
				name = u.FullName
			}
			name = spelling.spell(name)
			users[name] = append(users[name], u)
		}
		for _, label := range labels {
			name := spelling.spell(norm.NFC.String(label))
			if _, found := owners[label]; !found && name != "" && len(users[name]) == 1 {
				owners[label] = users[name][0]
			}
		}
	}
	return owners
}

// BindOwners ties each entry to the person whose it now is, and fixes the people of each
// published contest as they now are. It comes before every change to the users, so that
// no namesake, new name or new category can reach back.
func BindOwners(ctx context.Context, tx store.Tx) error {
	contests, err := tx.Contests(ctx)
	contests = slices.DeleteFunc(contests, func(c store.Contest) bool { return c.PeopleFixed })
	if err != nil || len(contests) == 0 {
		return err
	}
	users, err := tx.Users(ctx)
	for i := 0; i < len(contests) && err == nil; i++ {
		err = Directory(users).bind(ctx, tx, contests[i])
	}
	return err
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
			r.FullName, r.Category = u.FullName, CategoriesOf(c).Of(u.Category)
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
