package main

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"

	"turnir/internal/entry"
	"turnir/internal/testkit"
)

// echoReferee asks each seat for a number. One seat scores it, times the case's own, and of two the higher wins.
// It fails in the way that a bot names, and its text in capitals is there to be replaced.
const echoReferee = `import os, sys, time
lines = []
while (line := input()) != "go":
    lines.append(line)
print("REFEREE-ONLY", lines, file=sys.stderr)
factor = next((float(line.split()[1]) for line in lines if line.startswith("case ")), 1)
numbers = []
for seat in range(1, SEATS + 1):
    print("tell", seat, "welcome")
    print("ask", seat, "say a number", flush=True)
    answer = input().split(" ", 2)[2]
    if answer == "crash":
        raise ValueError("a bad answer")
    if answer == "babble":
        print("winner", seat)
    if answer == "hoard":
        hoard = b"x" * (2 << 30)
    if answer == "flood":
        while True:
            print("info " + "x" * 1000)
    if answer == "peek":
        open("/etc/passwd").read()
    try:
        numbers.append(min(float(answer), 1e6) if float(answer) > 0 else max(float(answer), -1e6))
    except ValueError:
        print("illegal", seat, "That is no number.")
        sys.exit()
    print("show  <b>" + answer[:20] + "</b>")
    print("frame FRAME-SECRET </script><script>alert(1)</script>")
if SEATS == 1:
    print("end", numbers[0] * factor)
else:
    print("end", "draw" if numbers[0] == numbers[1] else 1 if numbers[0] > numbers[1] else 2, "higher wins")
`

// sayer is an entry that always gives one answer.
func sayer(answer string) string {
	return fmt.Sprintf("class Player:\n    name = 'Sayer'\n    def receive_line(self, line): pass\n"+
		"    def play_turn(self, millis, text): return %q\n", answer)
}

// say is the same as a command line, which starts sooner.
func say(label, answer string) string {
	return fmt.Sprintf(`%s=sh -c 'while read w x; do case $w in hello) echo name S;; turn) echo "%s";; esac; done'`,
		label, answer)
}

// newGameDesk has the game "echo" in its folder. The definition follows the name and the seats.
func newGameDesk(t *testing.T, seats int, definition string) *desk {
	testkit.NeedSandbox(t)
	testkit.NeedLanguage(t, "py")
	d := newDesk(t)
	d.write("echo/game.toml", fmt.Sprintf("name = 'echo'\nseats = %d\nmove_time = '20s'\n%s", seats, definition))
	d.write("echo/referee.py", strings.ReplaceAll(echoReferee, "SEATS", fmt.Sprint(seats)))
	d.write("echo/bots/three.py", sayer("3"))
	return d
}

const higherIsBetter = "better = 'higher'\nforfeit = -50\n"

func (d *desk) replaceIn(name, from, to string) {
	d.Helper()
	d.mentions(d.read(name), from)
	d.write(name, strings.Replace(d.read(name), from, to, 1))
}

func (d *desk) zipOf(folder string) string {
	return string(testkit.Must(entry.Read(d.path(folder))).Files.Pack())
}

// scores returns each row of a run's JSON as "bot score".
func (r *run) scores() string {
	r.desk.Helper()
	var table struct {
		Standings []struct {
			Bot           string
			Score, Points float64
		}
	}
	r.desk.check(json.Unmarshal([]byte(r.stdout.String()), &table))
	var rows []string
	for _, row := range table.Standings {
		rows = append(rows, fmt.Sprint(row.Bot, " ", row.Score+row.Points))
	}
	return strings.Join(rows, ", ")
}

func (r *run) hasScores(want string) *run {
	r.desk.Helper()
	if got := r.scores(); got != want {
		r.desk.Errorf("%q: got the table %s, want %s", r.cmd.Args, got, want)
	}
	return r
}

func TestARefereeGetsItsLinesAndABotTheUsualOnes(t *testing.T) {
	d := newGameDesk(t, 2, "[settings]\nsize = 3\nwalls = [1, 2]\n")
	d.write("maps/10.txt", "7\n")
	d.write("maps/2.txt", "\uFEFF5\r\n5 more\r\n")
	match := d.turnir("match", "echo", "three", say("four", "4"),
		"--cases=maps", "--set", "size=9", "--seed=1", "--record=games.jsonl", "--json")
	match.hasScores("four 4, three 0")
	if strings.Contains(match.stdout.String(), `"moves"`) {
		t.Errorf("got %s, want no moves", &match.stdout)
	}
	d.mentions(d.turnir("replay", "games.jsonl", "--game=1", "--log").stdout.String(),
		"> hello turnir-referee 1 echo\n  > seed ",
		"> set size 9\n  > set walls 1 2\n  > case 5\n  > case 5 more\n  > go",
		"> hello turnir 1 echo\n  < name Sayer\n",
		"> welcome\n  > turn 20000 say a number\n  < 3\n  > end loss higher wins",
		"\n <b>4</b>\nStep 1 of 1.")
	seeds := regexp.MustCompile(`"referee_seed":(\d+)`).FindAllString(d.read("games.jsonl"), -1)
	if len(seeds) != 4 || seeds[0] != seeds[1] || seeds[1] == seeds[2] {
		t.Errorf("got the seeds %v, want one for each round", seeds)
	}
	d.mentions(d.start("match", "echo", "three", "three", "--set=sise=1").exits(2).stderr.String(),
		"choose size or walls")
	d.mentions(d.start("match", "echo", "three", "three", "--games=1").exits(2).stderr.String(), "two have --rounds")
}

func TestABotsFaultGetsTheForfeitScore(t *testing.T) {
	d := newGameDesk(t, 1, higherIsBetter)
	match := d.turnir("match", "echo", "--games=1", "--json",
		say("good", "-1.5"), say("wordy", "no"), "gone=true", say("forger", `2\ranswer 1 9`))
	match.hasScores("good -1.5, wordy -50, gone -50, forger -50")
	d.mentions(match.stdout.String(), `"verdict":"illegal","detail":"That is no number."`, `"verdict":"crash"`)

	d.replaceIn("echo/referee.py", "numbers = []", "numbers = []\nprint('forfeit -7')")
	d.turnir("match", "echo", "--games=1", "--json", "gone=true").hasScores("gone -7")
}

func TestARefereesFailureIsNobodysLoss(t *testing.T) {
	d := newGameDesk(t, 2, "")
	for answer, want := range map[string]string{
		"crash":  "ValueError: a bad answer",
		"babble": `it wrote "winner 2", but its lines begin with`,
		"hoard":  "emory",
		"flood":  "Does the game ever end?",
		"peek":   "/etc/passwd",
	} {
		match := d.start("match", "echo", say("one", "1"), say("two", "2"), say("odd", answer), "--json").exits(1)
		match.hasScores("two 2, odd 0, one 0")
		d.mentions(match.stdout.String(), `"complete":false`, `"wins":0,"draws":0,"losses":0,"faults":0}`)
		d.mentions(match.stderr.String(), "4 games have no result", "The last lines", want)
	}
}

func TestNobodyIsRankedWhereNoGameHasAResult(t *testing.T) {
	d := newGameDesk(t, 1, higherIsBetter)
	table := d.start("match", "echo", say("odd", "crash")).exits(1).stdout.String()
	if !regexp.MustCompile(`(?m)^ *– +odd `).MatchString(table) {
		t.Errorf("got\n%s\nwant a dash for the rank", table)
	}
}

func TestRelativeScoringThroughAVerifiedExport(t *testing.T) {
	d := newGameDesk(t, 1, higherIsBetter)
	d.write("echo/cases/public.txt", "1\n")
	d.write("echo/notes.txt", "NOT-OF-THE-GAME")
	d.write("secret/a.txt", "2 CASE-SECRET\n")
	d.write("secret/b.txt", "-1\n")
	d.write("entries/ana.py", sayer("12"))
	d.write("cup.toml", "game = './echo'\ncases = 'secret'\nscoring = 'relative'\n"+
		"entries = 'entries'\nbots = ['three']")
	// On a, 24 and 6 give 100 and 25. On b, -12 and -3 give 25 and 100.
	d.turnir("contest", "run", "cup.toml", "--json").hasScores("ana 62.5, three 62.5")

	d.check(os.RemoveAll(d.path("echo")))
	d.write("entries/bor.py", sayer("24"))
	again := d.turnir("contest", "run", "cup.toml", "--json").hasScores("bor 56.25, three 56.25, ana 37.5")
	d.mentions(again.stderr.String(), "keeps the game that is stored with it")

	d.turnir("contest", "export", "cup", "site")
	d.mentions(d.turnir("contest", "verify", "site").stdout.String(), "cannot be replayed until")
	for _, secret := range []string{"CASE-SECRET", "FRAME-SECRET", "REFEREE-ONLY", "referee_seed", "referee.py"} {
		if strings.Contains(d.everything("site"), secret) {
			t.Errorf("%s is exported before publication", secret)
		}
	}

	d.turnir("contest", "publish", "cup")
	d.turnir("contest", "export", "cup", "site")
	d.mentions(d.everything("site"), "CASE-SECRET", "FRAME-SECRET", "referee.py")
	for _, private := range []string{"REFEREE-ONLY", "notes.txt", "<script>alert"} {
		if strings.Contains(d.everything("site"), private) {
			t.Errorf("%s is exported", private)
		}
	}
	d.mentions(d.turnir("contest", "verify", "site").stdout.String(), "add --run-referee")
	d.mentions(d.turnir("contest", "verify", "site", "--run-referee").stdout.String(), "Verified: all 6 games")
	d.turnir("match", "site/game.zip", "three", "--json").hasScores("three 3")
	d.replaceIn("site/games.jsonl", `"score":24`, `"score":25`)
	d.mentions(d.start("contest", "verify", "site", "--run-referee").exits(1).stdout.String(),
		"the result is 25, but the referee gives 24")
}

func TestAFaultyRefereeIsReplacedOnTheRecord(t *testing.T) {
	d := newGameDesk(t, 2, "")
	d.write("entries/ana.py", sayer("5"))
	d.write("entries/bor.py", sayer("crash"))
	d.write("cup.toml", "game = './echo'\nentries = 'entries'\nbots = ['three']")
	failed := d.start("contest", "run", "cup.toml", "--json").exits(1).hasScores("ana 2, bor 0, three 0")
	d.mentions(failed.stderr.String(), "could not be played", "> answer", "ValueError")

	d.write("echo/rules.md", "Now with rules.")
	d.mentions(d.start("contest", "run", "cup.toml").exits(1).stderr.String(), "the results stand")
	d.replaceIn("echo/referee.py", "import os,", "import (os,")
	d.mentions(d.start("contest", "run", "cup.toml").exits(1).stderr.String(), "does not build")

	d.replaceIn("echo/referee.py", "import (os,", "import os,")
	d.replaceIn("echo/referee.py", `== "crash"`, `== "never"`)
	d.replaceIn("echo/referee.py", "numbers[0] > numbers[1]", "numbers[0] < numbers[1]")
	mended := d.turnir("contest", "run", "cup.toml", "--json").hasScores("ana 4, three 2, bor 0")
	d.mentions(mended.stderr.String(), "is to judge 2 games again")
	d.mentions(d.start("contest", "publish", "cup").exits(1).stderr.String(), "a rejudge is waiting")
	d.mentions(d.start("contest", "rejudge", "cup", "--discard").exits(1).stderr.String(), "the results of two")
	d.turnir("contest", "rejudge", "cup", "--apply")
	d.mentions(d.turnir("contest", "run", "cup.toml", "--json").hasScores("three 4, ana 2, bor 0").stdout.String(),
		`"kind":"game"`)

	d.turnir("contest", "publish", "cup")
	d.turnir("contest", "export", "cup", "site")
	d.mentions(d.turnir("contest", "verify", "site", "--run-referee").stdout.String(),
		"Verified", "The game is replaced")
	d.write("echo/rules.md", "Next year's.")
	d.mentions(d.start("contest", "run", "cup.toml").exits(1).stderr.String(),
		"the game has changed, but cup is published")
}

func TestAnOrganiserUploadsAGame(t *testing.T) {
	d := newGameDesk(t, 1, higherIsBetter+"[settings]\nsize = 3\n")
	d.write("echo/rules.md", "# Echo\nSay a <number>. ![map](https://example.org/map.png)")
	d.write("echo/cases/public.txt", "1\n")
	d.write("secret/a.txt", "2 CASE-SECRET\n")
	_, service := d.serve()
	mojca, ana := d.organiser(service), d.contestant(service, "Ana", "Novak")
	const cup = "/contests/cup"
	mojca.expect(mojca.upload("/organise/game", d.zipOf("secret"), "name", "cup"), 422, "has no game.toml")
	mojca.expect(mojca.upload("/organise/game", d.zipOf("echo"), "name", "cup"), http.StatusSeeOther)
	mojca.expect(mojca.upload(cup+"/folder", d.zipOf("secret"), "setting", "cases"), http.StatusSeeOther)
	mojca.expect(mojca.get(cup+"/settings"), http.StatusOK, `name="settings.size" value="3"`)
	mojca.do(cup+"/settings", "name=cup&game=echo&settings.size=4&move-time=20s")
	mojca.do(cup+"/bots", "bot=three")

	ana.expect(ana.get(cup+"/rules"), http.StatusOK, "Say a &lt;number&gt;.", `<a href="https://example.org/map.png">`)
	ana.expect(ana.get(cup+"/kits/py"), http.StatusOK, "driver.py")
	ana.expect(ana.get(cup+"/practice.txt"), http.StatusOK, "public.txt")
	ana.expect(ana.get(cup+"/fields.txt"), http.StatusForbidden)
	ana.expect(ana.get(cup+"/game.zip"), http.StatusForbidden)
	ana.expect(ana.upload(cup+"/entry", sayer("crash")), http.StatusSeeOther)
	ana.awaitPage(cup+"/entry", "referee has failed")
	ana.expect(ana.upload(cup+"/entry", sayer("7")), http.StatusSeeOther)
	ana.awaitPage(cup+"/entry", "Replay the case public.txt")
	practice := ana.expect(ana.get(cup+"/rehearsal?version=2&game=1"), http.StatusOK, "FRAME-SECRET", "film.js")
	mojca.do(cup+"/run", "")
	mojca.awaitPage(cup, "All 2 games played")
	hidden := ana.expect(ana.get(cup+"/games/1"), http.StatusOK, "scored 14 points")
	if strings.Contains(practice.body+hidden.body, "REFEREE-ONLY") || strings.Contains(hidden.body, "SECRET") {
		t.Errorf("a contestant sees too much:\n%s\n%s", practice.body, hidden.body)
	}
	mojca.expect(mojca.get(cup+"/games/1"), http.StatusOK, "REFEREE-ONLY", "set size 4", "CASE-SECRET")

	mojca.do(cup+"/publish", "")
	d.replaceIn("echo/referee.py", "* factor", "* factor + 1")
	mojca.expect(mojca.upload(cup+"/game", d.zipOf("echo")), http.StatusSeeOther)
	mojca.awaitPage(cup+"/manage", "A rejudge of 2 games is ready")
	d.mentions(d.start("contest", "rejudge", "cup", "--discard").exits(1).stderr.String(), "the results of two")
	mojca.do(cup+"/settle", "apply=true")
	ana.awaitPage(cup, "Correction 1")
	ana.expect(ana.get(cup+"/games/1"), http.StatusOK, "scored 15 points", "FRAME-SECRET")
	ana.expect(ana.get(cup+"/game.zip"), http.StatusOK, "referee.py")
}

func TestTheSiteExplainsAnOwnGameForTwo(t *testing.T) {
	d := newGameDesk(t, 2, "")
	d.write("cup.toml", "game = './echo'\nbots = ['three', 'four=three']")
	d.turnir("contest", "run", "cup.toml")
	_, service := d.serve()
	mojca := d.organiser(service)
	const cup = "/contests/cup"
	mojca.expect(mojca.get(cup+"/settings"), http.StatusOK, "Each round has one deal")
	mojca.expect(mojca.get(cup+"/rules"), http.StatusOK, "less thinking time")

	d.replaceIn("echo/referee.py", "higher wins", "the higher wins")
	files := testkit.Must(entry.Read(d.path("echo"))).Files
	files["cases/1.jsonl"] = []byte("{}")
	replaced := mojca.expect(mojca.upload(cup+"/game", string(files.Pack())), http.StatusSeeOther)
	mojca.expect(mojca.get(replaced.header.Get("Location")), http.StatusOK, "Ignored as", "cases/1.jsonl")
	if page := mojca.get(cup + "/manage").body; strings.Contains(page, "Cancel the rejudge") {
		t.Errorf("got\n%s\nwant no offer to cancel a new referee's rejudge", page)
	}
	mojca.awaitPage(cup+"/manage", "A rejudge of 2 games is ready")
	if page := mojca.get(cup + "/rejudge").body; strings.Contains(page, "Let the earlier ones stand") {
		t.Errorf("got\n%s\nwant no offer to discard a new referee's rejudge", page)
	}
}

func TestGameCheckExplainsTheFirstProblem(t *testing.T) {
	for _, tc := range []struct{ name, from, to, want string }{
		{"bad answer", "except ValueError", "except KeyError", `When seat 1 answered ""`},
		{"clock", `"frame FRAME-SECRET`, `"frame", time.time(), "`, "not deterministic"},
		{"syntax", "import os,", "import (os,", "does not build"},
		{"reserved word", `"welcome"`, `"end of the rules"`, "takes for one of the judge's own"},
		{"drawing", `"show  <b>"`, `"show <svg><g>"`, "not well-formed SVG"},
		{"its own bot", "float(answer) > 0", "float(answer + 'x') > 0", "three loses game 1 by a fault"},
	} {
		t.Run(tc.name, func(t *testing.T) {
			d := newGameDesk(t, 1, higherIsBetter)
			d.replaceIn("echo/referee.py", tc.from, tc.to)
			d.mentions(d.start("game", "check", "echo").exits(1).stdout.String(), tc.want)
		})
	}
}

func TestADrawingRunsNoScriptAndLoadsNothing(t *testing.T) {
	testkit.Need(t, "chromium")
	d := newGameDesk(t, 1, higherIsBetter)
	var loads atomic.Int32
	other := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { loads.Add(1) }))
	defer other.Close()
	svg := fmt.Sprintf(`<svg onload='fetch(\"%[1]s\")' viewBox='0 0 9 9'><script>fetch(\"%[1]s\")</script>`+
		`<image href='%[1]s'/></svg>`, other.URL)
	d.replaceIn("echo/referee.py", `"show  <b>" + answer[:20] + "</b>"`, `"show `+svg+`"`)
	d.turnir("match", "echo", "three", "--games=1", "--record=games.jsonl")
	d.turnir("replay", "games.jsonl", "--html=game.html")
	d.mentions(d.browse("game.html"), `<img alt="The referee's drawing"`, "FRAME-SECRET &lt;/script&gt;")
	if got := loads.Load(); got != 0 {
		t.Errorf("got %d requests to another host, want none", got)
	}
}
