package contest

import (
	"context"
	"fmt"
	"iter"

	"turnir/internal/game"
	"turnir/internal/games/exo"
	"turnir/internal/games/mines"
	"turnir/internal/store"
)

// A discipline is a game as a contest sees it.
type discipline interface {
	builtIns() map[string]game.BuiltIn
	// pairings yields all the games among the entrants, in the order of play.
	pairings(r *Rules, labels []string) iter.Seq[Pairing]
	// play returns the record, which is its own JSON.
	play(ctx context.Context, v store.View, c *Contest, g store.Game, bots [2]game.Bot, notify func(string)) (record, error)
	// rehearsals returns the practice games of an upload.
	rehearsals(r *Rules) []rehearsal
	blankRecord() record
	tally(r *Rules, who participants) tally
	// place puts a game into the grid, given each entrant's place in the table.
	place(m Mark, places map[string]int, put func(row, column int, points float64))
}

// A tally adds up games that have been played, in any order.
type tally interface {
	// add returns the game as JSON lists it, and who is to blame if it ended by a fault.
	add(store.Game) (result any, atFault string)
	fill(*Table)
}

// A record is one whole game.
type record interface {
	// summary returns what the store keeps of it for tables.
	summary() store.Game
	// redact takes out what is private to entrants other than the viewer, and with
	// secret all that could tell of a field.
	redact(secret bool, viewer Viewer)
	// audit checks it against the rules, and against what the contest had set for it.
	audit(c *Contest, fields []*mines.Field) error
}

var disciplines = map[string]discipline{mines.Name: minesDiscipline{}, exo.Name: exoDiscipline{}}

// BuiltIns returns a game's own bots.
func BuiltIns(name string) map[string]game.BuiltIn { return disciplines[name].builtIns() }

// A Pairing says who plays a game, and on which field or in which round.
type Pairing struct {
	Labels [2]string
	Slot   int
}

func pairingOf(g store.Game) Pairing { return Pairing{g.Labels, g.Slot} }

func (p Pairing) String() string {
	if p.Labels[1] == "" {
		return fmt.Sprintf("%s on field %d", p.Labels[0], p.Slot)
	}
	return fmt.Sprintf("%s against %s in round %d", p.Labels[0], p.Labels[1], p.Slot)
}
