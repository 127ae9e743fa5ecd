package bot

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/dustin/go-humanize"

	"turnir/internal/game"
	"turnir/internal/text"
)

// due says what the player is to do, in its author's terms and in words to follow "did not".
func (c *conversation) due() string {
	turn := fmt.Sprintf("on its %s turn", humanize.Ordinal(c.turns))
	switch greeting := c.turns == 0; {
	case c.calls != nil:
		return c.calls.transport.Due(greeting)
	case c.methods != nil && greeting:
		return "start up and make its player"
	case c.methods != nil && len(c.told) == 0: // its answer has come, but at too high a cost
		return "go on after its " + humanize.Ordinal(c.turns) + " turn"
	case c.methods != nil:
		return fmt.Sprintf("return from %s, %s", c.calledSinceAnswer(" and "), turn)
	case greeting:
		return fmt.Sprintf("answer %q with \"name YOUR NAME\"", c.asked)
	}
	return fmt.Sprintf("answer %s, %s", text.Quote(c.asked), turn)
}

// calledSinceAnswer joins the methods of a kit's player that have been called since its last
// answer. Only an answer shows how far it has come, so it may be in any of them.
func (c *conversation) calledSinceAnswer(conjunction string) string {
	var called []string
	for _, line := range c.told {
		verb, _ := game.Verb(line)
		if method := methodFor(verb, c.methods); method != "" {
			called = append(called, method)
		}
	}
	return strings.Join(slices.Compact(called), conjunction)
}

// methodFor returns the method of a kit's player that a line of the judge's calls, if any.
func methodFor(verb string, methods map[string]string) string {
	if verb == "hello" {
		return ""
	}
	return cmp.Or(methods[verb], methods[game.AnyVerb])
}

// MethodCalls rewords a transcript as the calls that a kit's driver has made, given the methods by their verbs.
func MethodCalls(transcript string, methods map[string]string) string {
	var calls []string
	takesLines := methods[game.AnyVerb] != "" // and answers with them, in place of numbers
	for line := range strings.Lines(transcript) {
		side, said := game.Verb(strings.TrimSpace(line))
		verb, rest := game.Verb(said)
		method := methodFor(verb, methods)
		values := strings.Join(strings.Fields(rest), ", ")
		if takesLines {
			values = strconv.Quote(said)
		}
		switch {
		case side == "<" && len(calls) > 0:
			calls[len(calls)-1] += " returned " + values
		case side != ">" || method == "" || verb == "end": // which only repeats the verdict
		case verb == "turn":
			calls = append(calls, method+"(…)")
		default:
			calls = append(calls, fmt.Sprintf("%s(%s)", method, values))
		}
	}
	return strings.Join(calls, "\n")
}
