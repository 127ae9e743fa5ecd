package bot

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"strings"
	"sync"
	"time"

	"turnir/internal/entry"
	"turnir/internal/entry/build"
	"turnir/internal/entry/kit"
	"turnir/internal/game"
	"turnir/internal/sandbox"
	"turnir/internal/sandbox/process"
)

// exitGrace is the time that a program has to exit once its input is closed.
const exitGrace = time.Second

// maxThreads is far above what any runtime starts on one core.
const maxThreads = 256

// A command is a program that is launched anew for each game.
type command struct {
	label       string
	launch      func(context.Context, process.Usage) (*sandbox.Guest, error)
	static      int64               // bytes that it claims before it runs
	tidy        func(string) string // rewords its stderr
	program     *build.Program      // nil for the user's own command
	methods     map[string]string   // of a kit's player, by the verb that calls each
	marked      bool                // its answers begin with answerMark
	confined    bool
	setup       game.Setup
	notify      func(string)
	idleWarning sync.Once
	// isControl is set for a starter kit that is run to test the machine.
	isControl bool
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
			guest, err := sandbox.StartUnconfined(spec, limit)
			return guest, explainLaunch(spec.Path, err)
		},
	}
}

// FromProgram returns a built entry as a bot.
func FromProgram(label string, p *build.Program, notify func(string)) game.Bot {
	return fromProgram(label, p, notify)
}

func fromProgram(label string, p *build.Program, notify func(string)) *command {
	c := &command{
		label: label, program: p, static: process.StaticSize(p.Path()), notify: notify, tidy: p.Tidy,
		confined: sandbox.Probe().Confines(), setup: game.Setup{Protections: []string{}, Toolchain: p.Toolchain.Name},
	}
	for _, layer := range sandbox.Probe().InForce {
		c.setup.Protections = append(c.setup.Protections, string(layer))
	}
	settings := []string{launchedSetting}
	if p.Kind == entry.Kit {
		c.methods, c.marked = p.Kit.MethodNames(), p.Kit.Language.MarksAnswers
	}
	if c.marked {
		settings = append(settings, kit.MarkSetting+"="+answerMark)
	}
	c.launch = func(ctx context.Context, limit process.Usage) (*sandbox.Guest, error) {
		guest, err := p.Start(ctx, limit, settings...)
		if err != nil && ctx.Err() == nil {
			return nil, cmp.Or(p.CheckWhole(), err)
		}
		return guest, err
	}
	return c
}

// ProgramOf returns the built entry that a bot is, or nil.
func ProgramOf(b game.Bot) *build.Program {
	if c, ok := b.(*command); ok {
		return c.program
	}
	return nil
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
		var answers wire = p.stream
		if c.marked {
			answers = markedWire{p.stream, p.stderr}
		}
		p.conversation = newConversation(ctx, answers, terms)
		p.awaitExit = p.closeStream
		p.stream.onSent = proc.Resume // resumed after its question is written, it wakes only once
		p.onSilence = p.warnIfIdle
	}
	p.runner, p.methods, p.printer = proc.Runner(), c.methods, p.stderr
	return p, nil
}
