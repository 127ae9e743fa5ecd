package intake

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"turnir/internal/bot"
	"turnir/internal/contest"
	"turnir/internal/contest/inspect"
	"turnir/internal/entry"
	"turnir/internal/game"
	"turnir/internal/refusal"
	"turnir/internal/store"
	"turnir/internal/text"
)

func changeEntries(ctx context.Context, s *store.Store, c *contest.Contest, change func(store.Tx) error) error {
	return c.Update(ctx, s, func(tx store.Tx) error {
		if c.Published {
			return refusal.Errorf("%s is published, and its entries are final", c.Name)
		}
		return change(tx)
	})
}

// ChooseVersion makes one version the entrant's own, or with 0 withdraws the entrant until their next upload.
func ChooseVersion(ctx context.Context, s *store.Store, c *contest.Contest, label string, version int) error {
	return changeEntries(ctx, s, c, func(tx store.Tx) error {
		versions, err := tx.Versions(ctx, c.ID, label)
		if err != nil {
			return err
		}
		chosen := slices.IndexFunc(versions, func(e store.Entry) bool { return e.Version == version })
		counting := slices.IndexFunc(versions, func(e store.Entry) bool { return e.Counts })
		how := fmt.Sprint("plays with version ", version, ", by an organiser's choice")
		switch {
		case len(versions) == 0 || chosen < 0 && version != 0:
			return store.ErrNotFound
		case slices.ContainsFunc(versions, func(e store.Entry) bool { return e.Next == store.Build }):
			// It would count once it is built, and so undo this choice.
			return refusal.Errorf("an upload of %s is still being built; choose again once it is", label)
		case chosen == counting:
			return nil
		case version == 0:
			how = "is withdrawn"
		case versions[chosen].Uploaded && versions[chosen].Problem != "":
			return refusal.Errorf("version %d of %s does not build, so it cannot count", version, label)
		case versions[chosen].Uploaded:
			if err := inspect.Resume(ctx, tx, c, versions[chosen]); err != nil {
				return err
			}
		}
		return errors.Join(tx.ChooseVersion(ctx, c.ID, label, version), c.NoteEntry(ctx, tx, label, how))
	})
}

// AddBuiltIn enters one of the game's own bots, such as greedy or champion@50ms, as an entrant or as
// a reference. One that is there already keeps its games.
func AddBuiltIn(ctx context.Context, s *store.Store, c *contest.Contest, name string, reference bool) error {
	if base, _, _ := strings.Cut(name, "@"); !slices.Contains(game.BuiltInNames(c.Game), base) {
		choices := text.Either(game.BuiltInNames(c.Game))
		return refusal.Errorf("there is no built-in bot %s; choose %s", text.Quote(name), choices)
	}
	roster := bot.Roster{Game: c.Game}
	named, err := roster.Locate(name)
	if err != nil {
		return refusal.Mark(err)
	}
	count := countBuiltIn
	if c.Portable() != nil {
		count = countOwnBot
	}
	return changeEntries(ctx, s, c, func(tx store.Tx) error {
		label, counted, err := count(ctx, tx, c, named)
		if err != nil {
			return err
		}
		role, err := tx.Role(ctx, c.ID, label)
		if err != nil {
			return err
		}
		if counted && role.Reference == reference {
			return nil
		}
		role.Reference = reference
		return errors.Join(tx.PutRole(ctx, role), c.NoteEntry(ctx, tx, label, describeRole(reference)))
	})
}

// countBuiltIn makes a built-in bot count. It returns its label, and whether it counted before.
func countBuiltIn(
	ctx context.Context, tx store.Tx, c *contest.Contest, named bot.Named,
) (label string, counted bool, _ error) {
	name := named.Bot
	entries, err := tx.Entries(ctx, c.ID)
	if err != nil {
		return "", false, err
	}
	for _, e := range entries {
		// A contest's file labels champion@50ms as champion.
		if e.Bot == name && (e.Counts || e.Label == name) {
			return e.Label, e.Counts, tx.ChooseVersion(ctx, c.ID, e.Label, e.Version)
		}
	}
	builtIn := candidate{Entry: store.Entry{Label: name, Bot: name, Fingerprint: name}}
	return name, false, builtIn.add(ctx, tx, c)
}

// countOwnBot is like [countBuiltIn] for a bot that has come with the game. It is stored as any other source.
func countOwnBot(
	ctx context.Context, tx store.Tx, c *contest.Contest, named bot.Named,
) (label string, counted bool, _ error) {
	if named.Source == nil {
		return "", false, refusal.Errorf("the bots of %s take no thinking time; leave out the @", c.Info().Title)
	}
	next := examineFiles(c, named.Label, entry.Submission{Files: named.Source})
	versions, err := tx.Versions(ctx, c.ID, named.Label)
	if err != nil {
		return "", false, err
	}
	for _, e := range versions {
		if e.Uploaded {
			return "", false, refusal.Errorf("an entrant already has the name %s", named.Label)
		}
		if sameContent(e, next.Entry) {
			return e.Label, e.Counts, tx.ChooseVersion(ctx, c.ID, e.Label, e.Version)
		}
	}
	next.source = named.Source.Pack()
	return named.Label, false, next.add(ctx, tx, c)
}

func describeRole(reference bool) string {
	if reference {
		return "plays as a reference"
	}
	return "plays as an entrant"
}
