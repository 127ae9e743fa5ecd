package game

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"sync"
	"time"
)

// Format is the version of every JSON object that we print or store.
const Format = 1

// A Record is one whole game. It is its own JSON, which begins with a [Header] and has the key "id".
type Record interface {
	Scoresheet() Scoresheet
	// Logs returns each seat's log, to read or to change.
	Logs() []*Log
	SetDetail(string)
	// HideInput takes out all that could tell of a secret, besides the logs and the detail.
	HideInput()
	// Check returns an error unless the moves keep to the rules, and give the result.
	Check() error
}

// DecodeRecord reads the JSON of one of a game's records.
func DecodeRecord(g Game, encoded []byte) (Record, error) {
	record := g.NewRecord()
	if err := json.Unmarshal(encoded, record); err != nil {
		return nil, fmt.Errorf("the record of a game is damaged: %w", err)
	}
	return record, nil
}

// Redact takes out of a record what is private to entrants other than the viewer, who is a label or
// empty for anybody. A secret record loses all that could tell of its input. It does so for its own
// author too, since a program can print what it has seen.
func Redact(r Record, viewer string, secret bool) {
	sheet := r.Scoresheet()
	for seat, log := range r.Logs() {
		if secret || sheet.Labels[seat] != viewer {
			*log = Log{}
		}
	}
	if refereed, ok := r.(RefereedRecord); ok {
		*refereed.RefereeLog() = Log{}
	}
	switch {
	case secret:
		r.HideInput()
		r.SetDetail("")
	case sheet.Result == NoResult || sheet.AtFault() != viewer:
		// The lines after the first quote the stderr, or the compiler.
		first, _, _ := strings.Cut(sheet.Detail, "\n")
		r.SetDetail(first)
	}
}

// A Header begins every record, and tells a reader how to read the rest.
type Header struct {
	Format int    `json:"format"`
	Game   string `json:"game"`
}

// NewHeader returns the header of what we write about a game.
func NewHeader(game string) Header { return Header{Format, game} }

// Machine returns the name by which records know this machine.
var Machine = sync.OnceValue(func() string {
	name, _ := os.Hostname()
	return name
})

// A Setup says how a player was run.
type Setup struct {
	Protections []string `json:"protections"` // the layers of confinement in force
	Toolchain   string   `json:"toolchain,omitempty"`
}

// A Log is what a player's author needs to see why a game went as it did.
type Log struct {
	// Transcript has a line for each line of the protocol, after "> " if it
	// was the judge's and "< " if it was the player's.
	Transcript string `json:"transcript,omitempty"`
	Stderr     string `json:"stderr,omitempty"`
	// Prints has the stderr and the info lines again, by the move that made them.
	Prints []Print `json:"prints,omitempty"`
}

// IsEmpty reports whether a log has nothing to show.
func (l Log) IsEmpty() bool { return l.Transcript == "" && l.Stderr == "" && l.Prints == nil }

// A Print is what a player printed between two of its answers.
type Print struct {
	// Move is the step of the replay that shows the later answer. It is 0 for what came
	// before the player was ready, and past the last step for what came after its last answer.
	Move int    `json:"move"`
	Text string `json:"text"`
}

// PlacePrints is for a referee in whose replay a player's own turns are not the steps. A player
// numbers its prints by those turns, from 1.
func (l Log) PlacePrints(moveOf func(turn int) int) {
	for i, printed := range l.Prints {
		if printed.Move > 0 {
			l.Prints[i].Move = moveOf(printed.Move)
		}
	}
}

// A Report is what remains of a player after its game.
type Report struct {
	Name     string // as it announced itself
	Thinking time.Duration
	CPU      time.Duration
	Setup    Setup
	Log      Log
	// Afterwards is a failure that came once the game was decided, and so changes nothing.
	Afterwards *Fault
}

// Millis is a time as JSON gives it: in milliseconds, to the microsecond.
type Millis float64

// ToMillis converts d.
func ToMillis(d time.Duration) Millis { return Millis(d.Microseconds()) / 1000 }

// Duration converts m back.
func (m Millis) Duration() time.Duration {
	return time.Duration(m*1000+0.5) * time.Microsecond
}
