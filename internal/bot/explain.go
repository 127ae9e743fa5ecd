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
	"turnir/internal/text"
)

const flushAdvice = "flush the output after every line (fflush(stdout), std::endl, print(..., flush=True))"

// outOfMemory matches the last words of the usual runtimes when an allocation
// is refused.
var outOfMemory = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`\bMemoryError\b|std::bad_alloc|OutOfMemory|EOutOfMemory|Runtime error 203\b|Out of memory|` +
		`out of memory|not enough memory|[Cc]annot allocate memory|memory allocation of \d+ bytes failed`)
})

// isIdle tells a program that waited from one that computed.
func isIdle(cpu, waited time.Duration) bool { return cpu < waited/10 }

// explainSilence says why an answer may not have come, given the CPU time that
// the program used meanwhile.
func (p *launched) explainSilence(cpu time.Duration) string {
	if p.seat != nil && isIdle(cpu, p.waited) {
		return "It was idle, not computing: it may be asleep, or waiting for a key."
	} else if p.seat != nil {
		return "It was busy. Look for an endless loop, or answer sooner."
	}
	if advice := p.stream.unfinished(); advice != "" {
		return advice
	}
	if isIdle(cpu, p.waited) {
		return "It was idle, not computing: it may be asleep or waiting for more input, or its answer may be stuck in a buffer, so " + flushAdvice + "."
	}
	return fmt.Sprintf("It was busy, with %s of CPU time. Look for an endless loop, or answer sooner.", text.Duration(cpu))
}

// explainExit says why a program's output ended before its game did.
func (p *launched) explainExit() error {
	exit, ended := p.process.Wait(exitGrace)
	switch {
	case p.ctx.Err() != nil:
		return p.ctx.Err()
	case !ended:
		return game.Faultf(game.Crash, "It closed its output before it could %s. Keep stdout open until the end line.%s",
			p.due(), quoteStderr(p.stderr.String()))
	case exit.Err != nil:
		return fmt.Errorf("%w: %w", game.ErrVoid, exit.Err)
	}
	if err := p.account(exit.Usage); err != nil {
		return err
	}
	stderr := p.stderr.final()
	how, advice := fmt.Sprintf("exited with status %d", exit.Code), "Run it by hand and type the judge's lines to see why."
	switch {
	case (exit.Code != 0 || exit.Signal != "") && outOfMemory().MatchString(stderr):
		return game.Faultf(game.Memory, "It ran out of memory before it could %s. Allocate less.%s", p.due(), quoteStderr(stderr))
	case exit.Signal != "":
		how, advice = "died ("+exit.Signal+")", "Look for an index out of range, a division by zero, a failed assertion or endless recursion."
	case exit.Code == 0 && p.seat != nil:
		advice = "Keep calling MakeMove for as long as the status is 0."
	case exit.Code == 0:
		advice = "Keep reading and answering lines until the end line."
	case stderr != "":
		advice = "Fix the error that it reports."
	}
	return game.Faultf(game.Crash, "It %s before it could %s. %s%s", how, p.due(), advice, quoteStderr(stderr))
}

// noSuchFile matches what runtimes say of a file that the sandbox hides.
var noSuchFile = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`No such file or directory|[Pp]ermission denied|FileNotFound|NoSuchFile|DirectoryNotFound|File not found|no such file`)
})

// explainRefusals adds to a fault what the sandbox has refused the player, which
// is the likely cause.
func (p *launched) explainRefusals(err error) error {
	fault, _ := game.Blame(err)
	if fault == nil || !p.command.confined {
		return err
	}
	var note string
	if refused := p.process.Refused(); refused != nil {
		note = " Before that it tried to " + strings.Join(refused, ", and to ") + ", which an entry may not do."
	} else if noSuchFile().MatchString(fault.Detail) {
		note = " An entry can read only the files that came with it."
	}
	end := strings.IndexByte(fault.Detail+"\n", '\n')
	fault.Detail = fault.Detail[:end] + note + fault.Detail[end:]
	return fault
}

// explainLaunch says why a file that exists could not be run, where the
// system's own words would mislead.
func explainLaunch(path string, err error) error {
	if errors.Is(err, syscall.ENOEXEC) {
		return fmt.Errorf("%s is not a program for this machine; if it is a script, begin it with a line such as #!/bin/sh", path)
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
