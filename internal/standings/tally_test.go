package standings

import (
	"fmt"
	"strconv"
	"strings"
	"testing"
	"time"

	"turnir/internal/game"
)

func duelSheet(round int, first, second, result, moves string) game.Scoresheet {
	pairing := game.Pairing{Labels: [2]string{first, second}, Slot: round}
	return game.Scoresheet{Summary: game.Summary{Pairing: pairing, Result: result, Verdict: game.OK}, Moves: moves}
}

// roundRobinTable plays games such as "p>q", "p=q" or "p!q" (neither starts), in each
// of which a bot thinks for its time, and returns "rank bot contest-points".
func roundRobinTable(bots, games string, times map[string]time.Duration) string {
	results := map[byte]string{'>': game.FirstWins, '<': game.SecondWins, '=': game.Drawn, '!': game.NoResult}
	tally := NewRoundRobin(1, Participants{Labels: strings.Fields(bots)})
	for round, g := range strings.Fields(games) {
		sheet := duelSheet(round, g[:1], g[2:], results[g[1]], "")
		sheet.Times = [2]time.Duration{times[g[:1]], times[g[2:]]}
		tally.Add(sheet)
	}
	var rows []string
	for _, row := range tally.rows() {
		rows = append(rows, fmt.Sprint(row.Rank, " ", row.Bot, " ", row.ContestPoints))
	}
	return strings.Join(rows, ", ")
}

func TestRoundRobinRanking(t *testing.T) {
	slowQ := map[string]time.Duration{"q": time.Second}
	for _, tc := range []struct {
		name, bots, games string
		times             map[string]time.Duration
		want              string
	}{
		{"points", "p q r", "p>q q<p p>r r>p q>r r=q", nil, "1 p 100, 2 q 50, 3 r 50"},
		{"thirds", "p q", "p>q p>q p>q p<q", nil, "1 p 100, 2 q 33.33"},
		{"games among the tied beat time", "p q r", "q>p q=p p>r p>r q>r q<r", slowQ, "1 q 100, 2 p 100, 3 r 40"},
		{"then less time", "q p", "p>q q>p", slowQ, "1 p 100, 2 q 100"},
		{"then a shared rank", "p q r", "p=q p>r q>r", nil, "1 p 100, 1 q 100, 3 r 0"},
		// Among the three, p and q have 2 points each. That q beat p must not count again.
		{"one tie-break", "p q r s", "q>p p>r p>r q>r r>q r>s p>s q>s r>s", slowQ, "1 p 100, 2 q 100, 3 r 100, 4 s 0"},
		{"nobody scores", "p q", "p!q q!p", nil, "1 p 0, 1 q 0"},
		{"no games", "p q", "", nil, "1 p 0, 1 q 0"},
	} {
		if got := roundRobinTable(tc.bots, tc.games, tc.times); got != tc.want {
			t.Errorf("%s: got %q, want %q", tc.name, got, tc.want)
		}
	}
}

func TestPairsAndDistinctGames(t *testing.T) {
	tally := NewRoundRobin(3, Participants{Labels: []string{"p", "q"}})
	tally.Add(duelSheet(1, "p", "q", game.FirstWins, "1"))
	tally.Add(duelSheet(2, "p", "q", game.FirstWins, "1"))
	tally.Add(duelSheet(1, "q", "p", game.Drawn, "1"))
	tally.Add(duelSheet(3, "q", "p", game.FirstWins, "2"))
	tally.Add(duelSheet(3, "p", "q", game.NoResult, ""))
	d := tally.Duel(0, 1)
	got := fmt.Sprint(d.Wins, d.Draws, d.Losses, d.Pairs, tally.Distinct())
	if want := "2 1 1 [0 0 0 1 0] 3"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

// soloRanking takes each bot's scores by slot, with "-" for a game that has not been played.
func soloRanking(scores []string, references ...string) Ranking {
	who := Participants{Labels: []string{"p", "q", "r", "s"}[:len(scores)], References: references}
	tally := NewSolo(game.Info{Slot: "case"}, len(strings.Fields(scores[0])), who)
	for bot, label := range who.Labels {
		for i, score := range strings.Fields(scores[bot]) {
			if score != "-" {
				pairing := game.Pairing{Labels: [2]string{label}, Slot: i + 1}
				tally.Add(game.Scoresheet{Summary: game.Summary{Pairing: pairing, Result: score, Verdict: game.OK}})
			}
		}
	}
	return tally.Ranking()
}

func TestSoloRanking(t *testing.T) {
	for _, tc := range []struct {
		name       string
		scores     []string
		references []string
		want       string
	}{
		{"the lowest total wins", []string{"5 5", "1 3", "2 2", "0 1"}, nil, "1:s=1 2:q=4 2:r=4 4:p=10"},
		{"only common slots count", []string{"5 1 -", "1 - 9", "2 0 -"}, nil, "1:q=1 2:r=2 3:p=5"},
		{"who is far behind waits", []string{"5 5 5", "0 - -", "1 1 1"}, nil, "1:r=3 2:p=15 0:q="},
		{"a reference has no rank", []string{"5 5", "0 0"}, []string{"q"}, "1:p=10 0:q=0"},
		{"a reference holds nobody up", []string{"5 5", "0 -"}, []string{"q"}, "1:p=10 0:q="},
		{"references alone", []string{"5 5", "1 1"}, []string{"p", "q"}, "0:q=2 0:p=10"},
	} {
		var lines []string
		for _, line := range soloRanking(tc.scores, tc.references...).Lines {
			lines = append(lines, strconv.Itoa(line.Rank)+":"+line.Bot+"="+line.Figures[0])
		}
		if got := strings.Join(lines, " "); got != tc.want {
			t.Errorf("%s: got %q, want %q", tc.name, got, tc.want)
		}
	}
}

func TestTheLeaderIsComparedWithItsNeighbourFirst(t *testing.T) {
	first := soloRanking([]string{"5 5", "1 3", "2 2", "0 1"}).Comparisons.([]Comparison)[0]
	if got, want := fmt.Sprint(first.Bot, " ", first.Against, " ", first.Mean), "s q -1.5"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
