package play

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"maps"
	"slices"

	"github.com/spf13/cobra"

	"turnir/internal/arena"
	"turnir/internal/arena/rerun"
	"turnir/internal/bot"
	"turnir/internal/cli/command"
	"turnir/internal/game"
	"turnir/internal/text"
	"turnir/internal/textfile"
)

// A rerunner is the rerun command.
type rerunner struct {
	*command.Env
	output      *Output
	limits      *limitFlags
	id          int
	from        int
	seat        int // counted from 1
	against     string
	listen      string
	gameFolder  string
	cases       string
	assignments []string
	seed        game.Seed
	trust       bool
}

// Rerun returns the command that plays a recorded game again.
func Rerun(env *command.Env) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "rerun FILE --game N [BOT]",
		Short: "Play a recorded game again, from any move and with any bot",
		Long: `Play a recorded game again, on the same input and under the same limits. FILE may be - for stdin.

With --from-move K, the moves before K are kept, and BOT makes move K. The opponent repeats its
recorded moves until BOT makes a different move. After that, a built-in bot plays for the opponent.
With --listen there is no time limit, so you can stop your program in a debugger.

` + BotHelp,
		Example: `  turnir rerun games.jsonl --game 7 ./my-bot
  turnir rerun games.jsonl --game 7 champion --from-move 21
  turnir rerun games.jsonl --game 7 --from-move 21 --listen 7011      # then start your program`,
		Args: command.Arguments(1, 2),
	}
	r := &rerunner{Env: env, output: NewOutput(env, cmd), limits: newLimitFlags(env, cmd)}
	cmd.RunE = command.Interruptible(r.run)
	command.Flag(cmd, &r.id, "game", "", command.AtLeast(1), "play the game with the id `N`")
	command.Flag(cmd, &r.from, "from-move", "", command.AtLeast(1), "keep the moves before move `K`")
	command.Flag(cmd, &r.seat, "seat", "", command.AtLeast(1),
		"let BOT be player `N`, 1 or 2 (default: who makes move K; else who has BOT's label; else the loser)")
	command.PathFlag(cmd, &r.against, "against", "let `BOT` play for the opponent, in place of its recorded moves")
	command.Flag(cmd, &r.listen, "listen", "", command.ParseAddress, "in place of BOT, wait on `ADDR` for a player")
	command.PathFlag(cmd, &r.gameFolder, "game-folder", "for a game that is not built in, the folder `DIR` of the game")
	command.PathFlag(cmd, &r.cases, "cases", "for a game that is not built in, the folder `DIR` of the cases")
	cmd.Flags().StringArrayVar(&r.assignments, "set", nil,
		"for a game that is not built in, one of its settings, as `KEY=VALUE`")
	SeedFlag(cmd, &r.seed)
	command.TrustFlag(cmd, &r.trust)
	return cmd
}

func (r *rerunner) run(ctx context.Context, args []string) error {
	file, names := args[0], args[1:]
	if (len(names) == 0) == (r.listen == "") {
		return command.Usagef("name a bot after the file, or let one connect with --listen, but not both")
	}
	if err := r.output.RefuseToOverwrite(file, "the file with the game"); err != nil {
		return err
	}
	recorded, err := textfile.ReadFile(file, r.read)
	if err != nil {
		return err
	}
	g, err := r.gameOf(recorded)
	if err != nil {
		return err
	}
	script, err := r.script(ctx, g, recorded)
	if err != nil {
		return err
	}
	again := &rerun.Rerun{Script: script, Kept: rerun.KeptBefore(script, r.from)}
	sheet := recorded.record.Scoresheet()
	if err := r.checkFromMove(again, sheet.Summary); err != nil {
		return err
	}
	roster := NewRoster(r.Env, g, r.trust)
	player, err := r.player(ctx, roster, names)
	if err != nil {
		return err
	}
	remote, _ := player.(*bot.Remote)
	if remote != nil {
		defer remote.Close()
	}
	seat, err := r.chooseSeat(again, sheet.Summary, player.Label())
	if err != nil {
		return err
	}
	again.Bots[seat] = player
	if !sheet.IsSolo() {
		again.Follows[1-seat] = r.against == ""
		again.Bots[1-seat], err = r.opponent(ctx, roster, sheet.Labels[1-seat], names)
		if err != nil {
			return err
		}
	}
	for _, b := range again.Bots {
		if err := bot.CanPlay(b, script.Fixture.Rules); err != nil {
			return command.Usagef("%w; leave out --from-move, and choose a game that has none", err)
		}
	}
	report := &rerunReport{game: g, before: sheet, rerun: again, seat: seat}
	return r.output.Open(func() error { return r.play(ctx, report, remote) })
}

// checkFromMove returns an error if --from-move leaves nothing to play.
func (r *rerunner) checkFromMove(again *rerun.Rerun, s game.Summary) error {
	if again.Kept == 0 || again.Kept < len(again.Turns) {
		return nil
	}
	lastMove := again.Turns[again.Kept-1].Move
	if s.Verdict != game.OK && r.from <= lastMove+1 { // the move that the fault prevented can still be made
		return nil
	}
	return command.Usagef("--from-move %d: game %d ends with move %d", r.from, s.ID, lastMove)
}

// read returns the chosen game. Of several results of one game, the first is the one that counts.
func (r *rerunner) read(name string, in io.Reader) (chosen *recording, err error) {
	err = recordReader{r.Env, r.id}.each(name, in, func(rec recording) error {
		chosen = cmp.Or(chosen, &rec)
		if chosen.record.Scoresheet().ID != rec.record.Scoresheet().ID {
			return command.Usagef("%s has several games; choose one with --game", name)
		}
		return nil
	})
	return chosen, err
}

// gameOf returns the record's game, ready to be played. One that is not built in is read from its folder.
func (r *rerunner) gameOf(recorded *recording) (game.Game, error) {
	refereed, ok := recorded.record.(game.RefereedRecord)
	if !ok {
		if r.gameFolder != "" || r.cases != "" {
			title := recorded.game.Info().Title
			return nil, command.Usagef("%s is built in; leave out --game-folder and --cases", title)
		}
		return recorded.game, nil
	}
	folder := cmp.Or(r.gameFolder, recorded.origin.GameFolder)
	if folder == "" {
		return nil, command.Usagef("%s is not built in; name its folder with --game-folder", recorded.game.Info().Name)
	}
	g, err := r.OwnGame(folder)
	switch {
	case err != nil:
		return nil, fmt.Errorf("%w; say where it is with --game-folder", err)
	case g.Info().Name != recorded.game.Info().Name || g.Info().Seats != recorded.game.Info().Seats:
		return nil, command.Usagef("%s has the game %s, and the record is of %s",
			folder, g.Info().Name, recorded.game.Info().Name)
	case g.Hash() != refereed.GameHash():
		r.Status.Notice(folder + " has changed since this game was played")
	}
	return g, nil
}

// script sets the game up under the settings of its match, as far as the flags do not change them.
func (r *rerunner) script(ctx context.Context, g game.Game, recorded *recording) (game.Script, error) {
	values := game.StartingValues(g)
	maps.Copy(values.Row, recorded.origin.Settings)
	values.Memory = cmp.Or(recorded.origin.Memory, values.Memory)
	if r.listen != "" {
		stopClocks(g, values.Row)
	}
	if _, err := r.limits.apply(g, &values); err != nil {
		return game.Script{}, err
	}
	for _, s := range g.Settings() {
		if s.Kind == game.Folder && r.cases != "" {
			values.Row[s.Key] = r.cases
		}
	}
	if err := assign(values.Row, r.assignments); err != nil {
		return game.Script{}, err
	}
	config, err := game.Configure(g, values)
	if err != nil {
		return game.Script{}, err
	}
	r.output.origin = originOf(g, values)
	script, err := config.Rules.Script(ctx, recorded.record, r.from, config.Given)
	if err != nil {
		return script, fmt.Errorf("game %d: %w", recorded.record.Scoresheet().ID, err)
	}
	script.Fixture.Seed = cmp.Or(r.seed, game.DrawSeed())
	return script, nil
}

// stopClocks turns the time limits off. One that cannot be off gets more time than anybody spends in a debugger.
func stopClocks(g game.Game, row game.Row) {
	for _, s := range g.Settings() {
		if !s.IsLimit {
			continue
		}
		row[s.Key] = "off"
		if s.Validate("off") != nil {
			row[s.Key] = "24h"
		}
	}
}

func (r *rerunner) player(ctx context.Context, roster *bot.Roster, names []string) (game.Bot, error) {
	if r.listen != "" {
		label := roster.Label("player")
		r.output.named[label] = rerun.Listening
		return bot.Listen(label, r.listen, r.Status.Notice)
	}
	return r.find(ctx, roster, names[0])
}

func (r *rerunner) find(ctx context.Context, roster *bot.Roster, name string) (game.Bot, error) {
	bots, err := FindBots(ctx, roster, name)
	if err != nil {
		return nil, err
	}
	r.output.named[bots[0].Label()] = name
	return bots[0], nil
}

// opponent returns the bot that plays on once the game has left the record. In a game with no
// built-in bots, the bot that the command line names plays against itself.
func (r *rerunner) opponent(ctx context.Context, roster *bot.Roster, label string, names []string) (game.Bot, error) {
	if r.against != "" {
		return r.find(ctx, roster, r.against)
	}
	builtIns := game.BuiltInNames(roster.Game)
	for _, name := range slices.Concat([]string{label, game.Champion, game.Greedy}, builtIns) {
		if slices.Contains(builtIns, name) {
			return r.find(ctx, roster, name)
		}
	}
	if len(names) > 0 {
		return r.find(ctx, roster, names[0])
	}
	return nil, command.Usagef("this game has no bots of its own; name an opponent with --against")
}

func (r *rerunner) chooseSeat(again *rerun.Rerun, s game.Summary, label string) (int, error) {
	switch {
	case s.IsSolo() && (r.seat > 1 || r.against != ""):
		return 0, command.Usagef("this game has one seat; leave out --seat and --against")
	case r.seat > game.MaxSeats:
		return 0, command.Usagef("--seat %d: write 1 or 2", r.seat)
	case r.seat > 0:
		return r.seat - 1, nil
	case r.from > 0 && again.Kept < len(again.Turns):
		return again.Turns[again.Kept].Seat, nil
	case r.from == 0 && slices.Contains(s.Labels[:], label):
		return slices.Index(s.Labels[:], label), nil
	}
	return rerun.LoserOf(s), nil
}

func (r *rerunner) play(ctx context.Context, report *rerunReport, remote *bot.Remote) error {
	if remote != nil {
		if err := remote.Await(ctx); err != nil {
			return err
		}
	}
	options := arena.Options{Jobs: r.PlanJobs(1), Notify: r.Status.Notice}
	for findings, err := range arena.Run[rerun.Findings](ctx, slices.Values([]*rerun.Rerun{report.rerun}), options) {
		if err != nil {
			return err
		}
		report.Findings = findings
	}
	for seat, count := range report.Overruled {
		if count > 0 {
			r.Status.Notice(fmt.Sprintf("%s would have made %s otherwise than the record; "+
				"if it remembers its own moves, it has lost track of the game",
				report.rerun.Bots[seat].Label(), text.Count(count, "move")))
		}
	}
	if err := r.output.Add(report.Record); err != nil {
		return err
	}
	return r.output.Conclude(report, nil)
}
