package main

import (
	"archive/zip"
	"io"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"testing"

	"turnir/internal/games"
	"turnir/internal/games/exo/exogame"
	"turnir/internal/games/exo/exoweb"
	"turnir/internal/server/site"
	"turnir/internal/server/web"
	"turnir/internal/testkit"
)

// A stop is one request, made by a visitor, by Ana, by another contestant and by an organiser.
type stop struct {
	pattern string
	path    string // if it is not the pattern's own; a contest is the one named cup
	form    string
	status  [4]int
	// shows lists, for each of the four, the secrets that they must get. They must get no other.
	shows [4]string
}

var (
	public      = [4]int{200, 200, 200, 200}
	owners      = [4]int{303, 200, 403, 200}
	members     = [4]int{303, 200, 200, 200}
	memberForm  = [4]int{403, 303, 303, 303}
	organisers  = [4]int{303, 403, 403, 200}
	managerForm = [4]int{403, 403, 403, 303}
)

// secretRow is wider than any field that is not secret.
const secretRow = "*..*..*..**...*..*.."

const handMade = "....................\n" + secretRow + "\n...................."

// The stops are in an order in which each of the organiser's succeeds.
var stops = []stop{
	{pattern: "GET /{$}", path: "/", status: public},
	{pattern: "GET /start", status: public},
	{pattern: "GET /kits/{game}/{language}", path: "/kits/mines/py", status: public},
	{pattern: "GET /docs/{page}", path: "/docs/rules.md", status: public},
	{pattern: "GET /contests/{contest}", status: public},
	{pattern: "GET /contests/{contest}", path: "/contests/none", status: [4]int{404, 404, 404, 404}},
	{pattern: "GET /contests/{contest}/results", status: public},
	{pattern: "GET /contests/{contest}/results", path: "/contests/duel/results?page=9", status: public},
	{
		pattern: "GET /contests/{contest}/games", path: "/contests/duel/games?entrant=ana.novak&against=%00",
		status: public,
	},
	{
		pattern: "GET /contests/{contest}/games/{id}", path: "/contests/cup/games/1",
		status: public, shows: [4]string{3: "field log transcript"},
	},
	{
		pattern: "GET /contests/{contest}/games/{id}", path: "/contests/duel/games/1",
		status: public, shows: [4]string{1: "log transcript", 3: "log transcript"},
	},
	{pattern: "GET /contests/{contest}/rules", status: public},
	{pattern: "GET /contests/{contest}/fields.txt", status: [4]int{403, 403, 403, 200}, shows: [4]string{3: "field"}},
	{pattern: "GET /contests/{contest}/practice.txt", status: public},
	{pattern: "GET /contests/{contest}/kits/{language}", path: "/contests/cup/kits/py", status: public},
	{pattern: "GET /contests/{contest}/game.zip", status: [4]int{404, 404, 404, 404}},
	{pattern: "GET /contests/{contest}/ladder", path: "/contests/steps/ladder", status: public},
	{pattern: "GET /contests/{contest}/ladder", status: [4]int{404, 404, 404, 404}},
	{pattern: "GET /contests/{contest}/progress", path: "/contests/steps/progress?entrant=ana.novak", status: public},
	{
		pattern: "GET /contests/{contest}/ladder/{id}", path: "/contests/steps/ladder/1",
		status: public, shows: [4]string{1: "log transcript", 3: "log transcript"},
	},
	{
		pattern: "POST /contests/{contest}/challenge", path: "/contests/steps/challenge", form: "entrant=<script>alert",
		status: [4]int{403, 422, 422, 422},
	},
	{
		pattern: "POST /contests/{contest}/ask", path: "/contests/steps/ask", form: "question=<script>alert",
		status: memberForm,
	},
	{pattern: "POST /contests/{contest}/announce", form: "announcement=<script>alert", status: managerForm},
	{pattern: "GET /contests/{contest}/heading", status: public},
	{pattern: "GET /contests/{contest}/news", status: public},
	{
		pattern: "GET /contests/{contest}/news", path: "/contests/steps/news",
		status: public, shows: [4]string{1: "question", 3: "question"},
	},
	{pattern: "POST /contests/{contest}/edit-post", form: "post=1&text=a", status: [4]int{403, 403, 403, 422}},
	{pattern: "POST /contests/{contest}/delete-post", form: "post=1", status: managerForm},
	{pattern: "GET /watch", status: public},
	{pattern: "GET /watch/{key}", path: "/watch/over", status: [4]int{404, 404, 404, 404}},
	{
		pattern: "GET /practice/{id}", path: "/practice/1",
		status: public, shows: [4]string{1: "transcript", 3: "transcript"},
	},
	{pattern: "GET /play/exo", status: public},
	{pattern: "GET /play/mines", status: public},
	{pattern: "GET /analysis/exo", path: "/analysis/exo?moves=<script>alert", status: [4]int{400, 400, 400, 400}},
	{pattern: "GET /analysis/mines", status: public},
	{pattern: "GET /replay/exo", path: "/replay/exo?moves=556A", status: public},
	{pattern: "GET /replay/mines", path: "/replay/mines?field=.*.&cells=0.2", status: public},
	{pattern: "GET /editor", path: "/editor?field=</textarea><script>alert", status: [4]int{400, 400, 400, 400}},
	{pattern: "POST /engine", form: "no JSON", status: [4]int{400, 400, 400, 400}},
	{pattern: "GET /register", status: public},
	{pattern: "POST /register", form: "first=<script>alert", status: [4]int{422, 422, 422, 422}},
	{pattern: "GET /sign-in", status: public},
	{pattern: "POST /sign-in", form: "name=<script>alert", status: [4]int{422, 422, 422, 422}},
	{pattern: "GET /account", status: members, shows: [4]string{1: "contact"}},
	{
		pattern: "POST /account/password", form: "old=&password=short",
		status: [4]int{403, 422, 422, 422}, shows: [4]string{1: "contact"},
	},
	{pattern: "POST /account/key", status: memberForm},
	{pattern: "GET /contests/{contest}/entry", status: members},
	{pattern: "GET /contests/{contest}/entry", path: "/contests/cup/entry?entrant=ana.novak", status: owners},
	{pattern: "POST /contests/{contest}/entry", status: [4]int{403, 422, 422, 422}},
	{
		pattern: "GET /contests/{contest}/source", path: "/contests/cup/source?entrant=ana.novak&version=1",
		status: owners, shows: [4]string{1: "source", 3: "source"},
	},
	{
		pattern: "GET /contests/{contest}/rehearsal",
		path:    "/contests/cup/rehearsal?entrant=ana.novak&version=1&game=1",
		status:  owners, shows: [4]string{1: "log transcript", 3: "log transcript"},
	},

	{pattern: "GET /organise", status: organisers},
	{pattern: "GET /organise/new", status: organisers},
	{pattern: "POST /organise/new", form: "name=cup&game=exo", status: [4]int{403, 403, 403, 422}},
	{pattern: "GET /organise/game", status: organisers},
	{pattern: "POST /organise/game", status: [4]int{403, 403, 403, 422}},
	{pattern: "POST /contests/{contest}/game", status: [4]int{403, 403, 403, 422}},
	{pattern: "POST /contests/{contest}/folder", status: [4]int{403, 403, 403, 422}},
	{pattern: "GET /organise/people", status: organisers, shows: [4]string{3: "contact"}},
	{pattern: "POST /organise/people", form: "full-name=Cene+Bizjak", status: managerForm},
	{pattern: "POST /organise/roster", status: [4]int{403, 403, 403, 422}, shows: [4]string{3: "contact"}},
	{
		pattern: "GET /organise/person", path: "/organise/person?name=ana.novak",
		status: organisers, shows: [4]string{3: "contact"},
	},
	{
		pattern: "POST /organise/person", path: "/organise/person?name=cene.bizjak", form: "organiser=on",
		status: managerForm,
	},
	{pattern: "POST /organise/passwords", path: "/organise/passwords?find=cene", status: [4]int{403, 403, 403, 200}},
	{
		pattern: "POST /organise/password", path: "/organise/password?name=cene.bizjak",
		status: [4]int{403, 403, 403, 200},
	},
	{pattern: "POST /organise/remove", path: "/organise/remove?name=cene.bizjak", status: managerForm},
	{pattern: "POST /organise/registration", form: "closed=true", status: managerForm},
	{pattern: "POST /register", form: "first=a&last=b&email=a@b&password=12345678", status: [4]int{403, 403, 403, 403}},

	{pattern: "GET /contests/{contest}/manage", status: organisers},
	{pattern: "GET /contests/{contest}/settings", status: organisers, shows: [4]string{3: "field"}},
	{pattern: "POST /contests/{contest}/settings", form: "name=cup&" + smallMines, status: [4]int{403, 403, 403, 422}},
	{pattern: "POST /contests/{contest}/deadline", form: "deadline=2020-01-01T00:00&zone=UTC", status: managerForm},
	{pattern: "POST /contests/{contest}/bots", form: "bot=sh", status: [4]int{403, 403, 403, 422}},
	{pattern: "POST /contests/{contest}/count", form: "entrant=greedy&version=0", status: managerForm},
	{pattern: "POST /contests/{contest}/hand-in", status: [4]int{403, 403, 403, 422}},
	{pattern: "POST /contests/{contest}/disqualify", form: "entrant=greedy&reason=<script>alert", status: managerForm},
	{pattern: "POST /contests/{contest}/assign", form: "entrant=greedy&owner=mojca", status: managerForm},
	{pattern: "POST /contests/{contest}/run", status: managerForm},
	{pattern: "GET /contests/{contest}/rejudge", path: "/contests/duel/rejudge", status: organisers},
	{
		pattern: "GET /contests/{contest}/games/{id}", path: "/contests/duel/games/1?take=2",
		status: [4]int{404, 404, 404, 200}, shows: [4]string{3: "log transcript"},
	},
	{
		pattern: "POST /contests/{contest}/settle", path: "/contests/duel/settle", form: "apply=false",
		status: managerForm,
	},
	{pattern: "POST /contests/{contest}/rejudge", path: "/contests/duel/rejudge", form: "ids=2", status: managerForm},
	{pattern: "GET /contests/{contest}/export.zip", status: organisers},
	{pattern: "GET /contests/{contest}/similar", status: organisers},
	{
		pattern: "GET /contests/{contest}/compare", path: "/contests/cup/compare?a=ana.novak&b=ana.novak",
		status: organisers, shows: [4]string{3: "source"},
	},
	{pattern: "GET /contests/{contest}/compare", status: [4]int{303, 403, 403, 404}},
	{pattern: "GET /contests/{contest}/certificate", status: [4]int{303, 404, 404, 404}},

	{pattern: "POST /contests/{contest}/publish", status: managerForm},
	{
		pattern: "GET /contests/{contest}/games/{id}", path: "/contests/cup/games/1", status: public,
		shows: [4]string{"field", "field log transcript", "field", "field log transcript"},
	},
	{pattern: "GET /contests/{contest}/rules", status: public, shows: [4]string{"seed", "seed", "seed", "seed"}},
	{pattern: "GET /contests/{contest}/export.zip", status: organisers, shows: [4]string{3: "field seed"}},
	{pattern: "GET /contests/{contest}/certificate", status: [4]int{303, 200, 404, 404}},
	{pattern: "GET /contests/{contest}/certificates", status: organisers},
	{pattern: "GET /seasons/{season}", path: "/seasons/2027?best=1", status: public},
	{pattern: "GET /seasons/{season}", path: "/seasons/%00", status: [4]int{404, 404, 404, 404}},
	{
		pattern: "GET /seasons/{season}/certificate", path: "/seasons/2027/certificate",
		status: [4]int{303, 200, 404, 404},
	},
	{pattern: "GET /seasons/{season}/certificates", path: "/seasons/2027/certificates", status: organisers},
	{pattern: "GET /seasons/{season}/export.zip", path: "/seasons/2027/export.zip", status: organisers},
	{pattern: "POST /contests/{contest}/delete", form: "name=cup", status: managerForm},
	{pattern: "POST /account", form: "phone=1", status: memberForm},
	{pattern: "POST /sign-out", status: [4]int{303, 303, 303, 303}},
	{pattern: "GET /account", status: [4]int{303, 303, 303, 303}},
}

var secrets = map[string][]string{
	"contact": {"ana@example.org", "555 Ana"}, "field": {secretRow}, "log": {"in-the-log"},
	"seed": {"8675309"}, "source": {"in-the-source"}, "transcript": {"&gt; turn "},
	"question": {"in-the-question"},
}

// unzipped returns all the files of a zip, or else the body as it is.
func unzipped(body string) string {
	archive, err := zip.NewReader(strings.NewReader(body), int64(len(body)))
	if err != nil {
		return body
	}
	var all strings.Builder
	for _, file := range archive.File {
		content, _ := file.Open()
		_, _ = io.Copy(&all, content)
	}
	return all.String()
}

func TestEveryRouteAsEverybody(t *testing.T) {
	testkit.NeedLanguage(t, "py")
	t.Parallel()
	everyRoute := site.Options{Extensions: []web.Extension{exoweb.ServicePages(exogame.Game{}, nil, false)}}
	everyRoute.Games = games.All()
	for _, pattern := range site.Patterns(everyRoute) {
		if !slices.ContainsFunc(stops, func(s stop) bool { return s.pattern == pattern }) {
			t.Errorf("%s is not walked", pattern)
		}
	}
	testkit.OnEachDatabase(t, func(t *testing.T, address string) {
		d := quietDesk(t)
		d.env = append(d.env, "TURNIR_DB="+address)
		_, service := d.serve()
		mojca, ana := d.organiser(service), d.contestant(service, "Ana", "Novak")
		guests := [4]*guest{d.guest(service), ana, d.contestant(service, "Bor", "<script>alert(3)</script>"), mojca}
		mojca.do("/organise/new", "name=cup&game=mines&season=2027&seed=8675309&hand-made="+url.QueryEscape(handMade))
		mojca.do("/organise/new", "name=duel&game=exo")
		mojca.do("/organise/new", "name=steps&game=exo&ladder=on")
		mojca.do("/contests/steps/bots", "bot=greedy")
		ana.expect(ana.upload("/contests/steps/entry", talkative), http.StatusSeeOther)
		ana.awaitPage("/contests/steps/ladder/1", "The log of")
		ana.do("/contests/steps/ask", "question=in-the-question")
		mojca.do("/contests/steps/deadline", "deadline=2020-01-01T00:00&zone=UTC")
		for _, contest := range []string{"/contests/cup", "/contests/duel"} {
			ana.expect(ana.upload(contest+"/entry", talkative), http.StatusSeeOther)
			ana.awaitPage(contest+"/entry", "Replay ")
			mojca.do(contest+"/bots", "bot=greedy")
			mojca.do(contest+"/run", "")
			mojca.awaitPage(contest, "All 2 games played")
		}
		mojca.do("/contests/duel/rejudge", "ids=1")
		d.turnir("exo", "bot", "--soap", service, "--user=ana.novak", "--opponent=random", "--think=1ms")
		mojca.awaitPage("/contests/duel/manage", "is ready")
		mojca.awaitPage("/watch", "/practice/1")
		mojca.expect(mojca.get("/healthz"), http.StatusOK)

		for _, s := range stops {
			for i, g := range guests {
				s.visit(g, i)
			}
		}
	})
}

func (s stop) visit(g *guest, role int) {
	method, path, _ := strings.Cut(strings.Replace(s.pattern, "{contest}", "cup", 1), " ")
	if s.path != "" {
		path = s.path
	}
	failf := func(format string, args ...any) {
		who := []string{"a visitor", "Ana", "Bor", "an organiser"}[role]
		g.Errorf("%s %s as %s: "+format, append([]any{method, path, who}, args...)...)
	}
	var a answer
	if method == http.MethodGet {
		a = g.get(path)
	} else {
		g.header.Set("Origin", "http://elsewhere.example")
		if forged := g.post(path, s.form); !strings.Contains(forged.body, "from another site") {
			failf("another site's form got the status %d", forged.status)
		}
		g.header.Del("Origin")
		a = g.post(path, s.form)
	}
	if a.status != s.status[role] {
		failf("status %d, want %d", a.status, s.status[role])
	}
	a.body = unzipped(a.body)
	hasPolicy := strings.Contains(a.header.Get("Content-Security-Policy"), "default-src 'none'")
	isHTML := strings.HasPrefix(a.header.Get("Content-Type"), "text/html")
	hasScript := isHTML && strings.Contains(a.body, "<script>alert")
	if !hasPolicy || hasScript {
		failf("got a strict policy = %t and somebody's script = %t, want true and false", hasPolicy, hasScript)
	}
	for name, signs := range secrets {
		shown := slices.ContainsFunc(signs, func(sign string) bool { return strings.Contains(a.body, sign) })
		if shown != strings.Contains(s.shows[role], name) {
			failf("the %s is shown: %v", name, shown)
		}
	}
}
