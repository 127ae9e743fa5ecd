package bot

import (
	"fmt"
	"slices"
	"strings"

	"github.com/dustin/go-humanize"

	"turnir/internal/bot/soap"
	"turnir/internal/game"
	"turnir/internal/text"
)

// due says what the player is to do, in its author's terms and in words to follow "did not".
func (c *conversation) due() string {
	turn := fmt.Sprintf("on its %s turn", humanize.Ordinal(c.turns))
	switch greeting := c.turns == 0; {
	case c.seat != nil && greeting:
		return "call " + soap.StartGame
	case c.seat != nil:
		return "call " + soap.MakeMove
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
		if verb, _ := game.Verb(line); c.methods[verb] != "" {
			called = append(called, c.methods[verb])
		}
	}
	return strings.Join(slices.Compact(called), conjunction)
}

// MethodCalls rewords a transcript as the calls that a kit's driver has made, given the methods by their verbs.
func MethodCalls(transcript string, methods map[string]string) string {
	var calls []string
	for line := range strings.Lines(transcript) {
		side, said := game.Verb(strings.TrimSpace(line))
		verb, rest := game.Verb(said)
		values := strings.Join(strings.Fields(rest), ", ")
		switch {
		case side == "<" && len(calls) > 0:
			calls[len(calls)-1] += " returned " + values
		case side != ">" || methods[verb] == "" || verb == "end": // which only repeats the verdict
		case verb == "turn":
			calls = append(calls, methods[verb]+"(…)")
		default:
			calls = append(calls, fmt.Sprintf("%s(%s)", methods[verb], values))
		}
	}
	return strings.Join(calls, "\n")
}
