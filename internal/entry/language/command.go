package language

import (
	"errors"
	"fmt"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/expand"

	"turnir/internal/text"
)

// mainPlaceholder stands, in a command, for the source where a program starts.
const mainPlaceholder = "{main}"

// splitCommand splits a command line as a shell would. On Windows a backslash is part of a path.
func splitCommand(line string) ([]string, error) {
	for _, placeholder := range captures(`(?:^|[^$])(\{\w+\})`, []byte(line)) {
		if placeholder != mainPlaceholder {
			return nil, fmt.Errorf("there is no placeholder %s; the only one is %s", placeholder, mainPlaceholder)
		}
	}
	if runtime.GOOS == "windows" {
		line = strings.ReplaceAll(line, `\`, "/")
	}
	words, err := text.SplitCommand(line, true)
	if unset, ok := errors.AsType[expand.UnsetParameterError](err); ok {
		return nil, fmt.Errorf("the variable $%s is not set; write %s for the source, "+
			"and put a variable for sh -c in single quotes", unset.Node.Param.Value, mainPlaceholder)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot split the command line (%w); "+
			"close each quote, and put pipes, redirections and && inside sh -c '...'", err)
	}
	if len(words) > 0 && words[0] == "" {
		return nil, errors.New("the command's first word is empty; begin it with a program")
	}
	return words, nil
}

// commands are how a configured language is built and run. The first word of each is its program.
type commands struct {
	build, run []string // build may be empty
	read       []string
}

// isInEntry reports whether a command's program is in the entry's folder, as ./bot is.
func isInEntry(program string) bool {
	return !filepath.IsAbs(program) && (strings.Contains(program, "/") || strings.Contains(program, mainPlaceholder))
}

// programs returns those that must be installed.
func (c commands) programs() (names []string) {
	for _, words := range [][]string{c.build, c.run} {
		if len(words) > 0 && !isInEntry(words[0]) {
			names = append(names, words[0])
		}
	}
	return slices.Compact(names)
}

// locate returns the path of an installed program, or nothing.
func locate(program string) string {
	if !filepath.IsAbs(program) {
		return lookPath(program)
	}
	path, _ := exec.LookPath(program)
	return path
}

func (c commands) find() *Toolchain {
	t := &Toolchain{Name: "the entry's own program", Needs: slices.Clone(c.read), versionFlag: "--version"}
	for i, program := range c.programs() {
		path := locate(program)
		if path == "" {
			return nil
		}
		if i == 0 {
			t.Name = filepath.Base(program)
			t.Compiler = path
		}
		t.Needs = append(t.Needs, installation(path)...)
	}
	return t
}

func (c commands) recipe(_ *Toolchain, p *Project) Recipe {
	main := arguments(p.Main)[0]
	return Recipe{Compile: fillIn(c.build, main), Run: always(fillIn(c.run, main))}
}

// fillIn makes a command of some words, for a program that starts in main.
func fillIn(words []string, main string) Command {
	if len(words) == 0 {
		return Command{}
	}
	filled := make([]string, len(words))
	for i, word := range words {
		filled[i] = strings.ReplaceAll(word, mainPlaceholder, main)
	}
	if !isInEntry(words[0]) {
		filled[0] = locate(words[0])
	}
	return Command{Path: filled[0], Args: filled[1:]}
}
