package site_test

import (
	"errors"
	"net/http"
	"strings"
	"testing"

	"turnir/internal/refusal"
	"turnir/internal/server/web"
)

// failing returns a page and its form, which both fail with err.
func failing(err error) []web.Route {
	fail := func(*web.Request) (web.Reply, error) { return nil, err }
	return []web.Route{web.Get("/failing", web.Anybody, fail), web.Post("/failing", web.Anybody, fail, fail)}
}

func TestARefusalIsShownWithItsCauseAndTheSitesRemedy(t *testing.T) {
	s := newSite(t, failing(refusal.WithRemedies("the hall is full", "pass --seats", "ask an organiser"))...)
	page := s.visitor().get("/failing").hasStatus(http.StatusUnprocessableEntity)
	page.shows("The hall is full; ask an organiser").hides("--seats")
	if log := s.log.String(); strings.Contains(log, "level=ERROR") {
		t.Errorf("got the log\n%s\nwant no error in it", log)
	}
}

func TestAnInternalErrorIsKeptToTheLog(t *testing.T) {
	const cause = "/srv/turnir/cache: permission denied"
	s := newSite(t, failing(errors.New(cause))...)
	for _, method := range []string{http.MethodGet, http.MethodPost} {
		s.log.Reset()
		page := s.organiser.send(method, "/failing", "").hasStatus(http.StatusInternalServerError)
		page.shows("its log says why").hides(cause)
		if log := s.log.String(); !strings.Contains(log, cause) {
			t.Errorf("%s: got the log\n%s\nwant %q in it", method, log, cause)
		}
	}
}

func TestADatabaseFailureIsKeptToTheLog(t *testing.T) {
	const cause = "database is closed"
	s := newSite(t)
	if err := s.options.Store.Close(); err != nil {
		t.Fatal(err)
	}
	page := s.visitor().get("/contests/cup").hasStatus(http.StatusServiceUnavailable)
	page.shows("cannot reach its database").hides(cause)
	if log := s.log.String(); !strings.Contains(log, cause) {
		t.Errorf("got the log\n%s\nwant %q in it", log, cause)
	}
}

func TestARegistrationComesBackWithItsMistake(t *testing.T) {
	const form = "first=Ana&last=Novak&email=ana@example.org&phone=041555&password="
	visitor := newSite(t).visitor()
	page := visitor.post("/register", form+"2short").hasStatus(http.StatusUnprocessableEntity)
	page.showsProblem("8 to 200 characters").hides("2short")
	page.shows(`value="Ana"`, `value="Novak"`, `value="ana@example.org"`, `value="041555"`)

	visitor.post("/register", form+password).redirectsTo("/")
	visitor.get("/account").hasStatus(http.StatusOK).shows("ana.novak")
}

func TestANewContestComesBackWithItsMistake(t *testing.T) {
	mojca := newSite(t).organiser
	page := mojca.post("/organise/new", "name=spring&game=guess&numbers=17&memory=<lots>")
	page.hasStatus(http.StatusUnprocessableEntity).showsProblem("Memory: write a size")
	page.shows(`value="spring"`, `value="17"`, `value="&lt;lots&gt;"`)
	mojca.get("/contests/spring").hasStatus(http.StatusNotFound)
}

func TestRefusedSettingsAreShownOnlyInTheirForm(t *testing.T) {
	const form = "name=cup&game=guess&numbers=3&title=Spring&deadline=2031-01-01T00:00&zone=UTC"
	s := newSite(t)
	s.playCup()
	page := s.organiser.post("/contests/cup/settings", form).showsProblem("has already played")
	page.shows(`value="Spring"`, "<h1><bdi>cup</bdi>").hides("Deadline: <time")
}

func TestWhatDoesNotExistIsNotFound(t *testing.T) {
	s := newSite(t)
	s.playCup()
	for _, path := range []string{
		"/nowhere", "/docs/nothing.md", "/kits/chess/py", "/kits/guess/cobol",
		"/contests/other", "/contests/other/games/1", "/contests/other/manage",
		"/contests/cup/games/3", "/contests/cup/games/0", "/contests/cup/games/first", "/contests/cup/games/1?take=2",
		"/contests/cup/fields.txt", // the test game has no inputs
	} {
		s.organiser.get(path).hasStatus(http.StatusNotFound)
	}
	s.organiser.post("/contests/other/run", "").hasStatus(http.StatusNotFound)
	s.organiser.get("/contests/cup/games/2").hasStatus(http.StatusOK)
}
