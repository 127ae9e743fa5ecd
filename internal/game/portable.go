package game

import (
	"context"
	"errors"
	"strings"
)

// A Portable game is not built in. It is made of files that an organiser has brought,
// which a contest stores, and its referee is a program.
type Portable interface {
	Game
	// Hash identifies its files, and Archive returns them as a zip.
	Hash() string
	Archive() []byte
	// RefereeHash is the same for two versions that must give the same results.
	RefereeHash() string
	// Description returns its rules for people, in Markdown. It may be empty.
	Description() string
	// OwnBots returns the sources of its built-in bots, by their names.
	OwnBots() map[string]Files
	// BuildReferee makes it ready to play. It need not be called, but tells of a problem early.
	BuildReferee(ctx context.Context, notify func(string)) error
}

// Files are some files by their paths, with slashes.
type Files = map[string][]byte

// ErrReferee marks the failure of a referee that is a program. Its game has no result,
// and nobody loses by it. To try again is no use, since a referee repeats itself.
var ErrReferee = errors.New("the referee has failed")

// RefereedRules are those of a [Portable] game.
type RefereedRules interface {
	Rules
	// Need returns the ID of the language that a machine must have to run the referee.
	Need() string
	// Confirm gives a record's answers to the referee of a game again, and returns
	// an error unless it says the same. The game may be an earlier version of the rules' own.
	Confirm(ctx context.Context, g Portable, r Record, input Input) error
}

// A RefereedRecord is one of a [Portable] game.
type RefereedRecord interface {
	Record
	// GameHash returns that of the game whose referee has judged it.
	GameHash() string
	// RefereeLog is only for organisers.
	RefereeLog() *Log
	Replay() Film
	// LastWords returns what the referee has said of the result.
	LastWords() string
}

// A Film is a replay as a referee has drawn it.
type Film struct {
	Frames []Frame `json:"frames,omitempty"`
	// Tiles has the colours of characters. With it, a picture of text is drawn as a grid.
	Tiles map[string]string `json:"tiles,omitempty"`
	// Skipped counts the frames before the last that there was no room for.
	Skipped int `json:"skipped_frames,omitempty"`
}

// A Frame is one step of a film.
type Frame struct {
	Picture string `json:"picture"` // lines of text, or SVG
	Caption string `json:"caption,omitempty"`
}

// IsDrawing reports whether the picture is SVG.
func (f Frame) IsDrawing() bool { return strings.HasPrefix(strings.TrimSpace(f.Picture), "<svg") }

// A FileInput is an input that has come as a file of its own.
type FileInput interface {
	Input
	File() (name string, content []byte)
}
