package contest

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"turnir/internal/contest/people"
	"turnir/internal/game"
	"turnir/internal/refusal"
	"turnir/internal/store"
	"turnir/internal/text"
)

func (c *Contest) role(ctx context.Context, v store.View, label string) (store.Role, error) {
	r, err := v.Role(ctx, c.ID, label)
	if errors.Is(err, store.ErrNotFound) {
		return r, refusal.Errorf("%s has no entrant %s; give the label that its table shows", c.Name, text.Quote(label))
	}
	return r, err
}

// ErrUnconfirmed keeps whoever registers under a name from the entry that was handed in under it.
var ErrUnconfirmed = refusal.New(
	"an organiser has entered a program under your userName; ask them to confirm that you are its author")

// EntrantOf returns the entrant that a user is, who may have no version yet.
func (c *Contest) EntrantOf(ctx context.Context, v store.View, u store.User) (store.Entrant, error) {
	entrants, err := v.Entrants(ctx, c.ID)
	if err != nil {
		return store.Entrant{}, err
	}
	own, err := c.ownedBy(ctx, v, u, entrants)
	if err != nil {
		return store.Entrant{}, err
	}
	if u.Unconfirmed && slices.ContainsFunc(own, func(e store.Entrant) bool { return e.Named }) {
		return store.Entrant{}, ErrUnconfirmed
	}
	for _, e := range own {
		if e.Label == u.Name {
			return e, nil
		}
	}
	if len(own) > 0 {
		return own[0], nil
	}
	return store.Entrant{Role: store.Role{Contest: c.ID, Label: freeLabel(u.Name, entrants)}}, nil
}

// ownedBy returns those of the entrants that are a user's.
func (c *Contest) ownedBy(
	ctx context.Context, v store.View, u store.User, all []store.Entrant,
) ([]store.Entrant, error) {
	roles := make([]store.Role, len(all))
	for i, e := range all {
		roles[i] = e.Role
	}
	owners := people.Directory{u}.Owners(c.Contest, roles)
	// Only a label that could be theirs by its name is worth a search for namesakes.
	isTheirsByName := func(r store.Role) bool { return r.Owner == "" && owners[r.Label].Name != "" }
	if slices.ContainsFunc(roles, isTheirsByName) {
		users, err := v.Users(ctx)
		if err != nil {
			return nil, err
		}
		owners = people.Directory(users).Owners(c.Contest, roles)
	}
	var own []store.Entrant
	for _, e := range all {
		if owner := owners[e.Label]; owner.Name != "" && owner.ID == u.ID {
			own = append(own, e)
		}
	}
	return own, nil
}

// freeLabel numbers a name if it is the label of somebody who had it before.
func freeLabel(name string, entrants []store.Entrant) string {
	label := name
	isTaken := func(e store.Entrant) bool { return strings.EqualFold(e.Label, label) }
	for n := 2; slices.ContainsFunc(entrants, isTaken); n++ {
		label = fmt.Sprintf("%s-%d", name, n)
	}
	return label
}

// Assign says whose an entry is, where its label does not, or its owner has been removed. In a
// published contest that gives them its sources and logs, and leaves the table as it is.
func (c *Contest) Assign(ctx context.Context, s *store.Store, label string, u store.User) error {
	return c.Update(ctx, s, func(tx store.Tx) error {
		if err := people.BindOwners(ctx, tx); err != nil {
			return err
		}
		r, err := c.role(ctx, tx.View, label)
		if err != nil {
			return err
		}
		r.Owner = u.ID
		return tx.PutRole(ctx, r)
	})
}

// Unowned returns the labels of the entrants that match no user, or more than one. Without users there are none.
func (c *Contest) Unowned(ctx context.Context, v store.View) ([]string, error) {
	users, err := v.Users(ctx)
	if err != nil || len(users) == 0 {
		return nil, err
	}
	lineUp, err := c.LineUp(ctx, v)
	if err != nil {
		return nil, err
	}
	owners := people.Directory(users).Owners(c.Contest, lineUp.Roles)
	builtIns := game.BuiltInNames(c.Game)
	var labels []string
	for _, r := range lineUp.Roles {
		_, plays := lineUp.playing[r.Label]
		_, isMatched := owners[r.Label]
		isNobodys := r.Reference || game.IsBuiltIn(r.Label) || slices.Contains(builtIns, r.Label)
		if plays && !isNobodys && !isMatched && r.Owner == "" {
			labels = append(labels, r.Label)
		}
	}
	slices.Sort(labels)
	return labels, nil
}

// UnbuiltUploads returns those that are still to be built.
func (c *Contest) UnbuiltUploads(ctx context.Context, v store.View) ([]store.Upload, error) {
	uploads, err := v.Uploads(ctx)
	isIrrelevant := func(u store.Upload) bool { return u.Contest != c.ID || u.Next != store.Build }
	return slices.DeleteFunc(uploads, isIrrelevant), err
}
