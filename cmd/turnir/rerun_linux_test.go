package main

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"turnir/internal/testkit"
)

func TestARerunWaitsForADebugger(t *testing.T) {
	d := newDesk(t)
	d.write("lost.jsonl",
		`{"format":1,"game":"exo","id":1,"a":"ana","b":"bor","moves":"121212123","result":"b","verdict":"timeout"}`)
	judge, address := d.listen("rerun", "lost.jsonl", "--from-move=9")
	d.converse(address, "hello", "name Ana\n", "turn 3600000 1 2 1 2 1 2 1 2", "drop 1\n", "end win", "")
	d.mentions(judge.exits(0).stdout.String(), `"moves":"121212121","result":"a"`)
}

func TestARerunOfAnOrganisersGame(t *testing.T) {
	testkit.Need(t, "python3")
	d := newDesk(t)
	d.turnir("game", "new", "nim")
	d.turnir("match", "./nim", "random", "greedy", "--set=heaps=4", "--seed=1", "--record=games.jsonl")

	same := d.turnir("rerun", "games.jsonl", "--game=1", "greedy")
	d.mentions(same.stdout.String(), "greedy took the place of greedy from the start", "No move was different")
	other := d.turnir("rerun", "games.jsonl", "--game=1", "greedy", "--from-move=3")
	d.mentions(other.stdout.String(), "greedy took the place of random after move 2")

	refused := d.start("rerun", "games.jsonl", "--game=1", "greedy", "--set=heaps=2").exits(1)
	d.mentions(refused.stderr.String(), "does not repeat it")
	d.check(os.Rename(d.path("nim"), d.path("moved")))
	d.mentions(d.start("rerun", "games.jsonl", "--game=1", "greedy").exits(1).stderr.String(), "--game-folder")
	d.turnir("rerun", "games.jsonl", "--game=1", "greedy", "--game-folder=moved")
}

func TestAContestsVerdictEndsWithItsRerun(t *testing.T) {
	d := newDesk(t)
	d.write("cup.toml", "game = 'exo'\nmove_time = '9s'\nbots = ['testbot turn2:exit=1', 'greedy']")
	summary := d.turnir("contest", "run", "cup.toml").stdout.String()
	_, command, _ := strings.Cut(summary, "To play it again: ")
	command, _, _ = strings.Cut(command, "\n")
	d.mentions(command, "--move-time 9s")
	again := d.command("sh", "-c", strings.Replace(command, "BOT", "random", 1)).start().exits(0)
	d.mentions(again.stdout.String(), "random took the place of testbot")
}

func TestAnEntryGetsItsArguments(t *testing.T) {
	testkit.Need(t, "python3")
	d := newDesk(t)
	d.turnir("kit", "mines", "py", "my-bot")
	d.write("my-bot/igralec.py", "import sys\nprint(sys.argv[1:])\n"+d.read("my-bot/igralec.py"))
	played := d.sweep(`my-bot --edge "0.02 x"`)
	d.verdict(played, "ok")
	d.mentions(played.Stderr, "['--edge', '0.02 x']")
}

func TestThePythonOfTheManualRuns(t *testing.T) {
	testkit.Need(t, "python3")
	page := string(testkit.Must(os.ReadFile("../../docs/python.md")))
	var program strings.Builder
	for _, block := range regexp.MustCompile("(?s)```python\n(.*?)```").FindAllStringSubmatch(page, -1) {
		program.WriteString(block[1])
	}
	d := newDesk(t)
	d.write("manual.py", program.String())
	out := d.command("python3", "manual.py").start().exits(0).stdout.String()
	d.mentions(out, "The champion answers in column", "best column: 1\n", "odds: [0, 0.5, 0.5, 0]", "100 labels")
}
