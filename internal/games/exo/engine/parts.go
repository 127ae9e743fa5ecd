package engine

// Parts are a set of the champion's parts. Each can be turned off, to measure what it is worth.
type Parts uint

// The parts.
const (
	Solver     Parts = 1 << iota // the exact solver in the endgame
	TimeSaving                   // moving time between the moves of a game
	TreeReuse                    // keeping the tree from move to move
	SafePlay                     // keeping to what is proven
	Contempt                     // avoiding dead draws
)

// PartNames are the parts by their names on a command line.
var PartNames = map[string]Parts{
	"solver": Solver, "saving": TimeSaving, "recall": TreeReuse, "safe": SafePlay, "contempt": Contempt,
}

func (p Parts) has(part Parts) bool { return p&part != 0 }
