package contest

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"turnir/internal/bot"
	"turnir/internal/entry"
	"turnir/internal/game"
	"turnir/internal/store"
	"turnir/internal/text"
)

// A candidate is an entry as it has come, before it is compared with what is stored.
type candidate struct {
	store.Entry
	files     entry.Files
	selection *entry.Selection // if it is clear which file plays
}

// Open creates the contest of a plan, or brings it up to date: a new or changed entry
// gets its games, and one that has gone is withdrawn. It tells notify of each change.
func Open(ctx context.Context, s *store.Store, p *Plan, notify func(string)) (c *Contest, err error) {
	candidates := make([]candidate, len(p.Bots))
	for i, named := range p.Bots {
		if candidates[i], err = examine(named, p.Rules.Game); err != nil {
			return nil, err
		}
	}
	tellOfSecondDownloads(p.Bots, notify)
	var news []string
	err = s.Update(ctx, func(tx store.Tx) error {
		var newRules bool
		if c, newRules, err = adopt(ctx, tx, p); err != nil {
			return err
		}
		if news, err = c.admit(ctx, tx, candidates); err != nil {
			return err
		}
		return errors.Join(c.schedule(ctx, tx, newRules), tx.Revise(ctx, c.ID))
	})
	if err != nil {
		return nil, err
	}
	for _, line := range news {
		notify(line)
	}
	return c, nil
}

// tellOfSecondDownloads points out entries such as ana.py and "ana (1).py".
func tellOfSecondDownloads(bots []bot.Named, notify func(string)) {
	byLabel := map[string]string{}
	for _, named := range bots {
		byLabel[named.Label] = named.Entry
	}
	for _, named := range bots {
		if first := byLabel[entry.FirstDownload(named.Label)]; first != "" && named.Entry != "" {
			notify(text.Printable(fmt.Sprintf("%s and %s look like two downloads of one entry, and both play; if so, keep only the right one, as %[1]s",
				filepath.Base(first), filepath.Base(named.Entry))))
		}
	}
}

// adopt stores the plan's rules and fields.
func adopt(ctx context.Context, tx store.Tx, p *Plan) (c *Contest, newRules bool, err error) {
	c, err = decode(tx.Contest(ctx, p.Name))
	if errors.Is(err, store.ErrNotFound) {
		c, err = &Contest{Contest: store.Contest{
			ID: fmt.Sprintf("%x", rand.Text()[:16]), Name: p.Name, Seed: string(game.DrawSeed()), Salt: rand.Text(), Created: time.Now().UnixMilli(),
		}}, nil
	}
	if err != nil {
		return nil, false, err
	}
	change := p.Rules.changeFrom(&c.Rules)
	if p.Seed != "" && string(p.Seed) != c.Seed {
		change, c.Seed = "seed", string(p.Seed)
	}
	layouts := layoutsOf(p.Rules.layFields(game.Seed(c.Seed), p.Given))
	if hash := hashFields(c.Salt, layouts); hash != c.FieldsHash {
		if c.FieldsHash = hash; change == "" {
			change = "fields"
		}
	}
	if change != "" {
		games, err := c.games(ctx, tx.View, store.Counts, store.Withdrawn)
		if err != nil {
			return nil, false, err
		}
		if played := len(slices.DeleteFunc(games, func(g store.Game) bool { return !g.Played() })); played > 0 || c.Published {
			return nil, false, fmt.Errorf("the setting %s differs from that under which %s has already played %s; "+
				"change it back, give the contest a new name, or start again with `turnir contest delete`", change, c.Name, text.Count(played, "game"))
		}
	}
	c.Rules, c.Deadline = p.Rules, p.Deadline
	if err := c.save(ctx, tx); err != nil || change == "" {
		return c, false, err
	}
	return c, true, tx.SetFields(ctx, c.ID, layouts)
}

// examine returns an error only where the organiser is at fault.
func examine(named bot.Named, name string) (candidate, error) {
	e := store.Entry{Label: named.Label, Bot: named.Bot, Fingerprint: named.Bot}
	switch {
	case named.Entry != "":
		sent, err := entry.Read(named.Entry)
		if _, ours := errors.AsType[entry.ReadError](err); ours {
			return candidate{}, fmt.Errorf("the entry %s: %w", named.Label, err)
		}
		return examineFiles(named.Label, sent, err, name), nil
	case named.Command.Path != "":
		// A command changes with its program, and with a script that is its first argument.
		e.Need, e.Folder = thisMachine(), named.Command.Dir
		e.Fingerprint += " " + hashFile(named.Command.Path)
		if args := named.Command.Args; len(args) > 1 {
			e.Fingerprint += " " + hashFile((&bot.Roster{Dir: e.Folder}).Path(args[1]))
		}
	}
	return candidate{Entry: e}, nil
}

func examineFiles(label string, sent entry.Submission, unreadable error, name string) candidate {
	c := candidate{Entry: store.Entry{Label: label, Fingerprint: sent.Files.Hash()}, files: sent.Files}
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
	sum, _ := text.ReadFile(path, func(_ string, r io.Reader) (string, error) {
		hash := sha256.New()
		_, err := io.Copy(hash, r)
		return fmt.Sprintf("%x", hash.Sum(nil)), err
	})
	return sum
}

// admit compares the candidates with what the contest's file named last time.
func (c *Contest) admit(ctx context.Context, tx store.Tx, candidates []candidate) (news []string, _ error) {
	entries, err := tx.Entries(ctx, c.ID)
	if err != nil {
		return nil, err
	}
	named, counting := map[string]store.Entry{}, map[string]store.Entry{}
	for _, e := range entries {
		if !e.Uploaded {
			named[e.Label] = e
		}
		if e.Counts {
			counting[e.Label] = e
		}
	}
	changed := func(label, how string, err error) error {
		if c.Published {
			return fmt.Errorf("%s %s, but %s is published, and its entries are final; undo that, or give the contest a new name", label, how, c.Name)
		}
		if len(entries) > 0 {
			news = append(news, label+" "+how)
		}
		return err
	}
	for _, next := range candidates {
		last, known := named[next.Label]
		_, counts := counting[next.Label]
		delete(counting, next.Label)
		if next.selection != nil && last.Fingerprint != next.Fingerprint {
			next.selection.Tell(func(notice string) { news = append(news, next.Label+": "+notice) })
		}
		if known && last.Fingerprint != next.Fingerprint && c.readsTheSame(ctx, tx.View, last, next) {
			next.Fingerprint = last.Fingerprint
		}
		switch next.Version = last.Version; {
		case !known:
			err = changed(next.Label, "is new", c.add(ctx, tx, next))
		case last.Fingerprint != next.Fingerprint:
			err = changed(next.Label, "has changed", c.add(ctx, tx, next))
		case !counts:
			err = changed(next.Label, "is back", tx.CountEntry(ctx, c.ID, last.Label, last.Version))
		}
		if err == nil && last.Fingerprint == next.Fingerprint && (last.Need != next.Need || last.Folder != next.Folder) {
			err = tx.MoveEntry(ctx, c.ID, next.Entry)
		}
		if err != nil {
			return nil, err
		}
	}
	for _, e := range entries {
		if _, gone := counting[e.Label]; gone && e.Counts && !e.Uploaded {
			if err := changed(e.Label, "is gone, and is withdrawn", tx.CountEntry(ctx, c.ID, e.Label, 0)); err != nil {
				return nil, err
			}
		}
	}
	return news, nil
}

// readsTheSame reports whether a stored entry differs from a candidate only by files that an
// earlier release took in, and that are now ignored.
func (c *Contest) readsTheSame(ctx context.Context, v store.View, stored store.Entry, next candidate) bool {
	source, err := v.Source(ctx, c.ID, stored.Label, stored.Version)
	if err != nil || next.files == nil {
		return false
	}
	sent, err := entry.Unpack("source.zip", source)
	return err == nil && sent.Files.Hash() == next.Fingerprint
}

// add stores an entrant's next version, as the one that counts.
func (c *Contest) add(ctx context.Context, tx store.Tx, next candidate) error {
	var source []byte
	if next.files != nil {
		source = next.files.Pack()
	}
	next.Received = time.Now().UnixMilli()
	version, err := tx.AddEntry(ctx, c.ID, next.Entry, source, next.firstReport())
	if err != nil {
		return err
	}
	return tx.CountEntry(ctx, c.ID, next.Label, version)
}

// Count makes one version the entrant's own, or with 0 withdraws the entrant.
func (c *Contest) Count(ctx context.Context, s *store.Store, label string, version int) error {
	return c.changeEntries(ctx, s, func(tx store.Tx) error {
		if _, err := tx.Entry(ctx, c.ID, label, max(version, 1)); err != nil {
			return err
		}
		return tx.CountEntry(ctx, c.ID, label, version)
	})
}

// AddBuiltIn enters one of our own bots, such as greedy or champion@50ms.
func (c *Contest) AddBuiltIn(ctx context.Context, s *store.Store, name string) error {
	roster := bot.Roster{BuiltIns: c.discipline().builtIns()}
	if base, _, _ := strings.Cut(name, "@"); roster.BuiltIns[base] == nil {
		return fmt.Errorf("there is no built-in bot %s; choose champion, greedy or random", text.Quote(name))
	} else if _, err := roster.Locate(name); err != nil {
		return err
	}
	return c.changeEntries(ctx, s, func(tx store.Tx) error {
		return c.add(ctx, tx, candidate{Entry: store.Entry{Label: name, Bot: name, Fingerprint: name}})
	})
}

func (c *Contest) changeEntries(ctx context.Context, s *store.Store, change func(store.Tx) error) error {
	return c.update(ctx, s, func(tx store.Tx) error {
		if c.Published {
			return fmt.Errorf("%s is published, and its entries are final", c.Name)
		}
		return change(tx)
	})
}
