package export_test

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
	"turnir/internal/contest/export"
	"turnir/internal/contest/intake"
	"turnir/internal/contest/schedule"
	"turnir/internal/contest/settings"
	"turnir/internal/contest/worker"
	"turnir/internal/game"
	"turnir/internal/games"
	"turnir/internal/store"
	"turnir/internal/testkit"
)

const fieldsFile = "fields.txt"

var dataFiles = []string{export.ManifestFile, export.GamesFile, export.StandingsFile, fieldsFile}

var drafts = []settings.Draft{
	{Name: "m", Game: "mines", Seed: "1", Values: game.Values{Tables: map[string][]game.Row{
		"fields": {{"size": "3x2", "mines": "1", "games": "1"}, {"file": ".*."}},
	}}},
	{Name: "x", Game: "exo", Seed: "1", Values: game.Values{Row: game.Row{"openings": "55"}}},
}

// played returns a small contest, which is published and has a correction.
func played(t testing.TB, d settings.Draft) (*store.Store, *contest.Contest) {
	ctx := t.Context()
	s := testkit.Must(store.Open(ctx, filepath.Join(t.TempDir(), "db")))
	t.Cleanup(func() { _ = s.Close() })
	c := testkit.Must(settings.Create(ctx, s, games.All(), d))
	w := &worker.Worker{Store: s, Games: games.All(), Jobs: 1}
	err := errors.Join(
		intake.AddBuiltIn(ctx, s, c, "greedy", false), intake.AddBuiltIn(ctx, s, c, "random", false),
		schedule.Missing(ctx, s, c), w.Finish(ctx, c), c.Publish(ctx, s))
	testkit.Must(schedule.Rejudge(ctx, s, c, schedule.Appeal{Games: []int{1}}))
	if err := errors.Join(err, w.Finish(ctx, c)); err != nil {
		t.Fatal(err)
	}
	testkit.Must(schedule.Apply(ctx, s, c, ""))
	return s, c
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
func exported(t testing.TB, d settings.Draft) (files map[string][]byte, hash string) {
	dir := t.TempDir()
	s, c := played(t, d)
	summary := testkit.Must(export.Write(t.Context(), s, c, dir))
	return readAll(os.DirFS(dir)), summary.Hash
}

// objections returns all that is said against some files, by one who knows the right hash.
func objections(dir string, files map[string][]byte, hash string) string {
	writeAll(dir, files)
	summary, problems, err := export.Verify(dir, games.All())
	if err != nil {
		return err.Error()
	}
	if summary.Hash != hash {
		problems = append(problems, "another hash")
	}
	return strings.Join(problems, "; ")
}

func TestVerifyNoticesAnyChange(t *testing.T) {
	for _, d := range drafts {
		original, hash := exported(t, d)
		names, dir := slices.Sorted(maps.Keys(original)), t.TempDir()
		if said := objections(dir, original, hash); said != "" || original[export.EarlierFile] == nil {
			t.Fatalf("got %q for the files %v, want an export that is sound and has earlier results", said, names)
		}
		testkit.Check(t, 300, func(t *rapid.T) {
			files, name := maps.Clone(original), rapid.SampledFrom(names).Draw(t, "file")
			at := rapid.IntRange(0, len(files[name])-1).Draw(t, "at")
			junk := []byte(rapid.StringMatching(`[ -~\n]{1,3}`).Draw(t, "junk"))
			changes := []string{"replace", "insert", "cut", "truncate", "append", "remove", "add", "swap"}
			switch rapid.SampledFrom(changes).Draw(t, "change") {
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
				newNames := []string{"results.html", "games/99.html", "old/standings.csv", ".hidden", fieldsFile}
				files[rapid.SampledFrom(newNames).Draw(t, "new")] = junk
			case "swap":
				files[name] = files[rapid.SampledFrom(names).Draw(t, "other")]
			}
			// A file's line endings and its byte-order mark are all that may change, as git changes them.
			isSame := maps.EqualFunc(files, original, func(a, b []byte) bool {
				return bytes.Equal(asOnUnix(a), asOnUnix(b))
			})
			if said := objections(dir, files, hash); said == "" && !isSame {
				t.Fatal("got no objection to the changed export, want one")
			}
		})
	}
}

func asOnUnix(content []byte) []byte {
	return bytes.ReplaceAll(bytes.TrimPrefix(content, []byte("\uFEFF")), []byte("\r\n"), []byte("\n"))
}

func TestOverlappingExportsAndTheZipAreAlike(t *testing.T) {
	s, c := played(t, drafts[1])
	dir := t.TempDir()
	var exports sync.WaitGroup
	for range 6 {
		exports.Go(func() {
			own := *c // each export reloads its contest
			if _, err := export.Write(t.Context(), s, &own, dir); err != nil {
				t.Error(err)
			}
		})
	}
	exports.Wait()
	var packed bytes.Buffer
	if err := export.Zip(t.Context(), s, c, &packed); err != nil {
		t.Fatal(err)
	}
	files := readAll(os.DirFS(dir))
	zipped := readAll(testkit.Must(zip.NewReader(bytes.NewReader(packed.Bytes()), int64(packed.Len()))))
	if said := objections(t.TempDir(), files, testkit.Must(export.Hash(t.Context(), s, c))); said != "" {
		t.Errorf("got the objections %s, want none", said)
	}
	if !maps.EqualFunc(files, zipped, bytes.Equal) {
		t.Errorf("got the zip of %v, want the same as %v",
			slices.Sorted(maps.Keys(zipped)), slices.Sorted(maps.Keys(files)))
	}
}

// An export that passes has a table of just the games that its manifest lists.
func FuzzVerify(f *testing.F) {
	for _, d := range drafts {
		files, _ := exported(f, d)
		f.Add(files[export.ManifestFile], files[export.GamesFile], files[export.StandingsFile], files[fieldsFile])
	}
	files, _ := exported(f, drafts[0])
	dir := f.TempDir()
	writeAll(dir, files)
	f.Fuzz(func(t *testing.T, manifest, records, table, fields []byte) {
		for i, content := range [][]byte{manifest, records, table, fields} {
			if err := os.WriteFile(filepath.Join(dir, dataFiles[i]), content, 0o600); err != nil {
				t.Fatal(err)
			}
		}
		summary, problems, err := export.Verify(dir, games.All())
		if err != nil || problems != nil {
			return
		}
		if listed := export.ListedGames(dir); !summary.Complete || summary.Played != listed {
			t.Errorf("got a pass with %d games (complete: %t), want all %d", summary.Played, summary.Complete, listed)
		}
	})
}
