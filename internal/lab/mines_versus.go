package main

import (
	"context"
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
	var maxGames int
	cmd := &cobra.Command{
		Use:   "versus (FIELDS HITS)...",
		Short: "Divide the champion's mines hit by another player's",
		Long:  "HITS is a file with a line for each field: the mines that the other player hit in it.",
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 || len(args)%2 != 0 {
				return errors.New("give each file of fields, and after it its file of hits")
			}
			if err := checkGames(maxGames); err != nil {
				return err
			}
			out := cmd.OutOrStdout()
			var ratios []figure
			for files := range slices.Chunk(args, 2) {
				fields, theirs, err := readFieldsAndHits(files[0], files[1])
				if err != nil {
					return err
				}
				games := min(maxGames, len(fields))
				ours, millis, err := playChampion(cmd.Context(), fields[:games], think)
				if err != nil {
					return err
				}
				toTheirs := ratio(ours, theirs[:len(ours)])
				ratios = append(ratios, toTheirs)
				fmt.Fprintf(out, "%-10v %d fields: %v mines, ratio %v, %.1f ms a game\n",
					fields[0].Shape, len(ours), mean(ours), toTheirs, mean(millis).value)
			}
			fmt.Fprintf(out, "mean ratio %v\n", meanOfFigures(ratios))
			return nil
		},
	}
	cmd.Flags().DurationVar(&think, "think", sweeper.DefaultThink, "the time for a game")
	cmd.Flags().IntVar(&maxGames, "games", 1_000_000, "play only the first so many fields of each file")
	return cmd
}

// playChampion returns the champion's score and milliseconds on each field.
func playChampion(ctx context.Context, fields []*mines.Field, think time.Duration) (hits, millis []float64, err error) {
	champion := bot.BuiltInAt(game.Champion, sweeper.Champion, game.Effort{Time: think})
	var games []mines.Referee
	for _, field := range fields {
		games = append(games, mines.Referee{Field: field, Bot: champion, CPU: mines.DefaultCPU})
	}
	for r, err := range arena.Run[*mines.Record](ctx, slices.Values(games), everyCore) {
		if err != nil {
			return nil, nil, err
		}
		hits = append(hits, float64(r.Score))
		millis = append(millis, 1e3*r.CPU.Duration().Seconds())
	}
	return hits, millis, nil
}

func readFieldsAndHits(fieldsFile, hitsFile string) ([]*mines.Field, []float64, error) {
	fields, fieldsErr := textfile.ReadFile(fieldsFile, mines.Contest.ReadFields)
	hits, hitsErr := textfile.ReadFile(hitsFile, readHits)
	if err := errors.Join(fieldsErr, hitsErr); err != nil {
		return nil, nil, err
	}
	if len(fields) != len(hits) {
		return nil, nil, fmt.Errorf("%s has %d fields, but %s has %d numbers",
			fieldsFile, len(fields), hitsFile, len(hits))
	}
	return fields, hits, nil
}

func readHits(file string, r io.Reader) (hits []float64, err error) {
	for line, err := range textfile.Lines(file, r) {
		if err != nil {
			return nil, err
		}
		if line.Text == "" || textfile.IsComment(line.Text) {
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
