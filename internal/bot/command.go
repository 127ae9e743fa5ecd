package bot

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"sync"
	"time"

	"turnir/internal/entry"
	"turnir/internal/entry/build"
	"turnir/internal/game"
	"turnir/internal/sandbox"
	"turnir/internal/sandbox/process"
	"turnir/internal/text"
)

// exitGrace is the time that a program has to exit once its input is closed.
const exitGrace = time.Second

// maxThreads is far above what any runtime starts on one core.
const maxThreads = 256

// A command is a program that is launched anew for each game.
type command struct {
	label    string
	launch   func(context.Context, process.Usage) (*sandbox.Guest, error)
	static   int64               // bytes that it claims before it runs
	tidy     func(string) string // rewords its stderr
	kind     entry.Kind          // empty for the user's own command
	confined bool
	setup    game.Setup
	notify   func(string)
	nudge    sync.Once
}

const launchedSetting = "TURNIR_BOT=stdio"

// newCommand returns the user's own command line as a bot.
func newCommand(label string, spec process.Spec, notify func(string)) *command {
	spec.Env = []string{launchedSetting}
	for _, setting := range os.Environ() {
		if !strings.HasPrefix(setting, "TURNIR_") { // ours can hold a password
			spec.Env = append(spec.Env, setting)
		}
	}
	return &command{
		label: label, static: process.StaticSize(spec.Path), notify: notify, setup: game.Setup{Protections: []string{}},
		tidy: func(stderr string) string { return stderr },
		launch: func(_ context.Context, limit process.Usage) (*sandbox.Guest, error) {
			guest, err := sandbox.Free(spec, limit)
			return guest, explainLaunch(spec.Path, err)
		},
	}
}

// FromProgram returns a built entry as a bot.
func FromProgram(label string, p *build.Program, notify func(string)) game.Bot {
	setup := game.Setup{Protections: []string{}, Toolchain: p.Toolchain.Name}
	for _, layer := range sandbox.Probe().InForce {
		setup.Protections = append(setup.Protections, string(layer))
	}
	return &command{
		label: label, setup: setup, static: process.StaticSize(p.Path()), notify: notify, tidy: p.Tidy,
		confined: sandbox.Probe().Confines(), kind: p.Kind,
		launch: func(ctx context.Context, limit process.Usage) (*sandbox.Guest, error) {
			return p.Start(ctx, limit, launchedSetting)
		},
	}
}

func (c *command) Label() string { return c.label }

func (c *command) Start(ctx context.Context, terms game.Terms) (game.Player, error) {
	limit := process.Usage{CPU: terms.CPU, Memory: terms.Memory}
	if c.confined {
		limit.Threads = maxThreads
	}
	proc, err := c.launch(ctx, limit)
	if err != nil {
		return nil, fmt.Errorf("cannot start %s: %w", c.label, err)
	}
	p := &launched{
		command: c,
		process: proc,
		stderr:  drain(proc.Stderr, c.tidy),
		unwatch: context.AfterFunc(ctx, proc.Kill),
	}
	if proc.Endpoint != nil {
		p.serveCalls(ctx, terms, proc.Endpoint)
	} else {
		p.stream = newStream(proc.Stdin, proc.Stdout)
		p.conversation, p.dismiss = newConversation(ctx, p.stream, terms), p.closeStream
		p.stream.onSent = proc.Resume // with its question already there, it wakes only once
		p.onSilence = p.nudge
	}
	p.runner = proc.Runner()
	return p, nil
}

// A launched player is a command in one game.
type launched struct {
	*conversation
	command *command
	process *sandbox.Guest
	stream  *stream                  // nil if it calls the service instead
	dismiss func(deadline time.Time) // lets it exit by itself
	stderr  *stderrLog
	unwatch func() bool
}

func (p *launched) Greet() error {
	if limit := p.terms.Memory; limit > 0 && p.command.static > limit {
		return game.Faultf(game.Memory, "Its static variables take %s, and the limit is %s. Make its global arrays smaller.",
			text.Size(p.command.static), text.Size(limit))
	}
	if p.command.kind != entry.Kit {
		return p.explainRefusals(p.judge(p.conversation.Greet()))
	}
	// In some languages a player's initializers print before its driver can stop them.
	return p.explainRefusals(p.judge(p.greet(func(line string) bool {
		verb, _ := game.Verb(line)
		if verb != "name" {
			_, _ = p.stderr.Write([]byte(line + "\n"))
		}
		return verb == "name"
	})))
}

func (p *launched) Ask(line string) (string, error) {
	answer, err := p.conversation.Ask(line)
	return answer, p.explainRefusals(p.judge(err))
}

func (p *launched) CPU() time.Duration { return p.cpu }
func (p *launched) Suspend()           { p.process.Suspend() }

func (p *launched) Audit() error {
	return cmp.Or(p.conversation.Audit(), p.account(p.process.Measure()))
}

// judge weighs the end of an exchange against what the process did meanwhile.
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
		fault.Detail += " " + p.explainSilence(p.cpu-before) + quoteStderr(p.stderr.String())
	}
	return fault
}

// account books the player's usage, and returns a fault if it is too much.
func (p *launched) account(used process.Usage) error {
	p.cpu = used.CPU
	switch limit := p.terms.Limits; {
	case limit.Memory > 0 && used.Memory > limit.Memory:
		return game.Faultf(game.Memory, "It used more than the limit of %s of memory (%s when it was stopped). "+
			"Look for a table that is too large, or for data that piles up from move to move.", text.Size(limit.Memory), text.Size(used.Memory))
	case p.command.confined && used.Threads > maxThreads:
		return game.Faultf(game.Memory, "It had more than the limit of %d threads. It has one core, so more threads do not make it faster.", maxThreads)
	case limit.CPU > 0 && used.CPU > limit.CPU:
		return game.Faultf(game.Timeout, "It used more than the limit of %s of CPU time a game, and was stopped at %s. "+
			"Look for an endless loop, or think less: each turn line gives the milliseconds left.", text.Duration(limit.CPU), text.Quote(p.asked))
	}
	return nil
}

// nudge tells the user, once a run, why nothing seems to happen. The limit
// that would end the wait can be twenty minutes away.
func (p *launched) nudge() {
	if isIdle(p.process.Measure().CPU-p.cpu, longSilence) {
		p.command.nudge.Do(func() {
			p.command.notify(fmt.Sprintf("%s has been idle for %s without answering %s; does it flush its output?",
				p.command.label, text.Duration(longSilence), text.Quote(p.asked)))
		})
	}
}

func (p *launched) closeStream(deadline time.Time) {
	_ = p.stream.flush(deadline)
	_ = p.process.Stdin.Close()
	// What it still prints is read, so that it is not stuck on a full pipe.
	_ = p.process.Stdout.SetDeadline(deadline)
	_, _ = io.Copy(io.Discard, p.process.Stdout)
	p.process.Wait(time.Until(deadline))
}

func (p *launched) End(line string) game.Report {
	report := p.conversation.End(line)
	p.dismiss(time.Now().Add(exitGrace))
	p.process.Close()
	p.unwatch()
	report.CPU, report.Log.Stderr, report.Setup = p.cpu, p.stderr.final(), p.command.setup
	return report
}
