package standings

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"time"

	"turnir/internal/game"
	"turnir/internal/text"
)

// A SoloRow is one bot's line in the table of a game for one.
type SoloRow struct {
	Place
	Score  float64     `json:"score"`
	Games  int         `json:"games"`
	Faults int         `json:"faults"`
	CPU    game.Millis `json:"cpu_ms"`
	// WinRate is the share of games won, where the score counts those that are lost.
	WinRate *float64 `json:"win_rate,omitempty"`
}

// A Comparison compares two bots input by input, which takes the luck of the inputs
// out. Its numbers are how much more Bot scored than Against, in a game.
type Comparison struct {
	Bot     string `json:"bot"`
	Against string `json:"against"`
	Gap
}

// Solo adds up a game for one. It ranks entrants on the slots that all of them have played, so that
// a table is fair at any moment. Whoever is far behind, as after a new upload, waits outside the ranking.
//
// A slot is forgotten once everybody has played it, so a match needs constant memory.
type Solo struct {
	roll
	info   game.Info
	slots  int
	played []int              // by bot
	open   map[int][]soloGame // by slot and bot: the slots that somebody has yet to play
	closed soloSums           // of the other slots
}

// A soloGame is small, as a tally may hold millions.
type soloGame struct {
	score         float64
	cpu           time.Duration
	played, fault bool
}

// NewSolo starts a table.
func NewSolo(info game.Info, slots int, who Participants) *Solo {
	bots := len(who.Labels)
	return &Solo{
		roll: newRoll(who), info: info, slots: slots,
		played: make([]int, bots), open: map[int][]soloGame{}, closed: newSoloSums(bots),
	}
}

// Add implements [Tally].
func (s *Solo) Add(sheet game.Scoresheet) {
	bot := s.enter(sheet.Labels[0], sheet.Names[0])
	s.played[bot]++
	games := s.open[sheet.Slot]
	if games == nil {
		games = make([]soloGame, len(s.Labels))
		s.open[sheet.Slot] = games
	}
	games[bot] = soloGame{score: sheet.Score(0), cpu: sheet.Times[0], played: true, fault: sheet.Verdict != game.OK}
	if !slices.ContainsFunc(games, func(g soloGame) bool { return !g.played }) {
		s.closed.add(s.scored(games))
		delete(s.open, sheet.Slot)
	}
}

// inStep returns those of the bots that are not far behind: all who have finished, or if
// nobody has, all who have played at least half as many slots as anybody.
func (s *Solo) inStep(bots []int) []int {
	most := 0
	for _, bot := range bots {
		most = max(most, s.played[bot])
	}
	enough := (most + 1) / 2
	if most == s.slots {
		enough = most
	}
	return slices.DeleteFunc(slices.Clone(bots), func(bot int) bool { return s.played[bot] < enough })
}

// sumsFor adds up the slots that all of some bots have played.
func (s *Solo) sumsFor(bots []int) soloSums {
	sums := s.closed.clone()
	for _, slot := range slices.Sorted(maps.Keys(s.open)) {
		games := s.open[slot]
		hasNotPlayed := func(bot int) bool { return !games[bot].played }
		if len(bots) > 0 && !slices.ContainsFunc(bots, hasNotPlayed) {
			sums.add(s.scored(games))
		}
	}
	return sums
}

// Ranking implements [Tally]. The ranked entrants come first, then whoever waits, and then the references.
func (s *Solo) Ranking() Ranking {
	var entrants, references []int
	for bot, label := range s.Labels {
		if s.isReference(label) {
			references = append(references, bot)
		} else {
			entrants = append(entrants, bot)
		}
	}
	entrants = s.inStep(entrants)
	leading := entrants
	if len(leading) == 0 {
		leading = s.inStep(references)
	}
	sums := s.sumsFor(leading)

	ranked := []SoloRow{}
	var waiting, referenceRows []SoloRow
	for bot, label := range s.Labels {
		row := s.row(bot, sums)
		switch {
		case slices.Contains(entrants, bot):
			ranked = append(ranked, row)
		case row.Reference && row.Games == sums.slots:
			referenceRows = append(referenceRows, row)
		default:
			place := Place{Bot: label, Name: row.Name, Reference: row.Reference, Waiting: true}
			waiting = append(waiting, SoloRow{Place: place})
		}
	}
	byScore := func(a, b SoloRow) int {
		if ranksHighestFirst(s.info.Score) {
			return cmp.Compare(b.Score, a.Score)
		}
		return cmp.Compare(a.Score, b.Score)
	}
	rank(ranked, byScore, func(row *SoloRow, rank int) { row.Rank = rank })
	slices.SortStableFunc(referenceRows, byScore)
	comparisons := s.compare(ranked, sums)
	rows := append(append(ranked, waiting...), referenceRows...)
	return Ranking{
		Standings: rows, Comparisons: comparisons,
		Lines: soloLines(rows, comparisons), Columns: s.columns(), Ranked: sums.slots > 0,
	}
}

func (s *Solo) row(bot int, sums soloSums) SoloRow {
	total := sums.totals[bot]
	row := SoloRow{Place: s.place(bot), Score: s.rankedBy(total), Games: total.games, Faults: total.faults}
	row.CPU = game.ToMillis(total.cpu)
	row.HasFinished = row.Faults < row.Games
	if s.info.Score.CountsLosses && row.Games > 0 {
		row.WinRate = new((float64(row.Games) - row.Score) / float64(row.Games))
	}
	return row
}

// allPairsUpTo is the most bots of which every pair is compared.
const allPairsUpTo = 64

// compare compares each bot with each one below it in the table. In a long table, where
// the pairs would outnumber the games, it compares only neighbours.
func (s *Solo) compare(rows []SoloRow, sums soloSums) []Comparison {
	comparisons := []Comparison{}
	for i, above := range rows {
		others := rows[i+1:]
		if len(rows) > allPairsUpTo {
			others = others[:min(len(others), 1)]
		}
		for _, below := range others {
			differences := sums.differences[s.index[above.Bot]][s.index[below.Bot]]
			comparisons = append(comparisons, Comparison{above.Bot, below.Bot, differences.gap()})
		}
	}
	return comparisons
}

func (s *Solo) columns() []Column {
	return []Column{
		{Key: "score", Title: ScoreTitle(s.info), Main: true},
		{Key: "games", Title: text.Capital(s.info.Slots())},
		{Key: "faults", Title: "Faults"},
		{Key: "gap_to_next", Title: "Gap to the next"},
	}
}

func soloLines(rows []SoloRow, comparisons []Comparison) []Line {
	toNext := map[string]string{}
	for _, c := range slices.Backward(comparisons) { // a bot's first comparison is with its neighbour
		toNext[c.Bot] = "real"
		if c.WithinLuck {
			toNext[c.Bot] = "within luck"
		}
	}
	lines := make([]Line, len(rows))
	for i, row := range rows {
		figures := []string{FormatScore(row.Score), strconv.Itoa(row.Games), strconv.Itoa(row.Faults), toNext[row.Bot]}
		if row.Waiting { // 0 could look like the best score of all
			clear(figures)
		}
		lines[i] = Line{&rows[i].Place, figures}
	}
	return lines
}

// FormatScore writes a score with no exponent and no needless decimals.
func FormatScore(score float64) string { return strconv.FormatFloat(score, 'f', -1, 64) }
