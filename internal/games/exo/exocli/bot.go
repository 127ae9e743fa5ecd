package exocli

import (
	"context"
	"errors"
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
	champion := &play.Champion{Env: env, BuiltIn: engine.Champion, Effort: game.Effort{Time: engine.DefaultThink}}
	cmd := champion.Command("move, on average", `  turnir exo match "turnir exo bot --think 100ms" greedy
  turnir exo bot --connect 127.0.0.1:7011
  turnir exo bot --soap http://127.0.0.1:8080`+ehogame.Path+` --user ana --opponent greedy`)
	var service, user, opponent string
	cmd.Flags().StringVar(&service, "soap", "", "play one game on the EhoGame service at `URL`")
	cmd.Flags().StringVar(&user, "user", "", "with --soap, the userName `NAME`")
	cmd.Flags().StringVar(&opponent, "opponent", "", "with --soap, the opponent's `NAME` (default: anybody)")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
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
