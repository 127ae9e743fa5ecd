package main

import (
	"net/http"
	"strings"
	"testing"

	"turnir/internal/testkit"
)

// ownLanguages has one language that is interpreted, one that is built, and one that is not installed.
const ownLanguages = `
[perl]
extensions = [".pl"]
run = "perl {main}"

[ansi]
extensions = [".c89"]
build = "gcc -std=c89 -xc -o bot {main}"
run = "./bot"

[haskell]
extensions = [".hs"]
build = "no-such-ghc -O2 -o bot {main}"
run = "./bot"
read = ["/opt/ghc"]
`

func deskWithOwnLanguages(t *testing.T) *desk {
	testkit.Need(t, "perl", "gcc")
	d := newDesk(t)
	d.write("config/turnir/languages.toml", ownLanguages)
	d.env = append(d.env, "TURNIR_LANGUAGES=", "XDG_CONFIG_HOME="+d.path("config"))
	return d
}

// judgeOneCell has each entry play a field of one cell.
func (d *desk) judgeOneCell(entries ...string) *run {
	d.Helper()
	flags := []string{"mines", "judge", "--size=1x1", "--mines=0", "--games=1", "--memory=256MiB", "--json"}
	return d.turnir(append(flags, entries...)...)
}

func TestEntriesInTheOwnersLanguages(t *testing.T) {
	testkit.NeedSandbox(t)
	d := deskWithOwnLanguages(t)
	d.write("secret.txt", "")
	d.write("perl/ana.pl", `$| = 1; require "./helper.pl";
die "not confined" if open my $file, "<", "`+d.path("secret.txt")+`";
while (<STDIN>) { print "name Ana\n" if /^hello/; print "open ", cell(), "\n" if /^turn/ }`)
	d.write("perl/helper.pl", `sub cell { "0 0" } 1;`)
	d.write("built.c89", `#include <stdio.h>
int main(void) {
    char line[999];
    while (fgets(line, sizeof line, stdin)) {
        if (*line == 'h' || *line == 't') puts(*line == 'h' ? "name Bor" : "open 0 0");
        fflush(stdout);
    }
    return 0;
}`)
	d.write("dies.pl", `die "boom"`)
	games := d.judgeOneCell("perl", "built.c89", "dies.pl").report().Games
	d.verdicts(games, "ok ok crash")
	d.mentions(games[2].Detail, "boom")

	d.write("broken.c89", "int main(void) { oops }")
	d.mentions(d.start("check", "mines", "broken.c89").exits(1).stdout.String(), "build: ", "oops")
	d.write("bot.hs", "main = return ()")
	d.mentions(d.start("check", "mines", "bot.hs").exits(1).stderr.String(), "haskell is not installed", "no-such-ghc")
	d.mentions(d.start("kit", "mines", "perl", "kit").exits(2).stderr.String(), "perl has no kit")
	d.write("perl/turnir.toml", `kind = "kit"`)
	d.mentions(d.start("check", "mines", "perl").exits(1).stderr.String(), "perl has no kit")

	d.write("bad.toml", "[perl]\nextensions = ['.pl']\nrun = 'perl {file}'")
	for file, want := range map[string]string{"bad.toml": "bad.toml:3: ", "absent.toml": "absent.toml"} {
		d.env = append(d.env, "TURNIR_LANGUAGES="+file)
		d.mentions(d.start("doctor").exits(1).stderr.String(), want)
	}
}

func TestTheJudgeSaysWhatItHas(t *testing.T) {
	testkit.NeedToRun(t, "zeep", "/usr/bin/python3", "-c", "import zeep")
	d := deskWithOwnLanguages(t)
	d.onlyOnPath("/usr/bin/python3", "perl")
	d.mentions(d.turnir("doctor", "--json").stdout.String(),
		`{"name":"zeep","version":"`, `"id":"perl","name":"perl","found":true`, `"name":"haskell","found":false`)

	_, service := d.serve("--trust")
	visitor := d.guest(service)
	visitor.awaitPage("/start", "Python 3.")
	page := visitor.expect(visitor.get("/start"), http.StatusOK, "zeep ", "This is perl", "not installed")
	if strings.Contains(page.body, "/kits/mines/perl") || strings.Contains(page.body, "available on another") {
		t.Errorf("got a kit in Perl or another machine, want neither:\n%s", page.body)
	}
	visitor.expect(visitor.get("/kits/mines/perl"), http.StatusNotFound, "has no kit")

	d.onlyOnPath("gcc")
	worker := d.start("worker", "--trust")
	visitor.awaitPage("/start", "available on another")
	d.await("the worker's languages", func() bool { return strings.Contains(worker.stderr.String(), ": ansi c") })
}

func TestJavaScriptsKindsOfModule(t *testing.T) {
	testkit.NeedLanguage(t, "js")
	d := newDesk(t)
	const class = `class Igralec {
  Ime = "Ana"; zacni_igro() {} async naslednja_poteza() { return cell(1e5); } izid() {} konec_igre() {} }`
	const deep = "const cell = (depth) => depth ? [...cell(depth - 1)] : [0, 0];\n"
	d.write("a/ana.mjs", "import { cell } from './lib/cell.mjs';\nexport default "+class)
	d.write("a/lib/cell.mjs", "export "+deep)
	d.write("b/bor.cjs", "const { cell } = require('./cell.cjs');\nmodule.exports = "+class)
	d.write("b/cell.cjs", deep+"exports.cell = cell;")
	d.write("b/package.json", `{"type": "module", "dependencies": {"lodash": "4"}}`)
	d.write("c.js", deep+class)
	d.write("d.js", "require('readline').createInterface({ input: process.stdin }).on('line', (line) => {\n"+
		"if (line.startsWith('hello')) console.log('name Dan');\n"+
		"if (line.startsWith('turn')) console.log(`open ${0} 0`); });")
	judge := d.judgeOneCell("a", "b", "c.js", "d.js")
	games := judge.report().Games
	d.verdicts(games, "ok ok crash ok")
	d.mentions(games[2].Detail, "must export its class")
	d.mentions(judge.stderr.String(), "nothing is installed from package.json")
}

func TestACargoProjectIsBuiltWithoutCargo(t *testing.T) {
	testkit.NeedLanguage(t, "rs")
	d := newDesk(t)
	d.write("ana/Cargo.toml", "[package]\nname = \"ana\"\nedition = \"2024\"\n[dependencies]\nrand = \"0.8\"\n")
	d.write("ana/src/main.rs", `mod search;
fn main() {
    for line in std::io::stdin().lines().map(Result::unwrap) {
        if line.starts_with("hello") { println!("name Ana") }
        if line.starts_with("turn") { println!("open {} 0", search::cell::best()) }
    }
}`)
	d.write("ana/src/search.rs", "pub mod cell;")
	d.write("ana/src/search/cell.rs", "pub fn best() -> u8 { 0 }")
	judge := d.judgeOneCell("ana")
	d.verdicts(judge.report().Games, "ok")
	d.mentions(judge.stderr.String(), "nothing is installed from Cargo.toml")
}
