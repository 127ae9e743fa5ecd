package minescli

import (
	"context"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"turnir/internal/bot"
	"turnir/internal/cli/command"
	"turnir/internal/cli/play"
	"turnir/internal/cli/view"
	"turnir/internal/game"
	"turnir/internal/games/mines"
	"turnir/internal/games/mines/analysis"
	"turnir/internal/standings"
	"turnir/internal/text"
)

func judgeCommand(env *command.Env, g game.Game) *cobra.Command {
	var save string
	var review bool
	cmd := &cobra.Command{
		Use:   "judge [BOT...] (--size WxH --mines N --games N | --fields FILE)",
		Short: "Play bots on the same fields and rank them",
		Long: `Play every bot on the same fields, and rank them by the mines that they step on.
With no BOT, wait for a player to connect to ` + bot.DefaultAddress + ".\n\n" + play.BotHelp,
		Example: `  turnir mines judge igralec.py --size 30x16 --mines 99 --games 10
  turnir mines judge new=./bot old=./bot-v1 greedy --size 16x16 --mines 60 --games 500
  turnir mines judge ./bot --fields fields.txt --cpu 10s --record games.jsonl
  turnir mines judge --size 9x9 --mines 10 --games 3      # then start your program`,
	}
	cmd.Flags().StringVar(&save, "save", "", "write the fields to `FILE`")
	cmd.Flags().BoolVar(&review, "review", false,
		"split each bot's score into unavoidable risk, needless risk and luck")
	match := play.NewMatch(env, g, cmd)
	cmd.RunE = command.Interruptible(func(ctx context.Context, names []string) error {
		if err := command.DistinctFiles(cmd, "fields", "save", "record"); err != nil {
			return err
		}
		if err := checkFieldFlags(cmd); err != nil {
			return err
		}
		plan, err := match.Plan(names, match.Values())
		if err != nil {
			return err
		}
		if set := plan.Rules.(*mines.Rules).Fields[0]; set.Seeded() {
			plan.About = fmt.Sprintf(" of %dx%d with %s%s",
				set.Width, set.Height, text.Count(set.Mines, "mine"), plan.About)
		} else {
			plan.About = " from " + cmd.Flag("fields").Value.String()
			plan.Seed = "" // so that a file alone repeats a run
		}
		if save != "" {
			plan.Start = func() error { return saveFields(save, plan.Config, plan.Seed) }
		}
		if review {
			plan.Review = splits{}
		}
		return match.Play(ctx, plan)
	})
	return cmd
}

// reviewThink is what --review spends on each guess.
const reviewThink = 10 * time.Millisecond

// splits say what each bot's score is made of. They implement [play.Review].
type splits map[string]analysis.Split

func (all splits) Study(ctx context.Context, played game.Record) (add func(), _ error) {
	record := played.(*mines.Record)
	review, err := analysis.ReviewGame(ctx, record, reviewThink, func(int, int) {})
	return func() {
		sum := all[record.Bot]
		sum.Add(review.Split)
		all[record.Bot] = sum
	}, err
}

// Show prints them for a mean field.
func (all splits) Show(s *view.Screen, ranking standings.Ranking) {
	var rows [][]string
	for _, row := range ranking.Standings.([]standings.SoloRow) {
		split := all[row.Bot]
		games := float64(max(row.Games, 1))
		rows = append(rows, []string{
			text.Printable(row.Bot),
			fmt.Sprintf("%.3f", split.Unavoidable/games), fmt.Sprintf("%.3f", split.Needless/games),
			fmt.Sprintf("%+.3f", split.Luck/games), fmt.Sprintf("%.3f", float64(split.Forfeit)/games),
		})
	}
	s.Line("\nWhat the score of a field is made of:")
	s.Table([]string{"Bot", "Unavoidable risk", "Needless risk", "Luck", "Not finishing"}, rows, 0)
	s.Line("%s", view.Faint.Render(splitLegend))
}
