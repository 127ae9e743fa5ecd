package contest

import (
	"context"
	"iter"
	"unique"

	"turnir/internal/contest/people"
	"turnir/internal/game"
	"turnir/internal/standings"
	"turnir/internal/store"
)

// A Table is where a contest stands. It is its own JSON, in which the last three
// keys are as a match of that game has them.
type Table struct {
	game.Header
	Contest     string  `json:"contest"`
	Published   bool    `json:"published"`
	Seed        string  `json:"seed,omitempty"` // once it is published
	FieldsHash  string  `json:"fields_hash,omitempty"`
	Complete    bool    `json:"complete"`
	Played      int     `json:"played"`
	Scheduled   int     `json:"scheduled"`
	Record      []Event `json:"record,omitempty"`
	Standings   any     `json:"standings,omitzero"`
	Comparisons any     `json:"comparisons,omitzero"`
	Games       any     `json:"games,omitzero"`

	// The same in a form that is alike for every game, for files and pages.
	Lines   []Line       `json:"-"`
	Columns []Column     `json:"-"`
	Ranked  bool         `json:"-"` // whether any result is in the lines yet
	Counted []store.Game `json:"-"` // in a full table, the games that have been played
	Marks   []Mark       `json:"-"` // the same in brief, in a marked table too
	Faults  []Fault      `json:"-"`

	lenientPrizes bool
}

// A Line is an entrant's place, and a figure for each column. The first is its score.
type Line struct {
	*standings.Place
	Figures []string
}

// Wins reports whether it is first, and has earned that.
func (t *Table) Wins(l Line) bool { return l.Rank == 1 && (l.HasFinished || t.lenientPrizes) }

// Entrants counts the lines that are no references.
func (t *Table) Entrants() (n int) {
	for _, l := range t.Lines {
		if !l.Reference {
			n++
		}
	}
	return n
}

// A Column has a key for a spreadsheet and a title for people.
type Column struct {
	Key, Title string
	Main       bool // it is a result, which a page shows first
}

// PageOrder returns the places of the columns in the order for a page.
func (t *Table) PageOrder() (places []int) {
	for _, main := range []bool{true, false} {
		for i, column := range t.Columns {
			if column.Main == main {
				places = append(places, i)
			}
		}
	}
	return places
}

// A Fault is a game that was lost by one.
type Fault struct {
	ID  int
	Bot string
	game.Fault
}

// An extent is how much a table keeps of each game.
type extent int

const (
	totals extent = iota
	marked
	full
)

// Table returns the table of the games that count, in memory that hardly grows with
// their number. It does not list them.
func (c *Contest) Table(ctx context.Context, v store.View) (*Table, error) {
	return c.table(ctx, v, totals)
}

// MarkedTable is like [Contest.Table], and has a mark for each game.
func (c *Contest) MarkedTable(ctx context.Context, v store.View) (*Table, error) {
	return c.table(ctx, v, marked)
}

// FullTable is like [Contest.Table], and lists the games too.
func (c *Contest) FullTable(ctx context.Context, v store.View) (*Table, error) {
	return c.table(ctx, v, full)
}

func (c *Contest) table(ctx context.Context, v store.View, keep extent) (*Table, error) {
	l, err := c.lineUp(ctx, v)
	if err != nil {
		return nil, err
	}
	return c.tableOf(ctx, v, l, v.Games(ctx, c.ID), keep)
}

// Participants are who is in a table. The references are among the labels.
type participants struct {
	labels, references []string
	people             map[string]standings.Person
}

// peopleOf returns who is behind each label: as they were at publication, or until then as they are.
func (c *Contest) peopleOf(ctx context.Context, v store.View, roles []store.Role) (map[string]standings.Person, error) {
	persons := map[string]standings.Person{}
	if c.PeopleFixed {
		for _, r := range roles {
			persons[r.Label] = standings.Person{FullName: r.FullName, Category: r.Category}
		}
		return persons, nil
	}
	users, err := v.Users(ctx)
	categories := people.CategoriesOf(c.Contest)
	for label, u := range people.Directory(users).Owners(c.Contest, roles) {
		persons[label] = standings.Person{FullName: u.FullName, Category: categories.Of(u.Category)}
	}
	return persons, err
}

func (c *Contest) tableOf(ctx context.Context, v store.View, l *lineUp, games iter.Seq2[store.Game, error], keep extent) (*Table, error) {
	persons, err := c.peopleOf(ctx, v, l.roles)
	if err != nil {
		return nil, err
	}
	record, err := c.Events(ctx, v)
	if err != nil {
		return nil, err
	}
	t := c.tabulate(participants{l.labels(), l.references(), persons}, keep, func(yield func(store.Game) bool) {
		for g, failure := range games {
			err = failure
			if err != nil || l.counts(g) && !yield(g) {
				return
			}
		}
	})
	t.Record = record
	return t, err
}

func (c *Contest) tabulate(who participants, keep extent, games iter.Seq[store.Game]) *Table {
	t := &Table{Header: game.NewHeader(c.Rules.Game), Contest: c.Name, Published: c.Published, FieldsHash: c.FieldsHash, lenientPrizes: c.LenientPrizes}
	if c.Published {
		t.Seed = c.Seed
	}
	t.Scheduled = c.countGames(who.labels)
	tally, results := c.discipline().tally(&c.Rules, who), []any{}
	for g := range games {
		result, atFault := tally.add(g)
		if t.Played++; g.Verdict != string(game.OK) {
			t.Faults = append(t.Faults, Fault{g.ID, atFault, game.Fault{Verdict: game.Verdict(g.Verdict), Detail: unique.Make(g.Detail).Value()}})
		}
		if keep >= marked {
			t.Marks = append(t.Marks, markOf(g))
		}
		if keep == full {
			t.Counted, results = append(t.Counted, g), append(results, result)
		}
	}
	if t.Complete = t.Played == t.Scheduled; keep == full {
		t.Games = results
	}
	tally.fill(t)
	var places []*standings.Place
	for _, line := range t.Lines {
		places = append(places, line.Place)
	}
	standings.Award(places, who.people, c.LenientPrizes)
	return t
}
