package game

import (
	"io"
	"iter"
	"strings"
)

// An Input is what a game for one seat is played on. Its text is how a file has it.
type Input interface{ String() string }

// InputsFile returns inputs as a file has them.
func InputsFile(inputs []Input) string {
	texts := make([]string, len(inputs))
	for i, input := range inputs {
		texts[i] = input.String()
	}
	return strings.Join(texts, "\n")
}

// InputRules are the rules of a game that has an input for each slot. A contest stores the
// inputs, commits to them with a hash, and keeps them secret until it is published.
type InputRules interface {
	Rules
	// Inputs yields the input of each slot. Those that do not come from the seed are taken from given, in order.
	Inputs(seed Seed, given []Input) iter.Seq[Input]
	// Given picks those out again from all the inputs.
	Given(all []Input) []Input
	// PracticeInputs returns a few public inputs that are like the contest's.
	PracticeInputs() []Input
	// ReadInputs reads a file that has at least one.
	ReadInputs(name string, r io.Reader) ([]Input, error)
}

// InputsOf yields the input of each slot, which is nil in a game that has none.
func InputsOf(rules Rules, seed Seed, given []Input) iter.Seq[Input] {
	if withInputs, ok := rules.(InputRules); ok {
		return withInputs.Inputs(seed, given)
	}
	return func(yield func(Input) bool) {
		for range rules.Slots() {
			if !yield(nil) {
				return
			}
		}
	}
}
