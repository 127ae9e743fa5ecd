package mines

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"strconv"

	"turnir/internal/game"
	"turnir/internal/refusal"
	"turnir/internal/units"
)

// FieldsKey is the key of the table of fields.
const FieldsKey = "fields"

var fileSetting = game.Setting{
	Key: "file", Kind: game.File, Example: "hand-made.txt", Flag: "fields", Field: "hand-made",
	Label: "Hand-made fields", Hint: "optional; draw them in the editor", HintLink: "/editor",
	Usage: "play the fields in `FILE`",
}

// VariantSetting chooses the rules.
var VariantSetting = game.Setting{
	Key: "rules", Default: Contest.String(), Check: game.CheckWith(ParseVariant),
	Label: "Rules", Hint: "contest; or classic or modern, in which a mine ends the game",
	Comment: `Under "classic" and "modern", Minesweeper's usual rules, a mine ends the game.`,
	Usage:   "the `RULES`: contest; or classic or modern, in which a mine ends the game",
}

// Settings returns what an organiser may choose.
func Settings() []game.Setting {
	return []game.Setting{
		{
			Key: FieldsKey, Kind: game.Table, Label: "Fields", Hint: "random ones, from the seed",
			Comment: "Everybody plays the same fields. Repeat this section for other kinds of them.",
			Parts: []game.Setting{
				{
					Key: "size", Example: "30x16", Check: game.CheckWith(ParseSize),
					Label: "Size", Placeholder: "WxH", Usage: "the fields' size, `WxH`, of at most 1000 cells",
				},
				{Key: "mines", Kind: game.Number, Example: "99", Label: "Mines", Usage: "put `N` mines in each field"},
				{
					Key: "games", Kind: game.Number, Least: 1, Default: "10", Example: "10",
					Label: "Fields", Usage: "make `N` fields",
				},
				fileSetting,
			},
		},
		{
			Key: "cpu", Default: "10m", Check: game.CheckWith(units.ParseTime), IsLimit: true,
			Label: "CPU time", Hint: "for a game", Comment: "The CPU time for each game.",
			Usage: "a bot's CPU `TIME` for one game",
		},
		VariantSetting,
	}
}

var errNoFields = refusal.WithRemedies("a Mines contest needs fields",
	`add the lines [[fields]], size = "30x16", mines = 99 and games = 10`,
	"give a size, mines and games, or paste hand-made ones")

// Configure turns settings that have been checked into rules.
func Configure(v game.Values) (game.Config, error) {
	cpu, _ := units.ParseTime(v.Row["cpu"])
	variant, _ := ParseVariant(v.Row[VariantSetting.Key])
	rules := variant.rulesFor(game.Allowance{CPU: cpu, Memory: v.Memory})
	config := game.Config{Rules: rules}
	if len(v.Tables[FieldsKey]) == 0 {
		return config, &game.SettingError{Err: errNoFields}
	}
	for i, row := range v.Tables[FieldsKey] {
		set, given, mistake := rules.readFieldSet(v, row)
		if mistake == nil && rules.Slots()+set.Games > v.MaxSlots {
			tooMany := fmt.Errorf("a contest may have %d fields in all", v.MaxSlots)
			mistake = &game.SettingError{Key: "games", Err: tooMany}
		}
		if mistake != nil {
			mistake.Table, mistake.Row = FieldsKey, i+1
			return config, mistake
		}
		rules.Fields = append(rules.Fields, set)
		config.Given = append(config.Given, given...)
	}
	if v.Current != nil {
		rules.keepOrder(config.Given, *v.Current)
	}
	return config, nil
}

func (r *Rules) readFieldSet(v game.Values, row game.Row) (FieldSet, []game.Input, *game.SettingError) {
	refuse := func(key string, err error) (FieldSet, []game.Input, *game.SettingError) {
		return FieldSet{}, nil, &game.SettingError{Key: key, Err: err}
	}
	if row["file"] != "" {
		if cmp.Or(row["size"], row["mines"], row["games"]) != "" {
			return refuse("file", errors.New("its fields are played as they are; leave out size, mines and games"))
		}
		given, err := game.ReadFile(v, fileSetting, row["file"], r.ReadInputs)
		if err != nil {
			return refuse("file", err)
		}
		return FieldSet{Games: len(given)}, given, nil
	}
	shape, err := ParseSize(row["size"])
	if err != nil {
		return refuse("size", err)
	}
	if row["mines"] == "" {
		return refuse("mines", refusal.WithRemedies("it is missing", "add a line such as mines = 99", "write a number"))
	}
	if err := v.CheckCount(row.Number("games")); err != nil {
		return refuse("games", err)
	}
	shape.Mines, shape.Variant = row.Number("mines"), r.Variant
	if err := shape.Check(); err != nil {
		return refuse("mines", err)
	}
	return SeededSet(shape, row.Number("games")), nil, nil
}

// keepOrder keeps a contest's sets of fields if a form has sent them back as it showed them.
// A form has the hand-made ones last, and a file may have them anywhere.
func (r *Rules) keepOrder(given []game.Input, current game.Config) {
	if reflect.DeepEqual(r.Values(given).Tables, current.Rules.Values(current.Given).Tables) {
		r.Fields = current.Rules.(*Rules).Fields
	}
}

// Values implements [game.Rules].
func (r *Rules) Values(given []game.Input) game.Values {
	var rows []game.Row
	for _, set := range r.Fields {
		if set.Seeded() {
			size := fmt.Sprintf("%dx%d", set.Width, set.Height)
			rows = append(rows, game.Row{
				"size": size, "mines": strconv.Itoa(set.Mines), "games": strconv.Itoa(set.Games),
			})
		}
	}
	if len(given) > 0 {
		rows = append(rows, game.Row{"file": game.InputsFile(given)})
	}
	row := game.Row{"cpu": r.CPU.Duration().String(), VariantSetting.Key: r.Variant.String()}
	return game.Values{Row: row, Tables: map[string][]game.Row{FieldsKey: rows}}
}
