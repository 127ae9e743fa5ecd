package cli_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"turnir/internal/cli"
	"turnir/internal/games"
	"turnir/internal/testkit"
)

// enterNewFolder gives a test a working folder with some files, and no database but the one in it.
func enterNewFolder(t *testing.T, files map[string]string) {
	t.Chdir(t.TempDir())
	t.Setenv("TURNIR_DB", "")
	for name, content := range files {
		if err := os.WriteFile(name, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

// expect runs a command line, whose words are apart by spaces, and checks its status and a part of what it prints.
func expect(t *testing.T, line string, wantStatus int, want string) {
	t.Helper()
	output := testkit.Must(os.Create(filepath.Join(t.TempDir(), "output")))
	defer output.Close()
	stdout, stderr := os.Stdout, os.Stderr
	os.Stdout, os.Stderr = output, output
	status := cli.Run(strings.Fields(line), games.All())
	os.Stdout, os.Stderr = stdout, stderr
	if got := string(testkit.Must(os.ReadFile(output.Name()))); status != wantStatus || !strings.Contains(got, want) {
		t.Errorf("%s: got status %d and\n%s\nwant status %d and %q", line, status, got, wantStatus, want)
	}
}

const cup = "game = 'exo'\nbots = ['greedy', 'random']\n"

func TestNoFlagOverwritesWhatTheCommandNeeds(t *testing.T) {
	enterNewFolder(t, map[string]string{"cup.toml": cup, "people.csv": "name\nAna Novak\n"})
	expect(t, "contest run cup.toml", 0, "2 games")
	expect(t, "contest run cup --record turnir.db", 2, "which is the database")
	expect(t, "demo --record ./turnir.db", 2, "which is the database")
	expect(t, "contest run cup.toml --record cup.toml", 2, "which is the contest's file")
	expect(t, "contest run cup.toml", 0, "2 games")
	expect(t, "user import people.csv --passwords out --slips out", 2, "--passwords and --slips both name out")
}

func TestNoFlagIsDroppedInSilence(t *testing.T) {
	enterNewFolder(t, map[string]string{"cup.toml": cup})
	expect(t, "contest run cup.toml --record games.jsonl", 0, "2 games")
	expect(t, "contest --json status", 2, "unknown flag: --json; write a command first")
	expect(t, "contest stauts --json", 2, "did you mean status?")
	expect(t, "contest status --db other.db --db turnir.db", 0, "--db is given more than once")
	expect(t, "replay games.jsonl --bot greedy --bot random", 0, "--bot is given more than once")
	expect(t, "contest rejudge cup --game x", 2, `--game "x": write whole numbers`)
	expect(t, "check exo greedy --cpu 1ms", 0, "--cpu is ignored, because E-XO has no such limit")
	expect(t, "contest export cup site", 0, "Exported 2 of 2")
	expect(t, "contest verify site --hash=", 2, "--hash is empty")
	expect(t, "contest verify site --hash abc", 1, "abc is not the hash of the results")
}

func TestALimitIsCheckedByItsOwnGame(t *testing.T) {
	testkit.Need(t, "python3")
	enterNewFolder(t, nil)
	t.Setenv("TURNIR_CACHE", t.TempDir())
	expect(t, "check mines greedy --cpu off", 2, `--cpu "off": write a time with its unit`)
	expect(t, "game new nim", 0, "is ready")
	expect(t, "check ./nim greedy --cpu off", 0, "No problem found")
}

func TestRecordDoesNotOverwriteABot(t *testing.T) {
	const source = "print('name Ana')"
	enterNewFolder(t, map[string]string{"bot.py": source})
	expect(t, "exo match greedy random --record bot.py", 2, "which is a bot")
	if got := string(testkit.Must(os.ReadFile("bot.py"))); got != source {
		t.Errorf("got the source %q, want %q", got, source)
	}
}
