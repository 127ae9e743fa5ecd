package standings

import (
	"cmp"
	"crypto/sha256"
	"math"
	"slices"
	"time"

	"turnir/internal/game"
	"turnir/internal/games/exo"
)

// An ExoRow is one bot's line in an E-XO table.
type ExoRow struct {
	Place
	Points        float64     `json:"points"`
	ContestPoints float64     `json:"contest_points"`
	Time          game.Millis `json:"time_ms"`
	// TieBreak is its points against the bots that have as many points as it has.
	TieBreak float64 `json:"tie_break"`
	Wins     int     `json:"wins"`
	Draws    int     `json:"draws"`
	Losses   int     `json:"losses"`
	Faults   int     `json:"faults"`
}

// A Duel is all the games between two bots, seen from the side of Bot.
type Duel struct {
	Bot      string `json:"bot"`
	Against  string `json:"against"`
	Wins     int    `json:"wins"`
	Draws    int    `json:"draws"`
	Losses   int    `json:"losses"`
	Distinct int    `json:"distinct_games"`
	Pairs    Counts `json:"pairs"` // rounds in which it scored 0, 0.5, 1, 1.5 and 2
	Rating
}

// A duel is a Duel being added up.
type duel struct {
	games    [3]int // lost, drawn, won
	pairs    [5]int
	distinct int
	halves   map[int]int // by round: the half points of a game whose twin is to come
}

func (d *duel) points() float64 { return float64(d.games[1])/2 + float64(d.games[2]) }

// Exo adds up an E-XO tournament as it goes.
type Exo struct {
	roll
	duels      [][]duel
	time       []time.Duration
	faults     []int
	unplayed   []int // games in which neither program started
	seen       map[gameKey]bool
	references map[string]bool
}

type gameKey struct {
	a, b  int32
	moves [8]byte // the start of their hash
}

// NewExo starts a table of the bots. Some may be references, whose games count for nobody else.
func NewExo(labels []string, references ...string) *Exo {
	n := len(labels)
	e := &Exo{
		roll: newRoll(labels), duels: square[duel](n), time: make([]time.Duration, n), faults: make([]int, n), unplayed: make([]int, n),
		seen: map[gameKey]bool{}, references: map[string]bool{},
	}
	for _, label := range references {
		e.references[label] = true
	}
	return e
}

// countsFor reports whether the games of bot i against bot j are part of i's row.
func (e *Exo) countsFor(i, j int) bool {
	return e.references[e.labels[i]] || !e.references[e.labels[j]]
}

// Add counts one game.
func (e *Exo) Add(r *exo.Record) {
	bots := [2]int{e.call(r.A, r.Seats[exo.A].Name), e.call(r.B, r.Seats[exo.B].Name)}
	hash := sha256.Sum256([]byte(r.Moves.String()))
	key := gameKey{int32(bots[exo.A]), int32(bots[exo.B]), [8]byte(hash[:])}
	for _, side := range []exo.Side{exo.A, exo.B} {
		i, halves := bots[side], int(2*r.Outcome.Points(side))
		j := bots[side.Other()]
		if r.Outcome != exo.Neither { // which says nothing about who is stronger
			e.duels[i][j].add(r.Round, halves, !e.seen[key])
		}
		if !e.countsFor(i, j) {
			continue
		}
		e.time[i] += r.Seats[side].Thinking.Duration()
		if r.Verdict != game.OK && halves == 0 {
			e.faults[i]++
		}
		if r.Outcome == exo.Neither {
			e.unplayed[i]++
		}
	}
	e.seen[key] = e.seen[key] || r.Outcome != exo.Neither
}

func (d *duel) add(round, halves int, isNew bool) {
	d.games[halves]++
	if isNew {
		d.distinct++
	}
	if twin, ok := d.halves[round]; ok {
		d.pairs[twin+halves]++
		delete(d.halves, round)
		return
	}
	if d.halves == nil {
		d.halves = map[int]int{}
	}
	d.halves[round] = halves
}

// Distinct returns the number of different games that were played.
func (e *Exo) Distinct() (n int) {
	for i := range e.duels {
		for _, d := range e.duels[i][:i] {
			n += d.distinct
		}
	}
	return n
}

// Table returns the rows in rank order: by points, then by points among those
// tied, then by less thinking time. The references come last.
func (e *Exo) Table() []ExoRow {
	rows := make([]ExoRow, len(e.labels))
	var most float64
	for i := range rows {
		rows[i] = e.row(i)
		if !rows[i].Reference {
			most = max(most, rows[i].Points)
		}
	}
	var ranked, references []ExoRow
	for i, row := range rows {
		if row.Reference {
			references = append(references, row)
			continue
		}
		for j, d := range e.duels[i] {
			if rows[j].Points == row.Points && !rows[j].Reference {
				row.TieBreak += d.points()
			}
		}
		if most > 0 {
			row.ContestPoints = math.Round(100*100*row.Points/most) / 100
		}
		ranked = append(ranked, row)
	}
	rank(ranked, func(a, b ExoRow) int {
		return cmp.Or(cmp.Compare(b.Points, a.Points), cmp.Compare(b.TieBreak, a.TieBreak), cmp.Compare(a.Time, b.Time))
	}, func(r *ExoRow, rank int) { r.Rank = rank })
	slices.SortStableFunc(references, func(a, b ExoRow) int { return cmp.Compare(b.Points, a.Points) })
	return append(append(rows[:0], ranked...), references...)
}

// row adds up one bot's games.
func (e *Exo) row(i int) ExoRow {
	row := ExoRow{
		Place: Place{Bot: e.labels[i], Name: e.names[i], Reference: e.references[e.labels[i]]},
		Time:  game.ToMillis(e.time[i]), Losses: e.unplayed[i], Faults: e.faults[i],
	}
	for j, d := range e.duels[i] {
		if e.countsFor(i, j) {
			row.Points += d.points()
			row.Losses, row.Draws, row.Wins = row.Losses+d.games[0], row.Draws+d.games[1], row.Wins+d.games[2]
		}
	}
	row.HasFinished = row.Faults < row.Games()
	return row
}

// Games returns how many are in the row.
func (r ExoRow) Games() int { return r.Wins + r.Draws + r.Losses }

// Duel compares the bots at two places in the list of labels.
func (e *Exo) Duel(i, j int) Duel {
	d := e.duels[i][j]
	return Duel{
		Bot: e.labels[i], Against: e.labels[j],
		Wins: d.games[2], Draws: d.games[1], Losses: d.games[0], Distinct: d.distinct,
		Pairs: d.pairs[:], Rating: Counts(d.pairs[:]).Rating(),
	}
}

// Duels compares each bot with each one named after it.
func (e *Exo) Duels() []Duel {
	duels := []Duel{}
	for i := range e.labels {
		for j := i + 1; j < len(e.labels); j++ {
			duels = append(duels, e.Duel(i, j))
		}
	}
	return duels
}
