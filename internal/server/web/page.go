package web

import (
	"bytes"
	"cmp"
	"embed"
	"html/template"
	"io"
	"io/fs"
	"maps"
	"net/http"
	"path"
	"slices"
	"strings"
	"sync"
	"time"

	"turnir/internal/contest"
	"turnir/internal/entry"
	"turnir/internal/viewer"
)

//go:embed layout.html parts.html pages static
var files embed.FS

var ownPages = NewPages(files)

// Pages are the templates in a folder named pages. Each defines "main", and perhaps "live".
// What they share is in pages/parts.html.
type Pages struct {
	byName func() map[string]*template.Template
}

// NewPages returns those of a file system. They are parsed when one is first shown.
func NewPages(fsys fs.FS) Pages {
	return Pages{sync.OnceValue(func() map[string]*template.Template { return parsePages(fsys) })}
}

func parsePages(fsys fs.FS) map[string]*template.Template {
	const parts = "pages/parts.html"
	common := template.Must(viewer.NewTemplates().Funcs(functions).ParseFS(files, "*.html"))
	names, _ := fs.Glob(fsys, "pages/*.html")
	if slices.Contains(names, parts) {
		template.Must(common.ParseFS(fsys, parts))
	}
	// Each page is a set of its own, since all define the same names.
	sets := map[string]*template.Template{}
	for _, name := range names {
		page := strings.TrimSuffix(path.Base(name), ".html")
		set := template.Must(common.Clone())
		sets[page] = template.Must(set.ParseFS(fsys, name))
	}
	return sets
}

var functions = template.FuncMap{
	"at":      At,
	"under":   strings.HasPrefix,
	"list":    func(items ...any) []any { return items },
	"files":   entry.List,
	"summary": contest.SummaryOf,
	"part":    viewer.Part,
	"exactly": contest.ShowTime,
	"zone":    contest.ShowZone,
	"moment":  time.UnixMilli,
	"timeIn":  timeIn,

	"seasonAt": SeasonAt,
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

// Data is what a template is given.
type Data = map[string]any

// A Page is a template inside the layout.
type Page struct {
	pages Pages
	name  string

	Title         string
	Data          Data
	Script, Style string        // files of /static, if it needs its own
	Refresh       time.Duration // how often its live blocks are looked at again
	MoreLive      []string      // its live blocks besides "live", each placed as .Live.ByName.NAME
	// LiveAddress is where a browser follows those blocks, if not where it has asked for the page.
	// A page that comes back with a refused form stays live only if it has one.
	LiveAddress string
	Problem     string
	Status      int
}

// Page returns one of them by its file's stem.
func (p Pages) Page(name, title string, data Data) *Page {
	return &Page{pages: p, name: name, Title: title, Data: data}
}

// WithMistake shows the page all the same, and what was wrong with its address, if anything was.
func (p *Page) WithMistake(err error) *Page {
	if err != nil {
		p.Problem, p.Status = err.Error(), http.StatusBadRequest
	}
	return p
}

// Render renders one of the page's blocks, with more data than its own.
func (p *Page) Render(r *Request, block string, more Data) (template.HTML, error) {
	all := Data{
		"Contest": r.Contest, "User": r.User, "Organiser": r.IsOrganiser(), "Form": r.HTTP.PostForm, "Page": p.name,
	}
	maps.Copy(all, p.Data)
	maps.Copy(all, more)
	var out bytes.Buffer
	err := p.pages.byName()[p.name].ExecuteTemplate(&out, block, all)
	return template.HTML(out.String()), err
}

// afterSignIn returns where a visitor who signs in or registers from this page is led back to, if not home.
func (p *Page) afterSignIn(r *Request) string {
	const longest = 2000 // the address of a board can be too long to fit in another
	address := r.HTTP.URL.RequestURI()
	switch path := r.HTTP.URL.Path; {
	case path == "/sign-in" || path == "/register":
		return r.Query("next")
	case path == "/" || r.HTTP.Method != http.MethodGet || p.Status != 0:
		return ""
	case len(address) > longest:
		return r.HTTP.URL.EscapedPath()
	}
	return address
}

// Send implements [Reply].
func (p *Page) Send(r *Request) error {
	var live liveBlocks
	if p.Refresh > 0 {
		var err error
		live, err = p.live(r)
		if err != nil {
			return err
		}
	}
	if r.HTTP.Method == http.MethodPost && p.LiveAddress == "" {
		live.Version = ""
	}
	html, err := p.Render(r, "layout", Data{
		"Title": p.Title, "Script": p.Script, "Style": p.Style, "Live": live, "LiveAddress": p.LiveAddress,
		"AfterSignIn": p.afterSignIn(r),
		"Path":        r.HTTP.URL.Path, "Menu": menu{r.links, r.HTTP.URL.Path},
		"Problem": p.Problem, "Notice": r.sessions.PopString(r.Ctx, noticeKey),
	})
	if err != nil {
		return err
	}
	r.Writer.Header().Set("Content-Type", "text/html; charset=utf-8")
	r.Writer.Header().Set("Cache-Control", "no-store") // the next pupil at this computer must not find it
	r.Writer.WriteHeader(cmp.Or(p.Status, http.StatusOK))
	_, _ = io.WriteString(r.Writer, string(html))
	return nil
}
