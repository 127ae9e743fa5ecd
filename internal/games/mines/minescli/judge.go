package minescli

import (
	"context"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"turnir/internal/bot"
	"turnir/internal/cli/command"
	"turnir/internal/cli/play"
	"turnir/internal/game"
	"turnir/internal/games/mines"
	"turnir/internal/games/mines/analysis"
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
  turnir mines judge './bot --edge 0.02' ./bot --size 16x16 --mines 60 --sprt
  turnir mines judge ./bot --size 9x9 --mines 10 --size 30x16 --mines 99 --games 50
  turnir mines judge ./bot --fields fields.txt --cpu 10s --record games.jsonl
  turnir mines judge ./bot greedy --rules classic --size 30x16 --mines 99 --games 1000
  turnir mines judge --size 9x9 --mines 10 --games 3      # then start your program`,
	}
	command.PathFlag(cmd, &save, "save", "write the fields to `FILE`")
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
		values, err := match.Values()
		if err != nil {
			return err
		}
		plan, err := match.Plan(names, values)
		if err != nil {
			return err
		}
		if save != "" && plan.Rules.Slots() == values.MaxSlots {
			return command.Usagef("--save cannot know how many fields --sprt will need; give the most with --games")
		}
		if sets := plan.Rules.(*mines.Rules).Fields; sets[0].Seeded() {
			plan.About = describeShapes(sets) + plan.About
		} else {
			plan.About = " from " + strings.Join(command.ValuesOf(cmd.Flag("fields")), " and ")
			plan.Seed = "" // so that a file alone repeats a run
		}
		if variant := plan.Rules.(*mines.Rules).Variant; variant != mines.Contest {
			plan.About += ", " + variant.String() + " rules"
		}
		if save != "" {
			plan.Start = func() error { return saveFields(save, plan.Config, plan.Seed) }
		}
		if review {
			plan.Review = &matchReview{splits: map[string]analysis.Split{}, match: match}
		}
		return match.Play(ctx, plan)
	})
	return cmd
}

func describeShapes(sets []mines.FieldSet) string {
	var shapes []string
	for _, set := range sets {
		shapes = append(shapes, fmt.Sprintf(" of %dx%d with %s", set.Width, set.Height, text.Count(set.Mines, "mine")))
	}
	return strings.Join(shapes, " and")
}
