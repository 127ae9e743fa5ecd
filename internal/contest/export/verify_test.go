package export

import (
	"archive/zip"
	"bytes"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/fstest"

	"pgregory.net/rapid"

	"turnir/internal/contest"
	"turnir/internal/store"
	"turnir/internal/testkit"
)

var dataFiles = []string{manifestFile, gamesFile, standingsFile, fieldsFile}

var drafts = []contest.Draft{
	{Name: "m", Game: "mines", Seed: "1", Fields: []contest.DraftFields{{Size: "3x2", Mines: "1", Games: "1"}}, HandMade: ".*."},
	{Name: "x", Game: "exo", Seed: "1", Openings: "55"},
}

// played returns a store with a small contest, which is published and has a correction.
func played(t testing.TB, d contest.Draft) *store.Store {
	ctx := t.Context()
	s := testkit.Must(store.Open(ctx, filepath.Join(t.TempDir(), "db")))
	t.Cleanup(func() { _ = s.Close() })
	c, worker := testkit.Must(contest.Create(ctx, s, testkit.Must(d.Plan()))), &contest.Worker{Store: s, Jobs: 1}
	err := errors.Join(c.AddBuiltIn(ctx, s, "greedy", false), c.AddBuiltIn(ctx, s, "random", false), c.Schedule(ctx, s), worker.Finish(ctx, c), c.Publish(ctx, s))
	testkit.Must(c.Rejudge(ctx, s, contest.Appeal{Games: []int{1}}))
	if err := errors.Join(err, worker.Finish(ctx, c)); err != nil {
		t.Fatal(err)
	}
	testkit.Must(c.Settle(ctx, s, true, ""))
	return s
}

// readAll returns the files of a folder, by their paths in it.
func readAll(folder fs.FS) map[string][]byte {
	files := map[string][]byte{}
	_ = fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
		if !testkit.Must(entry, err).IsDir() {
			files[name] = testkit.Must(fs.ReadFile(folder, name))
		}
		return nil
	})
	return files
}

// writeAll leaves just those files in a folder.
func writeAll(dir string, files map[string][]byte) {
	folder := fstest.MapFS{}
	for name, content := range files {
		folder[name] = &fstest.MapFile{Data: content}
	}
	if err := errors.Join(os.RemoveAll(dir), os.CopyFS(dir, folder)); err != nil {
		panic(err)
	}
}

// exported returns the files of such a contest's export, and its hash.
func exported(t testing.TB, d contest.Draft) (files map[string][]byte, hash string) {
	dir := t.TempDir()
	summary := testkit.Must(Write(t.Context(), played(t, d), d.Name, dir))
	return readAll(os.DirFS(dir)), summary.Hash
}

// objections returns all that is said against some files, by one who knows the right hash.
func objections(dir string, files map[string][]byte, hash string) string {
	writeAll(dir, files)
	summary, problems, err := Verify(dir)
	if err != nil {
		return err.Error()
	} else if summary.Hash != hash {
		problems = append(problems, "another hash")
	}
	return strings.Join(problems, "; ")
}

func TestVerifyNoticesAnyChange(t *testing.T) {
	for _, d := range drafts {
		original, hash := exported(t, d)
		names, dir := slices.Sorted(maps.Keys(original)), t.TempDir()
		if said := objections(dir, original, hash); said != "" || original[earlierFile] == nil {
			t.Fatal(said, names)
		}
		testkit.Check(t, 300, func(t *rapid.T) {
			files, name := maps.Clone(original), rapid.SampledFrom(names).Draw(t, "file")
			at := rapid.IntRange(0, len(files[name])-1).Draw(t, "at")
			junk := []byte(rapid.StringMatching(`[ -~\n]{1,3}`).Draw(t, "junk"))
			switch rapid.SampledFrom([]string{"replace", "insert", "cut", "truncate", "append", "remove", "add", "swap"}).Draw(t, "change") {
			case "replace":
				files[name] = slices.Concat(files[name][:at], junk, files[name][at+1:])
			case "insert":
				files[name] = slices.Concat(files[name][:at], junk, files[name][at:])
			case "cut":
				files[name] = slices.Concat(files[name][:at], files[name][at+1:])
			case "truncate":
				files[name] = files[name][:at]
			case "append":
				files[name] = slices.Concat(files[name], junk)
			case "remove":
				delete(files, name)
			case "add":
				files[rapid.SampledFrom([]string{"results.html", "games/99.html", "old/standings.csv", ".hidden", fieldsFile}).Draw(t, "new")] = junk
			case "swap":
				files[name] = files[rapid.SampledFrom(names).Draw(t, "other")]
			}
			// A file's line endings and its byte-order mark are all that may change, as git changes them.
			isSame := maps.EqualFunc(files, original, func(a, b []byte) bool { return bytes.Equal(asOnUnix(a), asOnUnix(b)) })
			if said := objections(dir, files, hash); said == "" && !isSame {
				t.Fatal("it passes")
			}
		})
	}
}

func asOnUnix(content []byte) []byte {
	return bytes.ReplaceAll(bytes.TrimPrefix(content, []byte("\uFEFF")), []byte("\r\n"), []byte("\n"))
}

func TestOverlappingExportsAndTheZipAreAlike(t *testing.T) {
	s, dir := played(t, drafts[1]), t.TempDir()
	var exports sync.WaitGroup
	for range 6 {
		exports.Go(func() {
			if _, err := Write(t.Context(), s, "x", dir); err != nil {
				t.Error(err)
			}
		})
	}
	exports.Wait()
	var packed bytes.Buffer
	if err := Zip(t.Context(), s, "x", &packed); err != nil {
		t.Fatal(err)
	}
	files, zipped := readAll(os.DirFS(dir)), readAll(testkit.Must(zip.NewReader(bytes.NewReader(packed.Bytes()), int64(packed.Len()))))
	if said := objections(t.TempDir(), files, testkit.Must(Hash(t.Context(), s, "x"))); said != "" || !maps.EqualFunc(files, zipped, bytes.Equal) {
		t.Error(said, slices.Sorted(maps.Keys(files)), slices.Sorted(maps.Keys(zipped)))
	}
}

// An export that passes has a table of just the games that its manifest lists.
func FuzzVerify(f *testing.F) {
	for _, d := range drafts {
		files, _ := exported(f, d)
		f.Add(files[manifestFile], files[gamesFile], files[standingsFile], files[fieldsFile])
	}
	files, _ := exported(f, drafts[0])
	dir := f.TempDir()
	writeAll(dir, files)
	f.Fuzz(func(t *testing.T, manifest, games, standings, fields []byte) {
		for i, content := range [][]byte{manifest, games, standings, fields} {
			if err := os.WriteFile(filepath.Join(dir, dataFiles[i]), content, 0o600); err != nil {
				t.Fatal(err)
			}
		}
		summary, problems, err := Verify(dir)
		if m, _ := readManifest(dir); err == nil && problems == nil && (!summary.Complete || summary.Played != len(m.Games)) {
			t.Errorf("it passes with %d of %d games", summary.Played, len(m.Games))
		}
	})
}
