package contests

import (
	"fmt"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"turnir/internal/cli/command"
	"turnir/internal/contest/settings"
	"turnir/internal/game"
	"turnir/internal/text"
)

func initCommand(env *command.Env) *cobra.Command {
	names := env.Games.Names()
	named := names[0]
	cmd := &cobra.Command{
		Use:     "init [FILE.toml]",
		Short:   "Write a settings file for a new contest, with explanations",
		Example: "  turnir contest init spring.toml\n  turnir contest init cup.toml --game " + names[len(names)-1],
		Args:    command.Arguments(0, 1),
		RunE: func(_ *cobra.Command, args []string) error {
			path := "contest"
			if len(args) > 0 {
				path = args[0]
			}
			if filepath.Ext(path) != ".toml" {
				path += ".toml"
			}
			g, err := env.Game(named)
			if err != nil {
				return err
			}
			if err := settings.Init(path, g, nameInFile(g, named, path)); err != nil {
				return err
			}
			env.Screen().Line("Edit %s, put the entries in %s, and then:\n\n  turnir contest run %s",
				path, filepath.Join(filepath.Dir(path), "entries"), text.ShellWord(path))
			return nil
		},
	}
	command.PathFlag(cmd, &named, "game",
		fmt.Sprintf("the `GAME`: %s, or the path of your own game (default: %s)", strings.Join(names, ", "), named))
	return cmd
}

// nameInFile returns what a contest's file calls a game: its name, or its path from the file's folder.
func nameInFile(g game.Game, named, file string) string {
	if _, ok := g.(game.Portable); !ok {
		return g.Info().Name
	}
	folder, _ := filepath.Abs(filepath.Dir(file))
	path, _ := filepath.Abs(named)
	relative, err := filepath.Rel(folder, path)
	if err != nil { // on another drive
		return filepath.ToSlash(path)
	}
	return "./" + filepath.ToSlash(relative)
}
