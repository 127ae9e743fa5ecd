package exocli

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"turnir/internal/cli/command"
	"turnir/internal/cli/play"
	"turnir/internal/game"
	"turnir/internal/games/exo/ehogame"
	"turnir/internal/games/exo/engine"
	"turnir/internal/text"
)

func botCommand(env *command.Env) *cobra.Command {
	var options engine.Options
	var safe bool
	champion := &play.Champion{Env: env, Effort: game.Effort{Time: engine.DefaultThink}}
	cmd := champion.Command("move, on average", `  turnir exo match "turnir exo bot --think 100ms" greedy
  turnir exo bot --connect 127.0.0.1:7011
  turnir exo bot --soap http://127.0.0.1:8080`+ehogame.Path+` --user ana --opponent greedy`)
	cmd.Flags().BoolVar(&safe, "safe", true,
		"never give up a proven result, and so never lose as B from the empty board; --safe=false turns that off")
	command.Flag(cmd, &options.Threads, "threads", "1", parseThreads, "search on `N` threads")
	var service, user, opponent string
	command.TextFlag(cmd, &service, "soap", "play one game on the EhoGame service at `URL`")
	command.TextFlag(cmd, &user, "user", "with --soap, the userName `NAME`")
	command.TextFlag(cmd, &opponent, "opponent", "with --soap, the opponent's `NAME` (default: anybody)")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if options.Threads > 1 && champion.Effort.Nodes > 0 {
			return command.Usagef("give --threads or --nodes, not both: several threads play differently on every run")
		}
		if !safe {
			options.Without = engine.SafePlay
		}
		champion.BuiltIn = options.Champion
		if service == "" && user == "" && opponent == "" {
			return champion.Speak(cmd)
		}
		if !strings.HasPrefix(service, "http") || user == "" || champion.Judge != "" {
			return command.Usagef("to enter a server, give --soap http://HOST:PORT%s and --user NAME, "+
				"and no --connect", ehogame.Path)
		}
		return playOnService(cmd.Context(), champion, service, user, opponent)
	}
	return cmd
}

func parseThreads(s string) (int, error) {
	const most = 256
	threads, err := command.AtLeast(1)(s)
	if threads > most {
		return 0, fmt.Errorf("there may be up to %d", most)
	}
	return threads, err
}

func playOnService(ctx context.Context, c *play.Champion, service, user, opponent string) error {
	client := ehogame.Client{URL: service, HTTP: &http.Client{Timeout: 100 * time.Second}}
	moves, last, err := client.Play(ctx, c.BuiltIn(c.Effort, nil), user, opponent, c.Status.Notice)
	if err != nil {
		return err
	}
	if last.Status == ehogame.Failed {
		return errors.New(last.Text)
	}
	showBoard(c.Screen(), moves)
	c.Screen().Line("Moves: %v\nStatus %d. %s", moves, last.Status, text.Printable(last.Text))
	return nil
}
