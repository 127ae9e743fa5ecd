// Package external makes a game of a folder that an organiser has written. Its referee is a
// program that knows the rules and nothing else; docs/referee.md has the format.
package external

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"
	"sync"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"turnir/internal/entry"
	"turnir/internal/entry/build"
	"turnir/internal/game"
	"turnir/internal/text"
	"turnir/internal/units"
)

// MaxSlots is the most cases, games or rounds of a contest.
const MaxSlots = 100_000

// A Game implements [game.Portable].
type Game struct {
	definition
	hash   string
	files  entry.Files // nil if only its name and its scoring are known
	bots   map[string]game.Files
	public []game.Input // its own cases
	path   string       // as the user has named it, if it was read from one

	refereeHash func() string

	mu      sync.Mutex // held during a build
	referee *build.Program
	// broken says why the referee does not build.
	broken   error
	brokenAt time.Time
}

func newGame(files entry.Files) (*Game, error) {
	if files[definitionFile] == nil {
		return nil, fmt.Errorf("it has no %s at its top", definitionFile)
	}
	g := &Game{files: files, hash: files.Hash()}
	g.refereeHash = sync.OnceValue(g.hashReferee)
	var err error
	g.definition, err = readDefinition(files[definitionFile])
	if err != nil {
		return nil, err
	}
	g.bots, err = readBots(files)
	if err != nil {
		return nil, err
	}
	g.public, err = casesOf(inFolder(files, casesDir))
	return g, err
}

// stored has the games that were last asked for, as each request of a site and each game of a worker needs one.
var stored, _ = lru.New[string, *Game](16) // it fails only for a size below 1

// Stored returns the game that has a hash. It fetches the archive only if it does not have the game at hand.
func Stored(hash string, fetch func() ([]byte, error)) (*Game, error) {
	if g, ok := stored.Get(hash); ok {
		return g, nil
	}
	archive, err := fetch()
	if err != nil {
		return nil, err
	}
	g, err := FromArchive(hash, archive)
	if err == nil {
		stored.Add(hash, g)
	}
	return g, err
}

// FromArchive reads what [Game.Archive] has returned, and holds it to its hash.
func FromArchive(hash string, archive []byte) (*Game, error) {
	sent, err := entry.Unpack("game.zip", archive)
	if err != nil {
		return nil, err
	}
	if sent.Files.Hash() != hash {
		return nil, fmt.Errorf("the game's files do not give the hash %s", hash)
	}
	return newGame(sent.Files)
}

// Outline returns a game of which only what is public in its rules is known. It can make a table, but not play.
func Outline(rules []byte) (*Game, error) {
	var r Rules
	if err := json.Unmarshal(rules, &r); err != nil {
		return nil, err
	}
	if r.Seats < 1 || r.Seats > game.MaxSeats {
		return nil, fmt.Errorf("a game cannot have %d seats", r.Seats)
	}
	d := definition{Name: r.Game, Title: r.Title, Seats: r.Seats, Better: r.Better}
	return &Game{definition: d, hash: r.GameHash}, nil
}

// OfRecord is like [Outline] for the JSON of a record.
func OfRecord(record []byte) *Game {
	var head struct {
		game.Header
		Bot    string `json:"bot"`
		Better string `json:"better"`
	}
	_ = json.Unmarshal(record, &head) // the record's own decoding tells of any mistake
	d := definition{Name: head.Game, Title: head.Game, Seats: 2, Better: head.Better}
	if head.Bot != "" {
		d.Seats = 1
	}
	return &Game{definition: d}
}

// Info implements [game.Game].
func (g *Game) Info() game.Info {
	memory, _ := units.ParseSize(g.Memory) // an outline has none
	info := game.Info{
		Name: g.Name, Title: g.Title, Tagline: "a game for two programs",
		Seats: g.Seats, Slot: "round", MaxSlots: MaxSlots, Memory: memory,
	}
	if g.Seats == 1 {
		info.Tagline = fmt.Sprintf("a game for one program, in which a %s score is better", g.Better)
		info.Slot = "case"
		info.Score = game.Scoring{Title: "Score", Verb: "scored", Unit: "point", HigherIsBetter: g.Better == higher}
	}
	return info
}

// NewRecord implements [game.Game].
func (g *Game) NewRecord() game.Record {
	if g.Seats == 1 {
		return new(soloRecord)
	}
	return new(duelRecord)
}

// BuiltIns implements [game.Game]. Its own bots are programs.
func (*Game) BuiltIns() map[string]game.BuiltIn { return nil }

// Assets implements [game.Game].
func (*Game) Assets() fs.FS { return nil }

// Kits implements [game.Game].
func (g *Game) Kits() game.Kits {
	named := cmp.Or(g.path, g.Name)
	if named == filepath.Base(named) { // so that it cannot be taken for a built-in game
		named = "./" + named
	}
	match := "turnir match " + text.ShellWord(named)
	opponent := strings.Repeat(" .", g.Seats-1)
	if name := g.opponent(); name != "" {
		opponent = " " + text.ShellWord(name)
	}
	return game.Kits{
		Argument: text.ShellWord(named), Starters: g.ownKits(),
		Play: match + " ." + opponent, Wait: match + opponent + " --listen 7011 --move-time off",
	}
}

// opponent returns the one of its bots that a beginner meets, or nothing if it has none.
func (g *Game) opponent() string {
	for _, name := range append([]string{game.Greedy, game.Random}, game.BuiltInNames(g)...) {
		if g.bots[name] != nil {
			return name
		}
	}
	return ""
}

// Path returns where the game was read from, if it was.
func (g *Game) Path() string { return g.path }

// Hash implements [game.Portable].
func (g *Game) Hash() string { return g.hash }

// Archive implements [game.Portable].
func (g *Game) Archive() []byte { return g.files.Pack() }

// Description implements [game.Portable].
func (g *Game) Description() string { return string(g.files[rulesFile]) }

// OwnBots implements [game.Portable].
func (g *Game) OwnBots() map[string]game.Files { return g.bots }
