package contest_test

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"turnir/internal/contest"
	"turnir/internal/contest/intake"
	"turnir/internal/contest/people"
	"turnir/internal/contest/schedule"
	"turnir/internal/contest/settings"
	"turnir/internal/entry"
	"turnir/internal/game"
	"turnir/internal/games"
	"turnir/internal/refusal"
	"turnir/internal/standings"
	"turnir/internal/store"
	"turnir/internal/testkit"
)

// A sequence does random things to a contest and to its model. Results are drawn and not
// played, so a game that is played twice shows.
type sequence struct {
	*testing.T
	model
	ctx     context.Context
	store   *store.Store
	contest *contest.Contest
	random  *rand.Rand
	names   []string
	log     []string
	seen    map[string]int // how often each action has been accepted and refused
}

func TestRandomSequencesAgreeWithAPlainModel(t *testing.T) {
	testkit.NeedLanguage(t, "py")
	t.Setenv("TURNIR_CACHE", t.TempDir())
	testkit.OnEachDatabase(t, func(t *testing.T, address string) {
		s, seen := openStore(t, address), map[string]int{}
		for seed := range uint64(6) {
			newSequence(t, s, seed, seen).run(120)
		}
		for action := range strings.FieldsSeq("upload count enter disqualify reinstate rejudge apply discard publish") {
			if seen[action+" true"] == 0 || seen[action+" false"] == 0 {
				t.Errorf("no sequence has %s both accepted and refused: %v", action, seen)
			}
		}
	})
}

func newSequence(t *testing.T, s *store.Store, seed uint64, seen map[string]int) *sequence {
	q := &sequence{T: t, ctx: t.Context(), store: s, random: rand.New(rand.NewPCG(seed, 0)), seen: seen}
	q.model = model{
		game: "exo", slots: 1, people: map[string]*modelPerson{}, entrants: map[string]*modelEntrant{},
		results: map[modelGame]string{}, rejudge: map[modelGame]string{},
	}
	draft := settings.Draft{Name: fmt.Sprint("cup", seed), Game: "exo"}
	if seed%2 == 1 {
		q.game, q.slots = "mines", 3
		draft.Game = "mines"
		draft.Values = withFields(game.Row{"size": "5x5", "mines": "9", "games": "3"})
	}
	q.contest = testkit.Must(settings.Create(q.ctx, s, games.All(), draft))
	for _, name := range []string{"ana", "bor", "cene"} {
		q.names = append(q.names, fmt.Sprint(name, seed))
		q.register(q.names[len(q.names)-1])
	}
	return q
}

func (q *sequence) run(steps int) {
	actions := []func(){
		q.upload, q.upload, q.count, q.enter, q.disqualify, q.reinstate, q.changePerson, q.saveSettings,
		q.schedule, q.schedule, q.playSome, q.playSome, q.playAll, q.appeal, q.appeal, q.settle, q.settle,
	}
	for step := range steps {
		switch {
		case step == 0 || step > steps/2 && q.random.IntN(6) == 0:
			q.publish()
		case step == steps*3/4:
			q.schedule()
			q.playAll()
			q.settle()
			q.publish()
		default:
			pick(q, actions)()
		}
		q.checkTable()
	}
}

func pick[T any](q *sequence, among []T) T { return among[q.random.IntN(len(among))] }

func (q *sequence) failf(format string, args ...any) {
	q.Helper()
	q.Fatalf("%s: %s\nafter\n%s", q.contest.Name, fmt.Sprintf(format, args...), strings.Join(q.log, "\n"))
}

// did checks that an action was accepted just if the model allows it, and reports whether it was.
func (q *sequence) did(err error, allowed bool, action string, details ...any) bool {
	q.Helper()
	q.log = append(q.log, fmt.Sprintln(action, details, err))
	q.seen[fmt.Sprint(action, " ", allowed)]++
	if (err == nil) != allowed || err != nil && !refusal.Is(err) && !errors.Is(err, store.ErrNotFound) {
		q.failf("%s should be accepted: %v", action, allowed)
	}
	return allowed
}

// anyLabel may return one that nobody has.
func (q *sequence) anyLabel() string {
	return pick(q, append(slices.Sorted(maps.Keys(q.entrants)), "nobody"))
}

func (q *sequence) register(name string) {
	category := pick(q, []string{"pupil", "pupil", "student", ""})
	q.did(q.store.Update(q.ctx, func(tx store.Tx) error {
		_, err := people.Add(q.ctx, tx, store.User{Name: name, Category: category})
		return err
	}), true, "register", name, category)
	q.people[name] = &modelPerson{category: category}
}

// changePerson imports a roster with a new category, or gives somebody's name to another.
func (q *sequence) changePerson() {
	name := pick(q, q.names)
	if q.random.IntN(4) == 0 && len(q.entrants) < 6 {
		err := q.store.Update(q.ctx, func(tx store.Tx) error { return people.Remove(q.ctx, tx, name) })
		q.did(err, true, "remove", name)
		q.people[name].removed = true
		q.register(name)
		return
	}
	q.people[name].category = pick(q, []string{"pupil", "student"})
	sheet := "user,category\n" + name + "," + q.people[name].category
	roster := testkit.Must(people.ReadRoster("roster", strings.NewReader(sheet), ""))
	_, err := roster.Apply(q.ctx, q.store)
	q.did(err, true, "import", name, q.people[name].category)
}

func (q *sequence) upload() {
	name, content := pick(q, q.names), pick(q, []string{"1", "2", "3"})
	label := q.labelOf(name)
	e := q.entrants[label]
	if e == nil {
		e = &modelEntrant{owner: q.people[name]}
	}
	sent := entry.Submission{Files: entry.Files{"bot.py": []byte(content)}}
	delivery := intake.Delivery{Submission: sent, From: testkit.Must(q.store.User(q.ctx, name)), Received: time.Now()}
	_, err := intake.Submit(q.ctx, q.store, q.contest, delivery)
	if q.did(err, !q.published && !e.disqualified, "upload", label, content) {
		buildUploads(q, q.store, q.contest)
		e.versions = append(e.versions, content)
		e.counting, q.entrants[label] = len(e.versions), e
	}
}

func (q *sequence) count() {
	label, version := q.anyLabel(), q.random.IntN(4)
	e := q.entrants[label]
	allowed := !q.published && e != nil && version <= len(e.versions)
	if q.did(intake.ChooseVersion(q.ctx, q.store, q.contest, label, version), allowed, "count", label, version) {
		e.counting = version
	}
}

func (q *sequence) enter() {
	name, reference := pick(q, []string{"greedy", "random"}), q.random.IntN(3) > 0
	if !q.did(intake.AddBuiltIn(q.ctx, q.store, q.contest, name, reference), !q.published, "enter", name, reference) {
		return
	}
	if q.entrants[name] == nil {
		q.entrants[name] = &modelEntrant{versions: []string{name}}
	}
	q.entrants[name].counting, q.entrants[name].reference = 1, reference
}

func (q *sequence) disqualify() {
	label := q.anyLabel()
	e := q.entrants[label]
	err := q.contest.Disqualify(q.ctx, q.store, label, "copied")
	if q.did(err, e != nil && !e.disqualified, "disqualify", label) {
		e.disqualified = true
		q.noteCorrection()
	}
}

func (q *sequence) reinstate() {
	for _, label := range []string{q.anyLabel(), q.anyLabel(), q.anyLabel()} {
		e := q.entrants[label]
		if q.did(q.contest.Reinstate(q.ctx, q.store, label, ""), e != nil && e.disqualified, "reinstate", label) {
			e.disqualified = false
			q.noteCorrection()
		}
	}
}

func (q *sequence) noteCorrection() {
	if q.published {
		q.corrections++
		q.isOpen = len(q.unplayed()) > 0
	}
}

func (q *sequence) saveSettings() {
	shown := testkit.Must(settings.DraftOf(q.ctx, q.store.View, q.contest))
	newRules, err := settings.Amend(q.ctx, q.store, q.contest, shown)
	q.did(err, true, "save")
	if newRules {
		q.failf("unchanged settings are new rules")
	}
}

func (q *sequence) pending() (attempts []store.Game) {
	for g, err := range q.store.Games(q.ctx, q.contest.ID) {
		if testkit.Must(g, err).Pending {
			attempts = append(attempts, g)
		}
	}
	return attempts
}

func (q *sequence) schedule() {
	q.did(schedule.Missing(q.ctx, q.store, q.contest), true, "schedule")
	if q.isOpen && len(q.unplayed()) == 0 {
		q.noteCorrection()
	}
	var queued, wanted []string
	for _, g := range q.pending() {
		if g.Standing == store.Counts {
			queued = append(queued, fmt.Sprint(q.gameOf(g.Labels, g.Versions, g.Slot)))
		}
	}
	for _, g := range q.unplayed() {
		wanted = append(wanted, fmt.Sprint(g))
	}
	slices.Sort(queued)
	if !slices.Equal(queued, slices.Sorted(slices.Values(wanted))) {
		q.failf("it has queued\n%v\nand should have\n%v", queued, wanted)
	}
}

func (q *sequence) playSome() { q.play(0.6) }
func (q *sequence) playAll()  { q.play(1) }

func (q *sequence) play(share float64) {
	results := map[string][]string{"exo": {"a", "b", "draw"}, "mines": strings.Split("0123456789", "")}[q.game]
	for _, attempt := range q.pending() {
		if q.random.Float64() >= share {
			continue
		}
		g, result := q.gameOf(attempt.Labels, attempt.Versions, attempt.Slot), pick(q, results)
		err := q.store.SaveResult(q.ctx, q.contest.ID, attempt.Key, store.Outcome{Verdict: "ok", Result: result}, nil)
		q.did(err, true, "play", g, attempt.Standing, result)
		switch {
		case attempt.Standing == store.Proposed:
			q.rejudge[g] = result
		case q.results[g] != "":
			q.failf("%v is played a second time", g)
		default:
			q.results[g] = result
		}
	}
}

func (q *sequence) appeal() {
	label := q.anyLabel()
	games := slices.DeleteFunc(q.games(q.playing()), func(g modelGame) bool {
		return q.results[g] == "" || !slices.Contains(g.labels[:], label)
	})
	notice, err := schedule.Rejudge(q.ctx, q.store, q.contest, schedule.Appeal{Entrant: label})
	if !q.did(err, len(games) > 0, "rejudge", label) {
		return
	}
	if (notice != "") != (len(q.rejudge) > 0) {
		q.failf("with %d games waiting, the notice is %q", len(q.rejudge), notice)
	}
	for _, g := range games {
		if _, waits := q.rejudge[g]; !waits {
			q.rejudge[g] = ""
		}
	}
}

func (q *sequence) settle() {
	token := testkit.Must(q.store.Proposal(q.ctx, q.contest.ID)).Token
	if q.random.IntN(2) == 0 { // between the preview and the decision
		q.changePerson()
	}
	_, err := schedule.Apply(q.ctx, q.store, q.contest, "of an old preview")
	q.did(err, false, "apply")
	apply, waits := q.random.IntN(4) > 0, len(q.rejudge) > 0
	decide := schedule.Discard
	if apply {
		decide = schedule.Apply
	}
	_, err = decide(q.ctx, q.store, q.contest, token)
	if !apply && q.did(err, waits, "discard") {
		clear(q.rejudge)
	}
	if apply && q.did(err, waits && !slices.Contains(slices.Collect(maps.Values(q.rejudge)), ""), "apply") {
		maps.Copy(q.results, q.rejudge)
		clear(q.rejudge)
		q.noteCorrection()
	}
}

func (q *sequence) publish() {
	isReady := len(q.competing()) > 0 && len(q.unplayed()) == 0 && len(q.rejudge) == 0
	if q.did(q.contest.Publish(q.ctx, q.store), q.published || isReady, "publish") {
		for label, e := range q.entrants {
			e.publishedCategory = q.category(label)
		}
		q.published = true
	}
}

func (q *sequence) checkTable() {
	c := testkit.Must(contest.Find(q.ctx, q.store.View, games.All(), q.contest.Name))
	table := tableOf(q, q.store, c)
	all := len(q.games(q.playing()))
	got := fmt.Sprint(len(table.Lines), table.Played, table.Scheduled, len(table.Corrections()))
	if want := fmt.Sprint(len(q.playing()), all-len(q.unplayed()), all, q.corrections); got != want {
		q.failf("the lines, played games, all games and corrections are %s, want %s", got, want)
	}
	bestRank := map[string]int{}
	for i, line := range table.Lines {
		e := q.entrants[line.Bot]
		if line.Reference != e.reference || e.reference && (line.Rank != 0 || line.BestInCategory) {
			q.failf("%+v is wrong as to being a reference", line.Place)
		}
		if e.reference {
			continue
		}
		q.checkScore(line)
		if i > 0 && line.Rank > 0 {
			q.checkOrder(table.Lines[i-1], line)
		}
		category := q.category(line.Bot)
		_, games := q.score(line.Bot)
		if q.game == "mines" && line.Rank > 0 {
			games = testkit.Must(strconv.Atoi(line.Figures[1]))
		}
		canWin := category != "" && games > 0 && line.Rank > 0
		if canWin && bestRank[category] == 0 {
			bestRank[category] = line.Rank
		}
		if line.Category != category || line.BestInCategory != (canWin && bestRank[category] == line.Rank) {
			q.failf("%+v should have the category %q, whose best rank is %d", line.Place, category, bestRank[category])
		}
	}
}

// checkScore knows a score of Mines once somebody has played every field. Until then it is of fewer.
func (q *sequence) checkScore(line standings.Line) {
	hasFinished := func(label string) bool {
		_, games := q.score(label)
		return games == q.slots
	}
	score, _ := q.score(line.Bot)
	want := fmt.Sprint(score)
	if q.game == "mines" && !slices.ContainsFunc(q.competing(), hasFinished) {
		return
	} else if q.game == "mines" && !hasFinished(line.Bot) {
		want = ""
	}
	if line.Figures[0] != want || q.game == "mines" && line.Waiting != (want == "") {
		q.failf("%+v has the score %q, want %q", line.Place, line.Figures[0], want)
	}
}

func (q *sequence) checkOrder(above, below standings.Line) {
	score := func(line standings.Line) float64 { return testkit.Must(strconv.ParseFloat(line.Figures[0], 64)) }
	lead := score(above) - score(below)
	if q.game == "mines" {
		lead = -lead
	}
	if lead < 0 || lead > 0 && above.Rank >= below.Rank {
		q.failf("%+v is above %+v", above, below)
	}
}
