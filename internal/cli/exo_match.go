package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"turnir/internal/bot"
	"turnir/internal/cli/view"
	"turnir/internal/game"
	"turnir/internal/games/exo"
	"turnir/internal/standings"
	"turnir/internal/text"
	"turnir/internal/textfile"
	"turnir/internal/units"
)

const randomOpenings = "random"

// A match is the plan of an E-XO tournament.
type match struct {
	exo.Conditions
	rounds   int
	openings []exo.Moves
	sprt     *standings.SPRT
}

func (a *app) exoMatch() *cobra.Command {
	v := &venue{app: a}
	var m match
	var openings string
	cmd := &cobra.Command{
		Use:   "match BOT BOT...",
		Short: "Play a double round-robin, or test whether one bot is stronger",
		Long: `Play a double round-robin: in each round, every pair plays once with each colour.
With --sprt, play two bots until it is clear whether the first is the stronger.

` + botHelp,
		Example: `  turnir exo match bot.py greedy champion@50ms
  turnir exo match ./bot champion@10ms --rounds 100 --openings random --record games.jsonl
  turnir exo match new=./bot old=./bot-v1 --sprt --move-time 100ms
  turnir exo match greedy --listen 127.0.0.1:7011 --move-time off      # then start your program`,
		Args: notBare(cobra.ArbitraryArgs),
		RunE: interruptible(func(ctx context.Context, names []string) error {
			players := len(names)
			if v.listen != "" {
				players++
			}
			if err := cmp.Or(m.checkPlayers(players), distinctFiles("openings", openings, "record", v.record)); err != nil {
				return err
			}
			if err := m.plan(openings); err != nil {
				return err
			}
			bots, err := v.gather(ctx, exo.Name, names)
			if err != nil {
				return err
			}
			if m.openings != nil && slices.ContainsFunc(bots, bot.Calls) {
				return usageError{bot.ErrOpenings}
			}
			m.Memory = v.memory
			return v.open(ctx, func() error { return v.conclude(v.playExo(ctx, bots, m)) })
		}),
	}
	flag(cmd, &m.rounds, "rounds", "", atLeast(1), "play `N` rounds (default 1, or one for each opening of a file)")
	cmd.Flags().StringVar(&openings, "openings", "", "start each round from a line of `FILE`, or from four \"random\" moves")
	flag(cmd, &m.Seed, "seed", "", game.ParseSeed, "the number `S` that decides random openings and moves (default: drawn at random)")
	flag(cmd, &m.MoveTime, "move-time", "1s", exo.ParseMoveTime, "the `TIME` for each move, or \"off\"")
	flag(cmd, &m.Grace, "grace", "0s", units.ParseDuration, "the `TIME` by which a move may be late")
	flag(cmd, &m.sprt, "sprt", "", parseSPRT, "play until a test decides between two normalized Elo gaps, `ELO0,ELO1`")
	cmd.Flags().Lookup("sprt").NoOptDefVal = "0,20"
	v.botFlags(cmd, exo.Name)
	v.flags(cmd)
	return cmd
}

func parseSPRT(s string) (*standings.SPRT, error) {
	const widest = 200 // beyond this a hypothesis may fit no results at all
	first, second, _ := strings.Cut(s, ",")
	elo0, err0 := strconv.ParseFloat(strings.TrimSpace(first), 64)
	elo1, err1 := strconv.ParseFloat(strings.TrimSpace(second), 64)
	if err0 == nil && err1 == nil && -widest <= elo0 && elo0 < elo1 && elo1 <= widest {
		return &standings.SPRT{Elo0: elo0, Elo1: elo1}, nil
	}
	return nil, fmt.Errorf("write two numbers from -%d to %[1]d, the smaller first, such as --sprt=0,20", widest)
}

func (m *match) checkPlayers(n int) error {
	switch {
	case n < 2:
		return usagef("a match needs two bots; add one such as greedy, or let one connect with --listen")
	case n > 2 && m.sprt != nil:
		return usagef("--sprt compares exactly two bots, not %d; its own numbers follow an equals sign, as in --sprt=0,20", n)
	}
	return nil
}

// plan settles the seed, the openings and the number of rounds.
func (m *match) plan(openings string) (err error) {
	m.Seed = cmp.Or(m.Seed, game.DrawSeed())
	rounds := 1
	if openings == randomOpenings || openings == "" && m.sprt != nil {
		m.openings = exo.RandomOpenings(m.Seed, math.MaxInt)
	} else if openings != "" {
		m.openings, err = textfile.ReadFile(openings, exo.ReadOpenings)
		rounds = len(m.openings)
	}
	if m.sprt != nil {
		rounds = math.MaxInt32
	}
	m.rounds = cmp.Or(m.rounds, rounds)
	return err
}

type exoReport struct {
	game.Header
	Seed        game.Seed           `json:"seed"`
	Complete    bool                `json:"complete"`
	Standings   []standings.ExoRow  `json:"standings"`
	Comparisons []standings.Duel    `json:"comparisons"`
	Distinct    int                 `json:"distinct_games"`
	SPRT        *standings.Decision `json:"sprt,omitempty"`
	Games       []exo.Result        `json:"games"`

	played int
}

func (v *venue) playExo(ctx context.Context, bots []game.Bot, m match) (*exoReport, error) {
	report := &exoReport{Header: game.NewHeader(exo.Name), Seed: m.Seed, Games: []exo.Result{}}
	table := standings.NewExo(labels(bots))
	total := float64(m.rounds) * float64(len(bots)*(len(bots)-1))
	decide := func() { report.SPRT = new(m.sprt.Decide(table.Duel(0, 1).Pairs)) }
	if m.sprt != nil {
		decide()
	}
	err := play(ctx, v, exo.Schedule(bots, m.rounds, m.openings, m.Conditions), func(r *exo.Record, bar *view.Bar) (bool, error) {
		table.Add(r)
		if report.played++; v.json {
			report.Games = append(report.Games, r.Result)
		}
		err, done := v.records.add(r, r.ID, r.AtFault(), game.Fault{Verdict: r.Verdict, Detail: r.Detail}), float64(report.played)/total
		if m.sprt == nil {
			bar.Set(done, "E-XO %d/%.0f", report.played, total)
			return true, err
		}
		if r.Outcome == exo.Neither {
			return false, errors.New("neither bot starts, so the test cannot decide anything")
		}
		decide()
		bar.Set(max(done, math.Abs(report.SPRT.LLR)/report.SPRT.Upper), "E-XO %d, LLR %.2f", report.played, report.SPRT.LLR)
		return report.SPRT.Accepted == "", err
	})
	report.Complete, report.Standings, report.Comparisons, report.Distinct = err == nil, table.Table(), table.Duels(), table.Distinct()
	return report, err
}

func (r *exoReport) show(s *view.Screen) {
	if r.Complete {
		s.Heading("E-XO: %s, seed %s", text.Count(r.played, "game"), r.Seed)
	} else {
		s.Heading("E-XO, stopped after %s, seed %s", text.Count(r.played, "game"), r.Seed)
	}
	s.Line("")
	s.ExoTable(r.Standings, r.Comparisons)
	s.Distinct(r.Distinct, r.played)
	if r.SPRT != nil {
		s.Line("")
		s.SPRT(*r.SPRT, r.Comparisons[0].Bot, r.Comparisons[0].Against)
	}
}
