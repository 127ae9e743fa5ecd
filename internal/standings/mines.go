package standings

import (
	"cmp"
	"time"

	"turnir/internal/game"
	"turnir/internal/games/mines"
)

// A MinesRow is one bot's line in a Mines table.
type MinesRow struct {
	Place
	Score  int         `json:"score"`
	Games  int         `json:"games"`
	Faults int         `json:"faults"`
	CPU    game.Millis `json:"cpu_ms"`
}

// A MinesGap compares two bots field by field, which takes the luck of the
// fields out. Its numbers are the mines a field that Bot hit more than Against.
type MinesGap struct {
	Bot     string `json:"bot"`
	Against string `json:"against"`
	Gap
}

// Mines adds up a Mines contest as it goes, in constant memory.
type Mines struct {
	roll
	fields      int
	rows        []MinesRow
	cpu         []time.Duration
	differences [][]sample
}

// NewMines starts a table of the bots.
func NewMines(labels []string) *Mines {
	n := len(labels)
	return &Mines{roll: newRoll(labels), rows: make([]MinesRow, n), cpu: make([]time.Duration, n), differences: square[sample](n)}
}

// Add counts one field, given every bot's game on it.
func (m *Mines) Add(games []*mines.Record) {
	m.fields++
	scores := make([]int, len(m.rows))
	for _, r := range games {
		i := m.call(r.Bot, r.Name)
		scores[i] = r.Score
		m.rows[i].Score += r.Score
		m.cpu[i] += r.CPU.Duration()
		if r.Verdict != game.OK {
			m.rows[i].Faults++
		}
	}
	for i, score := range scores {
		for j, other := range scores {
			m.differences[i][j].add(score - other)
		}
	}
}

// Table returns the rows in rank order: the fewest mines first.
func (m *Mines) Table() []MinesRow {
	rows := make([]MinesRow, len(m.rows))
	for i, row := range m.rows {
		row.Bot, row.Name, row.Games, row.CPU = m.labels[i], m.names[i], m.fields, game.ToMillis(m.cpu[i])
		row.HasFinished = row.Faults < row.Games
		rows[i] = row
	}
	rank(rows, func(a, b MinesRow) int { return cmp.Compare(a.Score, b.Score) }, func(r *MinesRow, rank int) { r.Rank = rank })
	return rows
}

// allPairsUpTo is the most bots of which every pair is compared.
const allPairsUpTo = 64

// Gaps compares each bot with each one below it in the table. In a long table, where
// the pairs would outnumber the games, it compares only neighbours.
func (m *Mines) Gaps() []MinesGap {
	gaps, rows := []MinesGap{}, m.Table()
	for i, above := range rows {
		others := rows[i+1:]
		if len(rows) > allPairsUpTo {
			others = others[:min(len(others), 1)]
		}
		for _, below := range others {
			gaps = append(gaps, MinesGap{above.Bot, below.Bot, m.differences[m.index[above.Bot]][m.index[below.Bot]].gap()})
		}
	}
	return gaps
}
