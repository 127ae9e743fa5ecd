package main

import (
	"io"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"

	"turnir/internal/testkit"
)

func TestRegisteringTwiceGivesOneAccount(t *testing.T) {
	d := newDesk(t)
	_, service := d.serve("--trust")
	const form = "first=Ana&last=Novak&email=ana@example.org&password=correct+horse"
	var clicks sync.WaitGroup
	for range 2 {
		clicks.Go(func() {
			if got := d.guest(service).post("/register", form); got.status != http.StatusSeeOther {
				t.Errorf("got the status %d, want %d", got.status, http.StatusSeeOther)
			}
		})
	}
	clicks.Wait()
	ana := d.guest(service)
	again := ana.post("/register", form+"x")
	ana.expect(again, http.StatusUnprocessableEntity, "already has an account", `value="Novak"`)
	ana.do("/sign-in", "name=Ana@Example.org&password=correct+horse")
	ana.expect(ana.get("/account"), http.StatusOK, "ana.novak")

	mojca := d.organiser(service)
	const roster = "name,email,class\nNovak Ana,ana@example.org,1.a\n"
	mojca.expect(mojca.upload("/organise/roster", roster), http.StatusSeeOther)
	list := d.turnir("user", "list", "--json").stdout.String()
	if strings.Count(list, "ana@example.org") != 1 || !strings.Contains(list, "1.a") {
		t.Errorf("got the users\n%s\nwant Ana once, in class 1.a", list)
	}
}

func TestANamesakeInheritsNothing(t *testing.T) {
	testkit.NeedLanguage(t, "py")
	d := newDesk(t)
	_, service := d.serve("--trust")
	mojca, ana := d.organiser(service), d.contestant(service, "Ana", "Novak")
	mojca.do("/organise/new", "name=cup&"+smallMines)
	ana.expect(ana.upload("/contests/cup/entry", talkative), http.StatusSeeOther)
	mojca.do("/organise/person?name=ana.novak", "user-name=anica&full-name=Ana+Novak")
	ana.do("/sign-in", "name=anica&password=correct+horse")
	ana.expect(ana.get("/contests/cup/source?version=1"), http.StatusOK)

	mojca.do("/organise/remove?name=anica", "")
	d.turnir("user", "add", "anica")
	password := regexp.MustCompile(`\w{4}(-\w{4}){3}`).FindString(mojca.post("/organise/passwords?find=anica", "").body)
	namesake := d.guest(service)
	namesake.do("/sign-in", "name=anica&password="+password)
	namesake.expect(namesake.get("/contests/cup/source?version=1"), http.StatusNotFound)
	namesake.expect(namesake.get("/contests/cup/source?entrant=anica&version=1"), http.StatusForbidden)

	mojca.do("/contests/cup/assign", "entrant=anica&owner=anica")
	namesake.expect(namesake.get("/contests/cup/source?version=1"), http.StatusOK)
	mojca.do("/contests/cup/disqualify", "entrant=anica&reason="+url.QueryEscape("copied <b>all</b>"))
	namesake.expect(namesake.get("/contests/cup/entry"), http.StatusOK, "copied &lt;b&gt;all")
	refused := namesake.upload("/contests/cup/entry", talkative)
	namesake.expect(refused, http.StatusUnprocessableEntity, "is disqualified")
}

func TestAKilledServerLeavesNoUploadBehind(t *testing.T) {
	d := newDesk(t)
	d.check(os.Mkdir(d.path("tmp"), 0o700))
	d.env = append(d.env, "TMPDIR="+d.path("tmp"))
	server, service := d.serve("--trust")
	mojca := d.organiser(service)
	mojca.do("/organise/new", "name=cup&"+smallMines)
	body, sender := io.Pipe()
	defer sender.Close()
	go func() {
		request := mojca.request(http.MethodPost, "/contests/cup/entry", "multipart/form-data; boundary=x", body)
		if response, err := mojca.client.Do(request); err == nil {
			_ = response.Body.Close()
		}
	}()
	// This is more than the connection holds, so the server has begun to keep it.
	const partHeader = "--x\r\nContent-Disposition: form-data; name=file; filename=a.py\r\n\r\n"
	testkit.Must(io.WriteString(sender, partHeader+strings.Repeat("#", 24<<20)))
	d.check(server.cmd.Process.Kill())
	_ = server.cmd.Wait()
	if left := testkit.Must(filepath.Glob(d.path("tmp/*upload*"))); left != nil {
		t.Errorf("got %q left behind, want no file", left)
	}
}

func TestARostersEncodingIsNamedOrSaid(t *testing.T) {
	d := newDesk(t)
	d.write("class.csv", "name\nS\xf8ren \xc5g\xe5rd\n")
	d.mentions(d.turnir("user", "import", "class.csv", "--dry-run").stderr.String(), "assumed to be windows-1250")
	d.mentions(d.turnir("user", "import", "class.csv", "--encoding=windows-1252").stdout.String(), "Søren Ågård")
}

func TestAnImportGivesACategoryToThoseWithNone(t *testing.T) {
	d := newDesk(t)
	d.turnir("user", "add", "Ana Novak", "--category=student")
	d.write("class.csv", "name,category\nAna Novak,\nBor,\nCene,student\nDan,other\n")
	d.turnir("user", "import", "class.csv", "--category=Dijak")
	list := d.turnir("user", "list").stdout.String()
	got := regexp.MustCompile(`Ana|Bor|Cene|Dan|pupil|student`).FindAllString(list, -1)
	if want := "Ana student Bor pupil Cene student Dan"; strings.Join(got, " ") != want {
		t.Errorf("got the users\n%s\nwant %s", list, want)
	}
}
