package contest

import (
	"context"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"turnir/internal/contest/people"
	"turnir/internal/entry"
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
	contest *Contest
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
		for _, action := range []string{"upload", "count", "enter", "disqualify", "reinstate", "rejudge", "apply", "discard", "publish"} {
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
	draft := Draft{Name: fmt.Sprint("cup", seed), Game: "exo"}
	if seed%2 == 1 {
		q.game, q.slots = "mines", 3
		draft.Game, draft.Fields = "mines", []DraftFields{{"5x5", "9", "3"}}
	}
	q.contest = testkit.Must(Create(q.ctx, s, testkit.Must(draft.Plan())))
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
	if (err == nil) != allowed || isStoreError(err) {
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
		q.did(q.store.Update(q.ctx, func(tx store.Tx) error { return people.Remove(q.ctx, tx, name) }), true, "remove", name)
		q.people[name].removed = true
		q.register(name)
		return
	}
	q.people[name].category = pick(q, []string{"pupil", "student"})
	roster := testkit.Must(people.ReadRoster("roster", strings.NewReader("user,category\n"+name+","+q.people[name].category), ""))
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
	_, err := q.contest.Submit(q.ctx, q.store, Delivery{Submission: sent, From: testkit.Must(q.store.User(q.ctx, name)), Received: time.Now()})
	if q.did(err, !q.published && !e.disqualified, "upload", label, content) {
		testkit.Must((&Inspector{Store: q.store, Trust: true}).BuildAll(q.ctx, q.contest))
		e.versions = append(e.versions, content)
		e.counting, q.entrants[label] = len(e.versions), e
	}
}

func (q *sequence) count() {
	label, version := q.anyLabel(), q.random.IntN(4)
	e := q.entrants[label]
	if q.did(q.contest.Count(q.ctx, q.store, label, version), !q.published && e != nil && version <= len(e.versions), "count", label, version) {
		e.counting = version
	}
}

func (q *sequence) enter() {
	name, reference := pick(q, []string{"greedy", "random"}), q.random.IntN(3) > 0
	if !q.did(q.contest.AddBuiltIn(q.ctx, q.store, name, reference), !q.published, "enter", name, reference) {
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
	if q.did(q.contest.Disqualify(q.ctx, q.store, label, "copied"), e != nil && !e.disqualified, "disqualify", label) {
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
	}
}

func (q *sequence) saveSettings() {
	shown := testkit.Must(q.contest.Draft(q.ctx, q.store.View))
	newRules, err := q.contest.Amend(q.ctx, q.store, testkit.Must(shown.Plan()))
	if q.did(err, true, "save"); newRules {
		q.failf("unchanged settings are new rules")
	}
}

func (q *sequence) pending() (takes []store.Game) {
	for g, err := range q.store.Games(q.ctx, q.contest.ID) {
		if testkit.Must(g, err).Pending {
			takes = append(takes, g)
		}
	}
	return takes
}

func (q *sequence) schedule() {
	q.did(q.contest.Schedule(q.ctx, q.store), true, "schedule")
	var queued, wanted []string
	for _, g := range q.pending() {
		if g.Standing == store.Counts {
			queued = append(queued, fmt.Sprint(q.gameOf(g.Labels, g.Versions, g.Slot)))
		}
	}
	for _, g := range q.unplayed() {
		wanted = append(wanted, fmt.Sprint(g))
	}
	if slices.Sort(queued); !slices.Equal(queued, slices.Sorted(slices.Values(wanted))) {
		q.failf("it has queued\n%v\nand should have\n%v", queued, wanted)
	}
}

func (q *sequence) playSome() { q.play(0.6) }
func (q *sequence) playAll()  { q.play(1) }

func (q *sequence) play(share float64) {
	results := map[string][]string{"exo": {"a", "b", "draw"}, "mines": strings.Split("0123456789", "")}[q.game]
	for _, take := range q.pending() {
		if q.random.Float64() >= share {
			continue
		}
		g, result := q.gameOf(take.Labels, take.Versions, take.Slot), pick(q, results)
		q.did(q.store.Finish(q.ctx, q.contest.ID, take.Key, store.Outcome{Verdict: "ok", Result: result}, nil), true, "play", g, take.Standing, result)
		switch {
		case take.Standing == store.Proposed:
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
	games := slices.DeleteFunc(q.games(q.playing()), func(g modelGame) bool { return q.results[g] == "" || !slices.Contains(g.labels[:], label) })
	notice, err := q.contest.Rejudge(q.ctx, q.store, Appeal{Entrant: label})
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
	_, err := q.contest.Settle(q.ctx, q.store, true, "of an old preview")
	q.did(err, false, "apply")
	apply, waits := q.random.IntN(4) > 0, len(q.rejudge) > 0
	_, err = q.contest.Settle(q.ctx, q.store, apply, token)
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
	c := testkit.Must(Find(q.ctx, q.store.View, q.contest.Name))
	table := testkit.Must(c.Table(q.ctx, q.store.View))
	all := len(q.games(q.playing()))
	got := fmt.Sprint(len(table.Lines), table.Played, table.Scheduled, len(table.Corrections()))
	if want := fmt.Sprint(len(q.playing()), all-len(q.unplayed()), all, q.corrections); got != want {
		q.failf("the lines, played games, all games and corrections are %s, want %s", got, want)
	}
	bestRank := map[string]int{}
	for i, line := range table.Lines {
		if e := q.entrants[line.Bot]; line.Reference != e.reference || e.reference && (line.Rank != 0 || line.BestInCategory) {
			q.failf("%+v is wrong as to being a reference", line.Place)
		} else if e.reference {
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
func (q *sequence) checkScore(line Line) {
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

func (q *sequence) checkOrder(above, below Line) {
	lead := testkit.Must(strconv.ParseFloat(above.Figures[0], 64)) - testkit.Must(strconv.ParseFloat(below.Figures[0], 64))
	if q.game == "mines" {
		lead = -lead
	}
	if lead < 0 || lead > 0 && above.Rank >= below.Rank {
		q.failf("%+v is above %+v", above, below)
	}
}
