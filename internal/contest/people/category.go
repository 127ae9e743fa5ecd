package people

import (
	"context"
	"encoding/json"
	"slices"
	"strings"

	"turnir/internal/store"
)

// The categories of a contest that names none. The best of each is marked in its table.
const (
	Pupil   = "pupil"
	Student = "student"
)

// categoryWords are in the languages of the two contests, and as [Plain] spells them.
var categoryWords = map[string][]string{
	Pupil:   {"pupil", "pupils", "school", "highschool", "highschoolstudent", "dijak", "dijakinja", "ucenec", "ucenka", "srednjesolec", "uchenik", "uchenichka"},
	Student: {"student", "students", "university", "universitystudent", "studentka"},
	"":      {"", "none", "other", "open", "na", "drugo", "ostalo", "drug", "drugi"},
}

// usualCategory returns a category as people have it: one of the usual ones for any of its words.
func usualCategory(word string) string {
	for category, words := range categoryWords {
		if slices.Contains(words, Plain(word)) {
			return category
		}
	}
	return strings.ToLower(word)
}

// Categories are those of one contest.
type Categories []string

// CategoriesOf returns a contest's.
func CategoriesOf(c store.Contest) Categories {
	categories := Categories{Pupil, Student}
	_ = json.Unmarshal([]byte(c.Categories), &categories) // it fails only if it names none
	return categories
}

// Of returns the contest's name for a person's category, or nothing if it has no such category.
// One named "open" or "other" is for those who have none.
func (c Categories) Of(own string) string {
	for _, category := range c {
		if Plain(usualCategory(category)) == Plain(own) {
			return category
		}
	}
	return ""
}

// Has reports whether one of them means the same as a name.
func (c Categories) Has(name string) bool { return c.Of(usualCategory(name)) != "" }

// OnOffer returns the usual categories and those of the contests that are not yet published, as people have them.
func OnOffer(ctx context.Context, v store.View) (Categories, error) {
	contests, err := v.Contests(ctx)
	offered := Categories{Pupil, Student}
	for _, c := range contests {
		for _, category := range CategoriesOf(c) {
			if own := usualCategory(category); !c.Published && own != "" && offered.Of(own) == "" {
				offered = append(offered, own)
			}
		}
	}
	return offered, err
}
