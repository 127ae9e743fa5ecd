package cli

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"turnir/internal/arena"
	"turnir/internal/bot"
	"turnir/internal/cli/view"
	"turnir/internal/contest"
	"turnir/internal/game"
	"turnir/internal/sandbox/cores"
	"turnir/internal/standings"
	"turnir/internal/units"
)

const botHelp = `A BOT is champion, greedy or random; a source file, folder or zip, which is built and
confined; or a command line in quotes. champion@50ms sets a thinking time, and
NAME=BOT sets the label in the table.`

// A venue is what every command that plays games has: its bots, its limits on
// this machine, and the place for its records.
type venue struct {
	*app
	jobs   int
	memory int64
	listen string
	record string
	trust  bool
	// showsSelection is set if the command's own output says which of an entry's files play.
	showsSelection bool

	remote  *bot.Remote
	records *recorder
}

func (v *venue) flags(cmd *cobra.Command) {
	v.jsonFlag(cmd)
	cmd.Flags().StringVar(&v.record, "record", "", "write every game to `FILE`, for turnir replay")
	v.jobsFlag(cmd)
}

func (v *venue) jobsFlag(cmd *cobra.Command) {
	flag(cmd, &v.jobs, "jobs", "", atLeast(1), "play `N` games at once (default: one for each physical core; most: one for each thread)")
}

func trustFlag(cmd *cobra.Command, trust *bool) {
	cmd.Flags().BoolVar(trust, "trust", false, "run entries even if this machine cannot confine them")
}

func (v *venue) botFlags(cmd *cobra.Command, name string) {
	trustFlag(cmd, &v.trust)
	flag(cmd, &v.memory, "memory", "2GiB", units.ParseSize, "the `SIZE` of a launched bot's memory")
	flag(cmd, &v.listen, "listen", "", parseAddress, "wait on `ADDR` for one more player to connect")
	cmd.ValidArgsFunction = cobra.FixedCompletions(slices.Sorted(maps.Keys(contest.BuiltIns(name))), cobra.ShellCompDirectiveDefault)
}

// gather finds the bots, with the one that is to connect last.
func (v *venue) gather(ctx context.Context, name string, names []string) ([]game.Bot, error) {
	if err := standings.CheckSize(len(names)); err != nil {
		return nil, usageError{err}
	}
	roster := bot.Roster{Game: name, BuiltIns: contest.BuiltIns(name), Notify: v.status.Notice, Trust: v.trust, ShowsSelection: v.showsSelection}
	bots, err := roster.Find(ctx, names)
	if _, isUsage := errors.AsType[bot.NamingError](err); isUsage {
		return nil, usageError{err}
	} else if err != nil || v.listen == "" {
		return bots, err
	}
	if v.remote, err = bot.Listen(roster.Label("player"), v.listen, v.status.Notice); err != nil {
		return nil, err
	}
	return append(bots, v.remote), nil
}

// open gets ready to play, and runs play. It comes after every check of the
// command line, since it overwrites the record file.
func (v *venue) open(ctx context.Context, play func() error) (err error) {
	if v.records, err = newRecorder(v.record, v.status.Notice); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, v.records.close()) }()
	if v.remote != nil {
		defer v.remote.Close()
		if v.jobs > 1 {
			v.status.Notice("a connected player plays one game at a time, so --jobs is 1")
		}
		v.jobs = 1
		if err := v.remote.Await(ctx); err != nil {
			return err
		}
	}
	v.settleJobs()
	return play()
}

func (v *venue) settleJobs() {
	switch most := cores.Threads(); {
	case v.jobs > most:
		v.status.Notice(fmt.Sprintf("--jobs is capped at %d: with more games than cores, bots would lose on time through no fault of theirs", most))
		v.jobs = most
	case v.jobs == 0:
		v.jobs = cores.Count()
	}
	cores.Plan(v.jobs)
}

// play plays fixtures under a progress bar, and gives their records to take in
// order, for as long as it wants more.
func play[Record any, F arena.Fixture[Record]](ctx context.Context, v *venue, fixtures iter.Seq[F], take func(Record, *view.Bar) (more bool, err error)) error {
	bar := v.status.Bar("Playing")
	defer bar.Close()
	for record, err := range arena.Run[Record](ctx, fixtures, arena.Options{Jobs: v.jobs, Notify: v.status.Notice}) {
		if err != nil {
			return err
		}
		if more, err := take(record, bar); err != nil || !more {
			return err
		}
	}
	return nil
}

// A report is the result of a run. It is its own JSON.
type report interface {
	show(*view.Screen)
}

// conclude prints a report, also of a run that failure cut short.
func (v *venue) conclude(r report, failure error) error {
	if v.json {
		failure = errors.Join(failure, v.printJSON(r))
		v.records.point()
		return failure
	}
	r.show(v.screen())
	v.records.showFaults(v.screen())
	return failure
}

func labels(bots []game.Bot) []string {
	labels := make([]string, len(bots))
	for i, b := range bots {
		labels[i] = b.Label()
	}
	return labels
}

// distinctFiles refuses to write one file over another that the command uses.
// It takes flags and their paths in turn.
func distinctFiles(flagsAndPaths ...string) error {
	for i := 0; i < len(flagsAndPaths); i += 2 {
		for j := i + 2; j < len(flagsAndPaths); j += 2 {
			if a, b := flagsAndPaths[i+1], flagsAndPaths[j+1]; a != "" && sameFile(a, b) {
				return usagef("--%s and --%s both name %s; choose another file, so that nothing is overwritten", flagsAndPaths[i], flagsAndPaths[j], b)
			}
		}
	}
	return nil
}

func sameFile(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	return filepath.Clean(a) == filepath.Clean(b) || errA == nil && errB == nil && os.SameFile(infoA, infoB)
}
