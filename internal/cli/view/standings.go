package view

import (
	"cmp"
	"fmt"
	"math"
	"strconv"

	"turnir/internal/game"
	"turnir/internal/standings"
	"turnir/internal/text"
	"turnir/internal/units"
)

// Ranking prints a table, and what the gaps in it mean.
func (s *Screen) Ranking(info game.Info, r standings.Ranking) {
	switch rows := r.Standings.(type) {
	case []standings.SoloRow:
		s.soloTable(info, r, rows)
		s.gaps(info, rows, r.Comparisons.([]standings.Comparison))
	case []standings.RoundRobinRow:
		s.roundRobinTable(r, rows)
		// A gauntlet has only one duel for each opponent.
		if duels := r.Comparisons.([]standings.Duel); len(rows) <= allPairsUpTo || len(duels) < len(rows) {
			s.duels(duels)
		}
	}
}

// places prints figures beside each line's place, and the categories if there are any.
func (s *Screen) places(r standings.Ranking, header []string, figures [][]string) {
	header = append([]string{"Rank", "Bot", "Name"}, header...)
	textColumns := []int{1, 2}
	hasCategories := r.HasCategories()
	if hasCategories {
		textColumns = append(textColumns, len(header))
		header = append(header, "Category")
	}
	var rows [][]string
	for i, line := range r.Lines {
		bot := line.Bot
		if line.Reference {
			bot += " (reference)"
		}
		if line.Waiting {
			bot += " (waiting)"
		}
		rank := line.ShownRank()
		if !r.Ranked { // with no game played, everybody would be first
			rank = standings.Place{}.ShownRank()
		}
		row := append([]string{rank, bot, cmp.Or(line.FullName, line.Name)}, figures[i]...)
		if line.BestInCategory {
			row = append(row, "best "+line.Category)
		} else if hasCategories {
			row = append(row, line.Category)
		}
		rows = append(rows, row)
	}
	s.Table(header, rows, textColumns...)
}

func (s *Screen) soloTable(info game.Info, r standings.Ranking, rows []standings.SoloRow) {
	figures := make([][]string, len(rows))
	for i, row := range rows {
		mean := row.Score / float64(max(row.Games, 1))
		figures[i] = []string{
			standings.FormatScore(row.Score), fmt.Sprintf("%.3f", mean),
			strconv.Itoa(row.Faults), units.Duration(row.CPU.Duration()),
		}
		if info.Score.Relative { // its score is a mean already
			figures[i][0] = fmt.Sprintf("%.4f", row.Score)
			figures[i][1] = strconv.Itoa(row.Games)
		}
		if row.WinRate != nil {
			figures[i][1] = fmt.Sprintf("%.2f%%", 100**row.WinRate)
		}
		if row.Waiting {
			clear(figures[i])
		}
	}
	header := []string{standings.ScoreTitle(info), "A " + info.Slot, "Faults", "CPU"}
	if info.Score.Relative {
		header[1] = text.Capital(info.Slots())
	}
	if info.Score.CountsLosses {
		header[1] = "Won"
	}
	s.places(r, header, figures)
}

// gaps compares each pair in a short table, and neighbours in a long one.
func (s *Screen) gaps(info game.Info, rows []standings.SoloRow, comparisons []standings.Comparison) {
	if len(comparisons) == 0 || comparisons[0].Games == 0 {
		return
	}
	place := map[string]int{}
	for i, row := range rows {
		place[row.Bot] = i
	}
	s.Line("\n%s by %s, with 95%% intervals:", text.Capital(info.Slot), info.Slot)
	for _, c := range comparisons {
		if len(rows) <= allPairsUpTo || place[c.Against] == place[c.Bot]+1 {
			s.Block(describeGap(info, c))
		}
	}
}

// allPairsUpTo is the most bots of which every pair is worth a line.
const allPairsUpTo = 5

func describeGap(info game.Info, c standings.Comparison) string {
	unitName := info.Score.Unit + "s"
	gap := math.Abs(c.Mean)
	direction := "fewer"
	if info.Score.HigherIsBetter || info.Score.Relative {
		direction = "more"
	}
	var size string
	switch {
	case c.Margin != nil:
		// Enough decimals that a margin never shows as zero.
		decimals := max(3, 1-int(math.Floor(math.Log10(*c.Margin))))
		size = fmt.Sprintf("%.*f ± %.*f %s %s a %s than %s",
			decimals, gap, decimals, *c.Margin, direction, unitName, info.Slot, c.Against)
	case gap == 0:
		size = fmt.Sprintf("as many %s as %s on every %s", unitName, c.Against, info.Slot)
	default:
		size = fmt.Sprintf("%.10g %s than %s on every %s", gap, direction, c.Against, info.Slot)
	}
	meaning := "a real gap"
	if c.WithinLuck {
		meaning = "within luck after " + text.Count(c.Games, info.Slot)
	}
	return fmt.Sprintf("%s %s %s: %s", c.Bot, info.Score.Verb, size, meaning)
}

func (s *Screen) roundRobinTable(r standings.Ranking, rows []standings.RoundRobinRow) {
	figures := make([][]string, len(rows))
	for i, row := range rows {
		figures[i] = []string{
			fmt.Sprint(row.Points), fmt.Sprintf("+%d =%d -%d", row.Wins, row.Draws, row.Losses),
			fmt.Sprint(row.TieBreak), units.Duration(row.Time.Duration()),
			strconv.Itoa(row.Faults), fmt.Sprintf("%.2f", row.ContestPoints),
		}
	}
	s.places(r, []string{"Points", "Games", "Tie-break", "Time", "Faults", "Contest points"}, figures)
}

func (s *Screen) duels(duels []standings.Duel) {
	s.Line("")
	for _, d := range duels {
		s.Line("%s against %s: +%d =%d -%d, %s", d.Bot, d.Against, d.Wins, d.Draws, d.Losses, describeRating(d.Rating))
	}
}

func describeRating(r standings.Rating) string {
	switch {
	case r.Score == nil:
		return "no pair of games to rate"
	case r.Elo == nil:
		return "a clean sweep, which puts no bound on the Elo difference"
	case r.LOS == nil:
		return fmt.Sprintf("Elo %+.1f, with no error bar while all pairs of games score alike", *r.Elo)
	}
	margin := "(too few games, or too one-sided, for an error bar)"
	if r.EloMargin != nil {
		margin = fmt.Sprintf("± %.1f", max(*r.EloMargin, 0.1))
	}
	return fmt.Sprintf("Elo %+.1f %s, normalized %+.1f ± %.1f, LOS %.1f%%",
		*r.Elo, margin, *r.Normalized, *r.NormalizedMargin, 100**r.LOS)
}

// Distinct says how many of the games differ, and warns if too few do for the
// statistics, which take games to be independent, to be trusted. The advice may be empty.
func (s *Screen) Distinct(distinct, games int, advice string) {
	s.Line("%s of %d.", text.Count(distinct, "distinct game"), games)
	if 10*distinct < 9*games && distinct > 0 {
		warning := "a repeated game is no new evidence, so trust these figures less"
		if advice != "" {
			warning += "; " + advice
		}
		s.Line("%s %s.", Warning.Render("Warning:"), warning)
	}
}

// SPRT says where a test of bot against another stands.
func (s *Screen) SPRT(d standings.Decision, bot, against string) {
	s.Line("SPRT of normalized Elo %g against %g: LLR %.2f (%.2f, %.2f)", d.Elo0, d.Elo1, d.LLR, d.Lower, d.Upper)
	switch d.Accepted {
	case "H1":
		s.Heading("H1 accepted: %s is more than %g normalized Elo above %s.", bot, d.Elo0, against)
	case "H0":
		s.Heading("H0 accepted: %s is less than %g normalized Elo above %s.", bot, d.Elo1, against)
	default:
		s.Heading("Undecided: the test needs more games.")
	}
}

// Fault prints why a bot lost a game.
func (s *Screen) Fault(heading, detail string) {
	s.Line("%s", Warning.Render(text.Printable(heading)))
	s.Block(text.Printable(detail))
}
