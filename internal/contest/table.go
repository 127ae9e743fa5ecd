package contest

import (
	"context"
	"slices"

	"turnir/internal/game"
	"turnir/internal/people"
	"turnir/internal/standings"
	"turnir/internal/store"
)

// A Table is where a contest stands. It is its own JSON, in which the last three
// keys are as a match of that game has them.
type Table struct {
	game.Header
	Contest     string `json:"contest"`
	Published   bool   `json:"published"`
	Seed        string `json:"seed,omitempty"` // once it is published
	FieldsHash  string `json:"fields_hash,omitempty"`
	Complete    bool   `json:"complete"`
	Played      int    `json:"played"`
	Scheduled   int    `json:"scheduled"`
	Standings   any    `json:"standings,omitzero"`
	Comparisons any    `json:"comparisons,omitzero"`
	Games       any    `json:"games,omitzero"`

	// The same in a form that is alike for every game, for files and pages.
	Lines   []Line       `json:"-"`
	Columns []Column     `json:"-"`
	Counted []store.Game `json:"-"` // the games that have been played
	Faults  []Fault      `json:"-"`
}

// A Line is an entrant's place, and a figure for each column. The first is its score.
type Line struct {
	*standings.Place
	Figures []string
}

// A Column has a key for a spreadsheet and a title for people.
type Column struct{ Key, Title string }

// A Fault is a game that was lost by one.
type Fault struct {
	ID  int
	Bot string
	game.Fault
}

// Table returns the table of the games that count.
func (c *Contest) Table(ctx context.Context, v store.View) (*Table, error) {
	games, err := c.games(ctx, v, store.Counts)
	if err != nil {
		return nil, err
	}
	return c.tableOf(ctx, v, games)
}

func (c *Contest) tableOf(ctx context.Context, v store.View, games []store.Game) (*Table, error) {
	entrants, labels, err := c.lineUp(ctx, v)
	if err != nil {
		return nil, err
	}
	users, err := v.Users(ctx)
	if err != nil {
		return nil, err
	}
	owners := map[string]standings.Person{}
	for label, u := range people.Directory(users).Owners(labels) {
		owners[label] = standings.Person{FullName: u.FullName, Category: u.Category}
	}
	// An upload's games are scheduled only by the next run.
	games = slices.DeleteFunc(games, func(g store.Game) bool {
		return !g.Played() || g.Versions != [2]int{entrants[g.Labels[0]].Version, entrants[g.Labels[1]].Version}
	})
	return c.tabulate(labels, owners, games), nil
}

func (c *Contest) tabulate(labels []string, owners map[string]standings.Person, played []store.Game) *Table {
	t := &Table{Header: game.NewHeader(c.Rules.Game), Contest: c.Name, Published: c.Published, FieldsHash: c.FieldsHash, Played: len(played), Counted: played}
	if c.Published {
		t.Seed = c.Seed
	}
	for range c.discipline().pairings(&c.Rules, labels) {
		t.Scheduled++
	}
	t.Complete = t.Played == t.Scheduled
	c.discipline().tabulate(t, labels, played)
	var places []*standings.Place
	for _, line := range t.Lines {
		places = append(places, line.Place)
	}
	standings.Award(places, owners)
	return t
}
