package main

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"time"

	"github.com/spf13/cobra"

	"turnir/internal/arena"
	"turnir/internal/bot"
	"turnir/internal/game"
	"turnir/internal/games/mines"
	"turnir/internal/games/mines/sweeper"
	"turnir/internal/text"
	"turnir/internal/textfile"
)

func versusCommand() *cobra.Command {
	var think time.Duration
	var most int
	cmd := &cobra.Command{
		Use:   "versus (FIELDS HITS)...",
		Short: "Divide the champion's mines hit by another player's",
		Long:  "HITS is a file with a line for each field: the mines that the other player hit in it.",
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 || len(args)%2 != 0 {
				return errors.New("give each file of fields, and after it its file of hits")
			}
			champion := bot.BuiltIn("champion", func(time.Duration, *game.Rand) game.Responder { return sweeper.Champion(think, nil) })
			var ratios []figure
			for files := range slices.Chunk(args, 2) {
				fields, errFields := textfile.ReadFile(files[0], mines.ReadFields)
				theirs, errHits := textfile.ReadFile(files[1], readHits)
				if err := errors.Join(errFields, errHits); err != nil {
					return err
				} else if len(fields) != len(theirs) {
					return fmt.Errorf("%s has %d fields, but %s has %d numbers", files[0], len(fields), files[1], len(theirs))
				}
				var ours, times []float64
				fixtures := mines.Schedule(slices.Values(fields[:min(most, len(fields))]), []game.Bot{champion}, mines.Conditions{CPU: mines.DefaultCPU})
				for r, err := range arena.Run[*mines.Record](cmd.Context(), fixtures, everyCore) {
					if err != nil {
						return err
					}
					ours, times = append(ours, float64(r.Score)), append(times, 1e3*r.CPU.Duration().Seconds())
				}
				ratios = append(ratios, ratio(ours, theirs[:len(ours)]))
				fmt.Fprintf(cmd.OutOrStdout(), "%-10v %d fields: %v mines, ratio %v, %.1f ms a game\n", fields[0].Shape, len(ours), mean(ours), ratios[len(ratios)-1], mean(times).value)
			}
			fmt.Fprintf(cmd.OutOrStdout(), "mean ratio %v\n", meanOf(ratios))
			return nil
		},
	}
	cmd.Flags().DurationVar(&think, "think", sweeper.DefaultThink, "the time for a game")
	cmd.Flags().IntVar(&most, "games", 1_000_000, "play only the first so many fields of each file")
	return cmd
}

func readHits(file string, r io.Reader) (hits []float64, err error) {
	for line, err := range textfile.Lines(file, r) {
		if err != nil {
			return nil, err
		} else if line.Text == "" || textfile.IsComment(line.Text) {
			continue
		}
		n, err := strconv.Atoi(line.Text)
		if err != nil {
			return nil, line.Errorf("%s is not a number of mines", text.Quote(line.Text))
		}
		hits = append(hits, float64(n))
	}
	return hits, nil
}
