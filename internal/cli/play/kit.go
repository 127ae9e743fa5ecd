package play

import (
	"fmt"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"turnir/internal/cli/command"
	"turnir/internal/entry/kit"
	"turnir/internal/entry/language"
	"turnir/internal/text"
	"turnir/internal/textfile"
)

// Kit returns the command that writes a starter kit.
func Kit(env *command.Env) *cobra.Command {
	languages := []string{strings.Join(language.KitIDs(), ", ")}
	for _, g := range env.Games {
		if service := g.Kits().Service; service != nil {
			languages = append(languages, fmt.Sprintf("for %s also %s", g.Info().Name, service.Kit))
		}
	}
	complete := func(_ *cobra.Command, args []string, _ string) ([]cobra.Completion, cobra.ShellCompDirective) {
		switch len(args) {
		case 0:
			return env.Games.Names(), cobra.ShellCompDirectiveNoFileComp
		case 1:
			return language.KitIDs(), cobra.ShellCompDirectiveNoFileComp
		}
		return nil, cobra.ShellCompDirectiveFilterDirs
	}
	return &cobra.Command{
		Use:   "kit GAME LANG DIR",
		Short: "Write a starter kit: a player that works, and one file to edit",
		Long: fmt.Sprintf("Write a starter kit into a new folder. %s\nLANG is one of %s.",
			env.GameHelp(), strings.Join(languages, "; ")),
		Example: env.ForEachGame("  turnir kit %s py my-bot"),
		Args:    command.Arguments(3, 3),
		RunE:    func(_ *cobra.Command, args []string) error { return writeKit(env, args[0], args[1], args[2]) },

		ValidArgsFunction: complete,
	}
}

func writeKit(env *command.Env, gameName, languageName, dir string) error {
	g, err := env.Game(gameName)
	if err != nil {
		return err
	}
	k, err := kit.Named(g, languageName)
	if err != nil {
		return command.UsageError(err)
	}
	if err := textfile.Create(dir, k.ForContestant()); err != nil {
		return err
	}
	if _, err := k.Language.Toolchain(); err != nil {
		env.Status.Notice(err.Error())
	}
	s := env.Screen()
	s.Line("%s in %s is ready. Edit %s, and try it:\n", k.Title, k.Language.Name, filepath.Join(dir, k.FileToEdit()))
	s.Line("  turnir check %s %s", k.GameArgument(), text.ShellWord(dir))
	s.Line("  %s", k.PlayCommand(text.ShellWord(dir)))
	return nil
}
