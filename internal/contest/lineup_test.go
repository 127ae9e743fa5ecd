package contest_test

import (
	"slices"
	"testing"
	"time"

	"turnir/internal/contest"
	"turnir/internal/contest/inspect"
	"turnir/internal/contest/intake"
	"turnir/internal/contest/schedule"
	"turnir/internal/entry"
	"turnir/internal/games"
	"turnir/internal/store"
	"turnir/internal/testkit"
)

// A scene is a contest for one seat with one field, in which ana sends versions and results are made up.
type scene struct {
	*testing.T
	store   *store.Store
	contest *contest.Contest
}

func newScene(t *testing.T) scene {
	testkit.NeedLanguage(t, "py")
	t.Setenv("TURNIR_CACHE", t.TempDir())
	s := newStore(t)
	return scene{t, s, testkit.Must(open(t, s, "game = 'mines'\n[[fields]]\nsize = '5x5'\nmines = 9\ngames = 1"))}
}

func (s scene) must(err error) {
	s.Helper()
	if err != nil {
		s.Fatal(err)
	}
}

func (s scene) send(source string) {
	testkit.Must(intake.Submit(s.Context(), s.store, s.contest, intake.Delivery{
		Submission: entry.Submission{Files: entry.Files{"bot.py": []byte(source)}},
		From:       store.User{ID: "1", Name: "ana"}, Received: time.Now(),
	}))
}

func (s scene) upload(source string) {
	s.send(source)
	buildUploads(s, s.store, s.contest)
}

// play gives a score to every game that is waiting, and checks how many there are.
func (s scene) play(score string, want int) {
	s.Helper()
	s.must(schedule.Missing(s.Context(), s.store, s.contest))
	var waiting []store.Key
	for g, err := range s.store.Games(s.Context(), s.contest.ID) {
		if testkit.Must(g, err).Pending {
			waiting = append(waiting, g.Key)
		}
	}
	if len(waiting) != want {
		s.Fatalf("got %d games to play, want %d", len(waiting), want)
	}
	for _, key := range waiting {
		s.must(s.store.SaveResult(s.Context(), s.contest.ID, key, store.Outcome{Verdict: "ok", Result: score}, nil))
	}
}

func (s scene) checkCounted(want ...string) {
	s.Helper()
	var got []string
	for _, g := range testkit.Must(s.contest.Table(s.Context(), s.store.View, contest.Full)).Counted {
		got = append(got, g.Result)
	}
	if !slices.Equal(got, want) {
		s.Errorf("the results that count: got %v, want %v", got, want)
	}
}

func TestOnlyTheChosenVersionsGameCounts(t *testing.T) {
	s := newScene(t)
	s.upload("1")
	s.play("5", 1)
	s.upload("2")
	s.checkCounted()
	s.play("3", 1)
	s.checkCounted("3")
	s.must(intake.ChooseVersion(t.Context(), s.store, s.contest, "ana", 1))
	s.play("9", 0)
	s.checkCounted("5")
}

func TestAVersionThatDoesNotBuildChangesNothing(t *testing.T) {
	s := newScene(t)
	s.upload("1")
	s.play("5", 1)
	s.upload("def (")
	s.play("9", 0)
	s.checkCounted("5")
}

func TestTheSameSourceSentAgainKeepsItsGame(t *testing.T) {
	s := newScene(t)
	s.upload("1")
	s.play("5", 1)
	s.upload("2")
	s.upload("1")
	s.play("9", 0)
	s.checkCounted("5")
}

func TestARejudgedGameCountsOnlyOnceItIsApplied(t *testing.T) {
	s := newScene(t)
	s.upload("1")
	s.play("5", 1)
	rejudge := func(score string) {
		testkit.Must(schedule.Rejudge(t.Context(), s.store, s.contest, schedule.Appeal{Entrant: "ana"}))
		s.play(score, 1)
		s.checkCounted("5")
	}
	rejudge("4")
	testkit.Must(schedule.Discard(t.Context(), s.store, s.contest, ""))
	s.checkCounted("5")
	rejudge("2")
	testkit.Must(schedule.Apply(t.Context(), s.store, s.contest, ""))
	s.checkCounted("2")
}

func TestADisqualifiedEntrantsGameIsKept(t *testing.T) {
	s := newScene(t)
	s.upload("1")
	s.play("5", 1)
	s.must(s.contest.Disqualify(t.Context(), s.store, "ana", "copied"))
	s.checkCounted()
	s.must(s.contest.Reinstate(t.Context(), s.store, "ana", ""))
	s.checkCounted("5")
}

func TestAnOrganisersChoiceWaitsForABuildThatWouldUndoIt(t *testing.T) {
	s := newScene(t)
	s.upload("1")
	s.send("def (")
	checkRefused(t, intake.ChooseVersion(t.Context(), s.store, s.contest, "ana", 0), "still being built")
	buildUploads(t, s.store, s.contest)
	checkRefused(t, intake.ChooseVersion(t.Context(), s.store, s.contest, "ana", 2), "does not build")
}

func TestAnOvertakenVersionIsCheckedOnceItIsChosen(t *testing.T) {
	s := newScene(t)
	s.upload("1")
	s.upload("2")
	first := func() store.Upload {
		e := testkit.Must(s.store.Entry(t.Context(), s.contest.ID, "ana", 1))
		return store.Upload{Contest: s.contest.ID, Entry: e}
	}
	s.must((&inspect.Inspector{Store: s.store, Games: games.All()}).Step(t.Context(), first()))
	if got := first().Next; got != store.Done {
		t.Fatalf("once it is overtaken: got the step %d, want none", got)
	}
	s.must(intake.ChooseVersion(t.Context(), s.store, s.contest, "ana", 1))
	if got := first().Next; got != store.Check {
		t.Errorf("once it is chosen: got the step %d, want the check", got)
	}
}
