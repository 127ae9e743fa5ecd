package entry_test

import (
	"slices"
	"strings"
	"testing"

	"turnir/internal/entry"
	"turnir/internal/entry/language"
	"turnir/internal/games"
	"turnir/internal/games/exo/exogame"
)

// What is accepted must come back from the store as it was, or it could never be built.
// The input is tried as one file, and as the names and contents of a zip, with | between them.
func FuzzEntry(f *testing.F) {
	f.Add("ana.zip", zipped(f, "bot/a.py", "class Player: pass", "bot/data/b", ""))
	f.Add("a.py.txt", []byte("d/a.py|print('name X', 'drop ')|d/turnir.toml|main = 'a.py'\nkind = 'kit'"))
	f.Add("P.java", []byte("x/P.java|package x;\npublic class Q { void main( }|"+
		"y.cs|namespace N { using A; MakeMove(B.EhoGame) }"))
	f.Add("a.cpp", []byte("a.cpp|#include \"b.cpp\"\nint main() {}|"+
		"b.cpp|class Player { next_move };|turnir.toml|language = 'cpp'"))
	f.Add("\xe7", []byte("0"))
	f.Add(".hidden.py", []byte("pass"))
	f.Add("a.exe", []byte("MZ"+strings.Repeat("\x00", 58)+"\x40\x00\x00\x00PE\x00\x00"+strings.Repeat("\x10", 300)))
	f.Fuzz(func(t *testing.T, name string, content []byte) {
		parts := strings.Split(string(content), "|")
		var inZip []string
		pairs := min(len(parts)/2, 10)
		for pair := range slices.Chunk(parts[:2*pairs], 2) {
			if len(pair[0]) < 1000 && !strings.HasSuffix(pair[0], "/") { // as package zip can write it
				inZip = append(inZip, pair...)
			}
		}
		checkAccepted(t, name, content)
		checkAccepted(t, "all.zip", zipped(t, inZip...))
	})
}

// checkAccepted checks an upload, unless it is refused.
func checkAccepted(t *testing.T, name string, content []byte) {
	sent, err := entry.Unpack(name, content)
	if err != nil {
		return
	}
	stored, err := entry.Unpack("source.zip", sent.Files.Pack())
	if err != nil || stored.Files.Hash() != sent.Files.Hash() {
		t.Fatalf("after packing and unpacking: got %q, %v; want %q", stored, err, sent)
	}
	e, err := entry.Detect(sent, exogame.Game{}, games.All())
	if err != nil {
		return
	}
	if e.Files[e.Main] == nil {
		t.Fatalf("%q: got the main file %q, want one that exists", sent, e.Main)
	}
	for _, plan := range e.Plans(new(language.Toolchain)) {
		plan.Run(0) // it must not panic
	}
}
