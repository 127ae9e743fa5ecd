package game

import (
	"cmp"
	"fmt"
	"io"
	"path/filepath"
	"strconv"
	"strings"

	"turnir/internal/text"
	"turnir/internal/textfile"
)

// A SettingKind says what sort of value a setting has.
type SettingKind int

// The kinds of setting.
const (
	Word   SettingKind = iota // short text, such as a time or a size
	Number                    // a whole number
	File                      // a path; a form takes the file's content instead
	Folder                    // a path of several files; the site takes a zip, apart from the form
	Table                     // rows, each with a value for some of the setting's Parts
)

// The keys of the number of slots: in every game for two, and in a game for one whose inputs a seed can make.
const (
	RoundsKey = "rounds"
	GamesKey  = "games"
)

// OwnPrefix begins the key of each setting that a game has defined for its referee.
const OwnPrefix = "settings."

// A Setting is one thing that an organiser may choose.
type Setting struct {
	Key  string // in a contest's file
	Kind SettingKind
	// Default stands in for a value that is left out. For a part of a table, it is only the default of the flag.
	Default string
	// Example is what a new contest's file shows, where there is no default.
	// For a part of a table, the form of a new contest shows it too.
	Example string
	// Check, if set, returns an error that names the remedy for a value that cannot be read.
	Check    func(string) error
	Least    int      // of a Number
	Keywords []string // values of a File that name no file
	Parts    []Setting
	// IsLimit is set for what `turnir check` holds a bot to.
	IsLimit bool

	Comment                  string // in a new contest's file
	Label, Hint, Placeholder string // in the form
	HintLink                 string // where the hint leads, if anywhere
	Usage                    string // of the flag; a word in backquotes names the value

	// Flag and Field are set where the flag or the form's field is not named after the key.
	Flag, Field string
}

// FlagName returns the name of the setting's flag.
func (s Setting) FlagName() string { return cmp.Or(s.Flag, strings.ReplaceAll(s.Key, "_", "-")) }

// FieldName returns the name of the setting's field in a form.
func (s Setting) FieldName() string { return cmp.Or(s.Field, strings.ReplaceAll(s.Key, "_", "-")) }

// Validate returns an error if a value is not of the setting's form.
func (s Setting) Validate(value string) error {
	if s.Kind == Number {
		if _, err := strconv.Atoi(value); err != nil {
			return fmt.Errorf("%s is not a whole number", text.Quote(value))
		}
	}
	if s.Check == nil {
		return nil
	}
	return s.Check(value)
}

// CheckWith makes a [Setting.Check] of a parser.
func CheckWith[T any](parse func(string) (T, error)) func(string) error {
	return func(value string) error {
		_, err := parse(value)
		return err
	}
}

// FindSetting returns the setting or the part that has a key.
func FindSetting(settings []Setting, key string) (Setting, bool) {
	for _, s := range settings {
		if s.Key == key {
			return s, true
		}
		if part, ok := FindSetting(s.Parts, key); ok {
			return part, true
		}
	}
	return Setting{}, false
}

// A Row has values by their keys. One that is left out is empty.
type Row map[string]string

// Number returns a value that has been checked to be one, or 0 if it is left out.
func (r Row) Number(key string) int {
	n, _ := strconv.Atoi(r[key])
	return n
}

// Values are settings as somebody has written them.
type Values struct {
	Row
	Tables    map[string][]Row
	Folders   map[string]Files // that have been sent, by their keys
	Memory    int64            // 0 for the game's default
	MaxSlots  int
	IsContest bool

	// FromForm means that a File's value is its content, or a keyword. Otherwise it is a path that starts at Dir.
	FromForm bool
	Dir      string
	// Current is what a contest has so far, if a form amends it. A form cannot say all that a file can,
	// so a game keeps what has come back as it was shown.
	Current *Config
}

// StartingValues returns what the form for a new contest shows.
func StartingValues(g Game) Values {
	v := Values{Row: Row{}, Tables: map[string][]Row{}, MaxSlots: g.Info().MaxSlots}
	v.Memory = cmp.Or(g.Info().Memory, DefaultMemory)
	for _, s := range g.Settings() {
		if s.Kind != Table {
			v.Row[s.Key] = s.Default
			continue
		}
		row := Row{}
		for _, part := range s.Parts {
			if part.Kind != File {
				row[part.Key] = part.Example
			}
		}
		v.Tables[s.Key] = []Row{row}
	}
	return v
}

// ReadFile reads the file that is the value of a setting, with a format's reader.
func ReadFile[T any](v Values, s Setting, value string, read func(string, io.Reader) (T, error)) (T, error) {
	if v.FromForm {
		return read(strings.ToLower(s.Label), strings.NewReader(value))
	}
	return textfile.ReadFile(v.Path(value), read)
}

// ReadFolder returns the files that are the value of a setting, or nil if it has none.
func ReadFolder(v Values, s Setting, read func(path string) (Files, error)) (Files, error) {
	if v.FromForm || v.Row[s.Key] == "" {
		return v.Folders[s.Key], nil
	}
	return read(v.Path(v.Row[s.Key]))
}

// Path returns where a path among the values leads.
func (v Values) Path(name string) string {
	if v.Dir == "" || filepath.IsAbs(name) {
		return name
	}
	return filepath.Join(v.Dir, name)
}
