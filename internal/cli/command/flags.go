package command

import (
	"cmp"
	"errors"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"turnir/internal/sandbox/cores"
)

// A parsedFlag reads its value with a function whose errors name the remedy.
type parsedFlag[T any] struct {
	into  *T
	parse func(string) (T, error)
	given string
	all   []string // the values on the command line
}

func (f *parsedFlag[T]) values() []string { return f.all }

func (f *parsedFlag[T]) String() string { return f.given }
func (f *parsedFlag[T]) Type() string   { return "value" }

func (f *parsedFlag[T]) Set(s string) (err error) {
	f.given = s
	f.all = append(f.all, s)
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
		f.all = nil
	}
	cmd.Flags().Var(f, name, usage)
	_ = cmd.RegisterFlagCompletionFunc(name, cobra.NoFileCompletions)
}

func asItIs(value string) (string, error) { return value, nil }

// TextFlag adds a flag that takes any text. Unlike pflag's own, it lets [Env.NoteRepeats] see every value.
func TextFlag(cmd *cobra.Command, into *string, name, usage string) {
	Flag(cmd, into, name, "", asItIs, usage)
}

// PathFlag is like [TextFlag], for a flag that names a file or a folder, which a shell then completes.
func PathFlag(cmd *cobra.Command, into *string, name, usage string) {
	cmd.Flags().Var(&parsedFlag[string]{into: into, parse: asItIs}, name, usage)
}

// ValuesOf returns every value that the command line gives a flag of [Flag], [TextFlag] or [PathFlag].
func ValuesOf(flag *pflag.Flag) []string {
	if parsed, ok := flag.Value.(interface{ values() []string }); ok {
		return parsed.values()
	}
	return nil
}

const repeatable = "repeatable"

// AllowRepeats marks a flag of which the command uses every value.
func AllowRepeats(cmd *cobra.Command, name string) {
	_ = cmd.Flags().SetAnnotation(name, repeatable, []string{}) // it fails only for a flag that is not there
}

// NoteRepeats warns of each flag that has been given different values, unless [AllowRepeats] has marked it.
func (env *Env) NoteRepeats(cmd *cobra.Command) {
	cmd.Flags().Visit(func(flag *pflag.Flag) {
		distinct := slices.Compact(slices.Clone(ValuesOf(flag)))
		if len(distinct) > 1 && flag.Annotations[repeatable] == nil {
			env.Status.Notice(fmt.Sprintf("--%s is given more than once, and only the last counts", flag.Name))
		}
	})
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
	cmd.Flags().BoolVar(trust, "trust", false, "run entries even if this machine has no sandbox to confine them")
}

// JobsFlag adds --jobs. Its value goes through [Env.PlanJobs].
func JobsFlag(cmd *cobra.Command, jobs *int) {
	Flag(cmd, jobs, "jobs", "", AtLeast(1),
		"play `N` games at once (default: one for each physical core; at most one for each thread)")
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
		paths := ValuesOf(cmd.Flag(first))
		for _, second := range flags[i+1:] {
			other := cmd.Flag(second).Value.String()
			if slices.ContainsFunc(paths, func(path string) bool { return path != "" && IsSameFile(path, other) }) {
				return Usagef("--%s and --%s both name %s; choose another file, so that nothing is overwritten",
					first, second, other)
			}
		}
	}
	return nil
}

// IsSameFile reports whether two paths lead to one file, which need not exist.
func IsSameFile(a, b string) bool {
	if filepath.Clean(a) == filepath.Clean(b) {
		return true
	}
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}
