package play

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"turnir/internal/arena/rerun"
	"turnir/internal/game"
	"turnir/internal/text"
)

// A faultKind is all the games that one bot lost with one verdict.
type faultKind struct {
	bot     string
	verdict game.Verdict
	detail  string // of the first
	games   []int  // the first few
	count   int
	first   game.Summary // unless a contest has them
	contest string       // that has them, if one does
}

func (o *Output) noteFault(id int, bot string, fault game.Fault) *faultKind {
	i := slices.IndexFunc(o.faults, func(k *faultKind) bool { return k.bot == bot && k.verdict == fault.Verdict })
	if i < 0 {
		i = len(o.faults)
		o.faults = append(o.faults, &faultKind{bot: bot, verdict: fault.Verdict, detail: fault.Detail})
	}
	const listed = 5
	kind := o.faults[i]
	kind.count++
	if kind.count <= listed {
		kind.games = append(kind.games, id)
	}
	return kind
}

func (k *faultKind) heading() string {
	var ids []string
	for _, id := range k.games {
		ids = append(ids, strconv.Itoa(id))
	}
	list := "games " + strings.Join(ids, ", ")
	if k.count == 1 {
		list = "game " + ids[0]
	}
	if more := k.count - len(ids); more > 0 {
		list += fmt.Sprintf(" and %d more", more)
	}
	return fmt.Sprintf("%s: %s in %s", k.bot, k.verdict, list)
}

// replayCommand returns the command line that shows the first game of a kind.
func (o *Output) replayCommand(k *faultKind) string {
	switch {
	case k.contest != "":
		return fmt.Sprintf("turnir contest replay %s --game %d --log", text.ShellWord(k.contest), k.games[0])
	case o.file == nil:
		return "not kept"
	}
	return fmt.Sprintf("turnir replay %s --game %d --log", text.ShellWord(o.file.Name()), k.games[0])
}

// rerunAdvice returns a line that says how to play the first game of a kind again.
func (o *Output) rerunAdvice(k *faultKind) string {
	switch {
	case k.contest != "":
		pipe := fmt.Sprintf("turnir contest replay %s --game %d --json", text.ShellWord(k.contest), k.games[0])
		return "\n" + rerunLead + rerun.Command{Pipe: pipe, Game: k.games[0], Flags: o.contestFlags}.String()
	case o.file == nil:
		return ""
	}
	return "\n" + rerunLead + o.rerunCommand(k.first, rerun.LoserOf(k.first), 0)
}

// rerunLead comes before the command line of a rerun.
const rerunLead = "To play it again: "
