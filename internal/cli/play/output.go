package play

import (
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"turnir/internal/arena/rerun"
	"turnir/internal/cli/command"
	"turnir/internal/cli/view"
	"turnir/internal/contest"
	"turnir/internal/entry"
	"turnir/internal/game"
	"turnir/internal/textfile"
)

// keptOfAKind is how many games with the same fault are kept without --record.
const keptOfAKind = 20

// A Report is the result of a run. It is its own JSON.
type Report interface {
	Show(*view.Screen)
}

// An Output is where the results of a run go: its records to the file that --record names,
// and its report and faults to stdout. With no such file it keeps the games that were lost
// by a fault in a temporary one, because nobody knows beforehand that they will need it.
type Output struct {
	*command.Env
	RecordPath string

	file   *os.File
	kept   map[int]bool // the games in a temporary file
	faults []*faultKind
	origin origin
	named  map[string]string // each bot as the command line has it, by its label
	// contestFlags give a rerun the rules of the contest whose faults these are.
	contestFlags []string
}

// NewOutput gives a command the flags --json and --record.
func NewOutput(env *command.Env, cmd *cobra.Command) *Output {
	o := &Output{Env: env, kept: map[int]bool{}, named: map[string]string{}}
	env.JSONFlag(cmd)
	command.PathFlag(cmd, &o.RecordPath, "record", "write every game to `FILE`, for turnir replay")
	return o
}

// RefuseToOverwrite returns an error if --record names a file that the command needs. What says which file that is.
func (o *Output) RefuseToOverwrite(path, what string) error {
	if o.RecordPath != "" && command.IsSameFile(path, o.RecordPath) {
		return command.Usagef("--record names %s, which is %s; choose another file", path, what)
	}
	return nil
}

// Open overwrites the record file, and keeps it open during run. Call it after every check of the command line.
func (o *Output) Open(run func() error) error {
	if o.RecordPath != "" {
		if entry.Is(o.RecordPath) { // as in "--record bot.py", where the file's own name was forgotten
			return command.Usagef("--record names %s, which is a bot or a folder; choose another file", o.RecordPath)
		}
		file, err := os.Create(o.RecordPath)
		if err != nil {
			return textfile.FileError("write", o.RecordPath, err)
		}
		o.file = file
	}
	err := run()
	if o.file == nil {
		return err
	}
	return errors.Join(err, o.file.Close())
}

func (o *Output) noteBots(bots []game.Bot, names []string) {
	for i, name := range names {
		o.named[bots[i].Label()] = name
	}
}

// Add takes in a game that has just been played.
func (o *Output) Add(record game.Record) error {
	isWanted := false
	if sheet := record.Scoresheet(); sheet.Verdict != game.OK {
		kind := o.noteFault(sheet.ID, sheet.AtFault(), game.Fault{Verdict: sheet.Verdict, Detail: sheet.Detail})
		if kind.count == 1 {
			kind.first = sheet.Summary
		}
		isWanted = kind.count <= keptOfAKind
	}
	switch {
	case o.RecordPath != "":
		return o.Write(tracedRecord{record, o.originOf(record.Scoresheet().Summary)})
	case isWanted:
		return o.keep(record)
	}
	return nil
}

// keep writes a game to a temporary file, unless a file has it.
func (o *Output) keep(record game.Record) error {
	summary := record.Scoresheet().Summary
	if o.RecordPath != "" || o.kept[summary.ID] {
		return nil
	}
	if o.file == nil {
		file, err := os.CreateTemp("", "turnir-faults-*.jsonl")
		if err != nil {
			return fmt.Errorf("cannot keep the game that %s lost: %w; name a file with --record",
				summary.AtFault(), err)
		}
		o.file = file
	}
	o.kept[summary.ID] = true
	return o.Write(tracedRecord{record, o.originOf(summary)})
}

func (o *Output) originOf(s game.Summary) origin {
	traced := o.origin
	for _, label := range s.Labels {
		if label != "" {
			traced.Bots = append(traced.Bots, o.named[label])
		}
	}
	return traced
}

func (o *Output) rerunCommand(s game.Summary, seat, from int) string {
	c := o.originOf(s).command(s, seat, from)
	c.File = o.file.Name()
	return c.String()
}

// Write adds a line to the record file.
func (o *Output) Write(record any) error {
	if err := command.WriteJSON(o.file, record); err != nil {
		return textfile.FileError("write", o.file.Name(), err)
	}
	return nil
}

// NoteStored notes the faults of a contest, whose games are all in its database.
func (o *Output) NoteStored(c *contest.Contest, t *contest.Table) {
	o.contestFlags = rerun.FlagsFor(c.Game, c.Rules)
	for _, f := range t.Faults {
		o.noteFault(f.ID, f.Bot, f.Fault).contest = t.Contest
	}
}

// Conclude prints a report and the faults, also of a run that failure has cut short.
func (o *Output) Conclude(r Report, failure error) error {
	if o.JSON {
		err := o.PrintJSON(r)
		for _, kind := range o.faults {
			o.Status.Notice(kind.heading() + "; see " + o.replayCommand(kind))
		}
		return errors.Join(failure, err)
	}
	s := o.Screen()
	r.Show(s)
	for _, kind := range o.faults {
		s.Line("")
		s.Fault(kind.heading(), kind.detail+"\nTranscript and stderr: "+o.replayCommand(kind)+o.rerunAdvice(kind))
	}
	return failure
}
