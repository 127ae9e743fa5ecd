package contest

import (
	"context"
	"errors"
	"fmt"
	"reflect"
	"strconv"
	"strings"
	"time"

	"turnir/internal/contest/people"
	"turnir/internal/game"
	"turnir/internal/games/mines"
	"turnir/internal/store"
	"turnir/internal/text"
)

// A Draft is a contest as a form gives it. It is checked as a contest's file is, but
// cannot name a file or a command. What is left empty has its default.
type Draft struct {
	Name, Game, Seed, Deadline, Memory string
	Categories                         string // with commas between them
	NewSeed                            bool   // in place of the contest's own, if none is given

	CPU      string
	Fields   []DraftFields
	HandMade string // as a file of fields has them

	Rounds, MoveTime, Grace string
	Openings                string // "random", or as a file has them
}

// DraftFields are some of the seed's fields.
type DraftFields struct{ Size, Mines, Games string }

// A form has no lines for an error to point at.
type form struct{}

func (form) errorAt(_ string, _ int, key string, err error) error {
	return fmt.Errorf("%s: %s", formLabel(key), OnSite(err))
}

// Plan checks a draft.
func (d Draft) Plan() (*Plan, error) {
	const handMade, openings = "hand-made fields", "openings"
	r := &reader{
		file: file{
			Name: strings.TrimSpace(d.Name), Game: d.Game, Seed: d.Seed, Deadline: d.Deadline,
			Memory: d.Memory, CPU: d.CPU, MoveTime: d.MoveTime, Grace: d.Grace, Openings: strings.TrimSpace(d.Openings),
		},
		source: form{}, pasted: map[string]string{handMade: d.HandMade, openings: d.Openings},
	}
	number := func(key, s string) *int {
		n, err := strconv.Atoi(s)
		if err != nil {
			r.check(key, fmt.Errorf("%s is not a whole number", text.Quote(s)))
		}
		return &n
	}
	if strings.TrimSpace(d.Categories) != "" {
		r.Categories = new(strings.FieldsFunc(d.Categories, func(r rune) bool { return r == ',' || r == ';' }))
	}
	if d.Rounds != "" {
		r.Rounds = number("rounds", d.Rounds)
	}
	if r.Openings != "" && r.Openings != "random" {
		r.Openings = openings
	}
	for _, set := range d.Fields {
		if set != (DraftFields{}) {
			r.Fields = append(r.Fields, fieldsKey{Size: set.Size, Mines: number("mines", set.Mines), Games: number("games", set.Games)})
		}
	}
	if strings.TrimSpace(d.HandMade) != "" {
		r.Fields = append(r.Fields, fieldsKey{File: handMade})
	}
	if d.Game == mines.Name && r.Fields == nil {
		return nil, errors.New("a Mines contest needs fields; give a size, mines and games, or paste hand-made ones")
	}
	if d.NewSeed && d.Seed == "" {
		r.Seed = string(game.DrawSeed())
	}
	return r.read()
}

// Draft returns the contest's settings, to be amended.
func (c *Contest) Draft(ctx context.Context, v store.View) (Draft, error) {
	r := c.Rules
	d := Draft{Name: c.Name, Game: r.Game, Memory: exactSize(r.Memory), Categories: strings.Join(people.CategoriesOf(c.Contest), ", ")}
	if !c.Deadline.IsZero() {
		d.Deadline = c.Deadline.Format(time.DateTime) + " " + ShowZone(c.Deadline)
	}
	if r.Game != mines.Name {
		d.MoveTime, d.Grace = r.MoveTime.Duration().String(), r.Grace.Duration().String()
		if r.Rounds != max(len(r.Openings), 1) { // left empty, it follows the openings
			d.Rounds = strconv.Itoa(r.Rounds)
		}
		if r.MoveTime == 0 {
			d.MoveTime = "off"
		}
		if r.RandomOpenings {
			d.Openings = "random"
		}
		for _, opening := range r.Openings {
			d.Openings += opening.String() + "\n"
		}
		return d, nil
	}
	d.CPU = r.CPU.Duration().String()
	layouts, err := v.Fields(ctx, c.ID)
	if err != nil || len(layouts) != r.FieldCount() { // it has been changed meanwhile
		return d, err
	}
	var given []string
	for _, set := range r.Fields {
		if set.Seeded() {
			d.Fields = append(d.Fields, DraftFields{fmt.Sprint(set.Width, "x", set.Height), strconv.Itoa(set.Mines), strconv.Itoa(set.Games)})
		} else {
			given = append(given, layouts[:set.Games]...)
		}
		layouts = layouts[set.Games:]
	}
	d.HandMade = FieldsFile(given)
	return d, nil
}

func exactSize(bytes int64) string {
	value, unit := float64(bytes)/1024, 0
	for ; value >= 1024 && int64(value)%1024 == 0 && unit < 2; unit++ {
		value /= 1024
	}
	return strconv.FormatFloat(value, 'f', -1, 64) + "KMG"[unit:unit+1] + "iB"
}

// checkOpenings refuses openings that no round would play.
func (r *Rules) checkOpenings() error {
	if r.Rounds < len(r.Openings) {
		return fmt.Errorf("there are %d openings, and a round plays one; leave Rounds empty, or write at least %[1]d", len(r.Openings))
	}
	return nil
}

// Create adds a contest with no entries. Nothing is played until [Contest.Schedule].
func Create(ctx context.Context, s *store.Store, p *Plan) (c *Contest, _ error) {
	if err := p.Rules.checkOpenings(); err != nil {
		return nil, err
	}
	err := s.Update(ctx, func(tx store.Tx) (err error) {
		if c, err = findOrStart(ctx, tx.View, p.Name); err != nil {
			return err
		} else if c.Rules.Game != "" {
			return fmt.Errorf("there is already a contest %s; choose another name", text.Quote(p.Name))
		}
		c.Deadline, c.Categories = p.Deadline, p.categories()
		_, err = c.adoptRules(ctx, tx, p)
		return err
	})
	return c, err
}

// Amend gives the contest a draft's settings, and keeps its name, game and entries. It
// reports whether the games that were waiting have been taken out of the queue.
func (c *Contest) Amend(ctx context.Context, s *store.Store, p *Plan) (newRules bool, _ error) {
	read := func(v store.View) error {
		if p.Name != c.Name || p.Rules.Game != c.Rules.Game {
			return errors.New("a contest keeps its name and its game; create a new one")
		}
		return c.keepUnchanged(ctx, v, p)
	}
	err := c.decide(ctx, s, read, func(tx store.Tx) error {
		if c.Published && (!c.Deadline.Equal(p.Deadline) || c.Categories != p.categories()) {
			return c.errSettingsFinal()
		}
		if !c.Published {
			c.Deadline, c.Categories = p.Deadline, p.categories()
		}
		change, err := c.adoptRules(ctx, tx, p)
		newRules = change != ""
		return err
	})
	return newRules, err
}

// keepUnchanged gives a plan the contest's own settings where the form has come back as it was
// shown. A form cannot say all that a file can, such as that hand-made fields come first.
func (c *Contest) keepUnchanged(ctx context.Context, v store.View, p *Plan) error {
	draft, err := c.Draft(ctx, v)
	if err != nil {
		return err
	}
	shown, err := draft.Plan()
	if err != nil {
		return err
	}
	if c.Categories == "[]" && p.Categories == nil {
		p.Categories = []string{}
	}
	if p.Rules.Rounds != shown.Rules.Rounds || len(p.Rules.Openings) != len(shown.Rules.Openings) {
		return p.Rules.checkOpenings()
	}
	if c.Rules.Fields == nil || !reflect.DeepEqual(p.Rules.Fields, shown.Rules.Fields) || !reflect.DeepEqual(p.Given, shown.Given) {
		return nil
	}
	layouts, err := v.Fields(ctx, c.ID)
	if err != nil {
		return err
	}
	p.Rules.Fields = c.Rules.Fields
	p.Given, err = mines.ReadFields("the database", strings.NewReader(FieldsFile(layouts)))
	return err
}
