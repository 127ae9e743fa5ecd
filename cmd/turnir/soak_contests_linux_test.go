package main

import (
	"cmp"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"

	"turnir/internal/store"
	"turnir/internal/testkit"
)

// soakReferee takes what a soak's entrants answer in E-XO. It does its MISDEED once both have answered,
// which happens only in the games between the two honest entrants.
const soakReferee = `import os, sys, time
while (line := input()) != "go":
    if line.startswith("seed "):
        seed = int(line.split()[1])
for seat in (1, 2):
    print("tell", seat, "seed", seed)
    print("ask", seat, flush=True)
    if input().endswith("drop 11"):
        print("illegal", seat, "There is no such column.")
        sys.exit()
MISDEED
print("end", 1 + seed % 2)
`

var refereeMisdeeds = []string{
	"raise ValueError",
	"print('winner 1')",
	"time.sleep(999)",
	"hoard = b'x' * (2 << 30)",
	"while True: print('info ' + 'x' * 999)",
	"os._exit(0)",
	"while True: pass",
}

// contest goes from the uploads, through a ladder, to the verified export. The three kinds of game take turns.
func (s *soak) contest(organiser *guest, entrants map[string]*guest) {
	const betweenUploads = 20 * time.Second // one user may upload no faster
	began := time.Now()
	s.contests++
	name := fmt.Sprint("cup", s.contests)
	page := "/contests/" + name
	playing := len(entrants) - 1 // an upload that does not build does not count
	games := playing * (playing - 1)
	settings := "memory=64MiB&ladder=on&name=" + name

	hasReferee := s.contests%3 == 0
	switch {
	case hasReferee:
		faulty := s.gameWith(refereeMisdeeds[s.referees%len(refereeMisdeeds)])
		organiser.expect(organiser.upload("/organise/game", faulty, "name", name), http.StatusSeeOther)
		organiser.do(page+"/settings", settings+"&game=columns&move-time=1s")
		s.referees++
	case s.contests%3 == 1:
		organiser.do("/organise/new", settings+"&game=mines&size=8x8&mines=9&games=8&cpu=500ms")
		games = 8 * playing
	default:
		organiser.do("/organise/new", settings+"&game=exo")
	}
	s.uploadEntries(name, entrants)
	id := testkit.Must(s.db.Contest(s.Context(), name)).ID
	s.await(name+"'s ladder", func() bool {
		return len(s.playedOnLadder(id)) >= 10
	})
	if hasReferee {
		s.runAndMendReferee(organiser, name, id, games)
	}
	s.runAndCheck(organiser, name, games)
	s.await(name+"'s publication", func() bool {
		return organiser.post(page+"/publish", "").status == http.StatusSeeOther
	})
	s.checkLadder(id)
	organiser.expect(organiser.get(page+"/export.zip"), http.StatusOK)
	s.turnir("contest", "export", name, name)
	s.turnir("contest", "verify", name, "--run-referee")
	time.Sleep(betweenUploads - time.Since(began))
}

// gameWith returns the zip of a game whose referee does the misdeed.
func (s *soak) gameWith(misdeed string) string {
	s.write("columns/game.toml", "name = 'columns'\nseats = 2")
	s.write("columns/referee.py", strings.Replace(soakReferee, "MISDEED", misdeed, 1))
	return s.zipOf("columns")
}

func (s *soak) uploadEntries(contest string, entrants map[string]*guest) {
	const onHello = `    if verb == "hello"`
	for verdict, entrant := range entrants {
		onTurn := "    if verb == \"turn\":\n        " + misdeeds[verdict] + "\n"
		source := strings.Replace(talkative, onHello, onTurn+onHello, 1) + "# " + contest
		entrant.expect(entrant.upload("/contests/"+contest+"/entry", source), http.StatusSeeOther)
		s.uploads++
	}
}

// runAndMendReferee sees that the faulty referee leaves just the honest entrants' games unplayed, and replaces it.
func (s *soak) runAndMendReferee(organiser *guest, name, id string, games int) {
	page := "/contests/" + name
	s.await(name+"'s uploads", func() bool {
		entrants := testkit.Must(s.db.Entrants(s.Context(), id))
		return !slices.ContainsFunc(entrants, func(e store.Entrant) bool { return e.Waiting })
	})
	organiser.do(page+"/run", "")
	s.await(name+"'s first run", func() bool {
		return len(testkit.Must(s.db.Backlogs(s.Context(), id))) == 0
	})
	scheduled := 0
	for g, err := range s.db.Games(s.Context(), id) {
		s.check(err)
		scheduled++
		want := deserved(g.Labels[:]...)
		if want == "ok" {
			want = "" // nobody's loss
		}
		if g.Verdict != want {
			s.Errorf("%s: got %+v, want the verdict %q", name, g, want)
		}
	}
	if scheduled != games {
		s.Errorf("%s has %d games, want %d", name, scheduled, games)
	}

	organiser.expect(organiser.upload(page+"/game", s.gameWith("pass")), http.StatusSeeOther)
	s.await(name+"'s rejudge", func() bool {
		return organiser.post(page+"/settle", "apply=true").status == http.StatusSeeOther
	})
}

// runAndCheck plays what is missing, and sees that each game is there once, with the right verdict.
func (s *soak) runAndCheck(organiser *guest, name string, games int) {
	var r report
	s.await(name+"'s games", func() bool {
		organiser.do("/contests/"+name+"/run", "")
		r = s.turnir("contest", "status", name, "--json").report()
		return r.Complete && len(r.Games) >= games
	})
	distinct := map[string]bool{}
	for _, g := range r.Games {
		distinct[fmt.Sprintln(g.Field, g.Bot, g.A, g.B)] = true
		if want := deserved(cmp.Or(g.Bot, g.A), g.B); g.Verdict != want {
			s.Errorf("%s: got %+v, want the verdict %s", name, g, want)
		}
	}
	s.games += games
	if len(distinct) != games || len(r.Games) != games {
		s.Errorf("%s has %d games, %d of them distinct, want %d", name, len(r.Games), len(distinct), games)
	}
}

func (s *soak) playedOnLadder(contestID string) []store.LadderGame {
	games := testkit.Must(s.db.LadderGames(s.Context(), contestID, 0))
	return slices.DeleteFunc(games, func(g store.LadderGame) bool { return g.Verdict == "" })
}

func (s *soak) checkLadder(contestID string) {
	for _, g := range s.playedOnLadder(contestID) {
		s.ladderGames++
		if want := deserved(g.Labels[:]...); g.Verdict != want {
			s.Errorf("got the ladder game %+v, want the verdict %s", g, want)
		}
	}
}

// await asks only once a second, and waits long, since a soak is meant to run on a machine that is overloaded.
func (s *soak) await(what string, happened func() bool) {
	s.Helper()
	s.awaitWithin(5*patience, what, func() bool {
		time.Sleep(time.Second)
		return happened()
	})
}
