package play

import (
	"cmp"
	"context"
	"strings"

	"github.com/spf13/cobra"

	"turnir/internal/arena/rerun"
	"turnir/internal/bot"
	"turnir/internal/cli/command"
	"turnir/internal/game"
	"turnir/internal/standings"
	"turnir/internal/text"
	"turnir/internal/units"
)

// A Match is the flags of a command that plays a schedule of any game on this machine.
type Match struct {
	*command.Env
	Game game.Game
	SPRT *standings.SPRT // set if a test decides when a match of two ends

	cmd         *cobra.Command
	output      *Output
	seed        game.Seed
	jobs        int
	memory      int64
	listen      string
	trust       bool
	gauntlet    bool
	assignments []string // of --set
}

// NewMatch gives a command the flags of a match, and one for each of the game's settings.
func NewMatch(env *command.Env, g game.Game, cmd *cobra.Command) *Match {
	m := newMatch(env, g.Settings(), cmd)
	m.Game = g
	cmd.Annotations = map[string]string{matchAnnotation: g.Info().Name}
	cmd.Args = command.NotBare(cobra.ArbitraryArgs)
	cmd.ValidArgsFunction = cobra.FixedCompletions(game.BuiltInNames(g), cobra.ShellCompDirectiveDefault)
	cmd.PreRunE = func(*cobra.Command, []string) error { return m.setFlags() }
	if g.Info().Seats == 2 {
		m.gauntletFlag()
	}
	return m
}

func (m *Match) gauntletFlag() {
	m.cmd.Flags().BoolVar(&m.gauntlet, "gauntlet", false,
		"in a game for two, play only the games of the first bot")
}

func newMatch(env *command.Env, settings []game.Setting, cmd *cobra.Command) *Match {
	m := &Match{Env: env, cmd: cmd, output: NewOutput(env, cmd)}
	SettingFlags(cmd, settings)
	sprtFlag(cmd, &m.SPRT)
	SeedFlag(cmd, &m.seed)
	MemoryFlag(cmd, &m.memory)
	command.JobsFlag(cmd, &m.jobs)
	command.TrustFlag(cmd, &m.trust)
	command.Flag(cmd, &m.listen, "listen", "", command.ParseAddress, "wait on `ADDR` for one more player to connect")
	cmd.Flags().StringArrayVar(&m.assignments, "set", nil, "change one of the game's settings, as `KEY=VALUE`")
	return m
}

// setFlags applies --set in a built-in game, where each setting has a flag.
func (m *Match) setFlags() error {
	for _, assignment := range m.assignments {
		key, value, _ := strings.Cut(assignment, "=")
		setting, ok := game.FindSetting(m.Game.Settings(), key)
		if !ok || m.cmd.Flag(setting.FlagName()) == nil {
			return command.Usagef("--set %s: %s has no such setting", text.Quote(assignment), m.Game.Info().Title)
		}
		if err := m.cmd.Flags().Set(setting.FlagName(), value); err != nil {
			return command.ExplainFlagError(m.cmd, err)
		}
	}
	m.assignments = nil
	return nil
}

func (m *Match) planAndPlay(ctx context.Context, names []string) error {
	values, err := m.Values()
	if err != nil {
		return err
	}
	if err := assign(values.Row, m.assignments); err != nil {
		return err
	}
	plan, err := m.Plan(names, values)
	if err != nil {
		return err
	}
	return m.Play(ctx, plan)
}

// SeedFlag adds --seed.
func SeedFlag(cmd *cobra.Command, seed *game.Seed) {
	command.Flag(cmd, seed, "seed", "", game.ParseSeed,
		"the random seed `S`; give the same one to repeat a run (default: a new one)")
}

// MemoryFlag adds --memory.
func MemoryFlag(cmd *cobra.Command, memory *int64) {
	command.Flag(cmd, memory, "memory", "", units.ParseSize,
		"limit a bot's memory to `SIZE`, such as 256MiB (default: the game's own limit, or 2GiB)")
}

// Values returns the game's settings as the flags have them.
func (m *Match) Values() (game.Values, error) {
	v, err := ValuesFromFlags(m.cmd, m.Game.Settings())
	v.Memory = m.memory
	if err == nil && m.SPRT != nil {
		err = m.playUntilDecided(v)
	}
	return v, err
}

// A Plan is a match that is ready to be played. A game's own command may add to it first.
type Plan struct {
	game.Config
	Names []string // of the bots, as they were typed
	Seed  game.Seed
	// About follows the number of games in the heading.
	About string
	// Advice says how to keep games from repeating.
	Advice string
	// Start, if set, is called once the bots are ready, so only after every check of the command line.
	Start  func() error
	Review Review // may be nil
	// Adapt, if set, is shown the bots once they are ready. It may change the plan to suit them.
	Adapt func(*Plan, []game.Bot)
}

// Plan checks the command line, and reads the files that it names.
func (m *Match) Plan(names []string, v game.Values) (Plan, error) {
	if err := m.checkPlayers(len(names)); err != nil {
		return Plan{}, err
	}
	if err := command.DistinctFiles(m.cmd, append(fileFlags(m.Game.Settings()), "record")...); err != nil {
		return Plan{}, err
	}
	config, err := Configure(m.Game, v)
	m.output.origin = originOf(m.Game, v)
	seed := cmp.Or(m.seed, game.DrawSeed())
	return Plan{Config: config, Names: names, Seed: seed, About: ", seed " + string(seed)}, err
}

func (m *Match) checkPlayers(named int) error {
	players := named
	if m.listen != "" {
		players++
	}
	switch {
	case m.Game.Info().Seats == 2 && players < 2:
		return command.Usagef("a match needs two bots; add one such as greedy, or let one connect with --listen")
	case m.SPRT != nil && players != 2:
		return command.Usagef("--sprt compares exactly two bots, not %d; "+
			"its own numbers follow an equals sign, as in --sprt=0,20", players)
	}
	if err := standings.CheckSize(named); err != nil {
		return command.UsageError(err)
	}
	return nil
}

// Play makes the bots ready, plays the plan, and prints the table.
func (m *Match) Play(ctx context.Context, plan Plan) error {
	if portable, ok := m.Game.(game.Portable); ok {
		if err := portable.BuildReferee(ctx, m.Status.Notice); err != nil {
			return err
		}
	}
	roster := NewRoster(m.Env, m.Game, m.trust)
	bots, err := FindBots(ctx, roster, plan.Names...)
	if err != nil {
		return err
	}
	m.output.noteBots(bots, plan.Names)
	if plan.Adapt != nil {
		plan.Adapt(&plan, bots)
	}
	for _, b := range bots {
		if err := bot.CanPlay(b, plan.Rules); err != nil {
			return command.UsageError(err)
		}
	}
	var remote *bot.Remote
	if m.listen != "" || len(bots) == 0 {
		remote, err = bot.Listen(roster.Label("player"), cmp.Or(m.listen, bot.DefaultAddress), m.Status.Notice)
		if err != nil {
			return err
		}
		defer remote.Close()
		bots = append(bots, remote)
		m.output.named[remote.Label()] = rerun.Listening
	}
	if plan.Start != nil {
		if err := plan.Start(); err != nil {
			return err
		}
	}
	for _, notice := range plan.Notices {
		m.Status.Notice(notice)
	}
	return m.output.Open(func() error {
		jobs, err := m.awaitPlayers(ctx, remote)
		if err != nil {
			return err
		}
		return m.output.Conclude(m.run(ctx, plan, bots, jobs))
	})
}

// RerunCommand returns the command line that plays a game of the match again from a move. It
// keeps the record, if no file has it yet. A [Review] may call it when it is shown.
func (m *Match) RerunCommand(record game.Record, seat, from int) string {
	if err := m.output.keep(record); err != nil {
		return err.Error()
	}
	return m.output.rerunCommand(record.Scoresheet().Summary, seat, from)
}

// awaitPlayers waits for the one that is to connect, if any. It returns how many games can be played at once.
func (m *Match) awaitPlayers(ctx context.Context, remote *bot.Remote) (jobs int, _ error) {
	if remote == nil {
		return m.PlanJobs(m.jobs), nil
	}
	if m.jobs > 1 {
		m.Status.Notice("a connected player plays one game at a time, so --jobs is 1")
	}
	return m.PlanJobs(1), remote.Await(ctx)
}
