package settings

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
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
		c.Billing = p.Billing
		_, _, err = adoptRules(ctx, tx, c, p)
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
		if !keepsPublished(c, p.Billing) {
			return refusal.Errorf("%s is published, so its title and description are final", c.Name)
		}
		c.Billing = p.Billing
		changed, _, err := adoptRules(ctx, tx, c, p)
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
	d.Own = cmp.Or(d.Own, c.Portable())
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
	// These are digests of an organiser's own game and of its inputs.
	Game   string `json:"game,omitempty"`
	Inputs string `json:"inputs,omitempty"`
	store.Billing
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
	now := fileSaid{Deadline: p.Deadline, Categories: p.storedCategories(), Billing: p.Billing}
	if g, ok := p.Game.(game.Portable); ok {
		now.Game, now.Inputs = g.Hash(), digestInputs(p.Config)
		if p.isGameStored {
			now.Game = last.Game
		}
		news, err = keepSent(ctx, tx.View, c, p, last, now)
		if err != nil {
			return nil, nil, err
		}
	}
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
	news = append(news, adoptBilling(c, last.Billing, now.Billing)...)
	if c.Published && isNewVersion(c, p) {
		return nil, nil, refusal.Errorf("the game has changed, but %s is published; undo that, "+
			"give the contest a new name, or replace its referee on the site", c.Name)
	}
	changed, replaced, err := adoptRules(ctx, tx, c, p)
	if replaced.Notice != "" {
		news = append(news, replaced.forCommand(c))
	} else if changed != "" {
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
