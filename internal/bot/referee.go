package bot

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"time"

	"turnir/internal/entry/build"
	"turnir/internal/game"
	"turnir/internal/sandbox"
	"turnir/internal/sandbox/clock"
	"turnir/internal/sandbox/process"
	"turnir/internal/text"
	"turnir/internal/units"
)

// maxRefereeLine has room for a whole drawing.
const maxRefereeLine = 1 << 20

// RefereeLimits bound a referee in one game.
type RefereeLimits struct {
	Step   time.Duration // of its own time, from one of the judge's lines until it asks or ends
	CPU    time.Duration
	Memory int64
}

// A Referee is an organiser's program in one game. It is launched and confined as an entry is,
// but it has no verdicts: whatever it does wrong is a plain error, in words to follow "it".
type Referee struct {
	ctx        context.Context
	process    *sandbox.Guest
	stream     *stream
	stderr     *stderrLog
	limits     RefereeLimits
	waited     time.Duration // in the step so far
	unwatch    func() bool
	transcript cappedLog
}

// StartReferee launches a program.
func StartReferee(ctx context.Context, program *build.Program, limits RefereeLimits) (*Referee, error) {
	proc, err := program.Start(ctx, process.Usage{CPU: limits.CPU, Memory: limits.Memory, Threads: maxThreads})
	if err != nil {
		return nil, cmp.Or(ctx.Err(), program.CheckWhole(), fmt.Errorf("cannot start the referee: %w", err))
	}
	r := &Referee{
		ctx: ctx, process: proc, limits: limits,
		stream: newStream(proc.Stdin, proc.Stdout), stderr: drain(proc.Stderr, program.Tidy),
		unwatch: context.AfterFunc(ctx, proc.Kill), transcript: cappedLog{limit: maxStderr},
	}
	r.stream.maxLine = maxRefereeLine
	return r, nil
}

// Send gives it a line, which goes out with the next [Referee.Receive].
func (r *Referee) Send(line string) {
	r.log("> ", line)
	r.stream.send(line)
	r.waited = 0
}

// log keeps only the start of a line, so that one drawing does not push all else out.
func (r *Referee) log(prefix, line string) {
	const most = 300
	if len(line) > most {
		line = text.Shorten(line, most)
	}
	r.transcript.writeLine(prefix, line)
}

// Receive returns its next line.
func (r *Referee) Receive() (string, error) {
	line, err := r.await()
	switch {
	case r.ctx.Err() != nil:
		return "", r.ctx.Err()
	case errors.Is(err, errHungUp):
		return "", r.explainExit()
	case errors.As(err, new(*game.Fault)):
		return "", r.Failf("wrote more than %s with no line break", units.Size(maxRefereeLine))
	case err != nil:
		return "", err
	}
	line = strings.TrimRight(line, "\r\n")
	r.log("< ", line)
	return line, nil
}

func (r *Referee) await() (string, error) {
	if r.stream.hasLine() { // most lines come in a batch, and then there is no wait to time
		return r.stream.readLine(r.stream.deadline)
	}
	watch := clock.Start(r.process.Runner(), r.process.Usage().CPU)
	left := r.limits.Step - r.waited
	for {
		deadline := watch.Next(left)
		// A referee may write while it reads a long case, so a full pipe to it must not keep us from reading.
		if r.stream.lines.Buffered() == 0 && r.stream.flush(deadline) != nil {
			deadline = time.Now().Add(time.Millisecond)
		}
		line, err := r.stream.readLine(deadline)
		if !errors.Is(err, os.ErrDeadlineExceeded) {
			watch.Stop()
			r.waited += watch.Charged()
			return line, err
		}
		watch.Sample()
		_ = r.stream.flush(time.Now().Add(time.Millisecond)) // in case half a line is buffered
		if watch.Overloaded(r.limits.Step) {
			return "", fmt.Errorf("%w: %w", game.ErrVoid, clock.ErrOverloaded)
		}
		if watch.Charged() >= left {
			return "", r.Failf("neither asked nor ended the game for %s. "+
				"Does it flush its output, or wait for a line that will not come?", units.Duration(r.limits.Step))
		}
	}
}

func (r *Referee) explainExit() error {
	exit, ended := r.process.Wait(exitGrace)
	switch {
	case !ended:
		return r.Failf("closed its output before the end of the game")
	case exit.Err != nil:
		return exit.Err
	case exit.Usage.Memory > r.limits.Memory:
		return r.Failf("used more than its limit of %s of memory", units.Size(r.limits.Memory))
	case exit.Usage.CPU > r.limits.CPU:
		return r.Failf("used more than its limit of %s of CPU time", units.Duration(r.limits.CPU))
	case exit.Outside:
		return fmt.Errorf("%w: the referee was killed, and not by the judge", game.ErrVoid)
	}
	return r.Failf("%s before the end of the game", describeExit(exit))
}

// Failf ends the referee, and returns a [game.ErrReferee] that says what it did and quotes its last lines.
func (r *Referee) Failf(format string, args ...any) error {
	const shown = 10
	r.process.Kill()
	cause := fmt.Sprintf(format, args...)
	if !strings.HasSuffix(cause, "?") {
		cause += "."
	}
	lines := slices.Collect(strings.Lines(r.transcript.String()))
	last := "  " + strings.Join(lines[max(len(lines)-shown, 0):], "  ")
	return fmt.Errorf("%w: it %s\nThe last lines (> the judge, < the referee):\n%s%s",
		game.ErrReferee, cause, text.Printable(strings.TrimRight(last, "\n")), quoteStderr(r.stderr.final()))
}

// Kill begins to end it. Its namespaces take milliseconds to tear down, in which the caller can do other work.
func (r *Referee) Kill() { r.process.Kill() }

// Close ends it, and returns its log. It is not left to exit by itself, since it has said all that counts.
func (r *Referee) Close() game.Log {
	r.process.Close()
	r.unwatch()
	return game.Log{Transcript: r.transcript.String(), Stderr: r.stderr.final()}
}
