package intake

import (
	"context"
	"fmt"
	"time"

	"turnir/internal/contest"
	"turnir/internal/entry"
	"turnir/internal/refusal"
	"turnir/internal/standings"
	"turnir/internal/store"
	"turnir/internal/units"
)

// What one entrant may upload to one contest, in all.
const (
	maxVersions = 1000
	maxUploaded = 512 << 20
)

// A Delivery is an upload as it has come.
type Delivery struct {
	entry.Submission
	From store.User
	// Received is what the deadline is held against, however long the rest takes.
	Received time.Time
	// Late, if it is set, is an organiser's reason for taking it after the deadline.
	Late string
}

// HeldAgainst returns the moment at which the contest must be open to it. One that
// is taken late has the earliest, so that only publication closes the contest.
func (d Delivery) HeldAgainst() time.Time {
	if d.Late != "" {
		return time.Time{}
	}
	return d.Received
}

// Submit stores a user's upload. It counts once an [inspect.Inspector] has built it.
func Submit(ctx context.Context, s *store.Store, c *contest.Contest, d Delivery) (store.Upload, error) {
	examined := examineFiles(c, "", d.Submission)
	upload := store.Upload{Contest: c.ID, Entry: examined.Entry}
	if err := c.Admits(upload.Entry); err != nil {
		upload.Problem = err.Error()
	}
	if upload.Problem != "" {
		return upload, refusal.Errorf("the entry is not accepted: %s", upload.Problem)
	}
	upload.Uploaded = true
	upload.Received = d.Received.UnixMilli()
	upload.Next = store.Build
	source := d.Files.Pack()
	err := c.Update(ctx, s, func(tx store.Tx) error {
		entrant, err := c.EntrantOf(ctx, tx.View, d.From)
		if err != nil {
			return err
		}
		if err := checkDelivery(ctx, tx.View, c, d, entrant, len(source)); err != nil {
			return err
		}
		if err := noteIfLate(ctx, tx, c, d, entrant); err != nil {
			return err
		}
		upload.Label = entrant.Label
		upload.Version, err = tx.AddEntry(ctx, c.ID, upload.Entry, source, examined.firstReport())
		if err != nil {
			return err
		}
		entrant.Owner = d.From.ID
		return tx.PutRole(ctx, entrant.Role)
	})
	return upload, err
}

// checkDelivery refuses an upload that may not come in.
func checkDelivery(
	ctx context.Context, v store.View, c *contest.Contest, d Delivery, entrant store.Entrant, size int,
) error {
	if err := c.Closed(d.HeldAgainst()); err != nil {
		return err
	}
	switch {
	case entrant.Disqualified != "":
		return refusal.Errorf("the entry %s is disqualified, and takes no uploads; the reason: %s",
			entrant.Label, entrant.Disqualified)
	case entrant.Versions >= maxVersions || entrant.Bytes+int64(size) > maxUploaded:
		return refusal.Errorf("an entrant may upload %d versions, of %s in all; send this one to an organiser",
			maxVersions, units.Size(maxUploaded))
	case entrant.Versions == 0:
		return checkRoom(ctx, v, c)
	}
	return nil
}

// checkRoom returns an error unless the contest can take one more entrant.
func checkRoom(ctx context.Context, v store.View, c *contest.Contest) error {
	roles, err := v.Roles(ctx, c.ID)
	if err != nil {
		return err
	}
	if full := standings.CheckSize(len(roles) + 1); full != nil {
		return refusal.Errorf("%s is full: %w", c.Name, full)
	}
	return nil
}

// noteIfLate puts an upload that is taken after the deadline on the record.
func noteIfLate(ctx context.Context, tx store.Tx, c *contest.Contest, d Delivery, entrant store.Entrant) error {
	if c.Closed(d.Received) == nil {
		return nil
	}
	reason, err := contest.CheckReason(d.Late)
	if err != nil {
		return err
	}
	said := fmt.Sprintf("Version %d of %s is accepted %s after the deadline.",
		entrant.Versions+1, entrant.Label, units.Duration(d.Received.Sub(c.Deadline)))
	return c.Note(ctx, tx, contest.Event{Kind: contest.EventLate, Entrant: entrant.Label, Reason: reason, Text: said})
}
