package web

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"fmt"
	"html/template"
	"io/fs"
	"net/http"
	"path"
	"strings"
	"sync"
	"time"
	"unicode"
	"unicode/utf8"

	"turnir/internal/contest"
	"turnir/internal/entry"
	"turnir/internal/game"
	"turnir/internal/games/exo"
	"turnir/internal/text"
	"turnir/internal/units"
)

//go:embed layout.html parts.html pages static
var files embed.FS

// templates has one set for each page, since each defines its own "main" and "live".
var templates = sync.OnceValue(func() map[string]*template.Template {
	common := template.Must(template.New("").Option("missingkey=error").Funcs(functions).ParseFS(files, "*.html"))
	pages, _ := fs.Glob(files, "pages/*.html")
	sets := map[string]*template.Template{}
	for _, file := range pages {
		sets[strings.TrimSuffix(path.Base(file), ".html")] = template.Must(template.Must(common.Clone()).ParseFS(files, file))
	}
	return sets
})

var functions = template.FuncMap{
	"at": at, "link": link, "sentence": sentence, "under": strings.HasPrefix, "join": strings.Join,
	"count": text.Count, "size": units.Size, "exactly": contest.ShowTime, "moment": time.UnixMilli,
	"duration": func(m game.Millis) string { return units.Duration(m.Duration()) },
	"title":    game.Title,
	"list":     func(items ...any) []any { return items },
	"outcome":  outcome,
	"zone":     contest.ShowZone,
	"timeIn":   timeIn,
	"blame":    contest.Blame,
	"files":    entry.List,
	// A fault's detail is one line of ours, and then what the program or its compiler said.
	"explanation": func(detail string) string { first, _, _ := strings.Cut(detail, "\n"); return first },
	"lastWords":   func(detail string) string { _, rest, _ := strings.Cut(detail, "\n"); return rest },
}

// A shownTime is a moment on a page.
type shownTime struct {
	time.Time
	Fixed bool // it stays in its zone, and is not put into the reader's
}

// timeIn keeps all the times on a contest's pages in the zone of its deadline, if it has one.
func timeIn(c *contest.Contest, t time.Time) shownTime {
	if c == nil || c.Deadline.IsZero() {
		return shownTime{Time: t}
	}
	return shownTime{t.In(c.Deadline.Location()), true}
}

// outcome puts the result of either game into words.
func outcome(labels [2]string, result string) string {
	switch exo.Outcome(result) {
	case exo.AWins:
		return labels[exo.A] + " won"
	case exo.BWins:
		return labels[exo.B] + " won"
	case exo.Draw:
		return "a draw"
	case exo.Neither:
		return "no result"
	}
	return text.Count(number(result), "mine") + " hit"
}

// sentence turns the text of an error into one.
func sentence(s string) string {
	first, size := utf8.DecodeRuneInString(s)
	// A first word that is not plain is somebody's name or file, and stays as it is.
	if word, _, _ := strings.Cut(s, " "); word != "" && !strings.ContainsFunc(strings.TrimSuffix(word, ":"), func(r rune) bool { return !unicode.IsLetter(r) }) {
		s = string(unicode.ToUpper(first)) + s[size:]
	}
	if strings.HasSuffix(s, ".") || strings.HasSuffix(s, "?") {
		return s
	}
	return s + "."
}

// staticTypes does not leave the types to the system, whose table on Windows can call a script plain text.
var staticTypes = map[string]string{".js": "text/javascript; charset=utf-8", ".css": "text/css; charset=utf-8", ".svg": "image/svg+xml"}

func serveStatic(w http.ResponseWriter, r *http.Request) {
	content, err := files.ReadFile("static/" + r.PathValue("file"))
	if err != nil {
		http.NotFound(w, r)
		return
	}
	w.Header().Set("Content-Type", staticTypes[path.Ext(r.URL.Path)])
	w.Header().Set("Cache-Control", "no-cache") // so that a new release never meets an old module
	w.Header().Set("ETag", fmt.Sprintf(`"%.8x"`, sha256.Sum256(content)))
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(content))
}
