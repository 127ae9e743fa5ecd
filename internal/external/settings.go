package external

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"

	"turnir/internal/entry"
	"turnir/internal/game"
	"turnir/internal/text"
	"turnir/internal/tomlfile"
)

const (
	gamesKey   = game.GamesKey
	casesKey   = "cases"
	scoringKey = "scoring"

	off      = "off"
	total    = "total"
	relative = "relative"

	defaultGames = 10
)

var (
	gamesSetting = game.Setting{
		Key: gamesKey, Kind: game.Number, Least: 1, Example: strconv.Itoa(defaultGames),
		Label: "Games", Hint: "made from the seed; empty to play cases",
		Comment: "Everybody plays so many games, which the referee makes from the seed. Or give cases.",
		Usage:   "with one seat, play `N` games from the seed (default: the game's cases, or 10)",
	}
	roundsSetting = game.Setting{
		Key: game.RoundsKey, Kind: game.Number, Least: 1, Example: "1",
		Label: "Rounds", Placeholder: "1, or one a case",
		Comment: "In each round every pair plays twice, once in each seat.\n" +
			"All games of a round have the same seed, so a game with chance needs several rounds.",
		Usage: "with two seats, play `N` rounds (default 1, or one for each case)",
	}
	casesSetting = game.Setting{
		Key: casesKey, Kind: game.Folder, Example: "secret-cases",
		Label: "Secret cases", Hint: "a zip, with one in each file",
		Comment: "A folder with a case in each file. They are secret until the contest is published.",
		Usage:   "play the cases in `DIR`, one a file",
	}
	scoringSetting = game.Setting{
		Key: scoringKey, Default: total, Check: checkScoring, Label: "Scoring", Hint: "total or relative",
		Comment: `"total" adds the scores up. "relative" gives up to 100 points a case, by the ratio to the best.`,
		Usage:   "with one seat, rank by the `WAY` total or relative",
	}
	moveTimeSetting = game.Setting{
		Key: "move_time", Check: game.CheckWith(game.ParseMoveTime), IsLimit: true,
		Label: "Move time", Comment: `The time for each answer, or "off".`,
		Usage: "the `TIME` for each move, or \"off\"",
	}
	cpuSetting = game.Setting{
		Key: "cpu", Check: game.CheckWith(game.ParseMoveTime), IsLimit: true,
		Label: "CPU time", Comment: `The CPU time for each game, or "off".`, Usage: "a bot's CPU `TIME` for one game",
	}
)

// AllSettings returns those that a game of an organiser's can have, besides its own.
func AllSettings() []game.Setting {
	return []game.Setting{gamesSetting, roundsSetting, casesSetting, scoringSetting, moveTimeSetting, cpuSetting}
}

func checkScoring(value string) error {
	if value != total && value != relative {
		return fmt.Errorf("write %q or %q", total, relative)
	}
	return nil
}

// Settings implements [game.Game].
func (g *Game) Settings() []game.Setting {
	settings := []game.Setting{roundsSetting, casesSetting}
	if g.Seats == 1 {
		settings = []game.Setting{gamesSetting, casesSetting, scoringSetting}
	}
	moveTime, cpu := moveTimeSetting, cpuSetting
	moveTime.Default, cpu.Default = g.MoveTime, g.CPU
	settings = append(settings, moveTime, cpu)
	for _, name := range slices.Sorted(maps.Keys(g.definition.Settings)) {
		settings = append(settings, ownSetting(name, g.definition.Settings[name]))
	}
	return settings
}

func ownSetting(name string, byDefault any) game.Setting {
	return game.Setting{
		Key: game.OwnPrefix + name, Default: tomlfile.Text(byDefault), Label: text.Capital(name),
		Check: func(value string) error { return checkOwnValue(value, byDefault) },
	}
}

// checkOwnValue lets a number be changed only to one of its kind, as that is what the referee can read.
func checkOwnValue(value string, byDefault any) error {
	switch byDefault.(type) {
	case int64:
		if _, err := strconv.ParseInt(value, 10, 64); err != nil {
			return fmt.Errorf("write a whole number, such as %d", byDefault)
		}
	case float64:
		if _, ok := parseDecimal(value); !ok {
			return errors.New("write a decimal number, such as 0.5")
		}
	}
	return checkValue(value)
}

// Configure implements [game.Game].
func (g *Game) Configure(v game.Values) (game.Config, error) {
	referee, err := g.detectReferee()
	if err != nil {
		return game.Config{}, &game.SettingError{Err: err}
	}
	moveTime, _ := game.ParseMoveTime(v.Row[moveTimeSetting.Key])
	cpu, _ := game.ParseMoveTime(v.Row[cpuSetting.Key])
	rules := &Rules{
		BaseRules: game.BaseRules{Game: g.Name, Memory: v.Memory, GameHash: g.hash},
		Title:     g.Title, Seats: g.Seats, Better: g.Better, Language: referee.Language.ID,
		MoveTime: game.ToMillis(moveTime), CPU: game.ToMillis(cpu), Settings: map[string]string{}, game: g,
	}
	if g.Seats == 1 {
		rules.Scoring = v.Row[scoringKey]
	}
	for name := range g.definition.Settings {
		rules.Settings[name] = v.Row[game.OwnPrefix+name]
	}
	config, err := g.chooseCases(v)
	if err != nil {
		return config, &game.SettingError{Key: casesKey, Err: err}
	}
	countKey := g.countKey()
	switch {
	case v.Row[countKey] != "":
		rules.Count = v.Number(countKey)
	case len(config.Given) > 0:
		rules.Count = len(config.Given)
	case g.Seats == 1:
		rules.Count = defaultGames
	default:
		rules.Count = 1
	}
	if err := v.CheckCount(rules.Count); err != nil {
		return config, &game.SettingError{Key: countKey, Err: err}
	}
	if rules.Count < len(config.Given) {
		config.Notices = append(config.Notices, fmt.Sprintf(
			"only the first %d of the %d cases are played, one in each round", rules.Count, len(config.Given)))
		config.Given = config.Given[:rules.Count]
	}
	rules.Cases = len(config.Given)
	config.Rules = rules.withCases()
	return config, nil
}

// countKey returns the key of the number of slots.
func (g *Game) countKey() string {
	if g.Seats == 1 {
		return gamesKey
	}
	return game.RoundsKey
}

// chooseCases returns those that are given, or else those that a contest has so far, or else the game's own.
func (g *Game) chooseCases(v game.Values) (config game.Config, _ error) {
	isSeeded := g.Seats == 1 && v.Row[gamesKey] != ""
	files, err := game.ReadFolder(v, casesSetting, readFolder)
	switch {
	case err != nil:
		return config, err
	case files != nil && isSeeded:
		return config, errors.New("each case is played once; leave out the number of games")
	case files != nil:
		config.Given, err = casesOf(files)
	case isSeeded:
	case hasSecretCases(v.Current):
		config.Given = v.Current.Given
	default:
		config.Given = g.public
	}
	if v.IsContest && config.Given != nil && slices.Equal(config.Given, g.public) {
		config.Notices = []string{"the contest is played on the game's public cases; name secret ones with cases"}
	}
	return config, err
}

func hasSecretCases(c *game.Config) bool {
	if c == nil {
		return false
	}
	rules, ok := c.Rules.(caseRules)
	return ok && !slices.Equal(c.Given, rules.game.public[:min(len(c.Given), len(rules.game.public))])
}

func readFolder(path string) (game.Files, error) {
	sent, err := entry.Read(path)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	for _, name := range sent.Ignored {
		if mayBeData(name) {
			return nil, fmt.Errorf("%s would be ignored as what tools leave behind; end its name with .txt", name)
		}
	}
	return sent.Files, nil
}

// Values implements [game.Rules].
func (r *Rules) Values([]game.Input) game.Values {
	row := game.Row{moveTimeSetting.Key: timeOrOff(r.MoveTime), cpuSetting.Key: timeOrOff(r.CPU)}
	if r.Seats == 1 {
		row[scoringKey] = r.Scoring
	}
	if r.Count != r.Cases || r.Seats > 1 && r.Count < len(r.game.public) { // left empty, it follows the cases
		row[r.game.countKey()] = strconv.Itoa(r.Count)
	}
	for name, value := range r.Settings {
		row[game.OwnPrefix+name] = value
	}
	return game.Values{Row: row}
}

func timeOrOff(t game.Millis) string {
	if t == 0 {
		return off
	}
	return t.Duration().String()
}
