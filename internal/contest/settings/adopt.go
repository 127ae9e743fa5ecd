package settings

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"strings"
	"time"

	"turnir/internal/contest"
	"turnir/internal/game"
	"turnir/internal/refusal"
	"turnir/internal/store"
	"turnir/internal/text"
)

// Create adds a contest with no entries, as a form has described it.
func Create(ctx context.Context, s *store.Store, games game.List, d Draft) (*contest.Contest, error) {
	p, err := d.Plan(games)
	if err != nil {
		return nil, err
	}
	var c *contest.Contest
	err = s.Update(ctx, func(tx store.Tx) (err error) {
		c, err = findOrStart(ctx, tx.View, p)
		if err != nil {
			return err
		}
		if c.Rules != nil {
			return refusal.Errorf("there is already a contest %s; choose another name", text.Quote(p.Name))
		}
		c.Deadline = p.Deadline
		c.Categories = p.storedCategories()
		_, err = adoptRules(ctx, tx, c, p)
		return err
	})
	if err != nil {
		return nil, err
	}
	return c, nil
}

// Amend gives a contest a form's settings, and keeps its name, game and entries. It
// reports whether the games that were waiting have been taken out of the queue.
func Amend(ctx context.Context, s *store.Store, c *contest.Contest, d Draft) (newRules bool, _ error) {
	var p *Plan
	read := func(v store.View) (err error) {
		p, err = planAmendment(ctx, v, c, d)
		return err
	}
	err := c.ReadThenUpdate(ctx, s, read, func(tx store.Tx) error {
		if !c.Published {
			c.Deadline = p.Deadline
			c.Categories = p.storedCategories()
		} else if !c.Deadline.Equal(p.Deadline) || c.Categories != p.storedCategories() {
			return c.SettingsFinal()
		}
		changed, err := adoptRules(ctx, tx, c, p)
		newRules = changed != ""
		return err
	})
	return newRules, err
}

func planAmendment(ctx context.Context, v store.View, c *contest.Contest, d Draft) (*Plan, error) {
	if strings.TrimSpace(d.Name) != c.Name || d.Game != c.Info().Name {
		return nil, refusal.New("a contest keeps its name and its game; create a new one")
	}
	current, err := c.Config(ctx, v)
	if err != nil {
		return nil, err
	}
	d.Values.Current = &current
	p, err := d.Plan(c.Games)
	if err != nil {
		return nil, err
	}
	if p.Categories == nil && len(c.CategoryNames()) == 0 { // a form cannot tell none from the usual ones
		p.Categories = []string{}
	}
	return p, nil
}

// findOrStart returns the plan's contest, or a new one that is not stored yet.
func findOrStart(ctx context.Context, v store.View, p *Plan) (*contest.Contest, error) {
	c, err := contest.Find(ctx, v, p.Games, p.Name)
	if errors.Is(err, store.ErrNotFound) {
		return contest.New(p.Name, p.Game, p.Games), nil
	}
	return c, err
}

// fileSaid is what a contest's file has said of the settings that the site can change at any time.
type fileSaid struct {
	Deadline   time.Time `json:"deadline"`
	Categories string    `json:"categories"`
}

// AdoptFile creates the contest of a file's plan, or brings its settings up to date. What was set
// on the site stays, unless the file has changed in that very point. The news tell of each change.
func AdoptFile(ctx context.Context, tx store.Tx, p *Plan) (_ *contest.Contest, news []string, _ error) {
	c, err := findOrStart(ctx, tx.View, p)
	if err != nil {
		return nil, nil, err
	}
	isStored := c.Rules != nil
	var last fileSaid
	_ = json.Unmarshal([]byte(c.FileSaid), &last) // it fails only if no file has said anything
	now := fileSaid{p.Deadline, p.storedCategories()}
	said, _ := json.Marshal(now) // it holds nothing that could fail
	c.FileSaid = string(said)

	switch {
	case now.Deadline.Equal(c.Deadline):
	case c.Published || now.Deadline.Equal(last.Deadline):
		news = append(news, fmt.Sprintf("the deadline stays as it was set (%s), though the file says otherwise",
			showDeadline(c.Deadline)))
	default:
		c.Deadline = now.Deadline
		news = append(news, "the deadline is now as the file says: "+showDeadline(c.Deadline))
	}
	switch {
	case now.Categories == c.Categories:
	case c.Published || now.Categories == last.Categories:
		news = append(news, "the categories stay as they were set, though the file says otherwise")
	default:
		c.Categories = now.Categories
	}
	changed, err := adoptRules(ctx, tx, c, p)
	if changed != "" {
		news = append(news, fmt.Sprintf("the setting %s is now as the file says", changed))
	}
	if !isStored {
		news = nil
	}
	return c, news, err
}

func showDeadline(t time.Time) string {
	if t.IsZero() {
		return "none"
	}
	return contest.ShowTime(t)
}

// adoptRules stores the contest with the plan's rules and inputs.
// It returns the key of the first setting that has changed.
func adoptRules(ctx context.Context, tx store.Tx, c *contest.Contest, p *Plan) (changed string, _ error) {
	changed = changedKey(c, p)
	if p.Seed != "" && string(p.Seed) != c.Seed {
		changed = "seed"
		c.Seed = string(p.Seed)
	}
	var inputs []string
	if rules, ok := p.Rules.(game.InputRules); ok {
		for input := range rules.Inputs(game.Seed(c.Seed), p.Given) {
			inputs = append(inputs, input.String())
		}
	}
	if hash := contest.HashInputs(c.Salt, strings.Join(inputs, "\n")); hash != c.FieldsHash {
		changed = cmp.Or(changed, p.Game.Info().Slots())
		c.FieldsHash = hash
	}
	if changed == "" {
		return "", errors.Join(c.Save(ctx, tx), tx.Revise(ctx, c.ID))
	}
	played, err := tx.Results(ctx, c.ID)
	if err != nil {
		return "", err
	}
	if played > 0 || c.Published {
		return "", refuseChange(c, changed, played)
	}
	c.Game, c.Rules = p.Game, p.Rules
	if err := c.Save(ctx, tx); err != nil {
		return "", err
	}
	if err := tx.SetFields(ctx, c.ID, inputs); err != nil {
		return "", err
	}
	// A game that is being played under the old rules must not count.
	return changed, errors.Join(tx.Supersede(ctx, c.ID, store.Counts), tx.StampGames(ctx, c.ID))
}

// changedKey names the first rule in which a plan differs from the contest, as the contest's file does.
func changedKey(c *contest.Contest, p *Plan) string {
	if c.Rules == nil || c.Info().Name != p.Game.Info().Name {
		return "game"
	}
	stored, _ := json.Marshal(c.Rules) // rules are their own JSON
	planned, _ := json.Marshal(p.Rules)
	if bytes.Equal(stored, planned) {
		return ""
	}
	if c.Rules.Allowance().Memory != p.Rules.Allowance().Memory {
		return "memory"
	}
	old, wanted := c.Rules.Values(nil), p.Rules.Values(nil)
	for _, setting := range p.Game.Settings() {
		key := setting.Key
		if old.Row[key] != wanted.Row[key] || !reflect.DeepEqual(old.Tables[key], wanted.Tables[key]) {
			return key
		}
	}
	return p.Game.Info().Slots() // only what files have given is left
}

func refuseChange(c *contest.Contest, key string, played int) error {
	cause := fmt.Sprintf("differs from that under which %s has already played %s", c.Name, text.Count(played, "game"))
	return refusal.Worded{
		ByCommand: fmt.Sprintf("the setting %s %s; change it back, give the contest a new name, "+
			"or start again with `turnir contest delete`", key, cause),
		OnSite: fmt.Sprintf("the setting “%s” %s; change it back, or create a new contest",
			formLabel(c.Game, key), cause),
	}
}
