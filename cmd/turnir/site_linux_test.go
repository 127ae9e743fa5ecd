package main

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"mime/multipart"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"golang.org/x/sys/unix"

	"turnir/internal/games/exo/ehogame"
	"turnir/internal/testkit"
)

// A guest uses the site over plain HTTP, and follows no redirect.
type guest struct {
	*desk
	site   string
	client *http.Client
	header http.Header
}

func (d *desk) guest(service string) *guest {
	jar, _ := cookiejar.New(nil)
	stay := func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	client := &http.Client{Jar: jar, CheckRedirect: stay}
	return &guest{d, strings.TrimSuffix(service, ehogame.Path), client, http.Header{}}
}

type answer struct {
	status int
	header http.Header
	body   string
}

func (g *guest) request(method, path, kind string, body io.Reader) *http.Request {
	r, err := http.NewRequestWithContext(g.Context(), method, g.site+path, body)
	g.check(err)
	r.Header = g.header.Clone()
	r.Header.Set("Content-Type", kind)
	return r
}

func (g *guest) send(method, path, kind string, body io.Reader) answer {
	g.Helper()
	response, err := g.client.Do(g.request(method, path, kind, body))
	g.check(err)
	defer response.Body.Close()
	content, err := io.ReadAll(response.Body)
	g.check(err)
	return answer{response.StatusCode, response.Header, string(content)}
}

func (g *guest) get(path string) answer { return g.send(http.MethodGet, path, "", nil) }

func (g *guest) post(path, form string) answer {
	return g.send(http.MethodPost, path, "application/x-www-form-urlencoded", strings.NewReader(form))
}

// upload sends a file, with a form's other fields as names and values in turn.
func (g *guest) upload(path, content string, fields ...string) answer {
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	for field := range slices.Chunk(fields, 2) {
		g.check(form.WriteField(field[0], field[1]))
	}
	file, _ := form.CreateFormFile("file", "bot.py")
	_, _ = io.WriteString(file, content)
	g.check(form.Close())
	return g.send(http.MethodPost, path, form.FormDataContentType(), &body)
}

func (g *guest) expect(a answer, status int, mentioning ...string) answer {
	g.Helper()
	if _, main, _ := strings.Cut(a.body, "<main"); a.status != status {
		g.Fatalf("status %d, want %d\n%.1500s", a.status, status, main)
	}
	g.mentions(a.body, mentioning...)
	return a
}

// do sends a form that must be accepted.
func (g *guest) do(path, form string) {
	g.Helper()
	g.expect(g.post(path, form), http.StatusSeeOther)
}

func (g *guest) awaitPage(path, text string) {
	g.Helper()
	g.await(text+" on "+path, func() bool { return strings.Contains(g.get(path).body, text) })
}

// events opens a page as a stream.
func (g *guest) events(path string) *bufio.Scanner {
	r := g.request(http.MethodGet, path, "", nil)
	r.Header.Set("Accept", "text/event-stream")
	response, err := g.client.Do(r)
	g.check(err)
	g.Cleanup(func() { _ = response.Body.Close() })
	lines := bufio.NewScanner(response.Body)
	lines.Buffer(nil, 1<<20)
	return lines
}

func (d *desk) addOrganiser() (password string) {
	added := d.turnir("user", "add", "mojca", "--organiser")
	return regexp.MustCompile(`password (\S+)`).FindStringSubmatch(added.stderr.String())[1]
}

func (d *desk) organiser(service string) *guest {
	g := d.guest(service)
	g.do("/sign-in", "name=mojca&password="+d.addOrganiser())
	return g
}

func (d *desk) contestant(service, first, last string) *guest {
	g := d.guest(service)
	g.do("/register", url.Values{
		"first": {first}, "last": {last}, "email": {strings.ToLower(first) + "@example.org"},
		"phone": {"041 555 " + first}, "password": {"correct horse"},
	}.Encode())
	return g
}

const smallMines = "game=mines&size=5x5&mines=5&games=1"

// talkative plays either game, and prints to its log.
const talkative = `import sys  # in-the-source
print("in-the-" + "log <script>alert(1)</script>", file=sys.stderr)
for line in sys.stdin:
    verb, *rest = line.split()
    if verb == "hello":
        game, opened = rest[2], 0
        print("name <script>alert(2)</script>", flush=True)
    elif verb == "start":
        width = int(rest[0])
    elif verb == "turn" and game == "mines":
        print("open", opened % width, opened // width, flush=True)
        opened += 1
    elif verb == "turn":
        print("drop", next(c for c in range(1, 11) if rest[1:].count(str(c)) < 10), flush=True)
`

func TestAnAcknowledgedUploadSurvivesAKill(t *testing.T) {
	testkit.NeedLanguage(t, "py")
	d := newDesk(t)
	server, service := d.serve()
	mojca, ana := d.organiser(service), d.contestant(service, "Ana", "Novak")
	mojca.do("/organise/new", "name=cup&"+smallMines)
	const entry = "/contests/cup/entry"
	for _, source := range []string{talkative + "# 1", talkative + "# 2", "def ("} {
		ana.expect(ana.upload(entry, source), http.StatusSeeOther)
	}
	d.check(server.cmd.Process.Kill())
	server.wait()

	server, service = d.serve()
	ana.site, mojca.site = d.guest(service).site, d.guest(service).site // and the sessions survive too
	mojca.do("/contests/cup/deadline", "deadline=2020-01-01T00:00&zone=Europe/Sofia")
	ana.awaitPage(entry, "SyntaxError")
	ana.awaitPage(entry+"?version=2", "Replay field 4")
	ana.expect(ana.get(entry), http.StatusOK, "Version 2 counts.", "no more uploads")
	ana.expect(ana.upload(entry, talkative), http.StatusForbidden, "The deadline was 2020-01-01 00:00:00")

	viewer := d.guest(service).events("/contests/cup")
	mojca.do("/contests/cup/run", "")
	for !strings.Contains(viewer.Text(), "All 1 game played") {
		if !viewer.Scan() {
			t.Fatalf("the stream has ended with the error %v, want more events", viewer.Err())
		}
	}
	d.check(server.cmd.Process.Signal(syscall.SIGTERM)) // with the viewer still there
	log := server.exits(0).stderr.String()
	d.mentions(log, `msg="shutting down"`, "msg=request method=POST path=/contests/cup/run status=303")
}

func TestUploadsAreRefusedWhereTheyCannotBeConfined(t *testing.T) {
	testkit.NeedSandbox(t)
	d := newDesk(t)
	password := d.addOrganiser()
	for flag, want := range map[string]int{"--guests": http.StatusForbidden, "--trust": http.StatusSeeOther} {
		server := d.command("without", "namespaces,landlock", "turnir", "serve", "--addr=127.0.0.1:0", flag).start()
		mojca := d.guest(d.awaitService(server))
		mojca.do("/sign-in", "name=mojca&password="+password)
		mojca.do("/organise/new", "name="+flag+"&"+smallMines)
		mojca.expect(mojca.upload("/contests/"+flag+"/entry", talkative), want)
	}
}

func TestANameDoesNotOpenAnothersEntry(t *testing.T) {
	d := newDesk(t)
	_, service := d.serve()
	mojca, early := d.organiser(service), d.contestant(service, "Ana", "Novak")
	d.write("entries/ana.novak.txt", "by userName")
	d.write("entries/Bor Kos.txt", "by full name")
	d.write("cup.toml", "game = 'exo'\nentries = 'entries'")
	d.turnir("contest", "run", "cup.toml")
	late := d.contestant(service, "Bor", "Kos")

	const source = "/contests/cup/source?version=1"
	early.expect(early.get(source), http.StatusForbidden, "confirm")
	early.expect(early.upload("/contests/cup/entry", talkative), http.StatusForbidden, "confirm")
	late.expect(late.get(source), http.StatusNotFound)
	late.expect(late.get(source+"&entrant=Bor+Kos"), http.StatusForbidden)
	mojca.do("/organise/person?name=bor.kos", "full-name=Bor+Kos&confirmed=on")
	late.expect(late.get(source), http.StatusOK, "Bor Kos.txt")

	mojca.do("/organise/remove?name=ana.novak", "")
	early.expect(early.get("/account"), http.StatusSeeOther)
	namesake := d.contestant(service, "Ana", "Novak")
	namesake.expect(namesake.get("/account"), http.StatusOK, "ana.novak2")
}

func TestSigningIn(t *testing.T) {
	d := newDesk(t)
	_, service := d.serve("--proxy")
	password := d.addOrganiser()
	g := d.guest(service)
	g.header.Set("X-Forwarded-For", "192.0.2.1")
	for range 10 {
		g.expect(g.post("/sign-in", "name=nobody&password=x"), http.StatusUnprocessableEntity, "There is no user")
	}
	g.header.Set("X-Forwarded-For", "192.0.2.9, 192.0.2.1") // the first is only the sender's word
	g.expect(g.post("/sign-in", "name=NOBODY&password=x"), http.StatusTooManyRequests, "wait 30 s")
	for pupil := range 200 { // the rest of the hall is not held up
		g.expect(g.post("/sign-in", fmt.Sprint("password=x&name=", pupil)), http.StatusUnprocessableEntity)
	}
	g.expect(g.post("/sign-in", "name=mojca&password=x"), http.StatusUnprocessableEntity, "The password is wrong")

	signIn := "name=Mojca&password=" + password
	signedIn := g.expect(g.post("/sign-in?next=//elsewhere.example", signIn), http.StatusSeeOther)
	cookie := signedIn.header.Get("Set-Cookie")
	d.mentions(cookie, "__Host-", "HttpOnly", "Secure", "SameSite=Lax")
	if got := signedIn.header.Get("Location"); got != "/" {
		t.Errorf("signing in leads to %q, want /", got)
	}
	cookie, _, _ = strings.Cut(cookie, ";")
	g.header.Set("Cookie", cookie)
	g.expect(g.get("/organise"), http.StatusOK)
	_, token, _ := strings.Cut(cookie, "=")
	stored := d.read("turnir.db") + d.read("turnir.db-wal")
	hasSecret := strings.Contains(stored, password) || strings.Contains(stored, token)
	hasHash := strings.Contains(stored, "$argon2id$")
	if hasSecret || !hasHash {
		t.Errorf("the database has a password or token = %t and a hash = %t, want false and true", hasSecret, hasHash)
	}
	password = strings.TrimSpace(d.turnir("user", "password", "mojca").stdout.String())
	g.expect(g.get("/organise"), http.StatusSeeOther)
	g.do("/sign-in", "name=mojca&password="+password)
}

func TestVisitorsGetOnlyIdleTime(t *testing.T) {
	d := quietDesk(t)
	server, service := d.serve()
	g := d.guest(service)
	g.header.Set("Accept", "application/json")
	ask := func(question string) (a answer) {
		d.await("idle time", func() bool {
			a = g.send(http.MethodPost, "/engine", "application/json", strings.NewReader(question))
			return a.status != http.StatusTooManyRequests
		})
		return a
	}
	for level := range 7 { // each takes a win, and one out of range is the nearest
		g.expect(ask(fmt.Sprintf(`{"kind": "exo-move", "moves": "71717171", "level": %d}`, level)), http.StatusOK, "7")
	}
	g.expect(ask(`{"kind": "mines-odds", "board": "4 1 1\n...."}`), http.StatusOK, "[[0,0.5,0.5,0]]")
	g.expect(ask(`{"kind": "mines-odds", "board": "4 1 2\n.a.."}`), http.StatusUnprocessableEntity)
	const outside = `{"kind": "mines-review", "board": "..", "cells": [[9, 9]]}`
	g.expect(ask(outside), http.StatusUnprocessableEntity, "off the field")
	g.expect(ask(`{"kind": "exo-move", "moves": "717171717"}`), http.StatusUnprocessableEntity, "is over")
	g.expect(ask(`{"kind": "exo-move", "moves": "B"}`), http.StatusBadRequest, "not a column")

	var helpers []string
	processes, _ := filepath.Glob("/proc/[0-9]*")
	for _, dir := range processes {
		status, _ := os.ReadFile(dir + "/status")
		command, _ := os.ReadFile(dir + "/cmdline")
		isChild := strings.Contains(string(status), fmt.Sprintf("PPid:\t%d\n", server.cmd.Process.Pid))
		if isChild && strings.HasSuffix(string(command), "helper\x00") {
			helpers = append(helpers, dir)
		}
	}
	if helpers == nil {
		t.Fatal("got no helper process, want one")
	}
	threads, _ := os.ReadDir(helpers[0] + "/task")
	for _, thread := range threads {
		id, _ := strconv.Atoi(thread.Name())
		if attributes, err := unix.SchedGetAttr(id, 0); err == nil && attributes.Policy != unix.SCHED_IDLE {
			t.Errorf("a thread has the policy %d, want %d", attributes.Policy, unix.SCHED_IDLE)
		}
	}
	d.check(server.cmd.Process.Kill())
	d.await("the helper's end", func() bool {
		command, _ := os.ReadFile(helpers[0] + "/cmdline")
		return len(command) == 0
	})
}

func TestARunBesideTheSiteLeavesItACore(t *testing.T) {
	if runtime.NumCPU() < 2 {
		t.Skip("there is only one core")
	}
	d := newDesk(t)
	server, _ := d.serve("--jobs=1")
	d.await("the site's worker", func() bool { return strings.Contains(server.stderr.String(), "waiting for games") })
	d.write("cup.toml", "game = 'exo'\nbots = ['greedy', 'random']")
	run := d.turnir("contest", "run", "cup.toml")
	d.mentions(run.stderr.String(), "the site is served from this machine, so --jobs is 1")
}

func TestTheSiteSaysWhatPlaysAndWhoseFaultItWas(t *testing.T) {
	testkit.NeedLanguage(t, "py")
	d := newDesk(t)
	_, service := d.serve()
	mojca, ana := d.organiser(service), d.contestant(service, "Ana", "Novak")
	mojca.do("/organise/new", "name=cup&game=exo")
	mojca.do("/contests/cup/bots", "bot=greedy")
	crashing := strings.Replace(talkative, `print("drop"`, `1 / 0; print("drop"`, 1)
	ana.expect(ana.upload("/contests/cup/entry", crashing), http.StatusSeeOther)
	ana.awaitPage("/contests/cup/entry", "Version 1 counts, but fails its check")
	entry := ana.get("/contests/cup/entry")
	ana.expect(entry, http.StatusOK, "Plays<dd><code>bot.py", "Announces itself as", `class="tag fault"`)
	mojca.do("/contests/cup/run", "")
	mojca.awaitPage("/contests/cup", "All 2 games played")
	mojca.expect(mojca.get("/contests/cup/games"), http.StatusOK, `greedy won <span class="tag fault">ana.novak: crash`)
}

func TestABodyThatIsNoPlainFormChangesNothing(t *testing.T) {
	d := newDesk(t)
	d.write("cup.toml", "game = 'exo'\ndeadline = 2999-01-01T00:00:00Z")
	d.turnir("contest", "run", "cup.toml")
	_, service := d.serve()
	mojca := d.organiser(service)
	const deadline = "/contests/cup/deadline"
	mojca.expect(mojca.upload(deadline, "", "deadline", "2030-01-01T00:00"), http.StatusUnsupportedMediaType)
	asJSON := mojca.send(http.MethodPost, deadline, "application/json", strings.NewReader("{}"))
	mojca.expect(asJSON, http.StatusUnsupportedMediaType)
	d.mentions(d.turnir("contest", "status", "cup").stderr.String(), "2999-01-01")
}
