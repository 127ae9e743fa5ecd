package exo

import (
	"fmt"
	"strconv"
	"strings"

	"turnir/internal/game"
	"turnir/internal/units"
)

// OpeningsKey is the key of the openings, and RandomKeyword its value for four random moves.
const (
	OpeningsKey   = "openings"
	RandomKeyword = "random"
)

var openingsSetting = game.Setting{
	Key: OpeningsKey, Kind: game.File, Keywords: []string{RandomKeyword}, Example: RandomKeyword,
	Label: "Openings", Hint: "empty for the empty board, “random”, or one a line such as 556A",
	Comment: `A round starts from the empty board, from four "random" moves, or from a line of a file.`,
	Usage:   "start each round from a line of `FILE`, or from four \"random\" moves",
}

// Settings returns what an organiser may choose.
func Settings() []game.Setting {
	return []game.Setting{
		{
			Key: game.RoundsKey, Kind: game.Number, Least: 1, Example: "1",
			Label: "Rounds", Placeholder: "1, or one an opening",
			Comment: "In each round every pair plays twice, once with each colour.\n" +
				"By default there is one round, or one for each opening.",
			Usage: "play `N` rounds (default 1, or one for each opening of a file)",
		},
		{
			Key: "move_time", Default: "1s", Check: game.CheckWith(game.ParseMoveTime), IsLimit: true,
			Label: "Move time", Comment: `The time for each move, or "off".`,
			Usage: "the `TIME` for each move, or \"off\"",
		},
		{
			Key: "grace", Default: "0s", Check: game.CheckWith(units.ParseDuration), IsLimit: true,
			Label: "Grace", Comment: "The time by which a move may be late.",
			Usage: "the `TIME` by which a move may be late",
		},
		openingsSetting,
	}
}

// Configure turns settings that have been checked into rules.
func Configure(v game.Values) (game.Config, error) {
	moveTime, _ := game.ParseMoveTime(v.Row["move_time"])
	grace, _ := units.ParseDuration(v.Row["grace"])
	rules := rulesFor(game.Allowance{Move: moveTime, Grace: grace, Memory: v.Memory})
	config := game.Config{Rules: rules}
	if err := rules.readOpenings(v); err != nil {
		return config, &game.SettingError{Key: OpeningsKey, Err: err}
	}
	rules.Rounds = max(len(rules.Openings), 1)
	if v.Row[game.RoundsKey] != "" {
		rules.Rounds = v.Number(game.RoundsKey)
	}
	if err := v.CheckCount(rules.Rounds); err != nil {
		return config, &game.SettingError{Key: game.RoundsKey, Err: err}
	}
	switch openings := len(rules.Openings); {
	case rules.Rounds >= openings:
	case v.FromForm && !rules.hasCountsOf(v.Current): // a form has no place for a notice
		return config, &game.SettingError{Err: fmt.Errorf(
			"there are %d openings, and a round plays one; leave Rounds empty, or write at least %[1]d", openings)}
	default:
		config.Notices = []string{
			fmt.Sprintf("only the first %d of the %d openings are played, one in each round", rules.Rounds, openings),
		}
	}
	return config, nil
}

func (r *Rules) readOpenings(v game.Values) (err error) {
	switch value := v.Row[OpeningsKey]; value {
	case "":
	case RandomKeyword:
		r.RandomOpenings = true
	default:
		r.Openings, err = game.ReadFile(v, openingsSetting, value, ReadOpenings)
	}
	if len(r.Openings) > v.MaxSlots {
		return fmt.Errorf("a contest may have %d, one for each round", v.MaxSlots)
	}
	return err
}

// hasCountsOf reports whether a contest already has as many rounds and openings.
func (r *Rules) hasCountsOf(current *game.Config) bool {
	if current == nil {
		return false
	}
	other := current.Rules.(*Rules)
	return r.Rounds == other.Rounds && len(r.Openings) == len(other.Openings)
}

// Values implements [game.Rules].
func (r *Rules) Values([]game.Input) game.Values {
	row := game.Row{"move_time": r.MoveTime.Duration().String(), "grace": r.Grace.Duration().String()}
	if r.MoveTime == 0 {
		row["move_time"] = "off"
	}
	if r.Rounds != max(len(r.Openings), 1) { // left empty, it follows the openings
		row[game.RoundsKey] = strconv.Itoa(r.Rounds)
	}
	var openings strings.Builder
	if r.RandomOpenings {
		openings.WriteString(RandomKeyword)
	}
	for _, opening := range r.Openings {
		fmt.Fprintln(&openings, opening)
	}
	row[OpeningsKey] = openings.String()
	return game.Values{Row: row}
}
