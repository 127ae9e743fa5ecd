package game

// A Script is a recorded game, set up to be played again.
type Script struct {
	Fixture Fixture // with no bots
	Turns   []Turn  // all of the record's
	// Start is the number of turns that the fixture has already made.
	Start int
	// MustAsk means that a player can follow the game only if it is asked at each of its turns.
	MustAsk bool
}

// A Turn is one answer of a recorded game.
type Turn struct {
	Seat   int
	Answer string
	Move   int // the step of the replay that shows it
}
