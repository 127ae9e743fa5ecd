package bot

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"turnir/internal/game"
	"turnir/internal/games/testgame"
	"turnir/internal/sandbox/process"
)

func TestSplitCommand(t *testing.T) {
	for _, tc := range []struct {
		line    string
		windows bool
		want    []string
	}{
		{`python3 -u 'my bot.py' "a\nb" c\ d ''`, false, []string{"python3", "-u", "my bot.py", `a\nb`, "c d", ""}},
		{`sh -c 'echo $X | cat'`, false, []string{"sh", "-c", "echo $X | cat"}},
		{`"C:\Program Files\bot.exe" .\new\ --x`, true, []string{`C:\Program Files\bot.exe`, `.\new\`, "--x"}},
		{`bot 'open`, false, nil},
		{`bot | tee log`, false, nil},
		{`bot $(id)`, false, nil},
		{`bot <(id)`, false, nil},
		{``, false, nil},
	} {
		got, err := splitCommand(tc.line, tc.windows)
		if !slices.Equal(got, tc.want) || (err == nil) != (tc.want != nil) {
			t.Errorf("%s: got %q, %v; want %q", tc.line, got, err, tc.want)
		}
	}
}

func TestLabels(t *testing.T) {
	roster := Roster{Game: testgame.Game{}, Notify: func(string) {}}
	names := []string{"greedy", "greedy@1s", "greedy-2=testbot", "testbot a=b", "Žiga_1=greedy", "Žiga_1=greedy"}
	bots, err := roster.Find(t.Context(), names)
	var got []string
	for _, b := range bots {
		got = append(got, b.Label())
	}
	if want := "[greedy greedy-3 greedy-2 testbot Žiga_1 Žiga_1-2]"; fmt.Sprint(got) != want {
		t.Errorf("got %v, %v; want %s", got, err, want)
	}
}

func TestALogCutAnywhereStaysReadable(t *testing.T) {
	for limit := 100; limit < 116; limit++ {
		log := cappedLog{limit: limit}
		log.writeLine("", "начало")
		for range 500 {
			_, _ = log.Write([]byte("грешка €"))
			if len(log.data) > 2*limit {
				t.Fatalf("got a log of %d bytes, want at most %d", len(log.data), 2*limit)
			}
		}
		log.writeLine("\n", "\xEA\xF0\xE0\xE9") // CP1251
		got := log.String()
		head, rest, _ := strings.Cut(got, "\n[... ")
		_, tail, _ := strings.Cut(rest, " bytes left out ...]\n")
		const wantStart, wantEnd = "начало\nгреш", "грешка €\nкрай\n"
		if !utf8.ValidString(got) || !strings.HasPrefix(head, wantStart) || !strings.HasSuffix(tail, wantEnd) {
			t.Errorf("limit %d: got %q, want valid UTF-8 from %q to %q", limit, got, wantStart, wantEnd)
		}
	}
}

func TestARefusedAllocationIsTheBotsOnlyIfItHadAllItsMemory(t *testing.T) {
	const promised = 2 << 30
	for addresses, want := range map[int64]string{
		1 << 30: "ulimit -v or -d of 1 GiB", 3 << 30: "ulimit -v or -d of 3 GiB", 8 << 30: "",
	} {
		limits := process.SystemLimits{Addresses: addresses, Stack: 1 << 40, RAM: 1 << 40}
		if got := blameSystemLimits(limits, promised, game.Memory, process.Exit{Code: 1}, true); got != want {
			t.Errorf("under %d: got %q, want %q", addresses, got, want)
		}
		if got := blameSystemLimits(limits, promised, game.Crash, process.Exit{Code: 1}, true); got != "" {
			t.Errorf("under %d: got a plain crash put down to %s, want no limit blamed", addresses, got)
		}
	}
}
