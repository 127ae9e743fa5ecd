package bot

import (
	"fmt"
	"slices"
	"strings"

	"turnir/internal/game"
)

// maxPrints is the room for a player's prints in a record.
const maxPrints = 64 << 10

// A printLog files what a player prints under the turn that it is on. Like a
// [cappedLog] it keeps the start and the end, but it drops whole turns.
type printLog struct {
	current    cappedLog
	head, tail []game.Print
	headSize   int
	tailSize   int
	dropped    int // turns between the head and the tail
}

func newPrintLog() *printLog { return &printLog{current: cappedLog{limit: maxPrints / 4}} }

// printCost is what a print takes in a record besides its text.
const printCost = len(`{"move":1000,"text":""},`)

// endTurn files what has been printed since the last call.
func (l *printLog) endTurn(turn int, tidy func(string) string) {
	if len(l.current.data) == 0 {
		return
	}
	printed := game.Print{Move: turn, Text: strings.TrimRight(tidy(l.current.String()), " \t\r\n")}
	l.current = cappedLog{limit: l.current.limit}
	size := len(printed.Text) + printCost
	switch {
	case printed.Text == "":
	case l.tail == nil && l.headSize+size <= maxPrints/4:
		l.head = append(l.head, printed)
		l.headSize += size
	default:
		l.tail = append(l.tail, printed)
		l.tailSize += size
	}
	for l.headSize+l.tailSize > maxPrints && len(l.tail) > 1 {
		l.tailSize -= len(l.tail[0].Text) + printCost
		l.tail = l.tail[1:]
		l.dropped++
	}
}

func (l *printLog) all() []game.Print {
	prints := slices.Concat(l.head, l.tail)
	if l.dropped > 0 {
		first := &prints[len(l.head)]
		first.Text = fmt.Sprintf("[... the prints of %d earlier turns are left out ...]\n%s", l.dropped, first.Text)
	}
	return prints
}

// A printer is where a player's prints go.
type printer interface {
	// addInfo adds an info line.
	addInfo(line string)
	endTurn(turn int)
	prints() []game.Print
}

// infoOnly is the printer of a player whose stderr we cannot see.
type infoOnly struct{ log *printLog }

func (p infoOnly) addInfo(line string)  { p.log.current.writeLine("", line) }
func (p infoOnly) endTurn(turn int)     { p.log.endTurn(turn, func(s string) string { return s }) }
func (p infoOnly) prints() []game.Print { return p.log.all() }
