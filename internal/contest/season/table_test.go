package season_test

import (
	"fmt"
	"strings"
	"testing"

	"turnir/internal/contest"
	"turnir/internal/contest/season"
	"turnir/internal/standings"
	"turnir/internal/store"
)

func round(name string, results ...season.Result) season.Round {
	return season.Round{Contest: &contest.Contest{Contest: store.Contest{Name: name}}, Results: results}
}

func result(label, owner, category string, points float64) season.Result {
	place := standings.Place{Bot: label, Person: standings.Person{Category: category}}
	return season.Result{Place: place, Owner: owner, Points: points}
}

func TestSum(t *testing.T) {
	rounds := []season.Round{
		round("one", result("ana", "A", "pupil", 100), result("bor", "B", "pupil", 0.1), result("=cmd", "", "", 0.3)),
		round("two",
			result("ana", "namesake", "pupil", 100), result("novak", "A", "student", 60),
			result("spare", "A", "student", 5),
			result("bor", "B", "pupil", 0.2), result("=cmd", "", "", 0), result("zero", "Z", "junior", 0)),
		round("three", result("bor", "namesake", "pupil", 70)),
	}
	for best, want := range map[int]string{
		0: "1 bor-2 170.00 ★pupil [], 2 novak 160.00 ★student [], 3 =cmd 0.30 [], 3 bor 0.30 [], 5 zero 0.00 []",
		1: "1 bor-2 100.00 ★pupil [three], 1 novak 100.00 ★student [two], " +
			"3 =cmd 0.30 [two], 4 bor 0.20 [one], 5 zero 0.00 []",
	} {
		var rows []string
		for _, row := range season.Sum("2027", rounds, best).Rows {
			prize := ""
			if row.BestInCategory {
				prize = " ★" + row.Category
			}
			rows = append(rows, fmt.Sprintf("%d %s %s%s %v", row.Rank, row.Bot, row.Total(), prize, row.Dropped))
		}
		if got := strings.Join(rows, ", "); got != want {
			t.Errorf("the best %d:\n got %s\nwant %s", best, got, want)
		}
	}
	const want = "3,'=cmd,,,,0.30,0.30,0.00,\n"
	if got := string(season.Sum("2027", rounds, 0).CSV()); !strings.Contains(got, want) {
		t.Errorf("got the sheet\n%s\nwant %q in it", got, want)
	}
}
