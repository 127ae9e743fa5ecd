package export

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"turnir/internal/contest"
	"turnir/internal/entry"
	"turnir/internal/games/mines"
	"turnir/internal/text"
	"turnir/internal/textfile"
)

// A verifier checks one folder.
type verifier struct {
	*contest.Audit
	dir      string
	manifest hashedManifest
	notices  []string
}

// Verify checks an export. It returns the table as its games give it, and all that is wrong.
func Verify(dir string) (_ Summary, problems []string, err error) {
	v := &verifier{dir: dir}
	if v.manifest, err = readManifest(dir); err != nil {
		return Summary{}, nil, err
	}
	var fields []*mines.Field
	if v.hasFields() {
		if fields, err = readPlain(v.path(fieldsFile), mines.ReadFields); err != nil {
			return Summary{}, nil, err
		}
	}
	if v.Audit, err = contest.NewAudit(v.manifest.Charter, fields); err != nil {
		return Summary{}, nil, err
	}
	if err := v.checkGames(); err != nil {
		return Summary{}, nil, err
	}
	t := v.Table()
	v.checkSheet(cells(t))
	v.checkEarlier()
	v.checkPages()
	v.checkFiles()
	if err := v.checkForStrays(); err != nil {
		return Summary{}, nil, err
	}
	return Summary{t, v.manifest.hash, v.notices}, v.Problems, nil
}

func (v *verifier) path(name string) string { return filepath.Join(v.dir, filepath.FromSlash(name)) }

func (v *verifier) hasFields() bool { return v.manifest.Published && v.manifest.Rules.Fields != nil }

// eachRecord calls check for every line of a file that is not empty.
func (v *verifier) eachRecord(name string, check func(line textfile.Line)) error {
	_, err := readPlain(v.path(name), func(path string, r io.Reader) (any, error) {
		for line, err := range textfile.LongLines(path, r) {
			if err != nil {
				return nil, err
			} else if line.Text != "" {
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
		id, wrong := v.Game([]byte(line.Text))
		delete(unseen, id)
		if wrong != nil {
			v.Problemf("%s:%d: game %d: %v", gamesFile, line.Number, id, wrong)
		} else if digest([]byte(line.Text)) != v.manifest.Games[id] {
			v.Problemf("%s:%d: game %d keeps to the rules, but has been edited since the export", gamesFile, line.Number, id)
		}
	})
	for _, id := range slices.Sorted(maps.Keys(unseen)) {
		v.Problemf("game %d is missing from %s", id, gamesFile)
	}
	return err
}

// checkEarlier holds the other results of rejudged games to the rules. The first release kept
// no digest of them, but its index, which has one, says how many there are.
func (v *verifier) checkEarlier() {
	var found int
	err := v.eachRecord(earlierFile, func(line textfile.Line) {
		found++
		if wrong := v.Earlier([]byte(line.Text)); wrong != nil {
			v.Problemf("%s:%d: %v", earlierFile, line.Number, wrong)
		}
	})
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		v.Problemf("%v", err)
	}
	if v.manifest.coversAll() {
		return
	}
	if found > 0 {
		v.notices = append(v.notices, fmt.Sprintf("this export is from the first release, whose hash does not cover %s", earlierFile))
	}
	index, err := readWhole(v.path(indexFile))
	var said int
	if count := regexp.MustCompile(`</a> \(other results of rejudged games: (\d+)\)`).FindSubmatch(index); count != nil {
		said, _ = strconv.Atoi(string(count[1]))
	}
	if err == nil && found != said {
		v.Problemf("%s has %s, and the export had %d", earlierFile, text.Count(found, "result"), said)
	}
}

// isLocal reports whether a file that the manifest names is inside the export.
func (v *verifier) isLocal(name string) bool {
	if !filepath.IsLocal(name) {
		v.Problemf("%s names the file %s, which is outside the export", manifestFile, text.Quote(name))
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
			v.Problemf("the page %s has been edited", name)
		}
	}
	// The first release let whoever wanted only the data leave the pages out.
	if absent != nil && v.manifest.coversAll() {
		v.Problemf("pages are missing: %s", entry.List(absent))
	} else if absent != nil {
		v.notices = append(v.notices, "pages are missing: "+text.Printable(entry.List(absent)))
	}
}

func (v *verifier) checkFiles() {
	if v.manifest.coversAll() && !v.manifest.hasOwnEnds {
		v.Problemf("%s has been edited", manifestFile)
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
			v.Problemf("%s is missing", name)
		case err != nil:
			v.Problemf("%v", err)
		case got != v.manifest.Files[name]:
			v.Problemf("%s has been edited", name)
		}
	}
}

// digestIndex returns the digest of the index with its hash taken out again.
func (v *verifier) digestIndex(r io.Reader) (string, error) {
	index, err := textfile.ReadAll(indexFile, r, maxFile)
	if err != nil {
		return "", err
	} else if !bytes.Contains(index, []byte(v.manifest.hash)) {
		return "", fmt.Errorf("%s does not show the hash of %s: one of them has been edited", indexFile, manifestFile)
	}
	return digestFile(bytes.NewReader(bytes.Replace(index, []byte(v.manifest.hash), []byte(hashSlot), 1)))
}

// checkForStrays finds the files that no digest covers, any of which could show a forged result.
func (v *verifier) checkForStrays() error {
	isOurs := func(name string) bool {
		if v.manifest.coversAll() {
			return name == manifestFile || v.manifest.Pages[name]+v.manifest.Files[name] != ""
		}
		return v.manifest.Pages[name] != "" || slices.Contains(everything, name) && (name != fieldsFile || v.hasFields())
	}
	var strays, beside []string
	var walk func(folder string) error
	walk = func(folder string) error {
		children, err := os.ReadDir(v.path(folder))
		for _, child := range children {
			switch name := folder + child.Name(); {
			case name == pagesDir && child.IsDir():
				err = errors.Join(err, walk(name+"/"))
			case isOurs(name):
			// The first release let an organiser keep any files beside its own.
			case isForHosting(child.Name()), !v.manifest.coversAll() && !strings.Contains(name, "/"):
				beside = append(beside, name)
			default:
				strays = append(strays, name)
			}
		}
		return err
	}
	err := walk("")
	if strays != nil {
		v.Problemf("files have been added that are no part of the export: %s", entry.List(strays))
	}
	if beside != nil {
		v.notices = append(v.notices, "not part of the export, and not checked: "+text.Printable(entry.List(beside)))
	}
	return err
}
