package bot

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"sync"
	"time"

	"turnir/internal/game"
	"turnir/internal/sandbox"
	"turnir/internal/sandbox/process"
	"turnir/internal/units"
)

// A launched player is a command in one game.
type launched struct {
	*conversation
	command   *command
	process   *sandbox.Guest
	stream    *stream                             // nil if it calls the service instead
	awaitExit func() (_ process.Exit, ended bool) // lets it exit by itself
	stderr    *stderrLog
	unwatch   func() bool
	lost      bool // by a fault
}

func (p *launched) Greet() error {
	if limit := p.terms.Memory; limit > 0 && p.command.static > limit {
		return game.Faultf(game.Memory,
			"Its static variables take %s, and the limit is %s. Make its global arrays smaller.",
			units.Size(p.command.static), units.Size(limit))
	}
	if p.methods == nil {
		return p.confirmFault(p.judge(p.conversation.Greet()))
	}
	// In some languages a player's initializers print before its driver can stop them.
	isGreeting := func(line string) bool {
		verb, _ := game.Verb(line)
		if verb != "name" {
			_, _ = p.stderr.Write([]byte(line + "\n"))
		}
		return verb == "name"
	}
	return p.confirmFault(p.judge(p.greet(isGreeting)))
}

func (p *launched) Ask(line string) (string, error) {
	answer, err := p.conversation.Ask(line)
	return answer, p.confirmFault(p.judge(err))
}

func (p *launched) CPU() time.Duration { return p.cpu }
func (p *launched) Suspend()           { p.process.Suspend() }

func (p *launched) Audit() error {
	return cmp.Or(p.conversation.Audit(), p.account(p.process.Measure()))
}

// judge returns the error of an exchange, given the conversation's error and what the process did meanwhile.
func (p *launched) judge(err error) error {
	if err == nil {
		return p.account(p.process.Usage())
	}
	if errors.Is(err, errHungUp) {
		return p.explainExit()
	}
	fault, ours := game.Blame(err)
	if ours != nil {
		return ours
	}
	before := p.cpu
	if err := p.Audit(); err != nil {
		return err
	}
	if fault.Verdict == game.Timeout || fault.Verdict == game.NoStart {
		advice := p.explainSilence(p.cpu-before) + quoteStderr(p.stderr.String())
		fault.Detail += " " + advice
		fault.Advice = fmt.Sprintf("It had yet to %s. %s", p.due(), advice)
	}
	return fault
}

// account records the player's usage, and returns a fault if it is over a limit.
func (p *launched) account(used process.Usage) error {
	p.cpu = used.CPU
	switch limit := p.terms.Limits; {
	case limit.Memory > 0 && used.Memory > limit.Memory:
		return game.Faultf(game.Memory, "It used more than the limit of %s of memory (%s when it was stopped). "+
			"Look for a table that is too large, for data that piles up from move to move, or for endless recursion.",
			units.Size(limit.Memory), units.Size(used.Memory))
	case p.command.confined && used.Threads > maxThreads:
		return game.Faultf(game.Memory,
			"It had more than the limit of %d threads. It has one core, so more threads do not make it faster.",
			maxThreads)
	case limit.CPU > 0 && used.CPU > limit.CPU:
		advice := "Look for an endless loop, or think less."
		if p.methods == nil {
			advice = "Look for an endless loop, or think less: each turn line gives the milliseconds left."
		}
		return game.Faultf(game.Timeout,
			"It used more than the limit of %s of CPU time a game, and was stopped before it could %s. %s",
			units.Duration(limit.CPU), p.due(), advice)
	}
	return nil
}

// warnIfIdle tells the user, once a run, why nothing seems to happen. The limit
// that would end the wait can be twenty minutes away.
func (p *launched) warnIfIdle() {
	if !isIdle(p.process.Measure().CPU-p.cpu, longSilence) {
		return
	}
	question := "does it flush its output?"
	if p.methods != nil {
		question = "is it asleep, or waiting for a key?"
	}
	p.command.idleWarning.Do(func() {
		p.command.notify(fmt.Sprintf("%s has been idle for %s, and has yet to %s; %s",
			p.command.label, units.Duration(longSilence), p.due(), question))
	})
}

func (p *launched) closeStream() (_ process.Exit, ended bool) {
	_ = p.stream.flush(time.Now().Add(exitGrace))
	_ = p.process.Stdin.Close()
	// What it still prints is read, so that it is not stuck on a full pipe.
	prints := io.Discard
	if p.command.marked {
		prints = p.stderr
	}
	var reading sync.WaitGroup
	_ = p.process.Stdout.SetDeadline(time.Time{})
	reading.Go(func() { _, _ = io.Copy(prints, p.stream.lines) })
	exit, ended := p.process.Wait(exitGrace)
	p.process.Kill()
	_ = p.process.Stdout.SetDeadline(time.Now().Add(exitGrace)) // for a pipe that something out of our reach holds open
	reading.Wait()
	return exit, ended
}

func (p *launched) End(ending game.Ending) game.Report {
	p.tellEnding(ending)
	exit, ended := p.awaitExit()
	p.process.Close()
	p.unwatch()
	stderr := p.stderr.final()
	report := p.report()
	report.CPU = p.cpu
	report.Log.Stderr = stderr
	report.Setup = p.command.setup
	// A program of its own may end as it likes, but a driver fails only if the player's code does.
	endedByItself := ended && exit.Err == nil && !exit.Outside
	if p.methods != nil && !p.lost && endedByItself && isFailure(exit) {
		report.Afterwards = game.Faultf(game.Crash,
			"It %s in %s, after its last move. The game's result stands, but fix the error.%s",
			describeExit(exit), p.calledSinceAnswer(" or "), quoteStderr(report.Log.Stderr))
	}
	return report
}
