package text

import (
	"runtime"

	"mvdan.cc/sh/v3/syntax"
)

// ShellWord quotes a path or a name that a user is to paste into a shell.
func ShellWord(word string) string {
	quoted, err := syntax.Quote(word, syntax.LangBash)
	if err != nil { // only a NUL cannot be quoted, and no argument can have one
		return Quote(word)
	}
	if runtime.GOOS == "windows" { // whose shells agree only on double quotes
		return `"` + word + `"`
	}
	return quoted
}
