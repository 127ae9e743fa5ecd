package contest

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"turnir/internal/contest/people"
	"turnir/internal/entry"
	"turnir/internal/standings"
	"turnir/internal/store"
	"turnir/internal/units"
)

// What one entrant may upload to one contest, in all.
const (
	maxVersions = 1000
	maxUploaded = 512 << 20
)

// ErrUnconfirmed keeps whoever registers under a name from the entry that was handed in under it.
var ErrUnconfirmed = errors.New("an organiser has entered a program under your userName; ask them to confirm that you are its author")

// EntrantOf returns the entrant that a user is, who may have no version yet.
func (c *Contest) EntrantOf(ctx context.Context, v store.View, u store.User) (store.Entrant, error) {
	roll, err := v.Entrants(ctx, c.ID)
	if err != nil {
		return store.Entrant{}, err
	}
	roles := make([]store.Role, len(roll))
	for i, e := range roll {
		roles[i] = e.Role
	}
	owners := people.Directory{u}.Owners(c.Contest, roles)
	// Only a label that could be theirs by its name is worth a search for namesakes.
	if slices.ContainsFunc(roles, func(r store.Role) bool { return r.Owner == "" && owners[r.Label].Name != "" }) {
		users, err := v.Users(ctx)
		if err != nil {
			return store.Entrant{}, err
		}
		owners = people.Directory(users).Owners(c.Contest, roles)
	}
	own := slices.DeleteFunc(slices.Clone(roll), func(e store.Entrant) bool { return owners[e.Label].ID != u.ID || owners[e.Label].Name == "" })
	if u.Unconfirmed && slices.ContainsFunc(own, func(e store.Entrant) bool { return e.Named }) {
		return store.Entrant{}, ErrUnconfirmed
	}
	if len(own) > 0 {
		return own[max(slices.IndexFunc(own, func(e store.Entrant) bool { return e.Label == u.Name }), 0)], nil
	}
	// Their name may be the label of somebody who had it before.
	label := u.Name
	for n := 2; slices.ContainsFunc(roles, func(r store.Role) bool { return strings.EqualFold(r.Label, label) }); n++ {
		label = fmt.Sprintf("%s-%d", u.Name, n)
	}
	return store.Entrant{Role: store.Role{Contest: c.ID, Label: label}}, nil
}

// A Delivery is an upload as it has come.
type Delivery struct {
	entry.Submission
	From store.User
	// Received is what the deadline is held against, however long the rest takes.
	Received time.Time
	// Late, if it is set, is an organiser's reason for taking it after the deadline.
	Late string
}

// Submit stores a user's upload, which counts once an [Inspector] has built it.
func (c *Contest) Submit(ctx context.Context, s *store.Store, d Delivery) (store.Upload, error) {
	examined := examineFiles("", d.Submission, nil, c.Rules.Game)
	upload := store.Upload{Contest: c.ID, Entry: examined.Entry}
	if err := c.Rules.canPlay(upload.Entry); err != nil {
		upload.Problem = err.Error()
	}
	if upload.Problem != "" {
		return upload, fmt.Errorf("the entry is not accepted: %s", upload.Problem)
	}
	upload.Uploaded, upload.Received, upload.Next = true, d.Received.UnixMilli(), store.Build
	source := d.Files.Pack()
	err := c.update(ctx, s, func(tx store.Tx) error {
		entrant, err := c.EntrantOf(ctx, tx.View, d.From)
		if err != nil {
			return err
		}
		if err := c.checkDelivery(ctx, tx, d, entrant, len(source)); err != nil {
			return err
		}
		upload.Label, entrant.Owner = entrant.Label, d.From.ID
		if upload.Version, err = tx.AddEntry(ctx, c.ID, upload.Entry, source, examined.firstReport()); err != nil {
			return err
		}
		return tx.PutRole(ctx, entrant.Role)
	})
	return upload, err
}

// checkDelivery refuses an upload that may not come in, and records one that comes in late.
func (c *Contest) checkDelivery(ctx context.Context, tx store.Tx, d Delivery, entrant store.Entrant, size int) error {
	closed := c.Closed(d.Received)
	switch {
	case closed != nil && d.Late == "":
		return closed
	case c.Published:
		return c.Closed(time.Time{})
	case entrant.Disqualified != "":
		return Disqualification(entrant.Role)
	case entrant.Versions >= maxVersions || entrant.Bytes+int64(size) > maxUploaded:
		return fmt.Errorf("an entrant may upload %d versions, of %s in all; send this one to an organiser", maxVersions, units.Size(maxUploaded))
	case entrant.Versions == 0:
		if err := c.checkRoom(ctx, tx.View); err != nil {
			return err
		}
	}
	if closed == nil {
		return nil
	}
	reason, err := checkReason(d.Late)
	if err != nil {
		return err
	}
	return c.note(ctx, tx, Event{Kind: eventLate, Entrant: entrant.Label, Reason: reason, Text: fmt.Sprintf(
		"Version %d of %s is accepted %s after the deadline.", entrant.Versions+1, entrant.Label, units.Duration(d.Received.Sub(c.Deadline)))})
}

// Disqualification returns the error that says why an entrant is disqualified, or nil.
func Disqualification(r store.Role) error {
	if r.Disqualified == "" {
		return nil
	}
	return fmt.Errorf("the entry %s is disqualified, and takes no uploads; the reason: %s", r.Label, r.Disqualified)
}

// checkRoom returns an error unless the contest can take one more entrant.
func (c *Contest) checkRoom(ctx context.Context, v store.View) error {
	roll, err := v.Roles(ctx, c.ID)
	if full := standings.CheckSize(len(roll) + 1); full != nil {
		return fmt.Errorf("%s is full: %w", c.Name, full)
	}
	return err
}

// waiting returns the uploads that are still to be built.
func (c *Contest) waiting(ctx context.Context, v store.View) (own []store.Upload, _ error) {
	uploads, err := v.Uploads(ctx)
	for _, u := range uploads {
		if u.Contest == c.ID && u.Next == store.Build {
			own = append(own, u)
		}
	}
	return own, err
}
