package cli

import (
	"context"
	"errors"
	"net/http"
	"os"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"turnir/internal/bot"
	"turnir/internal/bot/soap"
	"turnir/internal/cli/view"
	"turnir/internal/game"
	"turnir/internal/games/exo/engine"
	"turnir/internal/games/mines/sweeper"
	"turnir/internal/text"
	"turnir/internal/units"
)

// A champion is run as a program of its own, like anyone's bot.
type champion struct {
	*app
	player game.BuiltIn
	think  time.Duration
	judge  string // its address, unless it is on stdin and stdout
}

func (c *champion) command(per, example string) *cobra.Command {
	cmd := &cobra.Command{
		Use:     "bot",
		Short:   "Be the champion, speaking the line protocol on stdin and stdout",
		Example: example,
		Args:    arguments(0, 0),
		RunE:    func(cmd *cobra.Command, _ []string) error { return c.speak(cmd) },
	}
	flag(cmd, &c.think, "think", c.think.String(), units.ParseTime, "the thinking `TIME` for a "+per)
	flag(cmd, &c.judge, "connect", "", parseAddress, "play against the judge that waits on `ADDR`")
	return cmd
}

func (c *champion) speak(cmd *cobra.Command) error {
	if c.judge != "" {
		return bot.Connect(cmd.Context(), c.player(c.think, nil), c.judge)
	}
	if view.IsTerminal(os.Stdin) {
		c.status.Notice("type the judge's lines, beginning with: " + game.Hello(cmd.Parent().Name()))
	}
	return bot.Serve(cmd.Context(), c.player(c.think, nil), os.Stdin, c.stdout)
}

func (a *app) minesBot() *cobra.Command {
	c := &champion{app: a, player: sweeper.Champion, think: sweeper.DefaultThink}
	return c.command("game", `  turnir mines judge "turnir mines bot --think 100ms" --size 16x16 --mines 60
  turnir mines bot --connect 127.0.0.1:7011`)
}

func (a *app) exoBot() *cobra.Command {
	c := &champion{app: a, player: engine.Champion, think: engine.DefaultThink}
	cmd := c.command("move, on average", `  turnir exo match "turnir exo bot --think 100ms" greedy
  turnir exo bot --connect 127.0.0.1:7011
  turnir exo bot --soap http://127.0.0.1:8080`+soap.Path+` --user ana --opponent greedy`)
	var service, user, opponent string
	cmd.Flags().StringVar(&service, "soap", "", "play one game on the EhoGame service at `URL`")
	cmd.Flags().StringVar(&user, "user", "", "with --soap, the userName `NAME`")
	cmd.Flags().StringVar(&opponent, "opponent", "", "with --soap, the opponent's `NAME` (default: anybody)")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		switch {
		case service+user+opponent == "":
			return c.speak(cmd)
		case !strings.HasPrefix(service, "http") || user == "" || c.judge != "":
			return usagef("to enter a server, give --soap http://HOST:PORT%s and --user NAME, and no --connect", soap.Path)
		}
		return c.enter(cmd.Context(), service, user, opponent)
	}
	return cmd
}

// enter plays one game on an EhoGame service.
func (c *champion) enter(ctx context.Context, service, user, opponent string) error {
	client := soap.Client{URL: service, HTTP: &http.Client{Timeout: 100 * time.Second}}
	moves, last, err := client.Play(ctx, c.player(c.think, nil), user, opponent, c.status.Notice)
	if err != nil {
		return err
	} else if last.Status == soap.Failed {
		return errors.New(last.Text)
	}
	c.screen().ExoBoard(moves)
	c.screen().Line("Moves: %v\nStatus %d. %s", moves, last.Status, text.Printable(last.Text))
	return nil
}
