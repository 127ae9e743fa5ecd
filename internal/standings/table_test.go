package standings

import (
	"fmt"
	"strings"
	"testing"

	"turnir/internal/game"
	"turnir/internal/games/exo"
	"turnir/internal/games/mines"
)

// exoTable plays games such as "p>q", "p=q" or "p!q" (neither starts), in each
// of which a bot thinks for its time, and returns "rank bot contest-points".
func exoTable(bots, games string, times map[string]game.Millis) string {
	table := NewExo(strings.Fields(bots))
	for round, g := range strings.Fields(games) {
		r := &exo.Record{Result: exo.Result{Round: round, A: g[:1], B: g[2:], Verdict: game.OK}}
		r.Outcome = map[byte]exo.Outcome{'>': exo.AWins, '<': exo.BWins, '=': exo.Draw, '!': exo.Neither}[g[1]]
		r.Seats[exo.A].Thinking, r.Seats[exo.B].Thinking = times[r.A], times[r.B]
		table.Add(r)
	}
	var rows []string
	for _, row := range table.Table() {
		rows = append(rows, fmt.Sprint(row.Rank, " ", row.Bot, " ", row.ContestPoints))
	}
	return strings.Join(rows, ", ")
}

func TestExoRanking(t *testing.T) {
	for _, tc := range []struct {
		name, bots, games string
		times             map[string]game.Millis
		want              string
	}{
		{"points", "p q r", "p>q q<p p>r r>p q>r r=q", nil, "1 p 100, 2 q 50, 3 r 50"},
		{"thirds", "p q", "p>q p>q p>q p<q", nil, "1 p 100, 2 q 33.33"},
		{"games among the tied beat time", "p q r", "q>p q=p p>r p>r q>r q<r", map[string]game.Millis{"q": 9}, "1 q 100, 2 p 100, 3 r 40"},
		{"then less time", "p q", "p>q q>p", map[string]game.Millis{"p": 2, "q": 1}, "1 q 100, 2 p 100"},
		{"then a shared rank", "p q r", "p=q p>r q>r", nil, "1 p 100, 1 q 100, 3 r 0"},
		// Among the three, p and q have 2 points each. That q beat p must not count again.
		{"the tie-break is applied once", "p q r s", "q>p p>r p>r q>r r>q r>s p>s q>s r>s", map[string]game.Millis{"q": 1}, "1 p 100, 2 q 100, 3 r 100, 4 s 0"},
		{"nobody scores", "p q", "p!q q!p", nil, "1 p 0, 1 q 0"},
		{"no games", "p q", "", nil, "1 p 0, 1 q 0"},
	} {
		if got := exoTable(tc.bots, tc.games, tc.times); got != tc.want {
			t.Errorf("%s: got %q, want %q", tc.name, got, tc.want)
		}
	}
}

func TestPairsAndDistinctGames(t *testing.T) {
	table := NewExo([]string{"p", "q"})
	for _, r := range []exo.Result{
		{Round: 1, A: "p", B: "q", Outcome: exo.AWins, Moves: exo.Moves{1}},
		{Round: 2, A: "p", B: "q", Outcome: exo.AWins, Moves: exo.Moves{1}},
		{Round: 1, A: "q", B: "p", Outcome: exo.Draw, Moves: exo.Moves{1}},
		{Round: 3, A: "q", B: "p", Outcome: exo.AWins, Moves: exo.Moves{2}},
		{Round: 3, A: "p", B: "q", Outcome: exo.Neither},
	} {
		table.Add(&exo.Record{Result: r})
	}
	d := table.Duel(0, 1)
	if got, want := fmt.Sprint(d.Wins, d.Draws, d.Losses, d.Pairs, table.Distinct()), "2 1 1 [0 0 0 1 0] 3"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestMinesRanking(t *testing.T) {
	bots := []string{"p", "q", "r", "s"}
	table := NewMines(bots)
	for _, scores := range [][]int{{5, 1, 2, 0}, {5, 3, 2, 1}} {
		var games []*mines.Record
		for i, score := range scores {
			games = append(games, &mines.Record{Result: mines.Result{Bot: bots[i], Score: score}})
		}
		table.Add(games)
	}
	var got []string
	for _, row := range table.Table() {
		got = append(got, fmt.Sprint(row.Rank, row.Bot, row.Score))
	}
	if gap := table.Gaps()[0]; fmt.Sprint(got) != "[1s1 2q4 2r4 4p10]" || gap.Bot != "s" || gap.Against != "q" || gap.Mean != -1.5 {
		t.Errorf("got %v and %+v", got, gap)
	}
}
