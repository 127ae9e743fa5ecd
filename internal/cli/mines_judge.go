package cli

import (
	"context"
	"time"

	"github.com/spf13/cobra"

	"turnir/internal/bot"
	"turnir/internal/game"
	"turnir/internal/mines"
	"turnir/internal/standings"
	"turnir/internal/text"
	"turnir/internal/view"
)

func (a *app) minesJudge() *cobra.Command {
	v := &venue{app: a}
	var flags fieldFlags
	var cpu time.Duration
	var save string
	cmd := &cobra.Command{
		Use:   "judge [BOT...] (--size WxH --mines N --games N | --fields FILE)",
		Short: "Play bots on the same fields and rank them",
		Long: `Play every bot on the same fields, and rank them by the mines that they step on.
With no BOT, wait for a player to connect to ` + bot.DefaultAddress + ".\n\n" + botHelp,
		Example: `  turnir mines judge igralec.py --size 30x16 --mines 99 --games 10
  turnir mines judge new=./bot old=./bot-v1 greedy --size 16x16 --mines 60 --games 500
  turnir mines judge ./bot --fields fields.txt --cpu 10s --record games.jsonl
  turnir mines judge --size 9x9 --mines 10 --games 3      # then start your program`,
		Args: notBare(cobra.ArbitraryArgs),
	}
	cmd.RunE = interruptible(func(ctx context.Context, names []string) error {
		if err := distinctFiles("fields", flags.file, "save", save, "record", v.record); err != nil {
			return err
		}
		fields, err := flags.load(cmd)
		if err != nil {
			return err
		}
		if len(names) == 0 && v.listen == "" {
			v.listen = bot.DefaultAddress
		}
		bots, err := v.gather(ctx, mines.Name, names)
		if err != nil {
			return err
		}
		if save != "" {
			if err := fields.save(save); err != nil {
				return err
			}
		}
		return v.open(ctx, func() error { return v.conclude(v.playMines(ctx, bots, fields, cpu)) })
	})
	flags.add(cmd, "10")
	cmd.Flags().StringVar(&flags.file, "fields", "", "play the fields in `FILE`")
	cmd.Flags().StringVar(&save, "save", "", "write the fields to `FILE`")
	flag(cmd, &cpu, "cpu", "10m", text.ParseTime, "a bot's CPU `TIME` for one game")
	v.botFlags(cmd, mines.Name)
	v.flags(cmd)
	return cmd
}

type minesReport struct {
	game.Header
	Seed        game.Seed            `json:"seed,omitempty"`
	Complete    bool                 `json:"complete"`
	Standings   []standings.MinesRow `json:"standings"`
	Comparisons []standings.MinesGap `json:"comparisons"`
	Games       []mines.Result       `json:"games"`

	fields fieldSet
}

// playMines counts a field once every bot has played it, so that a table that
// is cut short is still fair.
func (v *venue) playMines(ctx context.Context, bots []game.Bot, fields fieldSet, cpu time.Duration) (*minesReport, error) {
	report := &minesReport{Header: game.NewHeader(mines.Name), Seed: fields.seed, Games: []mines.Result{}, fields: fields}
	table := standings.NewMines(labels(bots))
	fixtures := mines.Schedule(fields.all, bots, mines.Conditions{CPU: cpu, Memory: v.memory, Seed: fields.seed})
	var onField []*mines.Record
	err := play(ctx, v, fixtures, func(r *mines.Record, bar *view.Bar) (bool, error) {
		total := fields.count * len(bots)
		bar.Set(float64(r.ID)/float64(total), "Mines %d/%d", r.ID, total)
		if len(onField) > 0 && onField[0].Field != r.Field {
			onField = onField[:0]
		}
		if onField = append(onField, r); len(onField) == len(bots) {
			table.Add(onField)
			for _, r := range onField {
				if v.json {
					report.Games = append(report.Games, r.Result)
				}
			}
		}
		return true, v.records.add(r, r.ID, r.Bot, game.Fault{Verdict: r.Verdict, Detail: r.Detail})
	})
	report.Complete, report.Standings, report.Comparisons = err == nil, table.Table(), table.Gaps()
	return report, err
}

func (r *minesReport) show(s *view.Screen) {
	if played := r.Standings[0].Games; r.Complete {
		s.Heading("Mines: %s %s", text.Count(played, "field"), r.fields.about)
	} else {
		s.Heading("Mines, stopped after %d of %s %s", played, text.Count(r.fields.count, "field"), r.fields.about)
	}
	s.Line("")
	s.MinesTable(r.Standings, r.Comparisons)
}
