package main

import (
	"net/http"
	"strings"
	"testing"
)

func TestIdenticalGamesCountOnceOnALadder(t *testing.T) {
	d := newGameDesk(t, 2, "")
	d.write("entries/ana.py", sayer("5"))
	d.write("cup.toml", "game = './echo'\nentries = 'entries'\nbots = ['three']\nladder = true")
	d.turnir("contest", "run", "cup.toml")
	run := d.turnir("contest", "ladder", "cup", "--games=100", "--json")
	d.mentions(run.stderr.String(), "more would repeat earlier ones")
	d.mentions(run.stdout.String(),
		`"played":2,"at_rest":true,"standings":[{"rank":1,"bot":"ana","rating":1`, `"games":2`)
}

func TestTheServerPlaysALadderByItself(t *testing.T) {
	d := newGameDesk(t, 1, higherIsBetter)
	for _, factor := range []string{"1", "2", "3", "4", "5", "6", "7"} {
		d.write("echo/cases/"+factor+".txt", factor)
	}
	d.write("secret/a.txt", "1000")
	d.write("cup.toml", "game = './echo'\ncases = 'secret'\nreference = ['three']\nladder = true")
	d.turnir("contest", "run", "cup.toml")
	_, service := d.serve()
	ana := d.contestant(service, "Ana", "Novak")
	const cup = "/contests/cup"
	ana.expect(ana.post(cup+"/challenge", "entrant=three"), 422, "upload one first")
	ana.expect(ana.upload(cup+"/entry", sayer("1")), http.StatusSeeOther)
	ana.awaitPage(cup+"/ladder", "14 practice games")
	// The mean case multiplies by 4, so the two are 8 apart.
	ana.expect(ana.get(cup+"/ladder"), http.StatusOK, `class="own"`, ">-4.00 <small>± ")

	ana.expect(ana.upload(cup+"/entry", sayer("8")), http.StatusSeeOther)
	ana.awaitPage(cup+"/ladder", "21 practice games")
	ana.expect(ana.get(cup+"/progress"), http.StatusOK,
		"Version 2 is really better than version 1", "+28.00", "Case 1: 8 points")
	ana.expect(ana.post(cup+"/challenge", "version=1"), 422, "played every public case")
	ana.awaitPage(cup+"/ladder", "at rest")
	d.mentions(d.turnir("contest", "status", "cup").stdout.String(), "1 of 2 games so far")

	for range 10 {
		ana.post(cup+"/challenge", "entrant=three")
	}
	ana.expect(ana.post(cup+"/challenge", "entrant=three"), http.StatusTooManyRequests)
}

func TestEqualBotsShareARankAndGetNoMarginOfZero(t *testing.T) {
	d := newDesk(t)
	d.write("cup.toml", "game = 'mines'\nbots = ['a=random', 'b=random']\nladder = true\n"+
		"[[fields]]\nsize = '3x3'\nmines = 5\ngames = 1")
	d.turnir("contest", "run", "cup.toml")
	ladder := d.turnir("contest", "ladder", "cup", "--games=4", "--json").stdout.String()
	d.mentions(ladder, `"rank":1,"bot":"a","rating":0,"margin":null`, `"rank":1,"bot":"b","rating":0,"margin":null`)
}

func TestAnOrganiserSeesTheRefereeFailOnTheLadder(t *testing.T) {
	d := newGameDesk(t, 2, "")
	d.write("cup.toml", "game = './echo'\nladder = true")
	d.turnir("contest", "run", "cup.toml")
	_, service := d.serve()
	mojca, ana := d.organiser(service), d.contestant(service, "Ana", "Novak")
	const cup = "/contests/cup"
	mojca.do(cup+"/bots", "bot=three")
	ana.expect(ana.upload(cup+"/entry", sayer("crash")), http.StatusSeeOther)
	mojca.awaitPage(cup+"/manage", "The referee has failed in")
	mojca.expect(mojca.get(cup+"/manage"), http.StatusOK, "a bad answer", "ana.novak")

	d.replaceIn("echo/referee.py", `answer == "crash"`, "False")
	mojca.expect(mojca.upload(cup+"/game", d.zipOf("echo")), http.StatusSeeOther)
	if page := mojca.get(cup + "/manage").body; strings.Contains(page, "The referee has failed in") {
		t.Errorf("with a mended referee: got\n%s\nwant no failure in it", page)
	}
}
