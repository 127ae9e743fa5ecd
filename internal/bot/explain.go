package bot

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"regexp"
	"strings"
	"sync"
	"syscall"
	"time"

	"turnir/internal/game"
	"turnir/internal/sandbox/process"
	"turnir/internal/text"
	"turnir/internal/units"
)

const flushAdvice = "flush the output after every line (fflush(stdout), std::endl, print(..., flush=True))"

// outOfMemory matches the last words of the usual runtimes when an allocation
// is refused.
var outOfMemory = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`\bMemoryError\b|std::bad_alloc|OutOfMemory|EOutOfMemory|Runtime error 203\b|` +
		`Out of memory|out of memory|not enough memory|[Cc]annot allocate memory|` +
		`memory allocation of \d+ bytes failed|Array buffer allocation failed`)
})

// isIdle reports whether a program spent the time waiting rather than computing.
func isIdle(cpu, waited time.Duration) bool { return cpu < waited/10 }

// explainSilence says why an answer may not have come, given the CPU time that
// the program used meanwhile.
func (p *launched) explainSilence(cpu time.Duration) string {
	writesLines := p.calls == nil && p.methods == nil
	switch idle := isIdle(cpu, p.waited); {
	case writesLines && p.stream.unfinished() != "":
		return p.stream.unfinished()
	case writesLines && idle:
		return "It was idle, not computing: it may be asleep or waiting for more input, " +
			"or its answer may be stuck in a buffer, so " + flushAdvice + "."
	case idle:
		return "It was idle, not computing: it may be asleep, or waiting for a key."
	}
	return fmt.Sprintf("It was busy, with %s of CPU time. "+
		"If that is more than you meant, look for an endless loop or endless recursion.", units.Duration(cpu))
}

// explainExit says why a program's output ended before its game did.
func (p *launched) explainExit() error {
	exit, ended := p.process.Wait(exitGrace)
	switch {
	case p.ctx.Err() != nil:
		return p.ctx.Err()
	case exit.Err != nil:
		return fmt.Errorf("%w: %w", game.ErrVoid, exit.Err)
	case !ended:
		return game.Faultf(game.Crash,
			"It closed its output before it could %s. Keep stdout open until the game is over.%s",
			p.due(), quoteStderr(p.stderr.String()))
	}
	if err := p.account(exit.Usage); err != nil {
		return err
	}
	if exit.Outside && p.command.confined { // a confined program cannot kill itself without our seeing it
		return fmt.Errorf("%w: %s was killed from outside, as when the machine runs out of memory",
			game.ErrVoid, p.command.label)
	}
	stderr := p.stderr.final()
	var fault *game.Fault
	if isFailure(exit) && outOfMemory().MatchString(stderr) {
		fault = game.Faultf(game.Memory, "It ran out of memory before it could %s. Allocate less.%s",
			p.due(), quoteStderr(stderr))
	} else {
		fault = game.Faultf(game.Crash, "It %s before it could %s. %s%s%s",
			describeExit(exit), p.due(), p.adviseOnExit(exit, stderr), p.hintAtFiles(stderr), quoteStderr(stderr))
	}
	tooLow := blameSystemLimits(process.Inherited(), p.terms.Memory, fault.Verdict, exit, p.command.confined)
	if tooLow != "" {
		return fmt.Errorf("%w: the judge runs under %s, which is too low for the memory that it promises a player, "+
			"so lift that limit. Until then this cannot count: %s",
			game.ErrMachine, tooLow, fault.Summary())
	}
	return fault
}

func isFailure(exit process.Exit) bool { return exit.Code != 0 || exit.Signal != "" }

func describeExit(exit process.Exit) string {
	if exit.Signal != "" {
		return "died (" + exit.Signal + ")"
	}
	return fmt.Sprintf("exited with status %d", exit.Code)
}

func (p *launched) adviseOnExit(exit process.Exit, stderr string) string {
	switch {
	case exit.Signal == syscall.SIGABRT.String():
		return "Look for a failed assertion or an uncaught exception."
	case exit.Signal != "":
		return "Look for an index out of range, a null pointer, a division by zero or endless recursion."
	case exit.Code != 0 && stderr != "":
		return "Fix the error that it reports."
	case p.methods != nil && exit.Code != 0:
		return "Unless it ends the program itself, look for an index out of range or a missing return."
	case p.methods != nil:
		return "Do not end the program yourself: return from each method."
	case exit.Code != 0:
		return "Run it by hand and type the judge's lines to see why."
	case p.calls != nil:
		return p.calls.transport.ExitAdvice()
	}
	return "Keep reading and answering lines until the end line."
}

// noSuchFile matches what runtimes say of a file that the sandbox hides.
var noSuchFile = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`No such file or directory|[Pp]ermission denied|FileNotFound|NoSuchFile|` +
		`DirectoryNotFound|File not found|no such file`)
})

// hintAtFiles returns a space and a sentence of advice if an entry's stderr ends with a missing file.
func (p *launched) hintAtFiles(stderr string) string {
	if p.command.program == nil {
		return ""
	}
	if hint := p.command.program.FileHint(lastLines(stderr)); hint != "" {
		return " " + hint
	}
	if p.command.confined && noSuchFile().MatchString(lastLines(stderr)) {
		return " An entry can read only the files that came with it."
	}
	return ""
}

// blameSystemLimits names a limit of the judge's own that could have caused a fault, if there is one.
func blameSystemLimits(
	limits process.SystemLimits, promised int64, verdict game.Verdict, exit process.Exit, confined bool,
) string {
	// A runtime maps far more than it uses, so the addresses must be well above the memory.
	if verdict == game.Memory && limits.Addresses/2 < promised {
		return "ulimit -v or -d of " + units.Size(limits.Addresses)
	}
	mayHaveOverflowed := exit.Signal == syscall.SIGSEGV.String()
	if confined && mayHaveOverflowed && limits.Stack < limits.StackFor(promised) {
		return "ulimit -s of " + units.Size(limits.Stack)
	}
	return ""
}

// explainLaunch says why a file that exists could not be run, where the
// system's own words would mislead.
func explainLaunch(path string, err error) error {
	if errors.Is(err, syscall.ENOEXEC) {
		return fmt.Errorf("%s is not a program for this machine; "+
			"if it is a script, begin it with a line such as #!/bin/sh", path)
	}
	if !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	script, _ := os.ReadFile(path)
	first, _, _ := strings.Cut(string(script), "\n")
	switch {
	case !strings.HasPrefix(first, "#!"):
		return err
	case strings.HasSuffix(first, "\r"):
		return fmt.Errorf("%s has Windows line endings, which break its #! line; save it with LF endings", path)
	}
	return fmt.Errorf("the interpreter in the first line of %s, %s, is not installed", path, text.Quote(first))
}
