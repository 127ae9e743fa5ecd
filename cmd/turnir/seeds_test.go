package main

import (
	"slices"
	"strings"
	"testing"
)

var smallFields = []string{"--size=9x9", "--mines=20", "--games=6"}

func TestABotLearnsNoSecret(t *testing.T) {
	const seed = "918273645546372819"
	d := newDesk(t)
	d.env = append(d.env, "TURNIR_DB=postgres://judge:"+seed+"@localhost")
	const snooper = "testbot hello:snoop hello:log=LINE start:log=LINE turn:log=LINE end:log=LINE end:snoop"
	d.turnir(append([]string{"mines", "judge", snooper, "--seed", seed, "--record=games.jsonl"}, smallFields...)...)
	for _, g := range d.records("games.jsonl") {
		d.mentions(g.Stderr, "TURNIR_BOT=stdio", "start 9 9 20")
		for _, secret := range append(g.Layout, seed) {
			if secret != "........." && strings.Contains(g.Stderr, secret) {
				t.Errorf("the bot saw %s:\n%s", secret, g.Stderr)
			}
		}
	}
}

func TestADrawnSeedIsLongAndRepeatsTheRun(t *testing.T) {
	d := newDesk(t)
	judge := append([]string{"mines", "judge", "random", "--json"}, smallFields...)
	first, second := d.turnir(append(judge, "--save=first")...).report(), d.turnir(judge...).report()
	if first.Seed == second.Seed || len(first.Seed) < 30 { // 128 bits give fewer digits once in 3 billion
		t.Errorf("drew the seeds %s and %s, want two different ones of at least 30 digits", first.Seed, second.Seed)
	}
	again := d.turnir(append(judge, "--save=again", "--seed", first.Seed)...).report()
	if d.read("first") != d.read("again") || again.Standings[0] != first.Standings[0] {
		t.Errorf("seed %s gave %+v, then %+v; want the same fields and standings", first.Seed, first, again)
	}
}

func TestFieldsDoNotDependOnWhoPlays(t *testing.T) {
	d := newDesk(t)
	flags := append([]string{"--seed=5"}, smallFields...)
	want := strings.Split(d.turnir(append([]string{"mines", "gen"}, flags...)...).stdout.String(), "\n\n")
	for _, roster := range [][]string{{"greedy", "--jobs=1"}, {"random", "testbot", "greedy", "--jobs=2"}} {
		d.turnir(slices.Concat([]string{"mines", "judge", "--record=games.jsonl"}, roster, flags)...)
		games := d.records("games.jsonl")
		if len(games) != len(want)*(len(roster)-1) {
			t.Fatalf("%v played %d games, want %d", roster, len(games), len(want)*(len(roster)-1))
		}
		for _, g := range games {
			d.mentions(want[g.Field-1], strings.Join(g.Layout, "\n"))
		}
	}
}
