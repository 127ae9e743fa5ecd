package minescli

import (
	"bufio"
	"cmp"
	"errors"
	"io"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"turnir/internal/cli/command"
	"turnir/internal/cli/play"
	"turnir/internal/game"
	"turnir/internal/games/mines"
	"turnir/internal/textfile"
)

// checkFieldFlags returns an error unless the flags name a file of fields, or else a shape.
func checkFieldFlags(cmd *cobra.Command) error {
	isGiven := cmd.Flags().Changed
	if !isGiven("fields") {
		if !isGiven("size") || !isGiven("mines") {
			return command.Usagef("the fields need --size and --mines, such as --size 30x16 --mines 99 --games 10")
		}
		return nil
	}
	for _, name := range []string{"size", "mines", "games", "seed"} {
		if isGiven(name) {
			return command.Usagef("--fields plays the fields of a file as they are; leave out --%s", name)
		}
	}
	return nil
}

// writeFields makes a seed's fields as it goes, so that there may be any number.
func writeFields(w io.Writer, config game.Config, seed game.Seed) error {
	out := bufio.NewWriter(w)
	gap := ""
	for field := range game.InputsOf(config.Rules, seed, config.Given) {
		if _, err := out.WriteString(gap + field.String()); err != nil {
			return err
		}
		gap = "\n"
	}
	return out.Flush()
}

func saveFields(path string, config game.Config, seed game.Seed) error {
	file, err := os.Create(path)
	if err == nil {
		err = errors.Join(writeFields(file, config, seed), file.Close())
	}
	if err != nil {
		return textfile.FileError("write", path, err)
	}
	return nil
}

func genCommand(env *command.Env, g game.Game) *cobra.Command {
	var given game.Seed
	fields, _ := game.FindSetting(g.Settings(), mines.FieldsKey)
	fields.Parts = slices.DeleteFunc(fields.Parts, func(part game.Setting) bool { return part.Kind == game.File })
	games := slices.IndexFunc(fields.Parts, func(part game.Setting) bool { return part.Key == game.GamesKey })
	fields.Parts[games].Default = "1"
	settings := []game.Setting{fields, mines.VariantSetting}
	cmd := &cobra.Command{
		Use:   "gen --size WxH --mines N",
		Short: "Print random fields",
		Long: `Print random fields, in the form that "turnir mines judge --fields" reads.
A seed gives the same fields on every machine and in every release.`,
		Example: "  turnir mines gen --size 30x16 --mines 99 --games 100 --seed 1 > fields.txt",
		Args:    command.NotBare(command.Arguments(0, 0)),
		RunE: func(cmd *cobra.Command, _ []string) error {
			if err := checkFieldFlags(cmd); err != nil {
				return err
			}
			values, err := play.ValuesFromFlags(cmd, settings)
			if err != nil {
				return err
			}
			config, err := play.Configure(g, values)
			if err != nil {
				return err
			}
			seed := cmp.Or(given, game.DrawSeed())
			if env.JSON {
				return env.PrintJSON(fieldsJSON(config, seed))
			}
			if given == "" {
				env.Status.Notice("the seed is " + string(seed))
			}
			return writeFields(env.Stdout, config, seed)
		},
	}
	play.SettingFlags(cmd, settings)
	play.SeedFlag(cmd, &given)
	env.JSONFlag(cmd)
	return cmd
}

func fieldsJSON(config game.Config, seed game.Seed) any {
	var layouts [][]string
	for field := range game.InputsOf(config.Rules, seed, nil) {
		layouts = append(layouts, field.(*mines.Field).Rows())
	}
	return struct {
		game.Header
		Seed   game.Seed  `json:"seed"`
		Fields [][]string `json:"fields"`
	}{game.NewHeader(mines.Name), seed, layouts}
}
