package search

// Parts are a set of the champion's parts. Each can be turned off, to measure what it is worth.
type Parts uint

// The parts of the search, and then those of the player around it.
const (
	Policy     Parts = 1 << iota // the network's policy in move ordering
	History                      // the history heuristic
	Reductions                   // late-move reductions and pruning, and the first move's extension
	Pruning                      // futility pruning and reverse futility pruning

	Solver     // the exact solver in the endgame
	Traps      // choosing among drawn or lost moves by the opponent's chance to go wrong
	TimeSaving // carrying unused time over to later moves
	TableReuse // keeping the transposition table and the history from move to move
)

// PartNames are the parts by their names on a command line.
var PartNames = map[string]Parts{
	"policy":     Policy,
	"history":    History,
	"reductions": Reductions,
	"pruning":    Pruning,
	"solver":     Solver,
	"traps":      Traps,
	"saving":     TimeSaving,
	"recall":     TableReuse,
}

// Has reports whether part is in the set.
func (p Parts) Has(part Parts) bool { return p&part != 0 }
