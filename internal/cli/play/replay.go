package play

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io"
	"math"
	"os"
	"time"

	"github.com/spf13/cobra"

	"turnir/internal/arena/rerun"
	"turnir/internal/cli/command"
	"turnir/internal/cli/view"
	"turnir/internal/game"
	"turnir/internal/textfile"
	"turnir/internal/units"
	"turnir/internal/viewer"
)

// A Drawer is a game that can draw its records in a terminal. Any other is shown [view.Plainly].
type Drawer interface {
	// Draw is given a record that has passed its check. What it returns is its own JSON, which has the record's keys.
	Draw(game.Record) view.Replay
}

// A Reviewable is a [view.Replay] in which the mistakes can be found. The review becomes part of its JSON.
type Reviewable interface {
	Review(ctx context.Context, think time.Duration, progress func(done, total int)) error
	ShowReview(*view.Screen)
	// WorstMove returns the move that the review finds most worth playing again, or 0.
	WorstMove() (move, seat int)
}

// A Replayer is the flags of a command that shows records.
type Replayer struct {
	recordReader
	// Pipe is the command line, up to its flags, of a command that does not read its records from a file.
	Pipe string
	// RerunFlags give a rerun the rules of such records.
	RerunFlags []string

	cmd    *cobra.Command
	filter filter
	file   string
	move   int
	log    bool
	page   string
	review bool
	think  time.Duration
}

// Replay returns the command that shows a file of records.
func Replay(env *command.Env) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "replay FILE",
		Short: "Step through recorded games",
		Long: `Step through the games that --record wrote, with the arrow keys. If the output goes to a file or a
pipe, print each game's moves and last position instead. Every game is checked against the rules.`,
		Example: `  turnir replay games.jsonl
  turnir replay games.jsonl --bot my-bot --lost --worst 3
  turnir replay games.jsonl --game 7 --move 20
  turnir replay games.jsonl --game 7 --log
  turnir replay games.jsonl --game 7 --review`,
		Args: command.Arguments(1, 1),
	}
	r := NewReplayer(env, cmd)
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		r.file = args[0]
		replay := func(name string, in io.Reader) (any, error) { return nil, r.Run(name, in) }
		_, err := textfile.ReadFile(args[0], replay)
		return err
	}
	return cmd
}

// NewReplayer gives a command the flags of a replay.
func NewReplayer(env *command.Env, cmd *cobra.Command) *Replayer {
	r := &Replayer{recordReader: recordReader{Env: env}, cmd: cmd}
	r.filter.addFlags(cmd)
	command.Flag(cmd, &r.ID, "game", "", command.AtLeast(1), "show only the game with the id `N`")
	command.Flag(cmd, &r.move, "move", "", command.AtLeast(0), "show the position after `N` moves")
	cmd.Flags().BoolVar(&r.log, "log", false, "print the transcripts and stderr")
	cmd.Flags().BoolVar(&r.review, "review", false,
		"show the mistakes in each game, the better moves, and how much was luck")
	command.Flag(cmd, &r.think, "think", "100ms", units.ParseTime, "with --review, the thinking `TIME` for each move")
	command.PathFlag(cmd, &r.page, "html", "write one game to `FILE`, as a page for a browser")
	env.JSONFlag(cmd)
	return r
}

// Run shows the chosen games among some records, one a line.
func (r *Replayer) Run(name string, in io.Reader) error {
	if r.page != "" {
		return r.writePage(name, in)
	}
	hasKeyboard := in != os.Stdin && view.IsTerminal(os.Stdin) && view.IsTerminal(os.Stdout)
	if r.JSON || r.log || r.review || !hasKeyboard {
		if !r.cmd.Flags().Changed("move") {
			r.move = math.MaxInt
		}
		return r.printAll(name, in)
	}
	var replays []view.Replay
	err := r.filter.each(r.recordReader, name, in, func(rec recording) error {
		replays = append(replays, view.WithPrints(rec.Replay, rec.record))
		return nil
	})
	if err != nil || replays == nil {
		return err
	}
	return r.Screen().Step(os.Stdin, replays, r.move)
}

func (r *Replayer) writePage(name string, in io.Reader) error {
	var chosen *recording
	err := r.filter.each(r.recordReader, name, in, func(rec recording) error {
		if chosen != nil && r.ID == 0 {
			return command.Usagef("a page shows one game; choose it with --game")
		}
		chosen = cmp.Or(chosen, &rec) // if a game has several results, the first counts
		return nil
	})
	if err != nil || chosen == nil {
		return err
	}
	if old, err := os.ReadFile(r.page); err == nil && !bytes.HasPrefix(old, []byte("<!doctype html>")) {
		return fmt.Errorf("%s is not a page; choose another file, so that nothing is overwritten", r.page)
	}
	game.Redact(chosen.record, "", false) // a page may be shared, so it has no private logs
	page, err := viewer.Replay{Game: chosen.game, Record: chosen.record}.Page()
	if err != nil {
		return err
	}
	if err := os.WriteFile(r.page, []byte(page), 0o644); err != nil {
		return textfile.FileError("write", r.page, err)
	}
	r.Screen().Line("Open %s in a browser.", r.page)
	return nil
}

func (r *Replayer) printAll(name string, in io.Reader) error {
	const many = 20
	printed := 0
	err := r.filter.each(r.recordReader, name, in, func(rec recording) error {
		printed++
		return r.print(rec)
	})
	if printed > many && !r.JSON && r.filter.worst == 0 {
		r.Status.Notice(fmt.Sprintf("those were %d games; choose with --game, --bot, --lost or --worst", printed))
	}
	return err
}

func (r *Replayer) print(rec recording) error {
	reviewable, canReview := rec.Replay.(Reviewable)
	if r.review {
		if !canReview {
			return command.Usagef("this game has no engine to review it; leave out --review")
		}
		if err := r.addReview(reviewable); err != nil {
			return err
		}
	}
	if r.JSON {
		return r.PrintJSON(rec.Replay)
	}
	s := r.Screen()
	move := min(r.move, rec.Length())
	if r.log {
		rec.Show(s, move)
		s.Logs(rec.record)
	} else {
		view.WithPrints(rec.Replay, rec.record).Show(s, move)
		rec.ListMoves(s)
	}
	summary := rec.record.Scoresheet().Summary
	from, seat := 0, rerun.LoserOf(summary)
	if r.review {
		reviewable.ShowReview(s)
		if move, mover := reviewable.WorstMove(); move > 0 {
			from, seat = move, mover
		}
	}
	if r.review || summary.Verdict != game.OK {
		s.Line("%s%v", rerunLead, r.rerunCommand(rec, seat, from))
	}
	s.Line("")
	return nil
}

func (r *Replayer) rerunCommand(rec recording, seat, from int) rerun.Command {
	c := rec.origin.command(rec.record.Scoresheet().Summary, seat, from)
	c.File, c.Flags = r.file, r.RerunFlags
	c.Pipe = fmt.Sprintf("%s --game %d --json", r.Pipe, c.Game)
	return c
}

func (r *Replayer) addReview(replay Reviewable) error {
	bar := r.Status.Bar("Reviewing")
	defer bar.Close()
	return replay.Review(r.cmd.Context(), r.think, func(done, total int) {
		bar.Set(float64(done)/float64(total), "Move %d of %d", done, total)
	})
}
