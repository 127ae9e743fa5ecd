// Packaging writes the manual pages and the shell completions of a release into a folder.
// It is a program of its own, so that turnir does not link a Markdown renderer for them.
package main

import (
	"errors"
	"log"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/cobra/doc"

	"turnir/internal/cli"
	"turnir/internal/cli/command"
	"turnir/internal/games"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: packaging FOLDER")
	}
	if err := write(os.Args[1]); err != nil {
		log.Fatal(err)
	}
}

// write puts a page for each command in the folder man, and the completions beside that.
func write(folder string) error {
	manFolder := filepath.Join(folder, "man")
	// A page of a command that is gone must not stay from an earlier build.
	if err := os.RemoveAll(manFolder); err != nil {
		return err
	}
	if err := os.MkdirAll(manFolder, 0o750); err != nil {
		return err
	}
	root := cli.RootCommand(command.NewEnv(games.All()))
	root.DisableAutoGenTag = true
	keepAsWritten(root)
	const withDescriptions = true
	return errors.Join(
		doc.GenManTree(root, &doc.GenManHeader{Source: "Turnir", Manual: "Turnir Manual"}, manFolder),
		root.GenBashCompletionFileV2(filepath.Join(folder, "turnir.bash"), withDescriptions),
		root.GenFishCompletionFile(filepath.Join(folder, "turnir.fish"), withDescriptions),
		root.GenZshCompletionFile(filepath.Join(folder, "turnir.zsh")),
	)
}

// keepAsWritten protects the help of a command and its subcommands from the generator, which reads it as Markdown.
// That would join the rows of a table, and take "[BOT...] (--size WxH)" for a link.
func keepAsWritten(cmd *cobra.Command) {
	cmd.Use = strings.ReplaceAll(cmd.Use, "[", `\[`)
	if cmd.Long != "" {
		cmd.Long = "```\n" + cmd.Long + "\n```"
	}
	for _, sub := range cmd.Commands() {
		keepAsWritten(sub)
	}
}
