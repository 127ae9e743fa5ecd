package external

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"maps"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"turnir/internal/game"
	"turnir/internal/text"
	"turnir/internal/tomlfile"
	"turnir/internal/units"
)

const definitionFile = "game.toml"

// The values of the key "better".
const (
	lower  = "lower"
	higher = "higher"
)

// A definition is a game.toml as it is written.
type definition struct {
	Name     string            `toml:"name"`
	Title    string            `toml:"title"`
	Seats    int               `toml:"seats"`
	MoveTime string            `toml:"move_time"`
	CPU      string            `toml:"cpu"`
	Memory   string            `toml:"memory"`
	Better   string            `toml:"better"`
	Forfeit  *float64          `toml:"forfeit"`
	Settings map[string]any    `toml:"settings"`
	Tiles    map[string]string `toml:"tiles"`
}

var (
	namePattern = regexp.MustCompile(`^[\pL\pN][\pL\pN_-]*$`)
	// colourPattern admits only what cannot name an address.
	colourPattern = regexp.MustCompile(`^(#([[:xdigit:]]{3,4}|[[:xdigit:]]{6}|[[:xdigit:]]{8})|[[:alpha:]]{3,20})$`)
)

const maxTitle = 60

// readDefinition reads one, and fills in what it leaves out.
func readDefinition(content []byte) (definition, error) {
	var d definition
	file, err := tomlfile.Read(definitionFile, bytes.NewReader(content), &d)
	if err != nil {
		return d, err
	}
	d.Title = cmp.Or(strings.Join(strings.Fields(text.Printable(d.Title)), " "), d.Name)
	if d.MoveTime == "" && d.CPU == "" {
		d.MoveTime = "1s"
	}
	d.MoveTime = cmp.Or(d.MoveTime, off)
	d.CPU = cmp.Or(d.CPU, off)
	d.Memory = cmp.Or(d.Memory, "2GiB")
	if key, err := d.check(); err != nil {
		return d, file.Errorf(key, "%s: %w", key, err)
	}
	return d, nil
}

// check returns the first mistake, and the key that has it.
func (d definition) check() (key string, _ error) {
	_, errMoveTime := game.ParseMoveTime(d.MoveTime)
	_, errCPU := game.ParseMoveTime(d.CPU)
	_, errMemory := units.ParseSize(d.Memory)
	switch {
	case !isName(d.Name):
		return "name", errors.New(`write one word of up to 40 letters, digits and hyphens, such as name = "nim"`)
	case utf8.RuneCountInString(d.Title) > maxTitle:
		return "title", fmt.Errorf("write up to %d characters", maxTitle)
	case d.Seats < 1 || d.Seats > game.MaxSeats:
		return "seats", errors.New("write seats = 1 or seats = 2")
	case errMoveTime != nil:
		return "move_time", errMoveTime
	case errCPU != nil:
		return "cpu", errCPU
	case errMemory != nil:
		return "memory", errMemory
	}
	if key, err := d.checkScoring(); err != nil {
		return key, err
	}
	for _, name := range slices.Sorted(maps.Keys(d.Settings)) {
		if !isName(name) {
			return name, errors.New("the name of a setting is one word of up to 40 letters, digits and hyphens")
		}
		byDefault := d.Settings[name]
		if hasTable(byDefault) {
			return name, errors.New("a setting is a number, some text, true, false or a list of those")
		}
		if err := checkOwnValue(tomlfile.Text(byDefault), byDefault); err != nil {
			return name, err
		}
	}
	for _, tile := range slices.Sorted(maps.Keys(d.Tiles)) {
		if utf8.RuneCountInString(tile) != 1 {
			return tile, errors.New("a tile is one character")
		}
		if !colourPattern.MatchString(d.Tiles[tile]) {
			return tile, errors.New(`write a colour such as "#d33" or "teal"`)
		}
	}
	return "", nil
}

func (d definition) checkScoring() (key string, _ error) {
	errOnlySolo := errors.New("only a game with one seat has scores; leave it out")
	switch {
	case d.Seats > 1 && d.Better != "":
		return "better", errOnlySolo
	case d.Seats > 1 && d.Forfeit != nil:
		return "forfeit", errOnlySolo
	case d.Seats == 1 && d.Better != lower && d.Better != higher:
		return "better", fmt.Errorf("say which scores are better: better = %q or better = %q", lower, higher)
	case d.Forfeit != nil && !isScore(*d.Forfeit):
		return "forfeit", errScore
	}
	return "", nil
}

// hasTable reports whether a TOML value is a table, or a list with one in it.
func hasTable(value any) bool {
	if list, isList := value.([]any); isList {
		return slices.ContainsFunc(list, hasTable)
	}
	_, isTable := value.(map[string]any)
	return isTable
}

// checkValue returns an error unless a setting's value fits on a line of the protocol.
func checkValue(value string) error {
	const most = 1000
	if len(value) > most || oneLine(value) != value {
		return fmt.Errorf("write one line of up to %d bytes", most)
	}
	return nil
}

// oneLine puts a space for each character that some language's reader would take for the end of a line.
func oneLine(s string) string {
	return strings.Map(func(r rune) rune {
		if r != '\t' && unicode.IsControl(r) || r == '\u2028' || r == '\u2029' {
			return ' '
		}
		return r
	}, s)
}

// maxScore keeps whole scores exact, and their sums finite.
const maxScore = 1e15

var errScore = errors.New("a score is a decimal number from -10^15 to 10^15")

func isScore(score float64) bool { return math.Abs(score) <= maxScore }

// parseDecimal reads a finite number. It takes an exponent, as many languages print small numbers with one,
// and none of Go's other forms.
func parseDecimal(word string) (_ float64, ok bool) {
	number, err := strconv.ParseFloat(word, 64)
	return number, err == nil && strings.Trim(word, "0123456789+-.eE") == ""
}

func parseScore(word string) (float64, error) {
	score, ok := parseDecimal(word)
	if !ok || !isScore(score) {
		return 0, errScore
	}
	if score == 0 {
		return 0, nil // and not -0
	}
	return score, nil
}

// isName reports whether a game or a setting may have a name. The length is not left to the pattern,
// which would then take milliseconds to compile whenever the program starts.
func isName(name string) bool {
	const longest = 40
	return namePattern.MatchString(name) && utf8.RuneCountInString(name) <= longest
}
