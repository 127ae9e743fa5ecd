package external

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io"
	"iter"
	"maps"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/collate"
	textlanguage "golang.org/x/text/language"

	"turnir/internal/entry"
	"turnir/internal/game"
	"turnir/internal/textfile"
)

// maxCase is the size of one case.
const maxCase = 1 << 20

// An inputCase is a file whose lines a referee gets. It implements [game.FileInput].
type inputCase struct {
	Name string `json:"name"`
	Text string `json:"text"`
}

// String returns one line of JSON, since a case may have any lines of its own.
func (c inputCase) String() string {
	encoded, _ := json.Marshal(c) // it holds nothing that could fail
	return string(encoded) + "\n"
}

func (c inputCase) File() (name string, content []byte) { return c.Name, []byte(c.Text) }

// caseHash ties a record to its case. It is empty for none.
func caseHash(input game.Input) string {
	if input == nil {
		return ""
	}
	return fmt.Sprintf("%.8x", sha256.Sum256([]byte(input.(inputCase).Text)))
}

// naturalOrder returns the files' names as a person would list them: 2 before 10. The collator's
// own numeric order will not do, as it puts 0.txt after 1.txt.
func naturalOrder(files entry.Files) []string {
	number := regexp.MustCompile(`\d+`)
	withLength := func(digits string) string {
		digits = strings.TrimLeft(digits, "0")
		return fmt.Sprintf("%03d%s", len(digits), digits)
	}
	keys := map[string]string{}
	for name := range files {
		keys[name] = number.ReplaceAllStringFunc(name, withLength)
	}
	collator := collate.New(textlanguage.Und)
	return slices.SortedFunc(maps.Keys(files), func(a, b string) int {
		return cmp.Or(collator.CompareString(keys[a], keys[b]), strings.Compare(a, b))
	})
}

// casesOf makes a case of each file.
func casesOf(files entry.Files) ([]game.Input, error) {
	var cases []game.Input
	for _, name := range naturalOrder(files) {
		content := textfile.Clean(files[name])
		if len(content) > maxCase {
			return nil, textfile.TooLarge("the case "+name, maxCase)
		}
		if len(bytes.TrimSpace(content)) == 0 { // a referee could not tell it from a game with no case
			return nil, fmt.Errorf("the case %s is empty; fill it in, or remove it", name)
		}
		if bytes.ContainsRune(content, 0) {
			return nil, fmt.Errorf("the case %s is not text; a referee gets a case line by line", name)
		}
		cases = append(cases, inputCase{Name: name, Text: string(content)})
	}
	return cases, nil
}

// caseRules are rules under which each slot has a case. They implement [game.InputRules].
type caseRules struct{ *Rules }

// Inputs takes the cases in turn, and again if there are more rounds than cases.
func (r caseRules) Inputs(_ game.Seed, given []game.Input) iter.Seq[game.Input] {
	return func(yield func(game.Input) bool) {
		for slot := range r.Slots() {
			if !yield(given[slot%len(given)]) {
				return
			}
		}
	}
}

func (r caseRules) Given(all []game.Input) []game.Input { return all[:min(r.Cases, len(all))] }

func (r caseRules) PracticeInputs() []game.Input { return r.game.public }

func (caseRules) ReadInputs(name string, in io.Reader) ([]game.Input, error) {
	var cases []game.Input
	for line, err := range textfile.LongLines(name, in) {
		if err != nil {
			return nil, err
		}
		if line.Text == "" {
			continue
		}
		var c inputCase
		if err := json.Unmarshal([]byte(line.Text), &c); err != nil {
			return nil, line.Errorf("this is not a case: %w", err)
		}
		cases = append(cases, c)
	}
	if cases == nil {
		return nil, fmt.Errorf("%s has no case", name)
	}
	return cases, nil
}
