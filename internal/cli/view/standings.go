package view

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"turnir/internal/standings"
	"turnir/internal/text"
	"turnir/internal/units"
)

// ranking prints a game's own columns beside the places, and the categories if there are any.
func (s *Screen) ranking(header []string, places []standings.Place, rows [][]string) {
	header = append([]string{"Rank", "Bot", "Name"}, header...)
	categories := slices.ContainsFunc(places, func(p standings.Place) bool { return p.Category != "" })
	for i, p := range places {
		bot := p.Bot
		if p.Reference {
			bot += " (reference)"
		}
		if p.Waiting {
			bot += " (waiting)"
		}
		rows[i] = append([]string{p.ShownRank(), bot, p.Name}, rows[i]...)
		if p.BestInCategory {
			rows[i] = append(rows[i], "best "+p.Category)
		} else if categories {
			rows[i] = append(rows[i], p.Category)
		}
	}
	if categories {
		s.table(append(header, "Category"), rows, 1, 2, len(header))
	} else {
		s.table(header, rows, 1, 2)
	}
}

// MinesTable prints a Mines table, and what the gaps in it mean.
func (s *Screen) MinesTable(table []standings.MinesRow, gaps []standings.MinesGap) {
	var places []standings.Place
	var rows [][]string
	place := map[string]int{}
	for i, r := range table {
		place[r.Bot] = i
		places, rows = append(places, r.Place), append(rows, []string{
			strconv.Itoa(r.Score), fmt.Sprintf("%.3f", float64(r.Score)/float64(max(r.Games, 1))),
			strconv.Itoa(r.Faults), units.Duration(r.CPU.Duration()),
		})
		if r.Waiting {
			clear(rows[i])
		}
	}
	s.ranking([]string{"Mines hit", "A field", "Faults", "CPU"}, places, rows)
	if len(gaps) == 0 || gaps[0].Fields == 0 {
		return
	}
	s.Line("\nField by field, with 95%% intervals:")
	for _, g := range gaps {
		if len(table) <= allPairsUpTo || place[g.Against] == place[g.Bot]+1 {
			s.Block(describeGap(g))
		}
	}
}

// allPairsUpTo is the most bots of which every pair is worth a line.
const allPairsUpTo = 5

func describeGap(g standings.MinesGap) string {
	var size string
	switch {
	case g.Margin != nil:
		// Enough decimals that a margin never shows as zero.
		decimals := max(3, 1-int(math.Floor(math.Log10(*g.Margin))))
		size = fmt.Sprintf("hit %.*f ± %.*f fewer mines a field than %s", decimals, math.Abs(g.Mean), decimals, *g.Margin, g.Against)
	case g.Mean == 0:
		size = fmt.Sprintf("hit as many mines as %s on every field", g.Against)
	default:
		size = fmt.Sprintf("hit %.0f fewer than %s on every field", -g.Mean, g.Against)
	}
	if g.WithinLuck {
		return fmt.Sprintf("%s %s: within luck after %s", g.Bot, size, text.Count(g.Fields, "field"))
	}
	return fmt.Sprintf("%s %s: a real gap", g.Bot, size)
}

// ExoTable prints an E-XO table, and how each pair of bots compares.
func (s *Screen) ExoTable(table []standings.ExoRow, duels []standings.Duel) {
	var places []standings.Place
	var rows [][]string
	for _, r := range table {
		places, rows = append(places, r.Place), append(rows, []string{
			fmt.Sprint(r.Points), fmt.Sprintf("+%d =%d -%d", r.Wins, r.Draws, r.Losses),
			fmt.Sprint(r.TieBreak), units.Duration(r.Time.Duration()), strconv.Itoa(r.Faults), fmt.Sprintf("%.2f", r.ContestPoints),
		})
	}
	s.ranking([]string{"Points", "Games", "Tie-break", "Time", "Faults", "Contest points"}, places, rows)
	if len(table) > allPairsUpTo {
		return
	}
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
	margin := "(too few games for an error bar)"
	if r.EloMargin != nil {
		margin = fmt.Sprintf("± %.1f", max(*r.EloMargin, 0.1))
	}
	return fmt.Sprintf("Elo %+.1f %s, normalized %+.1f ± %.1f, LOS %.1f%%", *r.Elo, margin, *r.Normalized, *r.NormalizedMargin, 100**r.LOS)
}

// Distinct says how many of the games differ, and warns if too few do for the
// statistics, which take games to be independent, to be trusted.
func (s *Screen) Distinct(distinct, games int) {
	s.Line("%s of %d.", text.Count(distinct, "distinct game"), games)
	if 10*distinct < 9*games && distinct > 0 {
		s.Line("%s a repeated game is no new evidence, so trust these figures less; vary the games with --openings random.", warning.Render("Warning:"))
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
	s.Line("%s", warning.Render(text.Printable(heading)))
	s.Block(text.Printable(detail))
}
