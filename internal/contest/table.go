package contest

import (
	"cmp"
	"context"
	"iter"

	"turnir/internal/contest/people"
	"turnir/internal/game"
	"turnir/internal/standings"
	"turnir/internal/store"
)

// A Table is where a contest stands. It is its own JSON, in which the last three
// keys are as a match of that game has them.
type Table struct {
	game.Header
	Contest    string  `json:"contest"`
	Title      string  `json:"title,omitempty"`
	Published  bool    `json:"published"`
	Seed       string  `json:"seed,omitempty"` // once it is published
	FieldsHash string  `json:"fields_hash,omitempty"`
	Complete   bool    `json:"complete"`
	Played     int     `json:"played"`
	Scheduled  int     `json:"scheduled"`
	Record     []Event `json:"record,omitempty"`
	standings.Ranking
	Games []any `json:"games,omitzero"`

	Info      game.Info      `json:"-"`
	Slots     int            `json:"-"`
	Counted   []store.Game   `json:"-"` // the games that have been played, if it is [Full]
	Summaries []game.Summary `json:"-"` // the same in brief, unless it has only [Totals]
	Faults    []Fault        `json:"-"`

	lenientPrizes bool
}

// ShownName returns the contest's title, or else its name.
func (t *Table) ShownName() string { return cmp.Or(t.Title, t.Contest) }

// Wins reports whether a line is first, and has earned that.
func (t *Table) Wins(l standings.Line) bool { return l.Rank == 1 && (l.HasFinished || t.lenientPrizes) }

// A Fault is a game that was lost by one.
type Fault struct {
	ID  int
	Bot string
	game.Fault
}

// An Extent is how much a table keeps of each game.
type Extent int

// The extents.
const (
	Totals        Extent = iota // nothing, so that its memory hardly grows with their number
	WithSummaries               // enough for lists and grids
	Full
)

// Table returns the table of the games that count.
func (c *Contest) Table(ctx context.Context, v store.View, keep Extent) (*Table, error) {
	lineUp, err := c.LineUp(ctx, v)
	if err != nil {
		return nil, err
	}
	return c.TableOf(ctx, v, lineUp, v.Games(ctx, c.ID), keep)
}

// TableOf returns the table that some stored games would give under a line-up.
func (c *Contest) TableOf(
	ctx context.Context, v store.View, lineUp *LineUp, games iter.Seq2[store.Game, error], keep Extent,
) (*Table, error) {
	persons, err := c.peopleOf(ctx, v, lineUp.Roles)
	if err != nil {
		return nil, err
	}
	record, err := c.Events(ctx, v)
	if err != nil {
		return nil, err
	}
	tabulator := c.NewTabulator(lineUp.participants(), keep)
	var counted []store.Game
	for g, err := range games {
		if err != nil {
			return nil, err
		}
		if !lineUp.Counts(g) {
			continue
		}
		tabulator.Add(scoresheetOf(g))
		if keep == Full {
			counted = append(counted, g)
		}
	}
	t := tabulator.Table(persons)
	t.Record = record
	t.Counted = counted
	return t, nil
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

// A Tabulator makes a table of games that come one at a time, from the store or from an export.
type Tabulator struct {
	table *Table
	tally standings.Tally
	keep  Extent
}

// NewTabulator starts a table.
func (c *Contest) NewTabulator(who standings.Participants, keep Extent) *Tabulator {
	t := &Table{
		Header: game.NewHeader(c.Info().Name), Contest: c.Name, Title: c.Title,
		Published: c.Published, FieldsHash: c.FieldsHash, Scheduled: int(c.CountGames(len(who.Labels))),
		Info: c.Info(), Slots: c.Rules.Slots(), lenientPrizes: c.LenientPrizes,
	}
	if c.Published {
		t.Seed = c.Seed
	}
	if keep == Full {
		t.Games = []any{}
	}
	return &Tabulator{table: t, tally: standings.NewTally(t.Info, t.Slots, who), keep: keep}
}

// Add counts a game.
func (b *Tabulator) Add(sheet game.Scoresheet) {
	t := b.table
	b.tally.Add(sheet)
	t.Played++
	if sheet.Verdict != game.OK {
		fault := game.Fault{Verdict: sheet.Verdict, Detail: shared(sheet.Detail)}
		t.Faults = append(t.Faults, Fault{sheet.ID, sheet.AtFault(), fault})
	}
	if b.keep >= WithSummaries {
		t.Summaries = append(t.Summaries, sheet.Summary)
	}
	if b.keep == Full {
		t.Games = append(t.Games, sheet.Listing())
	}
}

// Table ranks the entrants, and gives the prizes to the people behind their labels.
func (b *Tabulator) Table(persons map[string]standings.Person) *Table {
	t := b.table
	t.Complete = t.Played == t.Scheduled
	t.Ranking = b.tally.Ranking()
	t.Award(persons, t.lenientPrizes)
	return t
}
