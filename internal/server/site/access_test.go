package site_test

import (
	"net/http"
	"net/url"
	"slices"
	"strings"
	"testing"

	"turnir/internal/server/site"
)

// These are listed apart from routes.go, so a new route is held to be the organisers' until it is added here.
var (
	publicRoutes = []string{
		"GET /{$}", "GET /start", "GET /kits/{game}/{language}", "GET /docs/{page}", "POST /engine",
		"GET /seasons/{season}",
		"GET /register", "POST /register", "GET /sign-in", "POST /sign-in", "POST /sign-out",
		"GET /contests/{contest}", "GET /contests/{contest}/results", "GET /contests/{contest}/rules",
		"GET /contests/{contest}/games", "GET /contests/{contest}/games/{id}",
		"GET /contests/{contest}/fields.txt", "GET /contests/{contest}/practice.txt",
		"GET /contests/{contest}/kits/{language}", "GET /contests/{contest}/game.zip",
		"GET /contests/{contest}/ladder", "GET /contests/{contest}/ladder/{id}", "GET /contests/{contest}/progress",
		"GET /contests/{contest}/heading", "GET /contests/{contest}/news",
	}
	memberRoutes = []string{
		"GET /account", "POST /account", "POST /account/password", "POST /account/key",
		"GET /contests/{contest}/certificate", "GET /seasons/{season}/certificate",
		"GET /contests/{contest}/entry", "POST /contests/{contest}/entry",
		"GET /contests/{contest}/source", "GET /contests/{contest}/rehearsal", "POST /contests/{contest}/challenge",
		"POST /contests/{contest}/ask",
	}
)

func TestEveryRouteThatIsNotPublicIsGuarded(t *testing.T) {
	s := newSite(t)
	visitor, ana := s.visitor(), s.contestant()
	patterns := site.Patterns(s.options)
	names := strings.NewReplacer("{contest}", "cup", "{season}", "2027")
	for _, pattern := range slices.Concat(publicRoutes, memberRoutes) {
		if !slices.Contains(patterns, pattern) {
			t.Errorf("got the routes %q, want %q among them", patterns, pattern)
		}
	}
	for _, pattern := range patterns {
		if slices.Contains(publicRoutes, pattern) {
			continue
		}
		method, path, _ := strings.Cut(names.Replace(pattern), " ")
		if method == http.MethodGet {
			visitor.get(path).redirectsTo("/sign-in?next=" + url.QueryEscape(path))
		} else {
			visitor.post(path, "").hasStatus(http.StatusForbidden).shows("not signed in")
		}
		if !slices.Contains(memberRoutes, pattern) {
			ana.send(method, path, "").hasStatus(http.StatusForbidden).shows("is for organisers")
		}
	}
}

func TestEachKindOfUserReachesTheirPages(t *testing.T) {
	s := newSite(t)
	visitor, ana := s.visitor(), s.contestant()
	for _, tc := range []struct {
		clients []*client
		paths   []string
	}{
		{[]*client{visitor, ana, s.organiser}, []string{
			"/", "/start", "/sign-in", "/register", "/docs/architecture.md", "/kits/guess/py",
			"/contests/cup", "/contests/cup/results", "/contests/cup/games", "/contests/cup/rules",
			"/contests/cup/news", "/contests/cup/heading",
		}},
		{[]*client{ana, s.organiser}, []string{"/account", "/contests/cup/entry"}},
		{[]*client{s.organiser}, []string{
			"/organise", "/organise/new", "/organise/people", "/organise/person?name=ana",
			"/contests/cup/manage", "/contests/cup/settings", "/contests/cup/similar",
		}},
	} {
		for _, c := range tc.clients {
			for _, path := range tc.paths {
				c.get(path).hasStatus(http.StatusOK)
			}
		}
	}
}

func TestAFormFromAnotherSiteDoesNothing(t *testing.T) {
	s := newSite(t)
	mojca := s.organiser
	for _, header := range []http.Header{
		{"Sec-Fetch-Site": {"cross-site"}},
		{"Sec-Fetch-Site": {"same-site"}},
		{"Origin": {"https://elsewhere.example"}}, // all that an older browser sends
	} {
		mojca.header = header
		mojca.post("/contests/cup/delete", "name=cup").hasStatus(http.StatusForbidden).shows("sent from another site")
		mojca.get("/contests/cup").hasStatus(http.StatusOK)
	}

	mojca.header = http.Header{"Sec-Fetch-Site": {"same-origin"}}
	mojca.post("/contests/cup/delete", "name=cup").redirectsTo("/organise")
	mojca.get("/contests/cup").hasStatus(http.StatusNotFound)
}

func TestAGameIsSecretUntilPublication(t *testing.T) {
	const (
		replay = "/contests/cup/games/1"
		rules  = "/contests/cup/rules"
		notice = "This game is hidden"
		secret = `"secret":`
		moves  = `"guesses":`
		log    = "The log of greedy"
	)
	s := newSite(t)
	s.playCup()
	outsiders := []*client{s.visitor(), s.contestant()}

	s.organiser.get(replay).hasStatus(http.StatusOK).shows(secret, moves, log).hides(notice)
	for _, c := range outsiders {
		c.get(replay).hasStatus(http.StatusOK).shows(notice).hides(secret, moves, log)
		c.get(rules).hasStatus(http.StatusOK).hides(cupSeed)
	}

	s.organiser.post("/contests/cup/publish", "").redirectsTo("/contests/cup/manage")
	for _, c := range outsiders {
		c.get(replay).hasStatus(http.StatusOK).shows(secret, moves).hides(notice, log)
		c.get(rules).hasStatus(http.StatusOK).shows(cupSeed)
	}
}
