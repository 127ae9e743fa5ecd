package command

import (
	"cmp"
	"errors"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"turnir/internal/sandbox/cores"
)

// A parsedFlag reads its value with a function whose errors name the remedy.
type parsedFlag[T any] struct {
	into  *T
	parse func(string) (T, error)
	given string
}

func (f *parsedFlag[T]) String() string { return f.given }
func (f *parsedFlag[T]) Type() string   { return "value" }

func (f *parsedFlag[T]) Set(s string) (err error) {
	f.given = s
	*f.into, err = f.parse(s)
	return err
}

// Flag adds a flag with a default, if that is not empty. A word of the usage in
// backquotes names the value in the help.
func Flag[T any](cmd *cobra.Command, into *T, name, byDefault string, parse func(string) (T, error), usage string) {
	f := &parsedFlag[T]{into: into, parse: parse}
	if byDefault != "" {
		if err := f.Set(byDefault); err != nil {
			panic(err)
		}
	}
	cmd.Flags().Var(f, name, usage)
	_ = cmd.RegisterFlagCompletionFunc(name, cobra.NoFileCompletions)
}

// AtLeast returns a parser of whole numbers.
func AtLeast(least int) func(string) (int, error) {
	const most = 1_000_000_000
	return func(s string) (int, error) {
		n, err := strconv.Atoi(s)
		if err != nil || n < least || n > most {
			return 0, fmt.Errorf("write a whole number from %d to %d", least, most)
		}
		return n, nil
	}
}

// ParseAddress reads HOST:PORT, or a port of this machine.
func ParseAddress(s string) (string, error) {
	if !strings.Contains(s, ":") {
		s = "127.0.0.1:" + s
	}
	_, port, _ := net.SplitHostPort(s)
	if _, err := strconv.ParseUint(port, 10, 16); err != nil {
		return "", errors.New("write HOST:PORT, such as 127.0.0.1:7011")
	}
	return s, nil
}

// TrustFlag adds --trust.
func TrustFlag(cmd *cobra.Command, trust *bool) {
	cmd.Flags().BoolVar(trust, "trust", false, "run entries even if this machine cannot confine them")
}

// JobsFlag adds --jobs. Its value goes through [Env.PlanJobs].
func JobsFlag(cmd *cobra.Command, jobs *int) {
	Flag(cmd, jobs, "jobs", "", AtLeast(1),
		"play `N` games at once (default: one for each physical core; most: one for each thread)")
}

// PlanJobs returns how many games are played at once, given --jobs, and sets the cores aside for them.
func (env *Env) PlanJobs(asked int) int {
	jobs := cmp.Or(asked, cores.Count())
	if most := cores.Threads(); asked > most {
		env.Status.Notice(fmt.Sprintf("--jobs is capped at %d: "+
			"with more games than cores, bots would lose on time through no fault of theirs", most))
		jobs = most
	}
	cores.Plan(jobs)
	return jobs
}

// DistinctFiles returns an error if two of the flags name one file, which would be overwritten.
func DistinctFiles(cmd *cobra.Command, flags ...string) error {
	for i, first := range flags {
		path := cmd.Flag(first).Value.String()
		for _, second := range flags[i+1:] {
			if other := cmd.Flag(second).Value.String(); path != "" && isSameFile(path, other) {
				return Usagef("--%s and --%s both name %s; choose another file, so that nothing is overwritten",
					first, second, other)
			}
		}
	}
	return nil
}

func isSameFile(a, b string) bool {
	if filepath.Clean(a) == filepath.Clean(b) {
		return true
	}
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}
