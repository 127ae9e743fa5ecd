package standings

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"math"
	"slices"
	"strconv"
	"time"

	"turnir/internal/game"
)

// A RoundRobinRow is one bot's line in the table of a game for two.
type RoundRobinRow struct {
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

// Games returns how many are in the row.
func (r RoundRobinRow) Games() int { return r.Wins + r.Draws + r.Losses }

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

// duelSums are a Duel while it is being added up.
type duelSums struct {
	games    [3]int // lost, drawn, won
	pairs    [5]int
	distinct int
	halves   map[int]int // by round: the half points of a game whose twin is to come
}

func (d *duelSums) points() float64 { return float64(d.games[1])/2 + float64(d.games[2]) }

func (d *duelSums) add(round, halves int, isNew bool) {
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

// RoundRobin adds up a game for two.
type RoundRobin struct {
	roll
	rounds    int
	played    int64
	reference []bool // by bot, as are the next four
	duels     [][]duelSums
	time      []time.Duration
	faults    []int
	unplayed  []int // games in which neither program started
	seen      map[gameKey]bool
}

// A gameKey is the same for two games that went alike.
type gameKey struct {
	first, second int32
	moves         [8]byte // the start of their hash
}

// NewRoundRobin starts a table.
func NewRoundRobin(rounds int, who Participants) *RoundRobin {
	bots := len(who.Labels)
	r := &RoundRobin{
		roll: newRoll(who), rounds: rounds, duels: square[duelSums](bots), time: make([]time.Duration, bots),
		faults: make([]int, bots), unplayed: make([]int, bots), seen: map[gameKey]bool{},
	}
	for _, label := range who.Labels {
		r.reference = append(r.reference, who.isReference(label))
	}
	return r
}

// countsFor reports whether the games of a bot against an opponent are part of its row.
func (r *RoundRobin) countsFor(bot, opponent int) bool {
	return r.reference[bot] || !r.reference[opponent]
}

// Add implements [Tally].
func (r *RoundRobin) Add(sheet game.Scoresheet) {
	r.played++
	bots := [2]int{r.enter(sheet.Labels[0], sheet.Names[0]), r.enter(sheet.Labels[1], sheet.Names[1])}
	hash := sha256.Sum256([]byte(sheet.Moves))
	key := gameKey{int32(bots[0]), int32(bots[1]), [8]byte(hash[:])}
	hasResult := sheet.Result != game.NoResult // a game without one says nothing about who is stronger
	for seat, bot := range bots {
		opponent := bots[1-seat]
		if hasResult {
			r.duels[bot][opponent].add(sheet.Slot, int(2*sheet.Score(seat)), !r.seen[key])
		}
		if !r.countsFor(bot, opponent) {
			continue
		}
		r.time[bot] += sheet.Times[seat]
		if sheet.IsAtFault(seat) {
			r.faults[bot]++
		}
		if !hasResult {
			r.unplayed[bot]++
		}
	}
	if hasResult {
		r.seen[key] = true
	}
}

// Distinct returns the number of different games that were played.
func (r *RoundRobin) Distinct() int { return len(r.seen) }

// Ranking implements [Tally].
func (r *RoundRobin) Ranking() Ranking {
	rows := r.rows()
	ranking := Ranking{Standings: rows, Comparisons: r.allDuels(), Ranked: r.played > 0, Columns: []Column{
		{Key: "points", Title: "Points", Main: true},
		{Key: "wins", Title: "Won"},
		{Key: "draws", Title: "Drawn"},
		{Key: "losses", Title: "Lost"},
		{Key: "faults", Title: "Faults"},
		{Key: "tie_break", Title: "Tie-break"},
		{Key: "time_ms", Title: "Time, ms"},
		{Key: "contest_points", Title: "Contest points", Main: true},
	}}
	isUnderWay := r.played > 0 && r.played < game.CountGames(2, r.rounds, len(r.Labels))
	for i, row := range rows {
		rows[i].Waiting = isUnderWay && row.Games() == 0
		ranking.Lines = append(ranking.Lines, Line{&rows[i].Place, []string{
			fmt.Sprint(row.Points),
			strconv.Itoa(row.Wins), strconv.Itoa(row.Draws), strconv.Itoa(row.Losses), strconv.Itoa(row.Faults),
			fmt.Sprint(row.TieBreak), fmt.Sprintf("%.3f", row.Time), fmt.Sprintf("%.2f", row.ContestPoints),
		}})
	}
	return ranking
}

// rows returns the table in rank order: by points, then by points among those
// tied, then by less thinking time. The references come last.
func (r *RoundRobin) rows() []RoundRobinRow {
	rows := make([]RoundRobinRow, len(r.Labels))
	var most float64
	for bot := range rows {
		rows[bot] = r.row(bot)
		if !r.reference[bot] {
			most = max(most, rows[bot].Points)
		}
	}
	ranked := []RoundRobinRow{}
	var references []RoundRobinRow
	for bot, row := range rows {
		if row.Reference {
			references = append(references, row)
			continue
		}
		for opponent, duel := range r.duels[bot] {
			if rows[opponent].Points == row.Points && !r.reference[opponent] {
				row.TieBreak += duel.points()
			}
		}
		if most > 0 {
			row.ContestPoints = math.Round(100*100*row.Points/most) / 100
		}
		ranked = append(ranked, row)
	}
	byPoints := func(a, b RoundRobinRow) int { return cmp.Compare(b.Points, a.Points) }
	withTieBreaks := func(a, b RoundRobinRow) int {
		return cmp.Or(byPoints(a, b), cmp.Compare(b.TieBreak, a.TieBreak), cmp.Compare(a.Time, b.Time))
	}
	rank(ranked, withTieBreaks, func(row *RoundRobinRow, rank int) { row.Rank = rank })
	slices.SortStableFunc(references, byPoints)
	return append(ranked, references...)
}

// row adds up one bot's games.
func (r *RoundRobin) row(bot int) RoundRobinRow {
	row := RoundRobinRow{
		Place: r.place(bot), Time: game.ToMillis(r.time[bot]), Losses: r.unplayed[bot], Faults: r.faults[bot],
	}
	for opponent, duel := range r.duels[bot] {
		if r.countsFor(bot, opponent) {
			row.Points += duel.points()
			row.Losses += duel.games[0]
			row.Draws += duel.games[1]
			row.Wins += duel.games[2]
		}
	}
	row.HasFinished = row.Faults < row.Games()
	return row
}

// Duel compares the bots at two places in the list of labels.
func (r *RoundRobin) Duel(bot, opponent int) Duel {
	sums := r.duels[bot][opponent]
	return Duel{
		Bot: r.Labels[bot], Against: r.Labels[opponent],
		Wins: sums.games[2], Draws: sums.games[1], Losses: sums.games[0], Distinct: sums.distinct,
		Pairs: sums.pairs[:], Rating: Counts(sums.pairs[:]).Rating(),
	}
}

// allDuels compares each bot with each one named after it.
func (r *RoundRobin) allDuels() []Duel {
	duels := []Duel{}
	for bot := range r.Labels {
		for opponent := bot + 1; opponent < len(r.Labels); opponent++ {
			duels = append(duels, r.Duel(bot, opponent))
		}
	}
	return duels
}
