package main

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"turnir/internal/testkit"
)

func TestAnExportKeepsTheFieldsSecretUntilPublished(t *testing.T) {
	d := newDesk(t)
	d.write("own.txt", ".**..\n.*.*.\n")
	unseeded := strings.Replace(minesContest(2, "bots = ['greedy', 'random']"), "seed = 7", "", 1)
	d.write("cup.toml", unseeded+"[[fields]]\nfile = 'own.txt'\n")
	run := d.turnir("contest", "run", "cup.toml", "--record=games.jsonl")
	hash := regexp.MustCompile(`before play, is (\w+)`).FindStringSubmatch(run.stderr.String())[1]
	d.turnir("contest", "export", "cup", "site")
	early := d.everything("site") + run.stdout.String()
	d.mentions(d.turnir("contest", "verify", "site", "--hash", hash).stdout.String(), "cannot be replayed until")

	published := d.turnir("contest", "publish", "cup")
	seed := regexp.MustCompile(`seed is (\d{20,})`).FindStringSubmatch(published.stdout.String())[1]
	d.write("site/CNAME", "the organiser's own")
	d.turnir("contest", "export", "cup", "site")
	d.mentions(d.turnir("contest", "verify", "site", "--hash", hash).stdout.String(), "Verified: all 6 games")
	for _, secret := range []string{seed, ".*.*.", `"moves"`, strings.Join(d.records("games.jsonl")[0].Layout, "\n")} {
		if d.mentions(d.everything("site"), secret, "the organiser's own"); strings.Contains(early, secret) {
			t.Errorf("%s was shown too early", secret)
		}
	}
	generated := d.turnir("mines", "gen", "--size=8x8", "--mines=20", "--games=2", "--seed", seed)
	d.mentions(d.read("site/fields.txt"), generated.stdout.String())
	d.mentions(d.start("contest", "verify", "site", "--hash=abc").exits(1).stdout.String(), "abc is the hash neither")
	d.write("blog/index.html", "mine")
	d.mentions(d.start("contest", "export", "cup", "blog").exits(1).stderr.String(), "not overwritten")
}

func TestVerifyNamesEachEdit(t *testing.T) {
	d := newDesk(t)
	d.write("mines.toml", strings.Replace(minesContest(2, "bots = ['greedy', 'testbot']"), "cup", "mines", 1))
	d.write("exo.toml", "game = 'exo'\nseed = 1\nopenings = 'random'\nbots = ['greedy', 'testbot']")
	for _, name := range []string{"mines", "exo"} {
		d.turnir("contest", "run", name+".toml")
		d.turnir("contest", "publish", name)
		d.turnir("contest", "export", name, name)
		d.write(name+"/games.jsonl", "\uFEFF"+strings.ReplaceAll(d.read(name+"/games.jsonl"), "\n", "\r\n"))
		d.turnir("contest", "verify", name)
	}
	for _, edit := range []struct{ file, from, to, want string }{
		{"mines/games.jsonl", `("bot":"testbot","score":)20`, "${1}2", "game 2: the score is 2, but the moves give 20"},
		{"mines/games.jsonl", `\[\[0,0\],\[1,0\],\[2,0\]`, "[[0,0],[0,0],[2,0]", "move 2: (0, 0) is already open"},
		{
			"mines/games.jsonl", `\[\[0,0\],\[1,0\],\[2,0\]`, "[[1,0],[0,0],[2,0]",
			"keeps to the rules, but has been edited",
		},
		{"mines/games.jsonl", `.*"id":3,.*\n`, "", "the game of greedy on field 2 is missing"},
		{"mines/games.jsonl", `.*"id":3,.*\n`, "$0$0", "is there twice"},
		{"mines/fields.txt", `(?m)^(.[.*]*)\.\*([.*]+)$`, "$1*.$2", "do not give the hash"},
		{"mines/contest.json", `"seed": "7"`, `"seed": "8"`, "field 1 is not the one that the seed gives"},
		{"mines/standings.csv", `,40,`, ",4,", `score of testbot is "4", but the games give "40"`},
		{"mines/index.html", `">40<`, `">4<`, "index.html has been edited"},
		{"mines/standings.csv", `(?s)rank,bot(.*),40,`, "Rank,Bot$1,99,", "standings.csv has the headings"},
		{"exo/games.jsonl", `"result":"a"`, `"result":"b"`, `the result is "b", but the moves give "a"`},
		{"exo/games.jsonl", `.","result"`, `","result"`, "the moves do not end the game"},
		{"exo/games.jsonl", `"moves":"`, `"moves":"B`, "game 1: move 1"},
	} {
		original := d.read(edit.file)
		d.write(edit.file, regexp.MustCompile(edit.from).ReplaceAllString(original, edit.to))
		verify := d.start("contest", "verify", strings.Split(edit.file, "/")[0]).exits(1)
		d.mentions(verify.stdout.String()+verify.stderr.String(), edit.want)
		d.write(edit.file, original)
	}
}

func TestAReleasedExportIsHeldToAllThatItShows(t *testing.T) {
	d := newDesk(t)
	d.check(os.CopyFS(d.path("site"), os.DirFS("testdata/frozen/1/stored/export-mines")))
	d.mentions(d.turnir("contest", "verify", "site").stdout.String(), "Verified")
	sheet, earlier := d.read("site/standings.csv"), d.read("site/earlier.jsonl")
	d.write("site/standings.csv", strings.Replace(sheet, "rank,bot,name,score", "Rank,Bot,Name,Score", 1))
	d.mentions(d.start("contest", "verify", "site").exits(1).stdout.String(), "standings.csv has the headings")
	d.write("site/standings.csv", sheet)
	d.write("site/earlier.jsonl", strings.Repeat("junk\n", strings.Count(earlier, "\n")))
	d.mentions(d.start("contest", "verify", "site").exits(1).stdout.String(), "earlier.jsonl:1: ")
	d.check(os.Remove(d.path("site/earlier.jsonl")))
	d.mentions(d.start("contest", "verify", "site").exits(1).stdout.String(), "earlier.jsonl has 0 results")
}

func TestNamesStayText(t *testing.T) {
	d := newDesk(t)
	d.write("cup.toml", `game = "exo"
bots = ["greedy", "-p=testbot 'hello:answer=name =1+1;@x </script><script>alert(1)</script>'"]`)
	d.turnir("contest", "run", "cup.toml")
	d.turnir("contest", "export", "cup", "site")
	d.turnir("contest", "verify", "site")
	d.mentions(d.read("site/standings.csv"), `,'-p,'=1+1;'@x <`)
	if pages := d.read("site/index.html") + d.everything("site/games"); strings.Contains(pages, "<script>alert") {
		t.Errorf("a name became a script:\n%s", pages)
	}
}

func TestReplaysWorkInABrowser(t *testing.T) {
	testkit.Need(t, "chromium")
	d := newDesk(t)
	d.write("mines.toml", strings.Replace(minesContest(1, "bots = ['testbot']"), "cup", "mines", 1))
	d.write("exo.toml", "game = 'exo'\nbots = ['testbot', 'testbot']")
	for name, want := range map[string][]string{
		"mines": {"Move 1 of 64 opens (0, 0).", `role="gridcell"`},
		"exo":   {"Move 41: testbot in column 5 (Crosses have won)."},
	} {
		d.turnir("contest", "run", name+".toml")
		d.turnir("contest", "publish", name)
		d.turnir("contest", "export", name, name)
		d.mentions(d.browse(name+"/games/1.html"), want...)
	}
}

// browse returns a file's page as Chromium has it once its scripts have run.
func (d *desk) browse(name string) string {
	args := []string{
		"--headless", "--disable-gpu", "--no-first-run", "--disable-background-networking",
		"--disable-component-update", "--user-data-dir=profile",
	}
	if os.Geteuid() == 0 {
		args = append(args, "--no-sandbox") // without which it does not start as root
	}
	return d.run("chromium", append(args, "--dump-dom", "file://"+d.path(name))...)
}
