package contest

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"

	"turnir/internal/game"
	"turnir/internal/games/mines"
	"turnir/internal/standings"
	"turnir/internal/store"
)

// A Charter is all that is public of a contest besides its games.
type Charter struct {
	game.Header
	Name       string    `json:"contest"`
	Rules      Rules     `json:"rules"`
	Published  bool      `json:"published"`
	FieldsHash string    `json:"fields_hash,omitempty"`
	Seed       string    `json:"seed,omitempty"`
	Salt       string    `json:"salt,omitempty"`
	Entrants   []Entrant `json:"entrants"`
	Deadline   string    `json:"deadline,omitempty"`
	Record     []Event   `json:"record,omitempty"`
	// StrictPrizes means that a prize needs a finished game. It did not in the first release.
	StrictPrizes bool `json:"strict_prizes,omitempty"`
}

// An Entrant is who plays under a label.
type Entrant struct {
	Bot string `json:"bot"`
	standings.Person
	Reference bool `json:"reference,omitempty"`
}

// Charter returns what is public of the contest that has that table.
func (c *Contest) Charter(t *Table) Charter {
	charter := Charter{Header: t.Header, Name: c.Name, Rules: c.Rules, Published: c.Published, FieldsHash: c.FieldsHash, Entrants: []Entrant{}}
	charter.Deadline, charter.Record, charter.StrictPrizes = c.Contest.Deadline, t.Record, !c.LenientPrizes
	if c.Published {
		charter.Seed, charter.Salt = c.Seed, c.Salt
	}
	for _, line := range t.Lines {
		charter.Entrants = append(charter.Entrants, Entrant{line.Bot, line.Person, line.Reference})
	}
	return charter
}

// A Viewer is the label of the entrant who is looking at a record, or empty for anybody.
type Viewer string

// Record returns the JSON of a game as a viewer may see it: with nobody else's
// transcript or stderr, and until the contest is published with nothing of a field.
func (c *Contest) Record(ctx context.Context, v store.View, k store.Key, viewer Viewer) ([]byte, error) {
	whole, err := v.Record(ctx, c.ID, k)
	if err != nil {
		return nil, err
	}
	return viewer.redact(c.discipline(), whole, !c.Published)
}

// PracticeRecord is like [Contest.Record], for a game on the EhoGame service.
func PracticeRecord(ctx context.Context, v store.View, id int, viewer Viewer) ([]byte, error) {
	whole, err := v.PracticeRecord(ctx, id)
	if err != nil {
		return nil, err
	}
	return viewer.redact(exoDiscipline{}, whole, false)
}

func (v Viewer) redact(d discipline, whole []byte, secret bool) ([]byte, error) {
	r := d.blankRecord()
	if err := json.Unmarshal(whole, r); err != nil {
		return nil, fmt.Errorf("the record of a game is damaged: %w", err)
	}
	r.redact(secret, v)
	return json.Marshal(r)
}

// An Audit checks a contest from what is public of it, and from nothing else.
type Audit struct {
	Problems []string

	contest *Contest
	participants
	record []Event
	fields []*mines.Field
	due    map[Pairing]bool // false once its game has come
	games  []store.Game
}

// NewAudit checks the fields against the hash and the seed.
func NewAudit(charter Charter, fields []*mines.Field) (*Audit, error) {
	c := &Contest{Rules: charter.Rules, Contest: store.Contest{
		Name: charter.Name, Seed: charter.Seed, Salt: charter.Salt, FieldsHash: charter.FieldsHash, Published: charter.Published,
		LenientPrizes: !charter.StrictPrizes,
	}}
	a := &Audit{contest: c, fields: fields, record: charter.Record, due: map[Pairing]bool{}}
	a.people = map[string]standings.Person{}
	for _, e := range charter.Entrants {
		a.labels, a.people[e.Bot] = append(a.labels, e.Bot), e.Person
		if e.Reference {
			a.references = append(a.references, e.Bot)
		}
	}
	a.labels = slices.Compact(slices.Sorted(slices.Values(a.labels)))
	if c.discipline() == nil || !c.Rules.plausible() || standings.CheckSize(len(a.labels)) != nil {
		return nil, fmt.Errorf("the rules of %s are not valid", c.Name)
	}
	for p := range c.discipline().pairings(&c.Rules, a.labels) {
		if a.due[p] = true; len(a.due) > maxGames {
			return nil, fmt.Errorf("%s would have more than %d games", c.Name, maxGames)
		}
	}
	if c.Published && c.Rules.Fields != nil {
		a.checkFields()
	}
	return a, nil
}

func (r *Rules) plausible() bool {
	return r.Rounds <= maxRounds && r.FieldCount() <= maxFields && !slices.ContainsFunc(r.Fields, func(s FieldSet) bool {
		return s.Games < 1 || s.Games > maxFields || s.Seeded() && s.shape().Check() != nil
	})
}

// Problemf notes something that is wrong.
func (a *Audit) Problemf(format string, args ...any) {
	a.Problems = append(a.Problems, fmt.Sprintf(format, args...))
}

func (a *Audit) checkFields() {
	c := a.contest
	if len(a.fields) != c.Rules.FieldCount() {
		a.Problemf("there are %d fields, and the rules say %d", len(a.fields), c.Rules.FieldCount())
		return
	}
	if hashFields(c.Salt, layoutsOf(a.fields)) != c.FieldsHash {
		a.Problemf("the fields do not give the hash %s", c.FieldsHash)
	}
	for i, f := range c.Rules.layFields(game.Seed(c.Seed), a.fields) {
		if *f != *a.fields[i] {
			a.Problemf("field %d is not the one that the seed gives", i+1)
		}
	}
}

// Game checks one record, and counts it. It returns the game's id, if it can tell it.
func (a *Audit) Game(line []byte) (id int, _ error) {
	r := a.contest.discipline().blankRecord()
	if err := json.Unmarshal(line, r); err != nil {
		var head struct{ ID int }
		_ = json.Unmarshal(line, &head)
		return head.ID, err
	}
	g := r.summary()
	p := pairingOf(g)
	if due, scheduled := a.due[p]; !scheduled {
		return g.ID, fmt.Errorf("the contest has no game of %v", p)
	} else if !due {
		return g.ID, fmt.Errorf("the game of %v is there twice", p)
	}
	a.due[p], a.games = false, append(a.games, g)
	return g.ID, r.audit(a.contest, a.fields)
}

// Earlier checks a record that a rejudge has replaced, or that was not applied.
func (a *Audit) Earlier(line []byte) error {
	r := a.contest.discipline().blankRecord()
	if err := json.Unmarshal(line, r); err != nil {
		return err
	}
	p := pairingOf(r.summary())
	if _, scheduled := a.due[p]; !scheduled {
		return fmt.Errorf("the contest has no game of %v", p)
	}
	return r.audit(a.contest, a.fields)
}

// Table notes the games that have not come, and returns the table of those that have.
func (a *Audit) Table() *Table {
	for p := range a.contest.discipline().pairings(&a.contest.Rules, a.labels) {
		if a.due[p] {
			a.Problemf("the game of %v is missing", p)
		}
	}
	t := a.contest.tabulate(a.participants, totals, slices.Values(a.games))
	t.Record = a.record
	return t
}
