package contest

import (
	"crypto/sha256"
	"fmt"
	"reflect"
	"strings"

	"turnir/internal/arena/check"
	"turnir/internal/game"
	"turnir/internal/games/exo"
	"turnir/internal/games/mines"
)

// Rules are all that a contest's games depend on, besides the seed and the entries.
// They are public, and cannot change once a game has been played.
type Rules struct {
	Game   string `json:"game"`
	Memory int64  `json:"memory"`

	CPU    game.Millis `json:"cpu_ms,omitempty"`
	Fields []FieldSet  `json:"fields,omitempty"`

	Rounds         int         `json:"rounds,omitempty"`
	MoveTime       game.Millis `json:"move_time_ms,omitempty"` // zero for no clock
	Grace          game.Millis `json:"grace_ms,omitempty"`
	Openings       []exo.Moves `json:"openings,omitempty"`
	RandomOpenings bool        `json:"random_openings,omitempty"`
}

// limits returns what a check may hold an upload to.
func (r *Rules) limits() check.Limits {
	l := check.Limits{CPU: r.CPU.Duration(), Memory: r.Memory}
	if r.MoveTime > 0 {
		l.Move, l.Grace = r.MoveTime.Duration(), r.Grace.Duration()
	}
	return l
}

// A FieldSet is a number of fields: the seed's of one shape, or with no shape a file's.
type FieldSet struct {
	Width  int `json:"width,omitempty"`
	Height int `json:"height,omitempty"`
	Mines  int `json:"mines,omitempty"`
	Games  int `json:"games"`
}

// Seeded reports whether the fields come from the seed.
func (s FieldSet) Seeded() bool { return s.Width > 0 }

func (s FieldSet) shape() mines.Shape {
	return mines.Shape{Width: s.Width, Height: s.Height, Mines: s.Mines}
}

// FieldCount returns the number of fields in all.
func (r *Rules) FieldCount() (n int) {
	for _, set := range r.Fields {
		n += set.Games
	}
	return n
}

// layFields returns all the fields. Those that are not the seed's are taken from
// given, at the same places. A shape's numbers run on from one set to the next, so
// that no field comes twice.
func (r *Rules) layFields(seed game.Seed, given []*mines.Field) (fields []*mines.Field) {
	made := map[mines.Shape]int{}
	for _, set := range r.Fields {
		shape := set.shape()
		for range set.Games {
			if made[shape]++; set.Seeded() {
				fields = append(fields, mines.Generate(shape, seed, made[shape]))
			} else {
				fields = append(fields, given[len(fields)])
			}
		}
	}
	return fields
}

// FieldsFile returns the fields as a file has them.
func FieldsFile(layouts []string) string { return strings.Join(layouts, "\n") }

func layoutsOf(fields []*mines.Field) (layouts []string) {
	for _, f := range fields {
		layouts = append(layouts, f.String())
	}
	return layouts
}

// hashFields commits to the fields. Without the salt, anyone could find a short
// seed by trying them all against the hash.
func hashFields(salt string, layouts []string) string {
	if len(layouts) == 0 {
		return ""
	}
	return fmt.Sprintf("%x", sha256.Sum256([]byte(salt+"\n"+FieldsFile(layouts))))
}

// changeFrom names the first rule that differs from old, as the contest's file does.
func (r *Rules) changeFrom(old *Rules) string {
	for field, value := range reflect.ValueOf(*r).Fields() {
		if fmt.Sprint(value) != fmt.Sprint(reflect.ValueOf(*old).FieldByName(field.Name)) {
			key, _, _ := strings.Cut(field.Tag.Get("json"), ",")
			return strings.TrimPrefix(strings.TrimSuffix(key, "_ms"), "random_")
		}
	}
	return ""
}
