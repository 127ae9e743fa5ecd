package standings

import (
	"slices"

	"turnir/internal/game"
)

// A Tally adds up the games of a match or a contest, in any order.
type Tally interface {
	Add(game.Scoresheet)
	Ranking() Ranking
	// Test returns where a test of the first label against the second stands.
	Test(SPRT) Decision
}

// Participants are who is in a table.
type Participants struct {
	Labels []string
	// References are those of them that are there only to compare with. Their games count for nobody else.
	References []string
}

func (p Participants) isReference(label string) bool { return slices.Contains(p.References, label) }

// NewTally starts a table for a schedule of so many slots.
func NewTally(info game.Info, slots int, who Participants) Tally {
	if info.Seats == 1 {
		return NewSolo(info, slots, who)
	}
	return NewRoundRobin(slots, who)
}

// A Ranking is a table. It is its own JSON.
type Ranking struct {
	// These are a []SoloRow and a []Comparison, or a []RoundRobinRow and a []Duel.
	Standings   any `json:"standings,omitzero"`
	Comparisons any `json:"comparisons,omitzero"`

	// The same in a form that is alike for every game, for files and pages.
	Lines   []Line   `json:"-"`
	Columns []Column `json:"-"`
	Ranked  bool     `json:"-"` // whether any result is in the lines yet
}

// A Line is an entrant's place, and a figure for each column. The first is its score.
type Line struct {
	*Place
	Figures []string
}

// A Column has a key for a spreadsheet and a title for people.
type Column struct {
	Key, Title string
	Main       bool // it is a result, which a page shows first
}

// Entrants counts the lines that are no references.
func (r Ranking) Entrants() int {
	entrants := 0
	for _, line := range r.Lines {
		if !line.Reference {
			entrants++
		}
	}
	return entrants
}

// HasCategories reports whether anybody in the table has one.
func (r Ranking) HasCategories() bool {
	return slices.ContainsFunc(r.Lines, func(line Line) bool { return line.Category != "" })
}

// PageOrder returns the places of the columns in the order for a page.
func (r Ranking) PageOrder() []int {
	var main, others []int
	for i, column := range r.Columns {
		if column.Main {
			main = append(main, i)
		} else {
			others = append(others, i)
		}
	}
	return append(main, others...)
}

// Award gives the lines their people, and marks the best of each category. Those who share that
// rank share the mark. Unless it is lenient, it passes over whoever has finished no game.
func (r Ranking) Award(people map[string]Person, lenient bool) {
	bestRank := map[string]int{}
	for _, line := range r.Lines {
		line.Person = people[line.Bot]
		if line.Category == "" || line.Rank == 0 || !line.HasFinished && !lenient {
			continue
		}
		if bestRank[line.Category] == 0 {
			bestRank[line.Category] = line.Rank
		}
		line.BestInCategory = bestRank[line.Category] == line.Rank
	}
}
