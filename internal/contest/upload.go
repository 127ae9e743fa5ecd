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
	"turnir/internal/text"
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
	roll, err := v.Roll(ctx, c.ID)
	if err != nil {
		return store.Entrant{}, err
	}
	var labels []string
	for _, e := range roll {
		switch {
		case e.Named && u.Unconfirmed && strings.EqualFold(e.Label, u.Name):
			return store.Entrant{}, ErrUnconfirmed
		case e.Label == u.Name:
			return e, nil
		case e.Named:
			labels = append(labels, e.Label)
		}
	}
	// Only a label that could be theirs is worth a search for namesakes.
	if len(people.Directory{u}.Owners(labels)) > 0 {
		users, err := v.Users(ctx)
		owners := people.Directory(users).Owners(labels)
		if i := slices.IndexFunc(roll, func(e store.Entrant) bool { return owners[e.Label].Name == u.Name }); err != nil {
			return store.Entrant{}, err
		} else if i >= 0 {
			return roll[i], nil
		}
	}
	return store.Entrant{Label: u.Name}, nil
}

// Submit stores a user's upload, which counts once an [Inspector] has built it. The
// deadline is held against the moment that it was received, however long the rest takes.
func (c *Contest) Submit(ctx context.Context, s *store.Store, u store.User, sent entry.Submission, received time.Time) (store.Upload, error) {
	examined := examineFiles("", sent, nil, c.Rules.Game)
	upload := store.Upload{Contest: c.ID, Entry: examined.Entry}
	if err := c.Rules.canPlay(upload.Entry); err != nil {
		upload.Problem = err.Error()
	}
	if upload.Problem != "" {
		return upload, fmt.Errorf("the entry is not accepted: %s", upload.Problem)
	}
	upload.Uploaded, upload.Received, upload.Next = true, received.UnixMilli(), store.Build
	source := sent.Files.Pack()
	err := c.update(ctx, s, func(tx store.Tx) error {
		entrant, err := c.EntrantOf(ctx, tx.View, u)
		if err := errors.Join(err, c.Closed(received)); err != nil {
			return err
		} else if entrant.Versions >= maxVersions || entrant.Bytes+int64(len(source)) > maxUploaded {
			return fmt.Errorf("an entrant may upload %d versions, of %s in all; send this one to an organiser", maxVersions, text.Size(maxUploaded))
		}
		if entrant.Versions == 0 {
			if err := c.checkRoom(ctx, tx.View); err != nil {
				return err
			}
		}
		upload.Label = entrant.Label
		upload.Version, err = tx.AddEntry(ctx, c.ID, upload.Entry, source, examined.firstReport())
		return err
	})
	return upload, err
}

// checkRoom returns an error unless the contest can take one more entrant.
func (c *Contest) checkRoom(ctx context.Context, v store.View) error {
	roll, err := v.Roll(ctx, c.ID)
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
