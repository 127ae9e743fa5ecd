package play

import (
	"errors"
	"math"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"turnir/internal/cli/command"
	"turnir/internal/game"
)

// SettingFlag gives a command the flag for one of a game's settings, or for a part of one.
func SettingFlag(cmd *cobra.Command, s game.Setting) {
	if s.Kind == game.File || s.Kind == game.Folder {
		cmd.Flags().String(s.FlagName(), s.Default, s.Usage)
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

// settingFlags adds a flag for each setting. Flags can give one row of a table, by its parts.
func settingFlags(cmd *cobra.Command, settings []game.Setting) {
	for _, s := range settings {
		if s.Kind == game.Table {
			settingFlags(cmd, s.Parts)
		} else {
			SettingFlag(cmd, s)
		}
	}
}

// ValuesFromFlags returns what the flags say of some settings.
func ValuesFromFlags(cmd *cobra.Command, settings []game.Setting) game.Values {
	v := game.Values{Row: game.Row{}, Tables: map[string][]game.Row{}, MaxSlots: math.MaxInt32}
	for _, s := range settings {
		if s.Kind == game.Table {
			v.Tables[s.Key] = []game.Row{rowFromFlags(cmd, s.Parts)}
		} else if flag := cmd.Flag(s.FlagName()); flag != nil {
			v.Row[s.Key] = flag.Value.String()
		}
	}
	return v
}

// rowFromFlags leaves the defaults out of a row that names a file, since that says it all.
func rowFromFlags(cmd *cobra.Command, parts []game.Setting) game.Row {
	namesFile := slices.ContainsFunc(parts, func(part game.Setting) bool {
		return part.Kind == game.File && cmd.Flags().Changed(part.FlagName())
	})
	row := game.Row{}
	for _, part := range parts {
		if flag := cmd.Flag(part.FlagName()); flag != nil && (flag.Changed || !namesFile) {
			row[part.Key] = flag.Value.String()
		}
	}
	return row
}

// Configure is like [game.Configure] for values that flags have given, and names the flag that is wrong.
func Configure(cmd *cobra.Command, g game.Game, v game.Values) (game.Config, error) {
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
	name := setting.FlagName()
	return config, command.Usagef("--%s %s: %w", name, cmd.Flag(name).Value, err)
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
