package text

import (
	"errors"
	"os"
	"strings"

	"mvdan.cc/sh/v3/expand"
	"mvdan.cc/sh/v3/syntax"
)

// SplitCommand splits a command line as a shell would. If refuseUnset is set, a variable with no value is an
// [expand.UnsetParameterError]. The library's own shell.Fields cannot do that, and panics at <(...).
func SplitCommand(line string, refuseUnset bool) ([]string, error) {
	var words []*syntax.Word
	for word, err := range syntax.NewParser().WordsSeq(strings.NewReader(line)) {
		if err != nil {
			return nil, err
		}
		words = append(words, word)
	}
	config := &expand.Config{
		Env:     expand.FuncEnviron(os.Getenv),
		NoUnset: refuseUnset,
		ProcSubst: func(*syntax.ProcSubst) (string, error) {
			return "", errors.New("unexpected process substitution")
		},
	}
	return expand.Fields(config, words...)
}
