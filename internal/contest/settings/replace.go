package settings

import (
	"context"
	"errors"
	"fmt"
	"maps"

	"turnir/internal/contest"
	"turnir/internal/contest/schedule"
	"turnir/internal/external"
	"turnir/internal/game"
	"turnir/internal/refusal"
	"turnir/internal/store"
	"turnir/internal/text"
)

// A Replacement says what a new version of an organiser's game has done to a contest that has results.
type Replacement struct {
	Notice   string // for the public record
	Rejudged int    // games that are queued again
}

func (r Replacement) forCommand(c *contest.Contest) string {
	if r.Rejudged == 0 {
		return r.Notice
	}
	return fmt.Sprintf("%s The earlier results count until you look at the new ones and apply them: "+
		"turnir contest rejudge %s", r.Notice, text.ShellWord(c.Name))
}

// isNewVersion reports whether a plan has other files for a contest's own game.
func isNewVersion(c *contest.Contest, p *Plan) bool {
	planned, ok := p.Game.(game.Portable)
	return ok && c.Portable() != nil && c.Portable().Hash() != planned.Hash()
}

// replaceGame keeps the old version too, since the results that it has judged are kept.
func replaceGame(ctx context.Context, tx store.Tx, c *contest.Contest, p *Plan) (Replacement, error) {
	old, next := c.Game.(*external.Game), p.Game.(*external.Game)
	if c.Published && old.Better != next.Better {
		return Replacement{}, refusal.Errorf("%s is published, so which scores are better cannot change", c.Name)
	}
	oldValues, nextValues := c.Rules.Values(nil), p.Rules.Values(nil)
	c.Game, c.Rules = p.Game, p.Rules
	if err := errors.Join(c.Save(ctx, tx), tx.AddGameFiles(ctx, c.ID, next.Hash(), next.Archive())); err != nil {
		return Replacement{}, err
	}
	var r Replacement
	r.Notice = fmt.Sprintf("The game is replaced: its hash was %.12s, and is %.12s.", old.Hash(), next.Hash())
	if old.Better != next.Better {
		r.Notice += fmt.Sprintf(" A %s score is now better.", next.Better)
	}
	kind := contest.EventGame
	if old.RefereeHash() == next.RefereeHash() && maps.Equal(oldValues.Row, nextValues.Row) {
		r.Notice += " Its referee is the same, so the results stand."
	} else {
		kind = contest.EventReferee
		var err error
		r.Rejudged, err = schedule.RejudgeAll(ctx, tx, c)
		if err != nil {
			return r, err
		}
		r.Notice += fmt.Sprintf(" The new referee is to judge %s again.", text.Count(r.Rejudged, "game"))
	}
	return r, errors.Join(tx.Revise(ctx, c.ID), c.Note(ctx, tx, contest.Event{Kind: kind, Text: r.Notice}))
}

// ReplaceGame gives a contest a new version of its own game, and keeps its settings. The
// result is empty if the contest has no result yet, or has that version already.
func ReplaceGame(ctx context.Context, s *store.Store, c *contest.Contest, g game.Portable) (Replacement, error) {
	if c.Portable() == nil || g.Info().Name != c.Info().Name || g.Info().Seats != c.Info().Seats {
		return Replacement{}, refusal.Errorf("this is not a version of %s: a contest keeps its game's name and seats",
			c.Info().Title)
	}
	return changeDraft(ctx, s, c, func(d *Draft) {
		d.Own = g
		maps.DeleteFunc(d.Values.Row, func(key, _ string) bool { return !hasKey(g.Settings(), key) })
	})
}

// SetFolder gives one of a contest's settings the files that have been sent. They take
// the place of the setting that counts its slots.
func SetFolder(ctx context.Context, s *store.Store, c *contest.Contest, key string, files game.Files) error {
	if setting, ok := game.FindSetting(c.Game.Settings(), key); !ok || setting.Kind != game.Folder {
		return refusal.Errorf("%s takes no such files", c.Info().Title)
	}
	_, err := changeDraft(ctx, s, c, func(d *Draft) {
		d.Values.Folders = map[string]game.Files{key: files}
		for _, setting := range c.Game.Settings() {
			if setting.Kind == game.Number {
				delete(d.Values.Row, setting.Key)
			}
		}
	})
	return err
}

func changeDraft(ctx context.Context, s *store.Store, c *contest.Contest, change func(*Draft)) (Replacement, error) {
	var p *Plan
	read := func(v store.View) error {
		d, err := DraftOf(ctx, v, c)
		if err != nil {
			return err
		}
		change(&d)
		p, err = planAmendment(ctx, v, c, d)
		return err
	}
	var replaced Replacement
	err := c.ReadThenUpdate(ctx, s, read, func(tx store.Tx) (err error) {
		_, replaced, err = adoptRules(ctx, tx, c, p)
		return err
	})
	return replaced, err
}

func digestInputs(config game.Config) string {
	return contest.HashInputs("", fmt.Sprint(config.Rules.Slots(), "\n", game.InputsFile(config.Given)))
}

// keepSent makes a file's plan keep the game and the inputs that have been sent on the site, where
// the file has not changed in them since its last run. It tells of each.
func keepSent(ctx context.Context, v store.View, c *contest.Contest, p *Plan, last, now fileSaid) ([]string, error) {
	if c.Rules == nil || c.Portable() == nil {
		return nil, nil
	}
	current, err := c.Config(ctx, v)
	if err != nil {
		return nil, err
	}
	var news []string
	values := p.values
	values.Row = maps.Clone(values.Row)
	if now.Game == last.Game && isNewVersion(c, p) {
		news = append(news, "the game stays as it was sent on the site, though its folder has an earlier version")
		p.Game = c.Game
		maps.DeleteFunc(values.Row, func(key, _ string) bool { return !hasKey(c.Game.Settings(), key) })
	}
	if now.Inputs == last.Inputs && now.Inputs != digestInputs(current) {
		news = append(news, "the cases stay as they were set on the site, though the file says otherwise")
		values.Current = &current
		for _, setting := range p.Game.Settings() {
			if setting.Kind == game.Number || setting.Kind == game.Folder {
				values.Row[setting.Key] = c.Rules.Values(nil).Row[setting.Key]
			}
		}
	}
	if news != nil {
		p.Config, err = game.Configure(p.Game, values)
	}
	return news, err
}
