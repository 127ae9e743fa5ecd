package language

import (
	"maps"
	"path"
	"runtime"
	"slices"

	"turnir/internal/game"
)

// A Project is an entry's files, ready to be built.
type Project struct {
	Language *Language
	Files    map[string][]byte // by path, with slashes
	Main     string            // the source where it starts, or a program that is already built
	Player   string            // in a kit, the contestant's file
	Service  *game.Service     // the web service that it calls, if any
	// Used are the sources and headers that the program is seen to use, with Main first.
	Used []string
	// Least is Used without the other programs that it may share a word with only by chance.
	Least []string
	// Spare are the sources that it is not seen to use, but that are no programs of their own.
	Spare []string
	// OwnNames gives the contestant's name for each file that we renamed.
	OwnNames map[string]string
}

// A Plan is one way to build a project. It has a copy of the project, with the files made to fit.
type Plan struct {
	Project
	Toolchain *Toolchain
	Recipe
	// Likeliest marks the plan whose errors are the ones to show, if none succeeds.
	Likeliest bool
}

// A Recipe is the commands for a project. They run in its folder.
type Recipe struct {
	Compile Command // none if it has no Path
	// Run is given the memory limit, or 0, so that a runtime can collect its
	// garbage before that counts against the player.
	Run func(memory int64) Command
}

// A Command is a program and its arguments. In Env, CACHE stands for a folder that
// the compiler may keep between builds.
type Command struct {
	Path string // absolute, or in the project's folder
	Args []string
	Env  []string
}

// Toolchains returns those of this machine that suit the project, in order of preference.
func (p *Project) Toolchains() ([]*Toolchain, error) {
	if p.Language.suitable != nil {
		return p.Language.suitable(p)
	}
	first, err := p.Language.Toolchain()
	return []*Toolchain{first}, err
}

// Plans returns the ways to build the project with a toolchain, in the order in which to try them.
//
// The spare sources are compiled too if they can be, since a file can take part in a
// program in ways that no name shows, such as by a static initializer.
func (p *Project) Plans(t *Toolchain) (plans []*Plan) {
	bases := [][]string{p.Used}
	if len(p.Least) < len(p.Used) {
		bases = [][]string{p.Least, p.Used}
	}
	var sets [][]string
	for _, base := range bases {
		if p.Spare != nil && p.Language.definitions != nil {
			sets = append(sets, slices.Concat(base, p.Spare))
		}
		sets = append(sets, base)
	}
	for recipeIndex, recipe := range p.Language.recipes {
		for setIndex, used := range sets {
			plan := &Plan{Project: *p, Toolchain: t, Likeliest: recipeIndex == 0 && setIndex == len(sets)-1}
			plan.Files = maps.Clone(p.Files)
			plan.OwnNames = maps.Clone(p.OwnNames)
			plan.Used = slices.Clone(used)
			plan.Least = nil
			plan.Spare = nil
			plan.Recipe = recipe(t, &plan.Project)
			plans = append(plans, plan)
		}
	}
	return plans
}

// OwnName returns the name that a file came with.
func (p *Project) OwnName(file string) string {
	if own, renamed := p.OwnNames[file]; renamed {
		return own
	}
	return file
}

// Rename moves a file, and remembers its first name for messages.
func (p *Project) Rename(from, to string) {
	if from == to {
		return
	}
	own := p.OwnName(from)
	delete(p.OwnNames, from)
	p.OwnNames[to] = own
	p.Files[to] = p.Files[from]
	delete(p.Files, from)
	for _, files := range [][]string{p.Used, p.Least} {
		if i := slices.Index(files, from); i >= 0 {
			files[i] = to
		}
	}
	if p.Main == from {
		p.Main = to
	}
	if p.Player == from {
		p.Player = to
	}
}

// sources returns the used files that are not headers.
func (p *Project) sources() []string {
	return slices.DeleteFunc(slices.Clone(p.Used), func(file string) bool { return !p.Language.Compiles(file) })
}

// above returns the path of the nearest file of a name, beside a file or in a folder above it, or nothing.
func (p *Project) above(file, name string) string {
	for file != "." {
		if _, exists := p.Files[sibling(file, name)]; exists {
			return sibling(file, name)
		}
		file = path.Dir(file)
	}
	return ""
}

// scan reads one of the files as it is now.
func (p *Project) scan(file string) *source { return scan(p.Files[file], p.Language.delimiters) }

// rewrite replaces the first group at each match of an expression in view, which is a view of the file.
func (p *Project) rewrite(file string, view []byte, expression string, replace func(old string) string) {
	original := p.Files[file]
	var content []byte
	done := 0
	for _, match := range pattern(expression).FindAllSubmatchIndex(view, -1) {
		start, end := match[2], match[3]
		content = append(content, original[done:start]...)
		content = append(content, replace(string(original[start:end]))...)
		done = end
	}
	p.Files[file] = append(content, original[done:]...)
}

// renameOtherMains gives another name to each main function but the program's own, such as
// one that its author used for testing.
func (p *Project) renameOtherMains(expression string, rename func(file int, old string) string) {
	for i, file := range p.Used {
		if file != p.Main {
			p.rewrite(file, p.scan(file).topLevel(), expression, func(old string) string { return rename(i, old) })
		}
	}
}

// dropUnused removes the sources that are not used and that fit.
func (p *Project) dropUnused(fits func(file string) bool) {
	maps.DeleteFunc(p.Files, func(file string, _ []byte) bool {
		return p.Language.Compiles(file) && fits(file) && !slices.Contains(p.Used, file)
	})
}

// arguments keeps files from being taken for options, or for lists of options.
func arguments(files ...string) (args []string) {
	for _, file := range files {
		if file[0] == '-' || file[0] == '@' || file[0] == '+' {
			file = "./" + file
		}
		args = append(args, file)
	}
	return args
}

// sibling returns the path of a name in the folder of file.
func sibling(file, name string) string { return path.Join(path.Dir(file), name) }

// native is the name of a program that a compiler makes for this machine.
var native = "turnir-bot" + executableSuffix()

func executableSuffix() string {
	if runtime.GOOS == "windows" {
		return ".exe"
	}
	return ""
}

// always returns a Run that does not depend on the memory limit.
func always(c Command) func(int64) Command { return func(int64) Command { return c } }

// heapWithin leaves room under a memory limit for the runtime itself.
func heapWithin(memory int64) int64 {
	forRuntime := max(64<<20, memory/12)
	return max(memory-forRuntime, memory/2)
}
