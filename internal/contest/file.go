package contest

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"turnir/internal/bot"
	"turnir/internal/contest/people"
	"turnir/internal/entry"
	"turnir/internal/entry/language"
	"turnir/internal/game"
	"turnir/internal/games/exo"
	"turnir/internal/games/mines"
	"turnir/internal/standings"
	"turnir/internal/store"
	"turnir/internal/text"
	"turnir/internal/textfile"
	"turnir/internal/tomlfile"
	"turnir/internal/units"
)

const (
	maxFields = 100_000
	maxRounds = 10_000
)

// A Plan is a contest as its organiser wants it.
type Plan struct {
	Name       string
	Rules      Rules
	Seed       game.Seed // empty to keep the one that it has, or else to draw one
	Deadline   time.Time
	Bots       []bot.Named
	References map[string]bool // the labels of those of the bots that are no entrants
	Categories []string        // nil for the usual ones
	Notices    []string
	// Given has each field that a file gives at its place among all the fields.
	Given []*mines.Field
}

type file struct {
	Name       string      `toml:"name"`
	Game       string      `toml:"game"`
	Entries    string      `toml:"entries"`
	Bots       []string    `toml:"bots"`
	Reference  []string    `toml:"reference"`
	Categories *[]string   `toml:"categories"`
	Seed       any         `toml:"seed"`
	Deadline   any         `toml:"deadline"`
	Memory     any         `toml:"memory"`
	CPU        any         `toml:"cpu"`
	Rounds     *int        `toml:"rounds"`
	MoveTime   any         `toml:"move_time"`
	Grace      any         `toml:"grace"`
	Openings   string      `toml:"openings"`
	Fields     []fieldsKey `toml:"fields"`
}

type fieldsKey struct {
	Size  string `toml:"size"`
	Mines *int   `toml:"mines"`
	Games *int   `toml:"games"`
	File  string `toml:"file"`
}

// A reader turns a file into a plan, and keeps the first error.
type reader struct {
	file
	// source says where a key stands, for an error.
	source interface {
		errorAt(table string, n int, key string, err error) error
	}
	pasted map[string]string // stands in for files
	roster bot.Roster
	plan   Plan
	err    error
}

type tomlSource struct{ tomlfile.File }

func (s tomlSource) errorAt(table string, n int, key string, err error) error {
	return s.ErrorIn(table, n, key, "%s: %w", key, err)
}

// ReadPlan reads a contest's file, and finds the bots and entries that it names.
func ReadPlan(path string) (*Plan, error) {
	r := new(reader)
	source, err := textfile.ReadFile(path, func(name string, in io.Reader) (tomlfile.File, error) { return tomlfile.Read(name, in, &r.file) })
	if err != nil {
		return nil, err
	}
	r.source = tomlSource{source}
	if r.roster.Dir, err = filepath.Abs(filepath.Dir(path)); err != nil {
		return nil, err
	}
	r.Name = cmp.Or(strings.TrimSpace(r.Name), language.Stem(filepath.ToSlash(path)))
	return r.read()
}

func (r *reader) read() (*Plan, error) {
	r.plan.Name = r.Name
	r.check("name", CheckName(r.plan.Name))
	for _, step := range []func(){r.readGame, r.readCategories, r.readLimits, r.readOpenings, r.readFields, r.readBots} {
		if r.err == nil {
			step()
		}
	}
	return &r.plan, r.err
}

// CheckName returns an error unless a contest can have that name.
func CheckName(name string) error {
	if name == "" || len([]rune(name)) > 60 || strings.ContainsAny(name, "/\\\n\t") || text.Printable(name) != name || strings.Trim(name, ".") == "" {
		return errors.New("write a name of up to 60 characters, with no slash")
	}
	return nil
}

func (r *reader) check(key string, err error) {
	if err != nil && r.err == nil {
		r.err = r.source.errorAt("", 0, key, err)
	}
}

func readNamed[T any](r *reader, name string, read func(string, io.Reader) (T, error)) (T, error) {
	if content, ok := r.pasted[name]; ok {
		return read(name, strings.NewReader(content))
	}
	return textfile.ReadFile(r.roster.Path(name), read)
}

// setting parses a key's value as text, whatever kind TOML took it for.
func setting[T any](r *reader, key string, value any, byDefault T, parse func(string) (T, error)) T {
	if value == nil || value == "" {
		return byDefault
	}
	parsed, err := parse(fmt.Sprint(value))
	r.check(key, err)
	return parsed
}

func (r *reader) readGame() {
	name, err := game.ParseName(r.Game)
	if r.check("game", err); err != nil {
		return
	}
	r.plan.Rules.Game, r.roster.Game, r.roster.BuiltIns = name, name, BuiltIns(name)
	r.plan.Seed = setting(r, "seed", r.Seed, "", game.ParseSeed)
	if at, ok := r.Deadline.(time.Time); ok {
		r.plan.Deadline = at
	} else {
		r.plan.Deadline = setting(r, "deadline", r.Deadline, time.Time{}, ParseDeadline)
	}
}

func (r *reader) readCategories() {
	const most, longest = 20, 40
	if r.Categories == nil {
		return
	}
	r.plan.Categories = []string{}
	for _, category := range *r.Categories {
		category = text.Printable(strings.Join(strings.Fields(category), " "))
		switch {
		case people.Plain(category) == "" || len([]rune(category)) > longest || strings.Contains(category, ","):
			r.check("categories", fmt.Errorf("write each as a name of up to %d characters, with no comma", longest))
		case people.Categories(r.plan.Categories).Has(category):
			r.check("categories", fmt.Errorf("%s means the same as an earlier one; leave it out", text.Quote(category)))
		case len(r.plan.Categories) == most:
			r.check("categories", fmt.Errorf("a contest may have %d", most))
			return
		}
		r.plan.Categories = append(r.plan.Categories, category)
	}
}

// categories returns them as the store has them.
func (p *Plan) categories() string {
	if p.Categories == nil || slices.Equal(p.Categories, people.CategoriesOf(store.Contest{})) {
		return ""
	}
	encoded, _ := json.Marshal(p.Categories) // it holds nothing that could fail
	return string(encoded)
}

// readLimits checks the other game's keys too, and then ignores them.
func (r *reader) readLimits() {
	rules := &r.plan.Rules
	rules.Memory = setting(r, "memory", r.Memory, game.DefaultMemory, units.ParseSize)
	cpu := setting(r, "cpu", r.CPU, mines.DefaultCPU, units.ParseTime)
	moveTime := setting(r, "move_time", r.MoveTime, exo.DefaultMoveTime, exo.ParseMoveTime)
	grace := setting(r, "grace", r.Grace, 0, units.ParseDuration)
	if r.Rounds != nil && (*r.Rounds < 1 || *r.Rounds > maxRounds) {
		r.check("rounds", fmt.Errorf("write a number from 1 to %d", maxRounds))
	}
	if rules.Game == mines.Name {
		rules.CPU = game.ToMillis(cpu)
	} else {
		rules.MoveTime, rules.Grace = game.ToMillis(moveTime), game.ToMillis(grace)
	}
}

func (r *reader) readOpenings() {
	rules := &r.plan.Rules
	if rules.Game != exo.Name {
		return
	}
	if rules.RandomOpenings = r.Openings == "random"; r.Openings != "" && !rules.RandomOpenings {
		var err error
		rules.Openings, err = readNamed(r, r.Openings, exo.ReadOpenings)
		if r.check("openings", err); len(rules.Openings) > maxRounds {
			r.check("openings", fmt.Errorf("a contest may have %d, one for each round", maxRounds))
		}
	}
	rules.Rounds = *cmp.Or(r.Rounds, new(max(len(rules.Openings), 1)))
	if rules.Rounds < len(rules.Openings) {
		r.plan.Notices = append(r.plan.Notices, fmt.Sprintf("only the first %d of the %d openings are played, one in each round", rules.Rounds, len(rules.Openings)))
	}
}

func (r *reader) readFields() {
	if r.plan.Rules.Game != mines.Name {
		return
	}
	if len(r.Fields) == 0 {
		r.check("game", errors.New(`a Mines contest needs fields; add the lines [[fields]], size = "30x16", mines = 99 and games = 10`))
	}
	for i, f := range r.Fields {
		set, given, key, err := r.readFieldSet(f)
		if err == nil && len(r.plan.Given)+set.Games > maxFields {
			key, err = "games", fmt.Errorf("a contest may have %d fields in all", maxFields)
		}
		if err != nil {
			r.err = r.source.errorAt("fields", i+1, key, err)
			return
		}
		r.plan.Rules.Fields = append(r.plan.Rules.Fields, set)
		r.plan.Given = append(append(r.plan.Given, given...), make([]*mines.Field, set.Games-len(given))...)
	}
}

func (r *reader) readFieldSet(f fieldsKey) (set FieldSet, given []*mines.Field, key string, err error) {
	if f.File != "" {
		if f != (fieldsKey{File: f.File}) {
			return set, nil, "file", errors.New("its fields are played as they are; leave out size, mines and games")
		}
		given, err = readNamed(r, f.File, mines.ReadFields)
		return FieldSet{Games: len(given)}, given, "file", err
	}
	shape, err := mines.ParseSize(strings.ReplaceAll(f.Size, " ", ""))
	switch {
	case err != nil:
		return set, nil, "size", err
	case f.Mines == nil:
		return set, nil, "mines", Refusal{"it is missing", "add a line such as mines = 99", "write a number"}
	case f.Games == nil || *f.Games < 1 || *f.Games > maxFields:
		return set, nil, "games", fmt.Errorf("write a number from 1 to %d", maxFields)
	}
	shape.Mines = *f.Mines
	return FieldSet{shape.Width, shape.Height, shape.Mines, *f.Games}, nil, "mines", shape.Check()
}

// readBots labels the bots before the folder's entries, so that a late entry never takes a bot's label.
func (r *reader) readBots() {
	r.check("bots", standings.CheckSize(len(r.Bots)+len(r.Reference)))
	if r.err != nil {
		return
	}
	entrants, err := r.roster.Name(r.Bots)
	r.check("bots", err)
	references, err := r.roster.Name(r.Reference)
	r.check("reference", err)
	r.plan.Bots, r.plan.References = append(entrants, references...), map[string]bool{}
	for _, named := range references {
		r.plan.References[named.Label] = true
	}
	if r.Entries == "" {
		return
	}
	paths, err := entry.InFolder(r.roster.Path(r.Entries))
	if r.check("entries", cmp.Or(err, standings.CheckSize(len(r.plan.Bots)+len(paths)))); r.err != nil {
		return
	}
	for _, path := range paths {
		r.plan.Bots = append(r.plan.Bots, bot.Named{Label: r.roster.Label(entry.Label(path)), Entry: path})
	}
}
