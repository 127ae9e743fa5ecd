package play

import (
	"errors"
	"math"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"turnir/internal/cli/command"
	"turnir/internal/game"
	"turnir/internal/text"
)

// SettingFlag gives a command the flag for one of a game's settings, or for a part of one.
func SettingFlag(cmd *cobra.Command, s game.Setting) {
	if s.Kind == game.File || s.Kind == game.Folder {
		command.PathFlag(cmd, new(string), s.FlagName(), s.Usage)
		return
	}
	validate := func(value string) (string, error) {
		if s.Kind == game.Number {
			if _, err := command.AtLeast(s.Least)(value); err != nil {
				return "", err
			}
		}
		return value, s.Validate(value)
	}
	command.Flag(cmd, new(string), s.FlagName(), s.Default, validate, s.Usage)
}

// SettingFlags adds a flag for each setting. A table has a flag for each part, and repeating those adds rows.
func SettingFlags(cmd *cobra.Command, settings []game.Setting) {
	for _, s := range settings {
		if s.Kind != game.Table {
			SettingFlag(cmd, s)
		}
		for _, part := range s.Parts {
			SettingFlag(cmd, part)
			command.AllowRepeats(cmd, part.FlagName())
		}
	}
}

// ValuesFromFlags returns what the flags say of some settings.
func ValuesFromFlags(cmd *cobra.Command, settings []game.Setting) (v game.Values, err error) {
	v = game.Values{Row: game.Row{}, Tables: map[string][]game.Row{}, MaxSlots: math.MaxInt32}
	for _, s := range settings {
		if s.Kind == game.Table {
			v.Tables[s.Key], err = rowsFromFlags(cmd, s.Parts)
		} else if flag := cmd.Flag(s.FlagName()); flag != nil {
			v.Row[s.Key] = flag.Value.String()
		}
		if err != nil {
			return v, err
		}
	}
	return v, nil
}

// rowsFromFlags gives the value of a flag that comes once to every row. It leaves
// the defaults out of a row that names a file, since that says it all.
func rowsFromFlags(cmd *cobra.Command, parts []game.Setting) ([]game.Row, error) {
	namesFile := slices.ContainsFunc(parts, func(part game.Setting) bool {
		return part.Kind == game.File && cmd.Flags().Changed(part.FlagName())
	})
	timesGiven := func(part game.Setting) int { return len(command.ValuesOf(cmd.Flag(part.FlagName()))) }
	most := slices.MaxFunc(parts, func(a, b game.Setting) int { return timesGiven(a) - timesGiven(b) })
	rows := make([]game.Row, max(timesGiven(most), 1))
	for i := range rows {
		rows[i] = game.Row{}
		for _, part := range parts {
			flag := cmd.Flag(part.FlagName())
			switch values := command.ValuesOf(flag); {
			case len(values) == len(rows):
				rows[i][part.Key] = values[i]
			case len(values) > 1:
				return nil, command.Usagef("--%s comes %d times and --%s %d times; give each once, or equally often",
					most.FlagName(), len(rows), flag.Name, len(values))
			case flag.Changed || !namesFile:
				rows[i][part.Key] = flag.Value.String()
			}
		}
	}
	return rows, nil
}

// Configure is like [game.Configure] for values that flags have given, and names the flag that is wrong.
func Configure(g game.Game, v game.Values) (game.Config, error) {
	config, err := game.Configure(g, v)
	mistake, ok := errors.AsType[*game.SettingError](err)
	if !ok {
		return config, err
	}
	setting, found := game.FindSetting(g.Settings(), mistake.Key)
	ownKey, isOwn := strings.CutPrefix(mistake.Key, game.OwnPrefix)
	switch {
	case isOwn:
		return config, command.Usagef("--set %s: %w", ownKey, err)
	case !found:
		return config, command.UsageError(err)
	case setting.Kind == game.File, setting.Kind == game.Folder: // the mistake is in the file, which the error names
		return config, err
	}
	value := v.Row[mistake.Key]
	if mistake.Table != "" {
		value = v.Tables[mistake.Table][mistake.Row-1][mistake.Key]
	}
	return config, command.Usagef("--%s %s: %w", setting.FlagName(), value, err)
}

// fileFlags returns the names of the flags that name a file to read.
func fileFlags(settings []game.Setting) []string {
	var names []string
	for _, s := range settings {
		if s.Kind == game.File {
			names = append(names, s.FlagName())
		}
		names = append(names, fileFlags(s.Parts)...)
	}
	return names
}

// assign applies --set for the settings of an organiser's game.
func assign(row game.Row, assignments []string) error {
	given := map[string]bool{}
	for _, assignment := range assignments {
		key, value, _ := strings.Cut(assignment, "=")
		if value == "" || given[key] {
			return command.Usagef("--set %s: write KEY=VALUE, once for each key", text.Quote(assignment))
		}
		given[key] = true
		row[game.OwnPrefix+key] = value
	}
	return nil
}
