package contest

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"time"

	"turnir/internal/bot"
	"turnir/internal/entry"
	"turnir/internal/store"
	"turnir/internal/text"
	"turnir/internal/textfile"
)

// A candidate is an entry as it has come, before it is compared with what is stored.
type candidate struct {
	store.Entry
	source    []byte           // its files, as a zip
	selection *entry.Selection // if it is clear which file plays
}

// An intake compares what a contest's file names with what it named last time. It holds
// one entry in memory at a time, and stores each in a transaction of its own.
type intake struct {
	contest *Contest
	store   *store.Store
	isFirst bool // the contest had no entries, so none is news
	notify  func(string)
	news    []string // of the transaction in hand
}

func (in *intake) admitAll(ctx context.Context, p *Plan) error {
	listed := map[string]bool{}
	for _, named := range p.Bots {
		listed[named.Label] = true
		listing := store.AsEntrant
		if p.References[named.Label] {
			listing = store.AsReference
		}
		next, files, err := examine(named, p.Rules.Game)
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
func (in *intake) update(ctx context.Context, change func(store.Tx) error) error {
	err := in.contest.update(ctx, in.store, func(tx store.Tx) error {
		in.news = nil
		return change(tx)
	})
	for i := 0; i < len(in.news) && err == nil; i++ {
		in.notify(in.news[i])
	}
	return err
}

// announce refuses a change to a published contest, and otherwise tells of it and records it.
func (in *intake) announce(ctx context.Context, tx store.Tx, label, how string) error {
	if c := in.contest; c.Published {
		return fmt.Errorf("%s %s, but %s is published, and its entries are final; undo that, or give the contest a new name", label, how, c.Name)
	} else if in.isFirst {
		return nil
	}
	in.news = append(in.news, label+" "+how)
	return in.contest.noteEntry(ctx, tx, label, how)
}

// lastNamed returns the latest of some versions that was not uploaded, or one with no number.
func lastNamed(versions []store.Entry) store.Entry {
	if i := slices.IndexFunc(versions, func(e store.Entry) bool { return !e.Uploaded }); i >= 0 {
		return versions[i]
	}
	return store.Entry{}
}

func (in *intake) admit(ctx context.Context, next candidate, files entry.Files, listing store.Listing) error {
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
	if files != nil && (last.Version == 0 || contentOf(last) != contentOf(next.Entry)) {
		next.source = files.Pack()
	}
	return in.update(ctx, func(tx store.Tx) error {
		if versions, err = tx.Versions(ctx, c.ID, next.Label); err != nil {
			return err
		} else if now := lastNamed(versions); now.Version != last.Version {
			if contentOf(now) != contentOf(next.Entry) {
				return fmt.Errorf("another run is changing the entry %s; run this one again once it has", next.Label)
			}
			last = now
		}
		return in.compare(ctx, tx, next, last, slices.ContainsFunc(versions, func(e store.Entry) bool { return e.Counts }), listing)
	})
}

// readsAs reports whether a stored entry has a fingerprint once the files are left out that
// an earlier release took in, and that are now ignored.
func (in *intake) readsAs(ctx context.Context, stored store.Entry, fingerprint string) bool {
	source, err := in.store.Source(ctx, in.contest.ID, stored.Label, stored.Version)
	if err != nil || source == nil {
		return false
	}
	sent, err := entry.Unpack("source.zip", source)
	return err == nil && sent.Files.Hash() == fingerprint
}

func (in *intake) compare(ctx context.Context, tx store.Tx, next candidate, last store.Entry, counts bool, listing store.Listing) error {
	c, label := in.contest, next.Label
	role, err := tx.Role(ctx, c.ID, label)
	if err != nil && !errors.Is(err, store.ErrNotFound) {
		return err
	}
	next.Version = last.Version
	switch {
	case last.Version == 0:
		err = in.add(ctx, tx, next, "is new")
	case contentOf(last) != contentOf(next.Entry):
		err = in.add(ctx, tx, next, "has changed")
	case !counts && role.ListedAs == store.Unlisted && !c.Published:
		err = errors.Join(in.announce(ctx, tx, label, "is back"), tx.CountEntry(ctx, c.ID, label, last.Version), tx.MoveEntry(ctx, c.ID, next.Entry))
	case !counts:
		in.news = append(in.news, label+" was withdrawn, and stays so")
	case last.Need != next.Need || last.Folder != next.Folder:
		err = tx.MoveEntry(ctx, c.ID, next.Entry)
	}
	if err != nil || role.ListedAs == listing {
		return err
	}
	reference := listing == store.AsReference
	if last.Version != 0 && role.Reference != reference {
		if err := in.announce(ctx, tx, label, describeRole(reference)); err != nil {
			return err
		}
	}
	role.Contest, role.Label, role.ListedAs, role.Reference = c.ID, label, listing, reference
	return tx.PutRole(ctx, role)
}

func (in *intake) add(ctx context.Context, tx store.Tx, next candidate, how string) error {
	if err := in.announce(ctx, tx, next.Label, how); err != nil {
		return err
	}
	if next.selection != nil {
		next.selection.Tell(func(notice string) { in.news = append(in.news, next.Label+": "+notice) })
	}
	return in.contest.add(ctx, tx, next)
}

// withdrawUnlisted leaves alone what the file has not entered.
func (in *intake) withdrawUnlisted(ctx context.Context, tx store.Tx, listed map[string]bool) error {
	l, err := in.contest.lineUp(ctx, tx.View)
	if err != nil {
		return err
	}
	for _, r := range l.roles {
		e, counts := l.counting[r.Label]
		isNamed := counts && !e.Uploaded
		switch {
		case listed[r.Label]:
		case r.ListedAs == store.Unlisted && isNamed:
			in.news = append(in.news, r.Label+" is not in the file, and stays, as it was entered on the site")
		case r.ListedAs != store.Unlisted:
			r.ListedAs = store.Unlisted
			err = tx.PutRole(ctx, r)
			if err == nil && isNamed {
				err = errors.Join(in.announce(ctx, tx, r.Label, "is gone, and is withdrawn"), tx.CountEntry(ctx, r.Contest, r.Label, 0))
			}
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// examine returns an error only where the organiser or the machine is at fault.
func examine(named bot.Named, name string) (candidate, entry.Files, error) {
	e := store.Entry{Label: named.Label, Bot: named.Bot, Fingerprint: named.Bot}
	switch {
	case named.Entry != "":
		sent, err := entry.Read(named.Entry)
		if _, ours := errors.AsType[entry.ReadError](err); ours {
			return candidate{}, nil, fmt.Errorf("the entry %s: %w", named.Label, err)
		}
		return examineFiles(named.Label, sent, err, name), sent.Files, nil
	case named.Command.Path != "":
		// A command changes with its program, and with a script that is its first argument.
		e.Need, e.Folder = thisMachine(), named.Command.Dir
		e.Fingerprint += " " + hashFile(named.Command.Path)
		if args := named.Command.Args; len(args) > 1 {
			e.Fingerprint += " " + hashFile((&bot.Roster{Dir: e.Folder}).Path(args[1]))
		}
	}
	return candidate{Entry: e}, nil, nil
}

func examineFiles(label string, sent entry.Submission, unreadable error, name string) candidate {
	c := candidate{Entry: store.Entry{Label: label, Fingerprint: sent.Files.Hash()}}
	if unreadable != nil {
		c.Problem, c.Fingerprint = text.Printable(unreadable.Error()), text.Printable(unreadable.Error())
		return c
	}
	detected, err := entry.Detect(sent, name)
	if err != nil {
		c.Problem = text.Printable(err.Error())
		return c
	}
	c.Need, c.selection = detected.Language.ID, new(detected.Selection(&detected.Project))
	if detected.Kind == entry.SOAP {
		c.Need = string(entry.SOAP)
	}
	return c
}

// firstReport returns the JSON of what is known of it before it is built.
func (c candidate) firstReport() string {
	report, _ := json.Marshal(Report{Selection: c.selection}) // it holds nothing that could fail
	return string(report)
}

func hashFile(path string) string {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return ""
	}
	sum, _ := textfile.ReadFile(path, func(_ string, r io.Reader) (string, error) {
		hash := sha256.New()
		_, err := io.Copy(hash, r)
		return fmt.Sprintf("%x", hash.Sum(nil)), err
	})
	return sum
}

// add stores an entrant's next version, as the one that counts.
func (c *Contest) add(ctx context.Context, tx store.Tx, next candidate) error {
	next.Received = time.Now().UnixMilli()
	version, err := tx.AddEntry(ctx, c.ID, next.Entry, next.source, next.firstReport())
	if err != nil {
		return err
	}
	return tx.CountEntry(ctx, c.ID, next.Label, version)
}
