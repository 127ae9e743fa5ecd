// Package game is the contract between a game and the rest of Turnir: what a game must
// provide, how its referee sees a player, the verdicts, the records and the seeds.
//
// A game may also provide commands, pages and a service. The packages that use those
// declare their interfaces.
package game

import (
	"fmt"
	"io/fs"
	"strconv"

	"turnir/internal/text"
)

// MaxSeats is the most players that a game can have.
const MaxSeats = 2

// A Game is all that the arena must know to run contests in it.
type Game interface {
	Info() Info
	// Settings describes what an organiser may choose. A contest's file, the site's
	// form and the flags of a match are all made from it.
	Settings() []Setting
	// Configure turns settings into rules. Call it through [Configure], which first
	// checks each value and fills in the defaults. A mistake is a [*SettingError].
	Configure(Values) (Config, error)
	// ReadRules reads the JSON of rules. It may have come from anybody.
	ReadRules(encoded []byte) (Rules, error)
	// NewRecord returns an empty record, to decode JSON into.
	NewRecord() Record
	// BuiltIns returns the game's own bots by name.
	BuiltIns() map[string]BuiltIn
	// Kits returns its starter kits. With the zero value it gets the general ones.
	Kits() Kits
	// Assets holds the templates, scripts and styles that package viewer describes.
	// It may be nil.
	Assets() fs.FS
}

// Info is what is true of a game whatever its settings are.
type Info struct {
	Name  string // in commands, in the protocol and in records
	Title string // for people
	// Tagline says what the game is in a few words, to follow its title and a colon.
	Tagline string
	Seats   int
	// PublicReplays is set if a game gives away nothing that is secret. Otherwise its
	// replay and its logs are hidden until the contest is published.
	PublicReplays bool

	// Slot is what the game calls one step of a schedule. With one seat that is an input
	// which everybody plays, and with two a round in which every pair plays twice.
	Slot     string
	MaxSlots int   // in a contest
	Memory   int64 // bytes that a bot gets by default; 0 for [DefaultMemory]

	Score  Scoring // for one seat
	Levels int     // the number of strengths at which its champion plays on the site
}

// Scoring says how scores rank, and puts one into a sentence such as "ana earned 3 points".
type Scoring struct {
	Title string // of the table's column
	Verb  string // in the past tense
	Unit  string // in the singular

	HigherIsBetter bool
	// Relative means that a slot gives up to 100 points, by the ratio to the best score on it.
	Relative bool
	// CountsLosses means that a slot scores 1 if it is lost and 0 if it is won.
	CountsLosses bool
}

// ScoringRules are rules that can change their game's scoring.
type ScoringRules interface{ Rescore(*Scoring) }

// InfoUnder returns a game's info, with the scoring that some rules have chosen.
func InfoUnder(g Game, rules Rules) Info {
	info := g.Info()
	if chosen, ok := rules.(ScoringRules); ok {
		chosen.Rescore(&info.Score)
	}
	return info
}

// Count returns a score with its unit.
func (w Scoring) Count(score string) string {
	if n, err := strconv.Atoi(score); err == nil {
		return text.Count(n, w.Unit)
	}
	return fmt.Sprintf("%s %ss", score, w.Unit)
}

// Slots returns the plural of [Info.Slot].
func (i Info) Slots() string { return i.Slot + "s" }

// Inputs returns what the game calls its inputs. With two seats a slot is a round, and its input is a case.
func (i Info) Inputs() string {
	if i.Seats > 1 {
		return "cases"
	}
	return i.Slots()
}

// Outcome puts a game's result into words.
func (i Info) Outcome(s Summary) string {
	if i.Seats == 1 {
		return i.Score.Count(s.Result) + " " + i.Score.Verb
	}
	switch s.Result {
	case FirstWins:
		return s.Labels[0] + " won"
	case SecondWins:
		return s.Labels[1] + " won"
	case Drawn:
		return "a draw"
	}
	return "no result"
}

// Describe says who plays a game, and in which slot.
func (i Info) Describe(p Pairing) string {
	if i.Seats == 1 {
		return fmt.Sprintf("%s on %s %d", p.Labels[0], i.Slot, p.Slot)
	}
	return fmt.Sprintf("%s against %s in %s %d", p.Labels[0], p.Labels[1], i.Slot, p.Slot)
}

// A Demonstrator is a game that takes part in `turnir demo`.
type Demonstrator interface {
	// Demo returns a contest that is over in a few seconds, and the built-in bots that play it.
	Demo() (rules Rules, bots []string)
}
