package search

// Parts are a set of the search's parts. Each can be turned off, to measure what it is worth.
type Parts uint

// The parts.
const (
	Policy     Parts = 1 << iota // the network's policy in move ordering
	History                      // the history heuristic
	Reductions                   // late-move reductions and pruning, and the first move's extension
	Pruning                      // futility pruning and reverse futility pruning
)

// PartNames are the parts by their names on a command line.
var PartNames = map[string]Parts{"policy": Policy, "history": History, "reductions": Reductions, "pruning": Pruning}

// Has reports whether part is in the set.
func (p Parts) Has(part Parts) bool { return p&part != 0 }
