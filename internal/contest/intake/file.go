package intake

import (
	"context"
	"errors"
	"slices"

	"turnir/internal/contest"
	"turnir/internal/contest/settings"
	"turnir/internal/entry"
	"turnir/internal/refusal"
	"turnir/internal/store"
)

// A fileIntake compares what a contest's file names with what it named last time. It holds
// one entry in memory at a time, and stores each in a transaction of its own.
type fileIntake struct {
	contest *contest.Contest
	store   *store.Store
	isFirst bool // the contest had no entries, so none is news
	notify  func(string)
	news    []string // of the transaction in hand
}

func (in *fileIntake) admitAll(ctx context.Context, p *settings.Plan) error {
	listed := map[string]bool{}
	for _, named := range p.Bots {
		listed[named.Label] = true
		listing := store.AsEntrant
		if p.References[named.Label] {
			listing = store.AsReference
		}
		next, files, err := examine(in.contest, named)
		if err != nil {
			return err
		}
		if err := in.admit(ctx, next, files, listing); err != nil {
			return err
		}
	}
	return in.update(ctx, func(tx store.Tx) error { return in.withdrawUnlisted(ctx, tx, listed) })
}

// update tells the news only once the transaction stands.
func (in *fileIntake) update(ctx context.Context, change func(store.Tx) error) error {
	err := in.contest.Update(ctx, in.store, func(tx store.Tx) error {
		in.news = nil
		return change(tx)
	})
	if err != nil {
		return err
	}
	for _, line := range in.news {
		in.notify(line)
	}
	return nil
}

// announce refuses a change to a published contest, and otherwise tells of it and records it.
func (in *fileIntake) announce(ctx context.Context, tx store.Tx, label, how string) error {
	if in.contest.Published {
		return refusal.Errorf(
			"%s %s, but %s is published, and its entries are final; undo that, or give the contest a new name",
			label, how, in.contest.Name)
	}
	if in.isFirst {
		return nil
	}
	in.news = append(in.news, label+" "+how)
	return in.contest.NoteEntry(ctx, tx, label, how)
}

// lastNamed returns the latest of some versions that was not uploaded, or one with no number.
func lastNamed(versions []store.Entry) store.Entry {
	for _, e := range versions {
		if !e.Uploaded {
			return e
		}
	}
	return store.Entry{}
}

func sameContent(a, b store.Entry) bool { return contest.ContentOf(a) == contest.ContentOf(b) }

func (in *fileIntake) admit(ctx context.Context, next candidate, files entry.Files, listing store.Listing) error {
	c := in.contest
	// What is slow is done before the transaction.
	versions, err := in.store.Versions(ctx, c.ID, next.Label)
	if err != nil {
		return err
	}
	last := lastNamed(versions)
	if last.Version != 0 && last.Fingerprint != next.Fingerprint && in.readsAs(ctx, last, next.Fingerprint) {
		next.Fingerprint = last.Fingerprint
	}
	if c.Published && last.Fingerprint == next.Fingerprint {
		next.Problem = last.Problem // as it was judged
	}
	if files != nil && (last.Version == 0 || !sameContent(last, next.Entry)) {
		next.source = files.Pack()
	}
	return in.update(ctx, func(tx store.Tx) error {
		versions, err := tx.Versions(ctx, c.ID, next.Label)
		if err != nil {
			return err
		}
		if now := lastNamed(versions); now.Version != last.Version && !sameContent(now, next.Entry) {
			return refusal.Errorf("another run is changing the entry %s; run this one again once it has", next.Label)
		}
		role, err := tx.Role(ctx, c.ID, next.Label)
		if err != nil && !errors.Is(err, store.ErrNotFound) {
			return err
		}
		if err := in.updateEntry(ctx, tx, next, versions, role); err != nil {
			return err
		}
		role.Contest, role.Label = c.ID, next.Label
		return in.updateRole(ctx, tx, role, listing, lastNamed(versions).Version != 0)
	})
}

// readsAs reports whether a stored entry has a fingerprint once the files are left out that
// an earlier release took in, and that are now ignored.
func (in *fileIntake) readsAs(ctx context.Context, stored store.Entry, fingerprint string) bool {
	source, err := in.store.Source(ctx, in.contest.ID, stored.Label, stored.Version)
	if err != nil || source == nil {
		return false
	}
	sent, err := entry.Unpack("source.zip", source)
	return err == nil && sent.Files.Hash() == fingerprint
}

// updateEntry makes the stored versions agree with the entry that the file names.
func (in *fileIntake) updateEntry(
	ctx context.Context, tx store.Tx, next candidate, versions []store.Entry, role store.Role,
) error {
	c, last := in.contest, lastNamed(versions)
	counts := slices.ContainsFunc(versions, func(e store.Entry) bool { return e.Counts })
	next.Version = last.Version
	switch {
	case last.Version == 0:
		return in.add(ctx, tx, next, "is new")
	case !sameContent(last, next.Entry):
		return in.add(ctx, tx, next, "has changed")
	case !counts && role.ListedAs == store.Unlisted && !c.Published:
		return errors.Join(
			in.announce(ctx, tx, next.Label, "is back"),
			tx.ChooseVersion(ctx, c.ID, next.Label, last.Version),
			tx.MoveEntry(ctx, c.ID, next.Entry))
	case !counts:
		in.news = append(in.news, next.Label+" was withdrawn, and stays so")
	case last.Need != next.Need || last.Folder != next.Folder:
		return tx.MoveEntry(ctx, c.ID, next.Entry)
	}
	return nil
}

// updateRole leaves a role as the site may have set it, unless the file lists the label otherwise than last time.
func (in *fileIntake) updateRole(
	ctx context.Context, tx store.Tx, role store.Role, listing store.Listing, isOld bool,
) error {
	if role.ListedAs == listing {
		return nil
	}
	reference := listing == store.AsReference
	if isOld && role.Reference != reference {
		if err := in.announce(ctx, tx, role.Label, describeRole(reference)); err != nil {
			return err
		}
	}
	role.ListedAs = listing
	role.Reference = reference
	return tx.PutRole(ctx, role)
}

func (in *fileIntake) add(ctx context.Context, tx store.Tx, next candidate, how string) error {
	if err := in.announce(ctx, tx, next.Label, how); err != nil {
		return err
	}
	if next.selection != nil {
		next.selection.Notify(func(notice string) { in.news = append(in.news, next.Label+": "+notice) })
	}
	return next.add(ctx, tx, in.contest)
}

// withdrawUnlisted leaves alone what the file has not entered.
func (in *fileIntake) withdrawUnlisted(ctx context.Context, tx store.Tx, listed map[string]bool) error {
	lineUp, err := in.contest.LineUp(ctx, tx.View)
	if err != nil {
		return err
	}
	for _, role := range lineUp.Roles {
		e, counts := lineUp.Counting[role.Label]
		isNamed := counts && !e.Uploaded
		switch {
		case listed[role.Label]:
		case role.ListedAs != store.Unlisted:
			if err := in.unlist(ctx, tx, role, isNamed); err != nil {
				return err
			}
		case isNamed:
			in.news = append(in.news, role.Label+" is not in the file, and stays, as it was entered on the site")
		}
	}
	return nil
}

// unlist withdraws an entrant only if the version that counts is the file's.
func (in *fileIntake) unlist(ctx context.Context, tx store.Tx, role store.Role, isNamed bool) error {
	role.ListedAs = store.Unlisted
	if err := tx.PutRole(ctx, role); err != nil || !isNamed {
		return err
	}
	if err := in.announce(ctx, tx, role.Label, "is gone, and is withdrawn"); err != nil {
		return err
	}
	return tx.ChooseVersion(ctx, role.Contest, role.Label, 0)
}
