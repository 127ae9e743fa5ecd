package viewer

import (
	"fmt"
	"html/template"
	"net/url"
	"strings"
	"unicode"

	"turnir/internal/game"
	"turnir/internal/markdown"
	"turnir/internal/text"
	"turnir/internal/units"
)

// Functions are those that every template may call.
var Functions = template.FuncMap{
	"description": description,
	"markdown":    markdown.Render,
	"link":        Link,
	"sentence":    Sentence,
	"capital":     text.Capital,
	"count":       text.Count,
	"join":        strings.Join,
	"size":        units.Size,
	"duration":    func(m game.Millis) string { return units.Duration(m.Duration()) },
	// A fault's detail is one line of ours, and then what the program or its compiler said.
	"explanation": func(detail string) string {
		first, _, _ := strings.Cut(detail, "\n")
		return first
	},
	"lastWords": func(detail string) string {
		_, rest, _ := strings.Cut(detail, "\n")
		return rest
	},
}

// description returns the rules of an organiser's game.
func description(g game.Game) template.HTML {
	if portable, ok := g.(game.Portable); ok {
		return markdown.Render(portable.Description())
	}
	return ""
}

// Link returns a path with those of the parameters that are not empty, given as names and values in turn.
func Link(path string, parameters ...any) string {
	query := url.Values{}
	for i := 0; i < len(parameters); i += 2 {
		if value := fmt.Sprint(parameters[i+1]); value != "" {
			query.Set(fmt.Sprint(parameters[i]), value)
		}
	}
	return strings.TrimSuffix(path+"?"+query.Encode(), "?")
}

// Sentence turns the text of an error into a sentence, with a capital and a full stop.
func Sentence(s string) string {
	// A first word that is not plain is somebody's name or file, and stays as it is.
	word, _, _ := strings.Cut(s, " ")
	isNoLetter := func(r rune) bool { return !unicode.IsLetter(r) }
	if !strings.ContainsFunc(strings.TrimSuffix(word, ":"), isNoLetter) {
		s = text.Capital(s)
	}
	if strings.HasSuffix(s, ".") || strings.HasSuffix(s, "?") {
		return s
	}
	return s + "."
}
