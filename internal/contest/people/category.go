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

// categoryWords are in English, Slovene and Bulgarian, as [Normalize] spells them.
var categoryWords = map[string][]string{
	Pupil: {
		"pupil", "pupils", "school", "highschool", "highschoolstudent",
		"dijak", "dijakinja", "ucenec", "ucenka", "srednjesolec", "uchenik", "uchenichka",
	},
	Student: {"student", "students", "university", "universitystudent", "studentka"},
	"":      {"", "none", "other", "open", "na", "drugo", "ostalo", "drug", "drugi"},
}

// canonicalCategory returns a category as it is stored for a user. Any of the words
// for a default category gives that category.
func canonicalCategory(word string) string {
	for category, words := range categoryWords {
		if slices.Contains(words, Normalize(word)) {
			return category
		}
	}
	return strings.ToLower(word)
}

// Categories are those of one contest.
type Categories []string

// CategoriesOf returns a contest's categories.
func CategoriesOf(c store.Contest) Categories {
	categories := Categories{Pupil, Student}
	_ = json.Unmarshal([]byte(c.Categories), &categories) // it fails only if the contest names none
	return categories
}

// Of returns the contest's name for a person's category, or nothing if it has no such category.
// One named "open" or "other" is for those who have none.
func (c Categories) Of(own string) string {
	for _, category := range c {
		if Normalize(canonicalCategory(category)) == Normalize(own) {
			return category
		}
	}
	return ""
}

// Has reports whether one of them means the same as a name.
func (c Categories) Has(name string) bool { return c.Of(canonicalCategory(name)) != "" }

// AvailableCategories returns the default categories and those of the unpublished contests,
// as they are stored for a user.
func AvailableCategories(ctx context.Context, v store.View) (Categories, error) {
	contests, err := v.Contests(ctx)
	offered := Categories{Pupil, Student}
	for _, c := range contests {
		if c.Published {
			continue
		}
		for _, category := range CategoriesOf(c) {
			canonical := canonicalCategory(category)
			if canonical != "" && offered.Of(canonical) == "" {
				offered = append(offered, canonical)
			}
		}
	}
	return offered, err
}
