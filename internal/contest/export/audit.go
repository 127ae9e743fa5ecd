package export

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"turnir/internal/contest"
	"turnir/internal/external"
	"turnir/internal/game"
	"turnir/internal/standings"
	"turnir/internal/store"
)

// An audit checks a contest from what is public of it, and from nothing else.
type audit struct {
	problems []string

	contest   *contest.Contest
	labels    []string
	persons   map[string]standings.Person
	record    []contest.Event
	inputs    []game.Input
	due       map[game.Pairing]bool // false once its game has come
	tabulator *contest.Tabulator
	// checkWithReferee is set if the game is an organiser's.
	checkWithReferee func(r game.Record, input game.Input, counts bool) error
}

func newAudit(public contest.PublicInfo, games game.List) (*audit, error) {
	c := &contest.Contest{Games: games, Contest: store.Contest{
		Name: public.Name, Seed: public.Seed, Salt: public.Salt, FieldsHash: public.FieldsHash,
		Published: public.Published, LenientPrizes: !public.StrictPrizes, Billing: store.Billing{Title: public.Title},
	}}
	a := &audit{contest: c, persons: map[string]standings.Person{}, record: public.Record, due: map[game.Pairing]bool{}}
	var references []string
	for _, e := range public.Entrants {
		a.persons[e.Bot] = e.Person
		if e.Reference {
			references = append(references, e.Bot)
		}
	}
	a.labels = slices.Sorted(maps.Keys(a.persons))

	outline := func(string) (game.Game, error) { return external.Outline(public.Rules) }
	var err error
	c.Game, c.Rules, err = contest.ReadRules(public.Rules, games, outline)
	if err != nil || c.Rules.Slots() > c.Info().MaxSlots || standings.CheckSize(len(a.labels)) != nil {
		return nil, fmt.Errorf("the rules of %s are not valid", c.Name)
	}
	if c.CountGames(len(a.labels)) > contest.MaxGames {
		return nil, fmt.Errorf("%s would have more than %d games", c.Name, contest.MaxGames)
	}
	for pairing := range c.Pairings(a.labels) {
		a.due[pairing] = true
	}
	a.tabulator = c.NewTabulator(standings.Participants{Labels: a.labels, References: references}, contest.Totals)
	return a, nil
}

// problemf notes something that is wrong.
func (a *audit) problemf(format string, args ...any) {
	a.problems = append(a.problems, fmt.Sprintf(format, args...))
}

// checkInputs holds the inputs to the hash and the seed, and keeps them for the games.
func (a *audit) checkInputs(inputs []game.Input) {
	a.inputs = inputs
	c, info := a.contest, a.contest.Info()
	rules := c.Rules.(game.InputRules)
	if len(inputs) != rules.Slots() {
		a.problemf("there are %d %s, and the rules say %d", len(inputs), info.Slots(), rules.Slots())
		return
	}
	if contest.HashInputs(c.Salt, game.InputsFile(inputs)) != c.FieldsHash {
		a.problemf("the %s do not give the hash %s", info.Slots(), c.FieldsHash)
	}
	slot := 0
	for want := range rules.Inputs(game.Seed(c.Seed), rules.Given(inputs)) {
		slot++
		if inputs[slot-1].String() != want.String() {
			a.problemf("%s %d is not the one that the seed gives", info.Slot, slot)
		}
	}
}

// countGame checks one record, and counts it. It returns the game's id, if it can tell it.
func (a *audit) countGame(line []byte) (id int, _ error) {
	record := a.contest.Game.NewRecord()
	if err := json.Unmarshal(line, record); err != nil {
		var head struct{ ID int }
		_ = json.Unmarshal(line, &head)
		return head.ID, err
	}
	sheet := record.Scoresheet()
	if err := a.checkScheduled(sheet.Pairing); err != nil {
		return sheet.ID, err
	}
	if !a.due[sheet.Pairing] {
		return sheet.ID, fmt.Errorf("the game of %s is there twice", a.contest.Info().Describe(sheet.Pairing))
	}
	a.due[sheet.Pairing] = false
	a.tabulator.Add(sheet)
	return sheet.ID, a.checkPlay(record, true)
}

// checkEarlierGame checks a record that a rejudge has replaced, or that was not applied.
func (a *audit) checkEarlierGame(line []byte) error {
	record := a.contest.Game.NewRecord()
	if err := json.Unmarshal(line, record); err != nil {
		return err
	}
	if err := a.checkScheduled(record.Scoresheet().Pairing); err != nil {
		return err
	}
	return a.checkPlay(record, false)
}

func (a *audit) checkScheduled(pairing game.Pairing) error {
	if _, scheduled := a.due[pairing]; !scheduled {
		return fmt.Errorf("the contest has no game of %s", a.contest.Info().Describe(pairing))
	}
	return nil
}

// checkPlay holds a record to the rules, and to what the contest had set for it. A secret one has nothing to hold.
func (a *audit) checkPlay(record game.Record, counts bool) error {
	c := a.contest
	if c.HidesGames() {
		return nil
	}
	var input game.Input
	if c.HasInputs() {
		slot := record.Scoresheet().Slot
		if slot > len(a.inputs) {
			return fmt.Errorf("there is no %s %d", c.Info().Slot, slot)
		}
		input = a.inputs[slot-1]
	}
	if err := c.Rules.Audit(record, game.Seed(c.Seed), input); err != nil {
		return err
	}
	if err := record.Check(); err != nil || a.checkWithReferee == nil {
		return err
	}
	return a.checkWithReferee(record, input, counts)
}

// table notes the games that have not come, and returns the table of those that have.
func (a *audit) table() *contest.Table {
	for pairing := range a.contest.Pairings(a.labels) {
		if a.due[pairing] {
			a.problemf("the game of %s is missing", a.contest.Info().Describe(pairing))
		}
	}
	t := a.tabulator.Table(a.persons)
	t.Record = a.record
	return t
}
