package bot

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"unicode"

	"turnir/internal/entry"
	"turnir/internal/entry/build"
	"turnir/internal/game"
	"turnir/internal/sandbox"
	"turnir/internal/sandbox/process"
	"turnir/internal/text"
)

// A NamingError means that a bot is not named in a way that we can read, as
// opposed to not being there.
type NamingError struct{ error }

// A Roster finds the bots that users name, and gives them distinct labels.
type Roster struct {
	Game   game.Game
	Others game.List // to recognise an entry that is for another game
	Notify func(string)
	Trust  bool // the user knows that entries may not be confined
	// ShowsSelection is set if the caller shows which of an entry's files play, so that no notice is needed.
	ShowsSelection bool
	Dir            string // where paths start and commands run, if not here

	taken  map[string]bool
	warned bool
}

// A Named is a bot that has been found, but not made ready. It is a built-in
// unless it has an entry, a command or a source.
type Named struct {
	Label   string
	Bot     string   // as it was named, with no label
	Entry   string   // its path
	Args    []string // of the entry
	Command process.Spec
	Source  entry.Files // of a bot that has come with an organiser's game

	builtIn builtIn
}

// Find returns the bots named, ready to play.
func (r *Roster) Find(ctx context.Context, names []string) ([]game.Bot, error) {
	named, err := r.Name(names)
	bots := make([]game.Bot, len(named))
	for i := 0; i < len(named) && err == nil; i++ {
		bots[i], err = r.Open(ctx, named[i])
		if err != nil {
			err = fmt.Errorf("bot %s: %w", text.Quote(names[i]), err)
		}
	}
	isLaunched := func(b game.Bot) bool {
		_, ok := b.(*command)
		return ok
	}
	if process.Caveat != "" && slices.ContainsFunc(bots, isLaunched) {
		r.Notify(process.Caveat)
	}
	return bots, err
}

// Name finds and labels bots, each given as [NAME=] and then BUILT-IN[@EFFORT], the
// path of an entry with any arguments, or a command line.
func (r *Roster) Name(names []string) ([]Named, error) {
	// Labels that the user chose are handed out first, so that they stay as they are.
	labels, rests := make([]string, len(names)), slices.Clone(names)
	for i, name := range names {
		if label, rest, ok := strings.Cut(name, "="); ok && (isLabel(label) || r.isUserName(label, name)) {
			if len(label) > maxLabel {
				err := fmt.Errorf("the label %s is longer than %d bytes; shorten it", text.Quote(label), maxLabel)
				return nil, NamingError{err}
			}
			labels[i], rests[i] = r.Label(label), rest
		}
	}
	named := make([]Named, len(names))
	for i, name := range names {
		n, err := r.Locate(strings.TrimSpace(rests[i]))
		if err != nil {
			return nil, fmt.Errorf("bot %s: %w", text.Quote(name), err)
		}
		if labels[i] == "" {
			labels[i] = r.Label(n.Label)
		}
		n.Label = labels[i]
		named[i] = n
	}
	return named, nil
}

// maxLabel is the longest name of a file too. Two of them fit in a key of a PostgreSQL index.
const maxLabel = 255

func isLabel(s string) bool {
	return s != "" && !strings.ContainsFunc(s, func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '_' && r != '-'
	})
}

// isUserName also allows dots in a label, as in ana.novak, unless the bot is a file with = in its name.
func (r *Roster) isUserName(label, bot string) bool {
	if !isLabel(strings.ReplaceAll(label, ".", "")) {
		return false
	}
	_, noEntry := os.Stat(r.Path(bot))
	_, noProgram := os.Stat(r.Path(strings.Fields(bot)[0]))
	return noEntry != nil && noProgram != nil
}

// Label hands out the label wanted, or if that is taken "wanted-2" and so on.
func (r *Roster) Label(wanted string) string {
	if r.taken == nil {
		r.taken = map[string]bool{}
	}
	wanted = text.Printable(strings.NewReplacer("\n", " ", "\t", " ").Replace(wanted))
	label := wanted
	for n := 2; r.taken[label]; n++ {
		label = fmt.Sprintf("%s-%d", wanted, n)
	}
	r.taken[label] = true
	return label
}

// hidesBuiltIn reports whether an entry has the name of a built-in bot that only this game has. The
// entry comes first, so that a new built-in bot does not change what a command line means.
func (r *Roster) hidesBuiltIn(name string) bool {
	if game.IsBuiltIn(name) || !entry.Is(r.Path(name)) {
		return false
	}
	if r.Notify != nil {
		r.Notify(fmt.Sprintf("%s is taken for the entry ./%[1]s, and not for the built-in bot", name))
	}
	return true
}

// Locate finds one bot, and gives it the label that it would have on its own.
func (r *Roster) Locate(name string) (n Named, err error) {
	n.Bot = name
	base, effort, hasEffort := strings.Cut(name, "@")
	if makeBuiltIn := r.Game.BuiltIns()[base]; makeBuiltIn != nil && !r.hidesBuiltIn(name) {
		n.Label, n.builtIn.make = base, makeBuiltIn
		if hasEffort {
			n.builtIn.effort, err = game.ParseEffort(r.Game.Info(), base, effort)
		}
		if err != nil {
			return n, NamingError{err}
		}
		return n, nil
	}
	if portable, ok := r.Game.(game.Portable); ok && portable.OwnBots()[name] != nil {
		n.Label, n.Source = name, portable.OwnBots()[name]
		return n, nil
	}
	if path := r.Path(name); name != "" && entry.Is(path) {
		n.Label, n.Entry = entry.Label(path), path
		return n, nil
	}
	args := []string{name} // the path of a file is taken whole, whatever spaces or quotes it has
	if info, err := os.Stat(r.Path(name)); err != nil || !info.Mode().IsRegular() {
		args, err = splitCommand(name, runtime.GOOS == "windows")
		if err != nil {
			return n, NamingError{err}
		}
	}
	n.Command.Dir = r.Dir
	if len(args) > 1 && r.takesArguments(args[0]) {
		path := r.Path(args[0])
		n.Label, n.Entry, n.Args = entry.Label(path), path, args[1:]
		return n, nil
	}
	n.Label = strings.TrimSuffix(filepath.Base(args[0]), ".exe")
	n.Command.Args = args
	n.Command.Path, err = r.findProgram(args[0])
	return n, err
}

// takesArguments reports whether the first word of a command line is an entry. A bare name that
// is also a program's means the program, as it does in a shell.
func (r *Roster) takesArguments(word string) bool {
	if !entry.Is(r.Path(word)) {
		return false
	}
	if _, err := exec.LookPath(word); err == nil && word == filepath.Base(word) {
		if r.Notify != nil {
			r.Notify(fmt.Sprintf("%s is taken for the program on the PATH; for the entry, write ./%[1]s", word))
		}
		return false
	}
	return true
}

// Path returns where a path that the user gave leads.
func (r *Roster) Path(name string) string {
	if r.Dir == "" || filepath.IsAbs(name) {
		return name
	}
	return filepath.Join(r.Dir, name)
}

// Open makes a bot ready to play, which for an entry means building it.
func (r *Roster) Open(ctx context.Context, n Named) (game.Bot, error) {
	switch {
	case n.Entry != "":
		sent, err := entry.Read(n.Entry)
		if err != nil {
			return nil, err
		}
		return r.build(ctx, n, sent)
	case n.Source != nil:
		return r.build(ctx, n, entry.Submission{Files: n.Source})
	case n.Command.Path != "":
		return newCommand(n.Label, n.Command, r.Notify), nil
	}
	n.builtIn.label = n.Label
	return &n.builtIn, nil
}

func (r *Roster) build(ctx context.Context, n Named, sent entry.Submission) (game.Bot, error) {
	e, err := entry.Detect(sent, r.Game, r.Others)
	if err != nil {
		return nil, err
	}
	protection := sandbox.Probe()
	acceptsRisk := r.Trust && !protection.Confines()
	if notice := protection.Notice(); notice != "" && !r.warned && !acceptsRisk {
		r.warned = true
		r.Notify(notice)
	}
	program, err := build.Builder{Notify: r.Notify}.Build(ctx, e)
	if err != nil {
		return nil, err
	}
	if !r.ShowsSelection {
		program.Selection.Notify(func(notice string) { r.Notify(n.Label + ": " + notice) })
	}
	return FromProgram(n.Label, program.WithArguments(n.Args), r.Notify), nil
}
