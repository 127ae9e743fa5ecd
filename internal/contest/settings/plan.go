// Package settings reads what an organiser wants of a contest, from a file or from a
// form, and stores it. What it asks of each game is in the game's own list of settings.
package settings

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	"turnir/internal/bot"
	"turnir/internal/contest"
	"turnir/internal/contest/people"
	"turnir/internal/game"
	"turnir/internal/store"
	"turnir/internal/text"
	"turnir/internal/units"
)

// A Plan is a contest as its organiser wants it.
type Plan struct {
	Name  string
	Game  game.Game
	Games game.List // all that the program knows
	game.Config
	Seed       game.Seed // empty to keep the one that it has, or else to draw one
	Deadline   time.Time
	Categories []string // nil for the usual ones
	Billing    store.Billing

	values       game.Values // from which the config was made
	isGameStored bool        // the file's folder is gone

	// Only a file names bots.
	Bots       []bot.Named
	References map[string]bool // the labels of those of the bots that are no entrants
}

// written is the settings as text, which a file and a form have in common.
type written struct {
	name, game, seed, deadline, memory string
	categories                         []string // nil for the usual ones
	values                             game.Values
	billing                            store.Billing
	own                                game.Game // in place of the one that is named, if an organiser has brought it
}

// plan checks the settings. A mistake is a [*game.SettingError].
func (w written) plan(games game.List) (*Plan, error) {
	p := &Plan{Name: w.name, Games: games}
	if err := checkName(w.name); err != nil {
		return nil, mistakeIn("name", err)
	}
	var err error
	p.Game = w.own
	if p.Game == nil {
		p.Game, err = games.Parse(w.game)
	}
	if err != nil {
		return nil, mistakeIn("game", err)
	}
	p.Seed, err = parseIfGiven(w.seed, game.ParseSeed, "")
	if err != nil {
		return nil, mistakeIn("seed", err)
	}
	p.Deadline, err = parseIfGiven(w.deadline, contest.ParseDeadline, time.Time{})
	if err != nil {
		return nil, mistakeIn("deadline", err)
	}
	p.Categories, err = tidyCategories(w.categories)
	if err != nil {
		return nil, mistakeIn("categories", err)
	}
	w.values.Memory, err = parseIfGiven(w.memory, units.ParseSize, 0)
	if err != nil {
		return nil, mistakeIn("memory", err)
	}
	w.values.MaxSlots = p.Game.Info().MaxSlots
	w.values.IsContest = true
	p.values = w.values
	p.Config, err = game.Configure(p.Game, w.values)
	if err != nil {
		return nil, err
	}
	p.Billing, err = tidyBilling(w.billing, p.Rules)
	return p, err
}

func mistakeIn(key string, err error) error { return &game.SettingError{Key: key, Err: err} }

func parseIfGiven[T any](value string, parse func(string) (T, error), byDefault T) (T, error) {
	if value == "" {
		return byDefault, nil
	}
	return parse(value)
}

func checkName(name string) error {
	const longest = 60
	isPlain := !strings.ContainsAny(name, "/\\\n\t") && text.Printable(name) == name
	if !isPlain || strings.Trim(name, ".") == "" || len([]rune(name)) > longest {
		return fmt.Errorf("write a name of up to %d characters, with no slash", longest)
	}
	return nil
}

func tidyCategories(written []string) ([]string, error) {
	const most, longest = 20, 40
	if written == nil {
		return nil, nil
	}
	categories := []string{}
	for _, category := range written {
		category = text.Printable(strings.Join(strings.Fields(category), " "))
		switch {
		case people.Normalize(category) == "" || len([]rune(category)) > longest || strings.Contains(category, ","):
			return nil, fmt.Errorf("write each as a name of up to %d characters, with no comma", longest)
		case people.Categories(categories).Has(category):
			return nil, fmt.Errorf("%s means the same as an earlier one; leave it out", text.Quote(category))
		case len(categories) == most:
			return nil, fmt.Errorf("a contest may have %d", most)
		}
		categories = append(categories, category)
	}
	return categories, nil
}

// storedCategories returns them as the store has them.
func (p *Plan) storedCategories() string {
	if p.Categories == nil || slices.Equal(p.Categories, people.CategoriesOf(store.Contest{})) {
		return ""
	}
	encoded, _ := json.Marshal(p.Categories) // it holds nothing that could fail
	return string(encoded)
}
