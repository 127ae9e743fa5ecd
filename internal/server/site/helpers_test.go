package site_test

import (
	"html"
	"io"
	"io/fs"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"testing/fstest"

	"turnir/internal/contest"
	"turnir/internal/contest/people"
	"turnir/internal/contest/worker"
	"turnir/internal/game"
	"turnir/internal/games/testgame"
	"turnir/internal/server/site"
	"turnir/internal/server/web"
	"turnir/internal/store"
	"turnir/internal/testkit"
)

const (
	password = "correct-horse"
	cupSeed  = "8151623420815162342"
)

// passwordHash is shared by every user, because hashing is slow on purpose.
var passwordHash = sync.OnceValue(func() string { return testkit.Must(people.HashPassword(password)) })

// A gameWithReplay is the test game with templates that put the whole record in a replay's page, even a hidden one.
// So a secret stays out of the page only if the handler has taken it out of the record.
type gameWithReplay struct{ testgame.Game }

func (gameWithReplay) Assets() fs.FS {
	const parts = `{{define "replay"}}<script type="application/json">{{.Record}}</script>{{end}}
{{define "hidden replay"}}This game is hidden. {{template "replay" .}}{{end}}`
	return fstest.MapFS{"parts.html": {Data: []byte(parts)}}
}

// A testSite is the site on a database of its own, which has the contest cup.
type testSite struct {
	t       *testing.T
	options site.Options
	handler http.Handler
	log     strings.Builder // the logger locks it to write, and no test that reads it has a stream open

	organiser *client
}

// newSite returns a site that also serves the extra routes.
func newSite(t *testing.T, extra ...web.Route) *testSite {
	t.Helper()
	db := testkit.Must(store.Open(t.Context(), filepath.Join(t.TempDir(), "turnir.db")))
	t.Cleanup(func() { _ = db.Close() })

	s := &testSite{t: t}
	log := slog.New(slog.NewTextHandler(&s.log, nil))
	s.options = site.Options{
		Options:    web.Options{Store: db, Games: game.List{gameWithReplay{}}, Log: log},
		Extensions: []web.Extension{{Routes: extra}},
	}
	s.handler = site.New(t.Context(), s.options)
	s.organiser = s.signIn(store.User{Name: "mojca", Organiser: true})
	s.organiser.post("/organise/new", "name=cup&game=guess&numbers=2&seed="+cupSeed).redirectsTo("/contests/cup/manage")
	return s
}

func (s *testSite) visitor() *client {
	return &client{site: s, name: "a visitor", header: http.Header{}}
}

func (s *testSite) contestant() *client { return s.signIn(store.User{Name: "ana"}) }

// signIn adds a user, and signs them in through the form.
func (s *testSite) signIn(u store.User) *client {
	s.t.Helper()
	ctx := s.t.Context()
	err := s.options.Store.Update(ctx, func(tx store.Tx) error {
		if _, err := people.Add(ctx, tx, u); err != nil {
			return err
		}
		return tx.SetPassword(ctx, u.Name, passwordHash())
	})
	if err != nil {
		s.t.Fatal(err)
	}
	c := s.visitor()
	c.name = u.Name
	c.post("/sign-in", "name="+u.Name+"&password="+password).redirectsTo("/")
	return c
}

// playCup enters a built-in bot, and plays its games.
func (s *testSite) playCup() {
	s.t.Helper()
	s.organiser.post("/contests/cup/bots", "bot=greedy").redirectsTo("/contests/cup/manage")
	s.playMissing()
}

func (s *testSite) playMissing() {
	s.t.Helper()
	s.organiser.post("/contests/cup/run", "").redirectsTo("/contests/cup/manage")
	db, games := s.options.Store, s.options.Games
	cup := testkit.Must(contest.Find(s.t.Context(), db.View, games, "cup"))
	w := worker.Worker{Store: db, Games: games, Jobs: 1}
	if err := w.Finish(s.t.Context(), cup); err != nil {
		s.t.Fatal(err)
	}
}

// A client is one person's browser. It keeps their session, and follows no redirect.
type client struct {
	site    *testSite
	name    string
	header  http.Header // sent with every request
	session *http.Cookie
}

func (c *client) get(path string) response { return c.send(http.MethodGet, path, "") }

func (c *client) post(path, form string) response { return c.send(http.MethodPost, path, form) }

func (c *client) send(method, path, form string) response {
	request := httptest.NewRequestWithContext(c.site.t.Context(), method, path, strings.NewReader(form))
	request.Header = c.header.Clone()
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	if c.session != nil {
		request.AddCookie(c.session)
	}
	recorder := httptest.NewRecorder()
	c.site.handler.ServeHTTP(recorder, request)

	result := recorder.Result()
	defer result.Body.Close()
	if cookies := result.Cookies(); len(cookies) > 0 {
		c.session = cookies[0]
	}
	return response{
		t:        c.site.t,
		request:  method + " " + path + " as " + c.name,
		status:   result.StatusCode,
		location: result.Header.Get("Location"),
		body:     string(testkit.Must(io.ReadAll(result.Body))),
	}
}

// A response has checks that can be chained.
type response struct {
	t              *testing.T
	request        string // for messages
	status         int
	location, body string
}

func (r response) hasStatus(want int) response {
	r.t.Helper()
	if r.status != want {
		r.t.Errorf("%s: got the status %d, want %d:\n%s", r.request, r.status, want, r.body)
	}
	return r
}

func (r response) redirectsTo(want string) {
	r.t.Helper()
	r.hasStatus(http.StatusSeeOther)
	if r.location != want {
		r.t.Errorf("%s: got a redirect to %q, want %q", r.request, r.location, want)
	}
}

func (r response) shows(texts ...string) response {
	r.t.Helper()
	for _, text := range texts {
		if !strings.Contains(r.body, text) {
			r.t.Errorf("%s: got\n%s\nwant %q in it", r.request, r.body, text)
		}
	}
	return r
}

// hides looks for each text in its escaped form too.
func (r response) hides(texts ...string) {
	r.t.Helper()
	for _, text := range texts {
		if strings.Contains(r.body, text) || strings.Contains(html.UnescapeString(r.body), text) {
			r.t.Errorf("%s: got\n%s\nwant no %q in it", r.request, r.body, text)
		}
	}
}

// showsProblem looks only in the alert above a form, since the form's own hints may have the same words.
func (r response) showsProblem(want string) response {
	r.t.Helper()
	_, rest, _ := strings.Cut(r.body, `role="alert">`)
	got, _, _ := strings.Cut(rest, "</p>")
	if !strings.Contains(got, want) {
		r.t.Errorf("%s: got the problem %q, want %q in it", r.request, got, want)
	}
	return r
}
