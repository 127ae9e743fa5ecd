package settings

import (
	"cmp"
	"context"
	"errors"
	"strconv"
	"strings"
	"time"

	"turnir/internal/contest"
	"turnir/internal/contest/people"
	"turnir/internal/game"
	"turnir/internal/refusal"
	"turnir/internal/store"
	"turnir/internal/text"
)

// A Draft is a contest as a form gives it. It is checked as a contest's file is, but
// cannot name a file or a command. What is left empty has its default.
type Draft struct {
	Name, Game, Seed, Deadline, Memory string
	Categories                         string // with commas between them
	NewSeed                            bool   // in place of the contest's own, if none is given
	Values                             game.Values
	store.Billing
	// Own is the game, if an organiser has brought it.
	Own game.Portable
}

// NewDraft returns what the form for a new contest starts with.
func NewDraft(g game.Game) Draft {
	values := game.StartingValues(g)
	own, _ := g.(game.Portable)
	return Draft{
		Game: g.Info().Name, Memory: exactSize(values.Memory), Values: values, Own: own,
		Categories: strings.Join(people.CategoriesOf(store.Contest{}), ", "),
	}
}

// DraftOf returns a contest's settings, to be amended.
func DraftOf(ctx context.Context, v store.View, c *contest.Contest) (Draft, error) {
	config, err := c.Config(ctx, v)
	d := Draft{
		Name: c.Name, Game: c.Info().Name, Memory: exactSize(c.Rules.Allowance().Memory),
		Categories: strings.Join(c.CategoryNames(), ", "), Values: c.Rules.Values(config.Given), Own: c.Portable(),
		Billing: c.Billing,
	}
	if !c.Deadline.IsZero() {
		d.Deadline = c.Deadline.Format(time.DateTime) + " " + contest.ShowZone(c.Deadline)
	}
	return d, err
}

// exactSize writes a size so that it reads back as the same number of bytes.
func exactSize(bytes int64) string {
	value := float64(bytes) / 1024
	unit := "KiB"
	for _, larger := range []string{"MiB", "GiB"} {
		if value < 1024 || int64(value)%1024 != 0 {
			break
		}
		value /= 1024
		unit = larger
	}
	return strconv.FormatFloat(value, 'f', -1, 64) + unit
}

// Plan checks a draft. An error is a refusal that names the field.
func (d Draft) Plan(games game.List) (*Plan, error) {
	w := written{
		name: strings.TrimSpace(d.Name), game: d.Game, seed: d.Seed, deadline: d.Deadline, memory: d.Memory,
		values: d.Values, own: d.Own, billing: d.Billing,
	}
	w.values.FromForm = true
	if strings.TrimSpace(d.Categories) != "" {
		w.categories = strings.FieldsFunc(d.Categories, func(r rune) bool { return r == ',' || r == ';' })
	}
	if d.NewSeed && d.Seed == "" {
		w.seed = string(game.DrawSeed())
	}
	plan, err := w.plan(games)
	mistake, ok := errors.AsType[*game.SettingError](err)
	switch {
	case !ok:
		return plan, err
	case mistake.Key == "":
		return nil, refusal.New(refusal.OnSite(mistake.Err))
	}
	g := cmp.Or(w.own, games.Named(d.Game))
	return nil, refusal.Errorf("%s: %s", formLabel(g, mistake.Key), refusal.OnSite(mistake.Err))
}

// formLabel returns what the site's form calls a key of a contest's file. The game may be nil.
func formLabel(g game.Game, key string) string {
	if g != nil {
		if setting, ok := game.FindSetting(g.Settings(), key); ok {
			return setting.Label
		}
	}
	return text.Capital(key)
}
