package cli

import (
	"context"
	"time"

	"github.com/spf13/cobra"

	"turnir/internal/bot"
	"turnir/internal/cli/view"
	"turnir/internal/game"
	"turnir/internal/games/mines"
	"turnir/internal/games/mines/analysis"
	"turnir/internal/standings"
	"turnir/internal/text"
	"turnir/internal/units"
)

func (a *app) minesJudge() *cobra.Command {
	v := &venue{app: a}
	var flags fieldFlags
	var cpu time.Duration
	var save string
	var review bool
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
		return v.open(ctx, func() error { return v.conclude(v.playMines(ctx, bots, fields, cpu, review)) })
	})
	flags.add(cmd, "10")
	cmd.Flags().StringVar(&flags.file, "fields", "", "play the fields in `FILE`")
	cmd.Flags().StringVar(&save, "save", "", "write the fields to `FILE`")
	flag(cmd, &cpu, "cpu", "10m", units.ParseTime, "a bot's CPU `TIME` for one game")
	cmd.Flags().BoolVar(&review, "review", false, "split each bot's score into unavoidable risk, needless risk and luck")
	v.botFlags(cmd, mines.Name)
	v.flags(cmd)
	return cmd
}

type minesReport struct {
	game.Header
	Seed        game.Seed                  `json:"seed,omitempty"`
	Complete    bool                       `json:"complete"`
	Standings   []standings.MinesRow       `json:"standings"`
	Comparisons []standings.MinesGap       `json:"comparisons"`
	Games       []mines.Result             `json:"games"`
	Review      map[string]*analysis.Split `json:"review,omitempty"` // by bot

	fields fieldSet
}

// reviewThink is what --review spends on each guess.
const reviewThink = 10 * time.Millisecond

// A reviewedFixture reviews its game, if asked to, before it gives up its core.
type reviewedFixture struct {
	mines.Fixture
	review bool
}

type reviewedGame struct {
	*mines.Record
	split analysis.Split
}

func (f reviewedFixture) Play(ctx context.Context) (reviewedGame, error) {
	record, err := f.Fixture.Play(ctx)
	if err != nil || !f.review {
		return reviewedGame{Record: record}, err
	}
	review, err := analysis.ReviewGame(ctx, record, reviewThink, func(int, int) {})
	if err != nil {
		return reviewedGame{}, err
	}
	return reviewedGame{record, review.Split}, nil
}

// playMines counts a field once every bot has played it, so that a table that
// is cut short is still fair.
func (v *venue) playMines(ctx context.Context, bots []game.Bot, fields fieldSet, cpu time.Duration, review bool) (*minesReport, error) {
	report := &minesReport{Header: game.NewHeader(mines.Name), Seed: fields.seed, Games: []mines.Result{}, fields: fields}
	if review {
		report.Review = map[string]*analysis.Split{}
		for _, b := range bots {
			report.Review[b.Label()] = new(analysis.Split)
		}
	}
	table := standings.NewMines(labels(bots))
	fixtures := func(yield func(reviewedFixture) bool) {
		schedule := mines.Schedule(fields.all, bots, mines.Conditions{CPU: cpu, Memory: v.memory, Seed: fields.seed})
		schedule(func(f mines.Fixture) bool { return yield(reviewedFixture{f, review}) })
	}
	var onField []reviewedGame
	err := play(ctx, v, fixtures, func(r reviewedGame, bar *view.Bar) (bool, error) {
		total := fields.count * len(bots)
		bar.Set(float64(r.ID)/float64(total), "Mines %d/%d", r.ID, total)
		if len(onField) > 0 && onField[0].Field != r.Field {
			onField = onField[:0]
		}
		if onField = append(onField, r); len(onField) == len(bots) {
			table.Add(report.add(onField, v.json))
		}
		return true, v.records.add(r.Record, r.ID, r.Bot, game.Fault{Verdict: r.Verdict, Detail: r.Detail})
	})
	report.Complete, report.Standings, report.Comparisons = err == nil, table.Table(), table.Gaps()
	return report, err
}

// add takes in the games on one field, and returns their records.
func (r *minesReport) add(games []reviewedGame, list bool) (records []*mines.Record) {
	for _, g := range games {
		if records = append(records, g.Record); list {
			r.Games = append(r.Games, g.Result)
		}
		if r.Review != nil {
			r.Review[g.Bot].Add(g.split)
		}
	}
	return records
}

func (r *minesReport) show(s *view.Screen) {
	if played := r.Standings[0].Games; r.Complete {
		s.Heading("Mines: %s %s", text.Count(played, "field"), r.fields.about)
	} else {
		s.Heading("Mines, stopped after %d of %s %s", played, text.Count(r.fields.count, "field"), r.fields.about)
	}
	s.Line("")
	s.MinesTable(r.Standings, r.Comparisons)
	if r.Review != nil {
		s.MinesSplits(r.Standings, r.Review)
	}
}
