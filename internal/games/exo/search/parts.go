package search

// Parts are a set of the champion's parts. Each can be left out, to measure what it is worth.
type Parts uint

// The parts of the search, and then those of the player around it.
const (
	Policy Parts = 1 << iota
	History
	Reductions
	Pruning

	Solver
	Traps
	Saving
	Recall
)

// PartNames are their names on a command line.
var PartNames = map[string]Parts{
	"policy": Policy, "history": History, "reductions": Reductions, "pruning": Pruning,
	"solver": Solver, "traps": Traps, "saving": Saving, "recall": Recall,
}

// Has reports whether part is in the set.
func (p Parts) Has(part Parts) bool { return p&part != 0 }
