package cli

import (
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"turnir/internal/entry/kit"
	"turnir/internal/entry/language"
	"turnir/internal/game"
	"turnir/internal/textfile"
)

func (a *app) kit() *cobra.Command {
	return &cobra.Command{
		Use:     "kit mines|exo LANG DIR",
		Short:   "Write a starter kit: a player that works, and one file to edit",
		Long:    "Write a starter kit into a new folder. LANG is one of " + language.List() + "; for exo also " + kit.SOAP + ".",
		Example: "  turnir kit mines py my-bot\n  turnir kit exo cpp my-bot",
		Args:    arguments(3, 3),
		ValidArgsFunction: func(_ *cobra.Command, args []string, _ string) ([]cobra.Completion, cobra.ShellCompDirective) {
			if len(args) > 1 {
				return nil, cobra.ShellCompDirectiveFilterDirs
			}
			return [][]string{game.Names(), language.IDs()}[len(args)], cobra.ShellCompDirectiveNoFileComp
		},
		RunE: func(_ *cobra.Command, args []string) error {
			k, err := kit.Named(args[0], args[1])
			if err != nil {
				return usageError{err}
			}
			if err := textfile.Create(args[2], k.Files()); err != nil {
				return err
			}
			if _, err := k.Language.Toolchain(); err != nil {
				a.status.Notice(err.Error())
			}
			dir := shellWord(args[2])
			a.screen().Line("%s in %s is ready. Edit %s, and try it:\n\n  turnir check %s %s\n  %s",
				k.Title, k.Language.Name, filepath.Join(args[2], k.PlayerFile()), k.Game, dir, strings.Replace(k.Play, " . ", " "+dir+" ", 1))
			return nil
		},
	}
}

// shellWord quotes a path that a user is to paste into a shell.
func shellWord(path string) string {
	if strings.ContainsAny(path, " '()&;") {
		return `"` + path + `"`
	}
	return path
}
