package site_test

import (
	"bufio"
	"html"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"
	"time"

	"turnir/internal/store"
	"turnir/internal/testkit"
)

// follow opens the stream that a browser would for a page, given the address that has answered with it.
// It returns a function that reads on until a text comes.
func (c *client) follow(page response, path string) (await func(string)) {
	t := c.site.t
	t.Helper()
	page.shows(`<main id="main" data-version=`)
	if _, rest, ok := strings.Cut(page.body, `data-address="`); ok {
		escaped, _, _ := strings.Cut(rest, `"`)
		path = html.UnescapeString(escaped)
	}
	server := httptest.NewServer(c.site.handler)
	t.Cleanup(server.Close)
	request := testkit.Must(http.NewRequestWithContext(t.Context(), http.MethodGet, server.URL+path, nil))
	request.Header.Set("Accept", "text/event-stream")
	request.AddCookie(c.session)
	stream := testkit.Must((&http.Client{Timeout: time.Minute}).Do(request)) //nolint:bodyclose // the cleanup does
	t.Cleanup(func() { _ = stream.Body.Close() })
	lines := bufio.NewScanner(stream.Body)
	return func(want string) {
		t.Helper()
		for !strings.Contains(lines.Text(), want) {
			if !lines.Scan() {
				t.Fatalf("the stream of %s has ended with the error %v, want %q in it", path, lines.Err(), want)
			}
		}
	}
}

func TestAnOpenPageFollowsItsContest(t *testing.T) {
	const entry, games, rules = "/contests/cup/entry", "/contests/cup/games", "/contests/cup/rules"
	s := newSite(t)
	mojca, ana := s.organiser, s.contestant()
	onEntry := ana.follow(ana.post(entry, "").showsProblem("did not come whole"), entry)
	onManage := mojca.follow(mojca.post("/contests/cup/bots", "bot=nobody"), "/contests/cup/bots")
	onGames, onRules := ana.follow(ana.get(games), games), ana.follow(ana.get(rules), rules)
	all := []func(string){onEntry, onManage, onGames, onRules}

	mojca.post("/contests/cup/deadline", "deadline=2020-01-01T00:00&zone=UTC").hasStatus(http.StatusSeeOther)
	mojca.post(announce, "announcement=It+is+over").redirectsTo(newsPage)
	for _, await := range all {
		await("2020-01-01 00:00:00")
		await("It is over")
	}
	onEntry("no more uploads")
	onRules("<dt>Deadline<dd>2020")

	mojca.post("/contests/cup/delete", "name=cup").redirectsTo("/organise")
	for _, await := range all {
		await("event: gone")
	}
	ana.header.Set("Accept", "text/event-stream") // as a page does that has been hidden meanwhile
	ana.get(entry).hasStatus(http.StatusOK).shows("event: gone")
}

func TestAnOpenPageEndsWithItsSession(t *testing.T) {
	const entry = "/contests/cup/entry"
	s := newSite(t)
	ana := s.contestant()
	await := ana.follow(ana.get(entry), entry)
	s.organiser.post(announce, "announcement=Good+luck").redirectsTo(newsPage)
	await("Good luck")
	ana.post("/sign-out", "").hasStatus(http.StatusSeeOther)
	await("event: gone")
}

func TestATitleStandsForTheName(t *testing.T) {
	const title = "كأس &lt;الربيع&gt;"
	s := newSite(t)
	s.organiser.post("/organise/new", url.Values{
		"name": {"spring"}, "game": {"guess"}, "numbers": {"2"},
		"title": {"كأس <الربيع>"}, "description": {"**Prizes** <script>"},
	}.Encode()).redirectsTo("/contests/spring/manage")
	for _, path := range []string{"/", "/organise", "/contests/spring/rules"} {
		s.organiser.get(path).shows(title).hides(">spring<")
	}
	s.visitor().get("/contests/spring").shows("<title>Standings · "+title, "<strong>Prizes</strong> &lt;script&gt;")
	s.organiser.get("/contests/spring/manage").shows(">spring<") // which is typed to delete it
}

func TestMyEntryShowsItsRank(t *testing.T) {
	const entry = "/contests/cup/entry"
	s := newSite(t)
	ana := s.contestant()
	s.organiser.post("/contests/cup/bots", "bot=random").hasStatus(http.StatusSeeOther)
	s.organiser.post("/contests/cup/assign", "entrant=random&owner=ana").hasStatus(http.StatusSeeOther)
	ana.get(entry).hides("Rank so far", "Final rank")
	s.playCup()
	s.organiser.post("/contests/cup/publish", "").redirectsTo("/contests/cup/manage")
	ana.follow(ana.get(entry), entry)("Final rank: 2 of 2.")
}

func TestRegisteringLeadsBackToTheContest(t *testing.T) {
	const register = "/register?next=%2Fcontests%2Fcup%2Frules"
	const button = `<a class="button" href="` + register + `">`
	visitor := newSite(t).visitor()
	visitor.get("/contests/cup/rules").shows(button)
	visitor.get("/sign-in?next=/contests/cup/rules").shows(button)
	visitor.post(register, "first=Ana").shows(`action="` + register)
	const form = "first=Ana&last=Novak&email=a@example.org&password=" + password
	visitor.post(register, form).redirectsTo("/contests/cup/rules")
}

func TestAnEmailAddressCannotBeEmptied(t *testing.T) {
	s := newSite(t)
	ana := s.signIn(store.User{Name: "ana", Email: "ana@example.org"})
	ana.post("/account", "email=+&phone=1").showsProblem("not leave it empty")
	ana.get("/account").shows("ana@example.org")
	ana.post("/account", "email=new@example.org").redirectsTo("/account")
	ana.get("/account").shows("new@example.org")
	s.organiser.post("/account", "email=&phone=1").redirectsTo("/account") // who has never had one
}
