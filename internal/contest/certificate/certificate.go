// Package certificate makes the certificates of a published contest or of a season, each an A4 page to print.
package certificate

import (
	"bytes"
	_ "embed"
	"fmt"
	"html/template"
	"slices"
	"sync"
	"time"
	"unicode/utf8"

	"turnir/internal/contest/season"
	"turnir/internal/standings"
	"turnir/internal/text"
	"turnir/internal/viewer"
)

// A Certificate is one entrant's.
type Certificate struct {
	Owner          string // a user's ID, if that is known
	Label          string
	Person         standings.Person
	Rank           int // 0 for somebody who has only taken part
	BestInCategory bool
	Points         float64
}

// A Set is certificates of one contest or season.
type Set struct {
	Title, Subtitle string
	Date            time.Time
	Entrants        int
	Certificates    []Certificate
}

// OfRound returns those of a published contest. Whoever has finished no game gets one that names no rank.
func OfRound(r season.Round) Set {
	set := Set{Title: r.ShownName(), Date: r.Date, Entrants: len(r.Results)}
	set.Subtitle = "a programming contest in " + r.Info().Title
	for _, result := range r.Results {
		c := Certificate{result.Owner, result.Bot, result.Person, result.Rank, result.BestInCategory, result.Points}
		if !result.HasFinished && !r.LenientPrizes {
			c.Rank = 0
		}
		set.Certificates = append(set.Certificates, c)
	}
	return set
}

// OfSeason returns those of a season, with the date of its last round. Whoever has no points gets no rank.
func OfSeason(t *season.Table) Set {
	set := Set{Title: "Season " + t.Name, Subtitle: "over " + t.Scope(), Entrants: len(t.Rows)}
	if len(t.Upcoming) > 0 {
		set.Subtitle += ", with " + text.Count(len(t.Upcoming), "contest") + " still to come"
	}
	if len(t.Rounds) > 0 {
		set.Date = t.Rounds[len(t.Rounds)-1].Date
	}
	for _, row := range t.Rows {
		c := Certificate{row.Owner, row.Bot, row.Person, row.Rank, row.BestInCategory, row.Points}
		if row.Points == 0 {
			c.Rank = 0
		}
		set.Certificates = append(set.Certificates, c)
	}
	return set
}

// OwnedBy returns the set with only one user's certificates.
func (s Set) OwnedBy(id string) Set {
	s.Certificates = slices.DeleteFunc(slices.Clone(s.Certificates), func(c Certificate) bool { return c.Owner != id })
	return s
}

// Place returns the rank as an ordinal number.
func (c Certificate) Place() string {
	suffix := "th"
	if last := c.Rank % 10; 1 <= last && last <= 3 && c.Rank/10%10 != 1 {
		suffix = []string{"st", "nd", "rd"}[last-1]
	}
	return fmt.Sprint(c.Rank, suffix)
}

const stylesheet = "certificate.css"

//go:embed certificate.html
var pageSource string

var page = sync.OnceValue(func() *template.Template {
	return template.Must(template.New("").Funcs(viewer.Functions).Funcs(template.FuncMap{
		"points": season.FormatPoints,
		"isLong": func(s string) bool { return utf8.RuneCountInString(s) > 40 },
	}).Parse(pageSource))
})

// File returns the certificates as one page that needs no other file.
func (s Set) File() ([]byte, error) {
	styles, _ := viewer.Static(stylesheet)
	return render(map[string]any{"Set": s, "Styles": template.CSS(styles)})
}

// ForSite returns the same with a link to its styles, since the site allows none within a page.
func (s Set) ForSite() ([]byte, error) {
	return render(map[string]any{"Set": s, "Link": "/static/" + stylesheet})
}

func render(data map[string]any) ([]byte, error) {
	var out bytes.Buffer
	err := page().Execute(&out, data)
	return out.Bytes(), err
}
