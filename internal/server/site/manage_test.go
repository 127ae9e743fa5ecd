package site_test

import (
	"net/http"
	"strings"
	"testing"

	"turnir/internal/contest"
	"turnir/internal/store"
	"turnir/internal/testkit"
)

const (
	cupPage    = "/contests/cup"
	managePage = cupPage + "/manage"
)

func TestAPublishedTableSaysThatItWaitsForGames(t *testing.T) {
	s := newSite(t)
	mojca := s.organiser
	mojca.post(cupPage+"/bots", "bot=random").redirectsTo(managePage)
	mojca.post(cupPage+"/disqualify", "entrant=random&reason=copied").redirectsTo(managePage)
	s.playCup()
	mojca.post(cupPage+"/publish", "").redirectsTo(managePage)
	mojca.post(cupPage+"/disqualify", "entrant=random&undo=true").redirectsTo(managePage)

	mojca.get(managePage).shows("The table is not final", "Play the missing games")
	s.visitor().get(cupPage).shows("leaves 2 games", "The table is not final").hides("Hash of the results")
	mojca.get(cupPage + "/export.zip").hasStatus(http.StatusUnprocessableEntity).shows("play the missing games")
	mojca.get(cupPage + "/certificates").hasStatus(http.StatusNotFound).shows("not final")

	s.playMissing()
	s.visitor().get(cupPage).shows("Correction 2", "random has rank").hides("not final")
	mojca.get(cupPage + "/export.zip").hasStatus(http.StatusOK)
}

func TestAHashThatFailsIsLogged(t *testing.T) {
	s, ctx := newSite(t), t.Context()
	db := s.options.Store
	s.organiser.post(cupPage+"/bots", "bot=greedy").redirectsTo(managePage)
	s.organiser.post(cupPage+"/run", "").redirectsTo(managePage)
	cup := testkit.Must(contest.Find(ctx, db.View, s.options.Games, "cup"))
	for id := 1; id <= 2; id++ {
		attempt := testkit.Must(db.Attempts(ctx, cup.ID, id))[0]
		outcome := store.Outcome{Verdict: "ok", Result: "1"}
		if err := db.SaveResult(ctx, cup.ID, attempt.Key, outcome, []byte("damaged")); err != nil {
			t.Fatal(err)
		}
	}
	s.organiser.post(cupPage+"/publish", "").redirectsTo(managePage)
	s.visitor().get(cupPage).shows("has failed to work it out").hides("being worked out")
	if log, want := s.log.String(), "the hash of the results could not be"; !strings.Contains(log, want) {
		t.Errorf("got the log\n%s\nwant %q in it", log, want)
	}
}

func TestAVersionThatIsNoNumberWithdrawsNobody(t *testing.T) {
	mojca := newSite(t).organiser
	mojca.post(cupPage+"/bots", "bot=greedy").redirectsTo(managePage)
	for _, version := range []string{"abc", "-1", "99999999999"} {
		mojca.post(cupPage+"/count", "entrant=greedy&version="+version).showsProblem("not the number of a version")
	}
	mojca.get(managePage).shows("version 1")
}

func TestAFullNameLeadsToItsUserName(t *testing.T) {
	s := newSite(t)
	s.signIn(store.User{Name: "ana.n", FullName: "Ana Novak"})
	s.organiser.post(cupPage+"/assign", "entrant=greedy&owner=ana+novak").showsProblem("userName, which is ana.n")
	s.organiser.post(cupPage+"/assign", "entrant=greedy&owner=bor").showsProblem("no user")
}
