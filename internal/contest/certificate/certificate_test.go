package certificate_test

import (
	"strings"
	"testing"

	"turnir/internal/contest/certificate"
	"turnir/internal/contest/season"
)

func TestPlace(t *testing.T) {
	places := map[int]string{1: "1st", 2: "2nd", 3: "3rd", 4: "4th", 11: "11th", 22: "22nd", 113: "113th"}
	for rank, want := range places {
		if got := (certificate.Certificate{Rank: rank}).Place(); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestNoPointsEarnNoRankAndANameStaysText(t *testing.T) {
	table := &season.Table{Name: "2027", Rows: []*season.Row{{Rank: 1, Bot: "<b>ana"}}}
	page, err := certificate.OfSeason(table).File()
	got := string(page)
	hasNoRank := strings.Contains(got, "has taken part") && !strings.Contains(got, "1st")
	if err != nil || !hasNoRank || strings.Contains(got, "<b>") {
		t.Errorf("got %v and\n%s\nwant a certificate of participation, with the name escaped", err, got)
	}
}
