package season

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"turnir/internal/contest"
	"turnir/internal/standings"
	"turnir/internal/text"
)

// A Table is where a season stands.
type Table struct {
	Name     string
	Best     int     // how many of each entrant's rounds count; 0 for all
	Rounds   []Round // in order of publication
	Rows     []*Row
	Upcoming []*contest.Contest // its contests that are not published, or where a correction waits for games
}

// A Row is one person's, or one label's where no owner is known. It is its own JSON.
type Row struct {
	Rank int `json:"rank"`
	// Bot and Person are as in their last round. A label that an earlier row has gets a number.
	Bot string `json:"bot"`
	standings.Person
	BestInCategory bool               `json:"best_in_category,omitempty"`
	Points         float64            `json:"points"`
	Contests       map[string]float64 `json:"contests"`          // those that they played, by name
	Dropped        []string           `json:"dropped,omitempty"` // those of them that do not count
	Owner          string             `json:"-"`
}

// PointsIn returns what they have earned in a contest, or nothing if they had no rank in it.
func (r *Row) PointsIn(name string) string {
	if points, ok := r.Contests[name]; ok {
		return FormatPoints(points)
	}
	return ""
}

// Drops reports whether a contest is not among their best.
func (r *Row) Drops(name string) bool { return slices.Contains(r.Dropped, name) }

// Total returns their points for people.
func (r *Row) Total() string { return FormatPoints(r.Points) }

// Wins reports whether they are first, and have earned that.
func (r *Row) Wins() bool { return r.Rank == 1 && r.Points > 0 }

// FormatPoints shows contest points as a contest's table does.
func FormatPoints(points float64) string { return fmt.Sprintf("%.2f", points) }

// Sum makes the table of some rounds.
func Sum(name string, rounds []Round, best int) *Table {
	t := &Table{Name: name, Best: best, Rounds: rounds, Rows: rowsOf(rounds)}
	numberNamesakes(t.Rows)
	for _, row := range t.Rows {
		t.total(row)
	}
	slices.SortFunc(t.Rows, func(a, b *Row) int {
		return cmp.Or(cmp.Compare(b.Points, a.Points), cmp.Compare(a.Bot, b.Bot))
	})
	bestRank := map[string]int{}
	for i, row := range t.Rows {
		row.Rank = i + 1
		if i > 0 && t.Rows[i-1].Points == row.Points {
			row.Rank = t.Rows[i-1].Rank
		}
		if row.Category != "" && row.Points > 0 {
			bestRank[row.Category] = cmp.Or(bestRank[row.Category], row.Rank)
			row.BestInCategory = bestRank[row.Category] == row.Rank
		}
	}
	return t
}

// rowsOf gives whoever owns two entries in a round the better one.
func rowsOf(rounds []Round) []*Row {
	type identity struct{ owner, label string }
	rows := []*Row{}
	byIdentity := map[identity]*Row{}
	for _, round := range rounds {
		for _, result := range round.Results {
			who := identity{owner: result.Owner}
			if result.Owner == "" {
				who.label = result.Bot
			}
			row := byIdentity[who]
			if row == nil {
				row = &Row{Owner: result.Owner, Contests: map[string]float64{}}
				byIdentity[who] = row
				rows = append(rows, row)
			}
			if earlier, ok := row.Contests[round.Name]; ok && earlier >= result.Points {
				continue
			}
			row.Contests[round.Name] = result.Points
			row.Bot = result.Bot
			row.Person = cmp.Or(result.Person, row.Person) // an entry that was assigned after publication has none
		}
	}
	return rows
}

func numberNamesakes(rows []*Row) {
	holder := map[string]*Row{}
	for _, row := range slices.Backward(rows) {
		holder[row.Bot] = row
	}
	for _, row := range rows {
		label := row.Bot
		for n := 2; holder[row.Bot] != nil && holder[row.Bot] != row; n++ {
			row.Bot = fmt.Sprintf("%s-%d", label, n)
		}
		holder[row.Bot] = row
	}
}

// total rounds the sum, so that equal points tie in whichever order they were earned.
func (t *Table) total(row *Row) {
	var played []string
	for _, round := range t.Rounds {
		if _, ok := row.Contests[round.Name]; ok {
			played = append(played, round.Name)
		}
	}
	slices.SortStableFunc(played, func(a, b string) int { return cmp.Compare(row.Contests[b], row.Contests[a]) })
	if t.Best > 0 && len(played) > t.Best {
		played, row.Dropped = played[:t.Best], played[t.Best:]
	}
	for _, name := range played {
		row.Points += row.Contests[name]
	}
	row.Points = math.Round(100*row.Points) / 100
}

// Scope says which rounds count.
func (t *Table) Scope() string {
	if 0 < t.Best && t.Best < len(t.Rounds) {
		return fmt.Sprintf("the best %d of %s", t.Best, text.Count(len(t.Rounds), "contest"))
	}
	return text.Count(len(t.Rounds), "contest")
}

// Winners returns the rows that have a prize.
func (t *Table) Winners() []*Row {
	return slices.DeleteFunc(slices.Clone(t.Rows), func(r *Row) bool { return !r.Wins() && !r.BestInCategory })
}

// HasCategories reports whether anybody in the table has one.
func (t *Table) HasCategories() bool {
	return slices.ContainsFunc(t.Rows, func(r *Row) bool { return r.Category != "" })
}
