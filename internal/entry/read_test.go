package entry_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"turnir/internal/entry"
	"turnir/internal/testkit"
	"turnir/internal/textfile"
)

// zipped packs names and contents, in turn. A content of "->" makes a link.
func zipped(t testing.TB, namesAndContents ...string) []byte {
	var packed bytes.Buffer
	w := zip.NewWriter(&packed)
	for pair := range slices.Chunk(namesAndContents, 2) {
		header := &zip.FileHeader{Name: pair[0], Method: zip.Deflate}
		if pair[1] == "->" {
			header.SetMode(fs.ModeSymlink)
		}
		file, err := w.CreateHeader(header)
		if err != nil {
			t.Fatal(err)
		}
		if _, err := file.Write([]byte(pair[1])); err != nil {
			t.Fatal(err)
		}
	}
	if err := w.Close(); err != nil {
		t.Fatal(err)
	}
	return packed.Bytes()
}

func TestZips(t *testing.T) {
	var many, environment []string
	for i := range entry.MaxFiles + 1 {
		many = append(many, fmt.Sprint(i), "")
		environment = append(environment, fmt.Sprint("bot/env/lib/", i), "")
	}
	environment = slices.Clip(environment)
	for _, tc := range []struct {
		name string
		zip  []byte
		want string
	}{
		{
			"from a Mac",
			zipped(t, "bot/", "", "bot/a.py", "x", "bot/data/b", "", "__MACOSX/bot/._a.py", "x", "bot/.DS_Store", "x"),
			"[a.py data/b]",
		},
		{
			"from Windows",
			zipped(t, `ana\src\a.cs`, "x", "ana\\src\\\xa6iga.txt", "x", `ana\obj\b.cs`, "x"),
			"[a.cs Žiga.txt]",
		},
		{"a name in code page 852", zipped(t, "a.py", "import rešitev", "re\xe7itev.py", ""), "[a.py rešitev.py]"},
		{"in 1250, as is the source", zipped(t, "a.py", "import re\x9aitev", "re\x9aitev.py", ""), "[a.py rešitev.py]"},
		{"in 866", zipped(t, "a.py", "import дъска", "\xa4\xea\xe1\xaa\xa0.py", ""), "[a.py дъска.py]"},
		{"a Mac's accents", zipped(t, "res\u030Citev.py", ""), "[rešitev.py]"},
		{
			"an environment",
			zipped(t, append(environment, "bot/a.py", "", "bot/env/pyvenv.cfg", "")...),
			"[a.py] [env/lib/ env/pyvenv.cfg]",
		},
		{
			"one around the player",
			zipped(t, "a.py", "", "pyvenv.cfg", "", "bin/python", "->"),
			"[a.py] [bin/ pyvenv.cfg]",
		},
		{"a folder lib", zipped(t, "a.py", "", "lib/b.py", ""), "[a.py lib/b.py] []"},
		{
			"marks from WSL",
			zipped(t, "a.py", "", "a.py:Zone.Identifier", "", "a.py\uF03AZone.Identifier", ""),
			"[a.py] [a.py:Zone",
		},
		{
			"Visual Studio's files",
			zipped(t, "a.cpp", "", "x64/Debug/a.ipch", strings.Repeat("0", entry.MaxSize), "x64/a.tlog/CL.read", ""),
			"[a.cpp] [x64/",
		},
		{
			"a large folder",
			zipped(t, append(environment, "bot/a.py", "", "bot/data/b", "")...),
			`more than 1000 files, with 1001 in the folder "env"`,
		},
		{
			"a heavy folder",
			zipped(t, "a.py", "x", "books/a", strings.Repeat("0", entry.MaxSize)),
			`with 32 MiB in the folder "books"`,
		},
		{"similar folders", zipped(t, "a/x.py", "", "a.b/y.py", ""), "[a.b/y.py a/x.py]"},
		{"a way out", zipped(t, "../x", "x"), "leads out of its folder"},
		{"a hidden way out", zipped(t, `a\..\..\x`, "x"), "leads out of its folder"},
		{"an absolute name", zipped(t, "/x", "x"), "leads out of its folder"},
		{"a drive", zipped(t, `C:\x`, "x"), "leads out of its folder"},
		{"a link", zipped(t, "a.py", "->"), "is a link"},
		{"twice", zipped(t, "a.py", "", "./a.py", ""), "two files named"},
		{"a file as folder", zipped(t, "a", "", "a/b", ""), "both a file and a folder"},
		{"a bomb", zipped(t, "a", strings.Repeat("0", entry.MaxSize+1)), "larger than 32 MiB"},
		{"a huge source", zipped(t, "a.py", strings.Repeat("#", entry.MaxSource+1)), "larger than 8 MiB"},
		{"too many", zipped(t, many...), "more than 1000 files"},
		{"empty", zipped(t), "no file in it"},
		{"only clutter", zipped(t, "a.class", "", "obj/a.cs", ""), "which is ignored: a.class, obj/"},
		{"cut short", zipped(t, "a.py", "x")[:40], "is damaged"},
		{"another archive's", []byte("Rar!"), "pack the files again, as a zip"},
	} {
		sent, err := entry.Unpack("ana.zip", tc.zip)
		if got := fmt.Sprint(slices.Sorted(maps.Keys(sent.Files)), sent.Ignored, err); !strings.Contains(got, tc.want) {
			t.Errorf("%s: got %.200s, want it to contain %s", tc.name, got, tc.want)
		}
	}
}

func TestAFolderMayNotLinkOut(t *testing.T) {
	dir := t.TempDir()
	if err := os.Symlink(t.TempDir(), filepath.Join(dir, "secret.h")); err != nil {
		testkit.Skip(t, err.Error())
	}
	if _, err := entry.Read(dir); err == nil || !strings.Contains(err.Error(), `"secret.h" is a link`) {
		t.Errorf("got %v, want an error that secret.h is a link", err)
	}
}

func TestAFolderLeavesTheDatabaseAloneAndReadsLegacyNames(t *testing.T) {
	dir := t.TempDir()
	files := map[string][]byte{"\x8eiga.py": nil, "turnir.db": nil, "spring.db-shm": nil}
	if err := textfile.Create(dir, files); err != nil {
		t.Skip("this system takes only Unicode names")
	}
	for _, path := range []string{dir, filepath.Join(dir, "\x8eiga.py")} {
		sent, err := entry.Read(path)
		if len(sent.Files) != 1 || (runtime.GOOS == "linux" && sent.Files["Žiga.py"] == nil) {
			t.Errorf("got %v, %v; want only Žiga.py", sent, err)
		}
	}
}
