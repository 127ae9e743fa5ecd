package export

import (
	"context"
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
	if info, err := os.Stat(dir); err == nil && !info.IsDir() {
		return Summary{}, nil, fmt.Errorf(
			"%s is a file; name a folder that `turnir contest export` wrote, and if you have a zip, unzip it first",
			dir)
	}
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
