// Package standings turns results into tables and statistics. It does no I/O.
package standings

import (
	"fmt"
	"slices"
	"strconv"
)

// maxBots bounds a table, whose memory grows with the square of their number.
const maxBots = 1000

// CheckSize returns an error if a table cannot have so many bots.
func CheckSize(bots int) error {
	if bots > maxBots {
		return fmt.Errorf("a table may have %d bots; split them into groups", maxBots)
	}
	return nil
}

// A Place is the part of a table's line that every game has.
type Place struct {
	Rank int    `json:"rank"`
	Bot  string `json:"bot"`
	Name string `json:"name"`
	Person
	BestInCategory bool `json:"best_in_category,omitempty"`
	// Reference is set for a bot that is there only to compare with. Its rank is 0.
	Reference bool `json:"reference,omitempty"`
	// Waiting is set for an entrant whose games are still to come, while others have theirs.
	Waiting bool `json:"waiting,omitempty"`
	// HasFinished is set if it has played a game with no fault of its own.
	HasFinished bool `json:"-"`
}

// ShownRank returns its rank, or a dash if it has none.
func (p Place) ShownRank() string {
	if p.Rank == 0 {
		return "–"
	}
	return strconv.Itoa(p.Rank)
}

// A Person is what is published of the user behind an entry.
type Person struct {
	FullName string `json:"full_name,omitempty"`
	Category string `json:"category,omitempty"`
}

// rank sorts rows, best first, and tells each its rank. Rows that compare equal
// share a rank, and stay in the order given.
func rank[Row any](rows []Row, compare func(a, b Row) int, set func(*Row, int)) {
	slices.SortStableFunc(rows, compare)
	place := 1
	for i := range rows {
		if i > 0 && compare(rows[i-1], rows[i]) != 0 {
			place = i + 1
		}
		set(&rows[i], place)
	}
}

// A roll gives each bot's label an index, and keeps the name that it announced.
type roll struct {
	Participants
	names []string
	index map[string]int
}

func newRoll(who Participants) roll {
	r := roll{who, make([]string, len(who.Labels)), map[string]int{}}
	for i, label := range who.Labels {
		r.index[label] = i
	}
	return r
}

// enter returns a label's index, and notes its name if that is the first one given.
func (r *roll) enter(label, name string) int {
	bot := r.index[label]
	if r.names[bot] == "" {
		r.names[bot] = name
	}
	return bot
}

func (r *roll) place(bot int) Place {
	label := r.Labels[bot]
	return Place{Bot: label, Name: r.names[bot], Reference: r.isReference(label)}
}

// square returns an n by n table.
func square[T any](n int) [][]T {
	rows := make([][]T, n)
	for i := range rows {
		rows[i] = make([]T, n)
	}
	return rows
}
