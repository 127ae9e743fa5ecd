package bot

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"unicode"

	"mvdan.cc/sh/v3/shell"

	"turnir/internal/build"
	"turnir/internal/entry"
	"turnir/internal/game"
	"turnir/internal/language"
	"turnir/internal/process"
	"turnir/internal/sandbox"
	"turnir/internal/text"
)

// A NamingError means that a bot is not named in a way that we can read, as
// opposed to not being there.
type NamingError struct{ error }

// A Roster finds the bots that users name, and gives them distinct labels.
type Roster struct {
	Game     string
	BuiltIns map[string]game.BuiltIn
	Notify   func(string)
	Trust    bool // the user knows that entries may not be confined

	taken  map[string]bool
	warned bool
}

// Find returns the bots named, each as [NAME=] and then BUILT-IN[@TIME], the path
// of an entry, which it builds, or a command line.
func (r *Roster) Find(ctx context.Context, names []string) ([]game.Bot, error) {
	// Labels that the user chose are handed out first, so that they stay as they are.
	labels, rests := make([]string, len(names)), slices.Clone(names)
	for i, name := range names {
		if label, rest, ok := strings.Cut(name, "="); ok && isLabel(label) {
			labels[i], rests[i] = r.Label(label), rest
		}
	}
	bots := make([]game.Bot, len(names))
	for i, name := range names {
		var err error
		if bots[i], err = r.find(ctx, labels[i], strings.TrimSpace(rests[i])); err != nil {
			return nil, fmt.Errorf("bot %s: %w", text.Quote(name), err)
		}
	}
	isLaunched := func(b game.Bot) bool { _, ok := b.(*command); return ok }
	if process.Caveat != "" && slices.ContainsFunc(bots, isLaunched) {
		r.Notify(process.Caveat)
	}
	return bots, nil
}

func isLabel(s string) bool {
	return s != "" && !strings.ContainsFunc(s, func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '_' && r != '-'
	})
}

// Label hands out the label wanted, or if that is taken "wanted-2" and so on.
func (r *Roster) Label(wanted string) string {
	if r.taken == nil {
		r.taken = map[string]bool{}
	}
	label := wanted
	for n := 2; r.taken[label]; n++ {
		label = fmt.Sprintf("%s-%d", wanted, n)
	}
	r.taken[label] = true
	return label
}

func (r *Roster) find(ctx context.Context, label, name string) (game.Bot, error) {
	labelOr := func(fallback string) string {
		if label == "" {
			return r.Label(text.Printable(fallback))
		}
		return label
	}
	if base, budget, timed := strings.Cut(name, "@"); r.BuiltIns[base] != nil {
		think, err := text.ParseDuration(budget)
		if timed && (err != nil || think <= 0) {
			return nil, NamingError{fmt.Errorf("%q is not a thinking time; write one such as %s@50ms", budget, base)}
		}
		return &builtIn{labelOr(base), r.BuiltIns[base], think}, nil
	}
	if entry.Is(name) {
		return r.build(ctx, labelOr(entry.Label(name)), name)
	}
	args, err := splitCommand(name, runtime.GOOS == "windows")
	if err != nil {
		return nil, NamingError{err}
	}
	path, err := r.findProgram(args[0])
	if err != nil {
		return nil, err
	}
	return newCommand(labelOr(strings.TrimSuffix(filepath.Base(args[0]), ".exe")), path, args, r.Notify), nil
}

func (r *Roster) build(ctx context.Context, label, path string) (game.Bot, error) {
	files, err := entry.Read(path)
	if err != nil {
		return nil, err
	}
	e, err := entry.Detect(files, r.Game)
	if err != nil {
		return nil, err
	}
	if notice := sandbox.Probe().Notice(); notice != "" && !r.warned && (!r.Trust || sandbox.Probe().Confines()) {
		r.warned = true
		r.Notify(notice)
	}
	program, err := build.Builder{Notify: r.Notify}.Build(ctx, e)
	if err != nil {
		return nil, err
	}
	return FromProgram(label, program, r.Notify), nil
}

// splitCommand splits a command line as a shell would. The path of a file is
// taken whole, whatever spaces or quotes it has.
func splitCommand(line string, literalBackslash bool) ([]string, error) {
	if info, err := os.Stat(line); err == nil && info.Mode().IsRegular() {
		return []string{line}, nil
	}
	const standIn = "\uF8FF" // a private-use character, which the splitter leaves alone
	if literalBackslash {
		line = strings.ReplaceAll(line, `\`, standIn)
	}
	args, err := shell.Fields(line, nil)
	if err != nil {
		return nil, fmt.Errorf("cannot split the command line (%w); close each quote, and put pipes and redirections inside sh -c '...'", err)
	}
	if len(args) == 0 {
		return nil, errors.New("it is empty; name a built-in bot or a command")
	}
	for i := range args {
		args[i] = strings.ReplaceAll(args[i], standIn, `\`)
	}
	return args, nil
}

func (r *Roster) findProgram(name string) (string, error) {
	path, err := exec.LookPath(name)
	if err != nil && name == filepath.Base(name) {
		// A shell would insist on "./", but nobody means anything else.
		path, err = exec.LookPath("." + string(filepath.Separator) + name)
	}
	if err == nil {
		return filepath.Abs(path)
	}
	if _, statErr := os.Stat(name); errors.Is(statErr, fs.ErrNotExist) {
		return "", fmt.Errorf("there is no program or file %s; check its path, or name a built-in bot (%s)",
			name, strings.Join(slices.Sorted(maps.Keys(r.BuiltIns)), ", "))
	}
	return "", fmt.Errorf("%s cannot be run; make it executable, or give the whole command in quotes, such as \"node bot.js\"; the judge itself builds %s", name, language.IDs())
}
