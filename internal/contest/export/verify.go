package export

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"turnir/internal/entry"
	"turnir/internal/game"
	"turnir/internal/text"
	"turnir/internal/textfile"
)

// A verifier checks one folder.
type verifier struct {
	*audit
	dir      string
	manifest hashedManifest
	notices  []string
	failure  error // of ours
}

// Verify checks an export. It returns the table as its games give it, and all that is wrong.
func Verify(dir string, games game.List) (_ Summary, problems []string, _ error) {
	return verify(context.Background(), dir, games, false)
}

// VerifyWithReferee is like [Verify]. If the game is an organiser's, it also gives
// each game's answers to the export's own referee, and so runs that.
func VerifyWithReferee(ctx context.Context, dir string, games game.List) (_ Summary, problems []string, _ error) {
	return verify(ctx, dir, games, true)
}

func verify(ctx context.Context, dir string, games game.List, rerun bool) (_ Summary, problems []string, err error) {
	v := &verifier{dir: dir}
	v.manifest, err = readManifest(dir)
	if err != nil {
		return Summary{}, nil, err
	}
	v.audit, err = newAudit(v.manifest.PublicInfo, games)
	if err != nil {
		return Summary{}, nil, err
	}
	if err := v.useReferees(ctx, rerun); err != nil {
		return Summary{}, nil, err
	}
	if v.hasInputs() {
		inputs, err := readPlain(v.path(fieldsFile), v.contest.Rules.(game.InputRules).ReadInputs)
		if err != nil {
			return Summary{}, nil, err
		}
		v.checkInputs(inputs)
	}
	if err := v.checkGames(); err != nil {
		return Summary{}, nil, err
	}
	t := v.table()
	v.checkSheet(cells(t))
	v.checkEarlier()
	v.checkPages()
	v.checkFiles()
	if err := v.checkForStrays(); err != nil {
		return Summary{}, nil, err
	}
	unjudged := v.contest.Portable() != nil && !rerun
	return Summary{t, v.manifest.hash, v.notices, unjudged}, v.problems, v.failure
}

func (v *verifier) path(name string) string { return filepath.Join(v.dir, filepath.FromSlash(name)) }

func (v *verifier) hasInputs() bool { return v.contest.Published && v.contest.HasInputs() }

// eachRecord calls check for every line of a file that is not empty.
func (v *verifier) eachRecord(name string, check func(line textfile.Line)) error {
	_, err := readPlain(v.path(name), func(path string, r io.Reader) (any, error) {
		for line, err := range textfile.LongLines(path, r) {
			if err != nil {
				return nil, err
			}
			if v.failure != nil {
				return nil, v.failure
			}
			if line.Text != "" {
				check(line)
			}
		}
		return nil, nil
	})
	return err
}

func (v *verifier) checkGames() error {
	unseen := maps.Clone(v.manifest.Games)
	err := v.eachRecord(gamesFile, func(line textfile.Line) {
		id, wrong := v.countGame([]byte(line.Text))
		delete(unseen, id)
		if wrong != nil {
			v.problemf("%s:%d: game %d: %v", gamesFile, line.Number, id, wrong)
		} else if digest([]byte(line.Text)) != v.manifest.Games[id] {
			v.problemf("%s:%d: game %d keeps to the rules, but has been edited since the export",
				gamesFile, line.Number, id)
		}
	})
	for _, id := range slices.Sorted(maps.Keys(unseen)) {
		v.problemf("game %d is missing from %s", id, gamesFile)
	}
	return err
}

// checkEarlier holds the other results of rejudged games to the rules. The first release kept
// no digest of them, but its index, which has one, says how many there are.
func (v *verifier) checkEarlier() {
	var found int
	err := v.eachRecord(earlierFile, func(line textfile.Line) {
		found++
		if wrong := v.checkEarlierGame([]byte(line.Text)); wrong != nil {
			v.problemf("%s:%d: %v", earlierFile, line.Number, wrong)
		}
	})
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		v.problemf("%v", err)
	}
	if v.manifest.coversAll() {
		return
	}
	if found > 0 {
		v.notices = append(v.notices, "this export is from the first release, whose hash does not cover "+earlierFile)
	}
	index, err := readWhole(v.path(indexFile))
	var said int
	earlierResults := regexp.MustCompile(`</a> \(other results of rejudged games: (\d+)\)`)
	if count := earlierResults.FindSubmatch(index); count != nil {
		said, _ = strconv.Atoi(string(count[1]))
	}
	if err == nil && found != said {
		v.problemf("%s has %s, and the export had %d", earlierFile, text.Count(found, "result"), said)
	}
}

// isLocal reports whether a file that the manifest names is inside the export.
func (v *verifier) isLocal(name string) bool {
	if !filepath.IsLocal(name) {
		v.problemf("%s names the file %s, which is outside the export", manifestFile, text.Quote(name))
	}
	return filepath.IsLocal(name)
}

func (v *verifier) checkPages() {
	var absent []string
	for _, name := range slices.Sorted(maps.Keys(v.manifest.Pages)) {
		if !v.isLocal(name) {
			continue
		}
		switch page, err := readWhole(v.path(name)); {
		case errors.Is(err, fs.ErrNotExist):
			absent = append(absent, name)
		case err != nil || digest(page) != v.manifest.Pages[name] || v.manifest.coversAll() && !hasOwnEnds(page):
			v.problemf("the page %s has been edited", name)
		}
	}
	// The first release let whoever wanted only the data leave the pages out.
	if absent != nil && v.manifest.coversAll() {
		v.problemf("pages are missing: %s", entry.List(absent))
	} else if absent != nil {
		v.notices = append(v.notices, "pages are missing: "+text.Printable(entry.List(absent)))
	}
}

func (v *verifier) checkFiles() {
	if v.manifest.coversAll() && !v.manifest.hasOwnEnds {
		v.problemf("%s has been edited", manifestFile)
	}
	for _, name := range slices.Sorted(maps.Keys(v.manifest.Files)) {
		if !v.isLocal(name) {
			continue
		}
		got, err := readPlain(v.path(name), func(_ string, r io.Reader) (string, error) {
			if name == indexFile {
				return v.digestIndex(r)
			}
			return digestFile(r)
		})
		switch {
		case errors.Is(err, fs.ErrNotExist):
			v.problemf("%s is missing", name)
		case err != nil:
			v.problemf("%v", err)
		case got != v.manifest.Files[name]:
			v.problemf("%s has been edited", name)
		}
	}
}

// digestIndex returns the digest of the index with its hash taken out again.
func (v *verifier) digestIndex(r io.Reader) (string, error) {
	index, err := textfile.ReadAll(indexFile, r, maxFile)
	if err != nil {
		return "", err
	}
	if !bytes.Contains(index, []byte(v.manifest.hash)) {
		return "", fmt.Errorf("%s does not show the hash of %s: one of them has been edited", indexFile, manifestFile)
	}
	return digestFile(bytes.NewReader(bytes.Replace(index, []byte(v.manifest.hash), []byte(hashSlot), 1)))
}

// isCovered reports whether a file is one of the export's own.
func (v *verifier) isCovered(name string) bool {
	if v.manifest.Pages[name] != "" {
		return true
	}
	if v.manifest.coversAll() {
		return name == manifestFile || v.manifest.Files[name] != ""
	}
	return slices.Contains(everything, name) && (name != fieldsFile || v.hasInputs())
}

// list returns the names at the top of the export, with those in its folder of pages in place of that.
func (v *verifier) list() ([]string, error) {
	top, err := os.ReadDir(v.dir)
	var names []string
	for _, child := range top {
		if child.Name() != pagesDir || !child.IsDir() {
			names = append(names, child.Name())
			continue
		}
		pages, errPages := os.ReadDir(v.path(pagesDir))
		err = errors.Join(err, errPages)
		for _, page := range pages {
			names = append(names, path.Join(pagesDir, page.Name()))
		}
	}
	return names, err
}

// checkForStrays finds the files that no digest covers, any of which could show a forged result.
func (v *verifier) checkForStrays() error {
	names, err := v.list()
	var strays, beside []string
	for _, name := range names {
		switch {
		case v.isCovered(name):
		// The first release let an organiser keep any files beside its own.
		case isForHosting(path.Base(name)), !v.manifest.coversAll() && !strings.Contains(name, "/"):
			beside = append(beside, name)
		default:
			strays = append(strays, name)
		}
	}
	if strays != nil {
		v.problemf("files have been added that are no part of the export: %s", entry.List(strays))
	}
	if beside != nil {
		v.notices = append(v.notices, "not part of the export, and not checked: "+text.Printable(entry.List(beside)))
	}
	return err
}
