package export

import (
	"bufio"
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"hash"
	"io"
	"os"
	"path/filepath"

	"turnir/internal/contest"
	"turnir/internal/game"
	"turnir/internal/textfile"
)

// A manifest has a digest of every other file, so its own hash covers them all. Those of
// the games tell which one has been edited.
type manifest struct {
	contest.PublicInfo
	Games map[int]string    `json:"game_digests"`
	Pages map[string]string `json:"page_digests"`
	// Files has the index and all that is no page. The first release wrote none.
	Files map[string]string `json:"file_digests"`
}

// coversAll reports whether it has a digest of every file.
func (m manifest) coversAll() bool { return m.Files != nil }

// hashSlot stands in the index where the hash goes. Nobody's text can look so, as that is escaped.
const hashSlot = "<the hash of the results>"

// digest is the same whichever line endings a text has been given.
func digest(content []byte) string {
	return fmt.Sprintf("%x", sha256.Sum256(bytes.TrimSpace(textfile.Clean(content))))
}

// asWritten returns a page with the ends that an export gives it, since its digest leaves those out.
func asWritten(page []byte) []byte { return append(bytes.TrimSpace(textfile.Clean(page)), '\n') }

// hasOwnEnds reports whether a page begins and ends as [asWritten] leaves it.
func hasOwnEnds(page []byte) bool { return bytes.Equal(textfile.Clean(page), asWritten(page)) }

// A fileDigest is that of a file of any size, with Windows's line endings taken for ours.
type fileDigest struct {
	hash   hash.Hash
	heldCR bool // the last byte was a carriage return, which is left out if a line feed follows
}

func newFileDigest() *fileDigest { return &fileDigest{hash: sha256.New()} }

func (d *fileDigest) Write(p []byte) (int, error) {
	chunk := p
	if d.heldCR {
		chunk = append([]byte{'\r'}, p...)
	}
	chunk, d.heldCR = bytes.CutSuffix(chunk, []byte("\r"))
	d.hash.Write(bytes.ReplaceAll(chunk, []byte("\r\n"), []byte("\n")))
	return len(p), nil
}

func (d *fileDigest) String() string {
	if d.heldCR {
		d.hash.Write([]byte("\r"))
		d.heldCR = false
	}
	return fmt.Sprintf("%x", d.hash.Sum(nil))
}

// digestFile also leaves out a byte-order mark.
func digestFile(r io.Reader) (string, error) {
	const mark = "\uFEFF"
	in, sum := bufio.NewReader(r), newFileDigest()
	if start, _ := in.Peek(len(mark)); string(start) == mark {
		_, _ = in.Discard(len(mark)) // which it has just seen
	}
	_, err := io.Copy(sum, in)
	return sum.String(), err
}

type hashedManifest struct {
	manifest
	hash       string
	hasOwnEnds bool
}

// maxFile is above the manifest and the index of the largest contest.
const maxFile = 512 << 20

// readPlain reads one of an export's files, which may have come from anybody.
func readPlain[T any](path string, read func(string, io.Reader) (T, error)) (none T, _ error) {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return none, fmt.Errorf("%s is not a plain file", path)
	}
	return textfile.ReadFile(path, read)
}

func readWhole(path string) ([]byte, error) {
	if info, err := os.Stat(path); err == nil && info.Size() > maxFile {
		return nil, textfile.TooLarge(path, maxFile)
	}
	return readPlain(path, func(name string, r io.Reader) ([]byte, error) { return textfile.ReadAll(name, r, maxFile) })
}

func readManifest(dir string) (m hashedManifest, _ error) {
	path := filepath.Join(dir, manifestFile)
	content, err := readWhole(path)
	if err != nil {
		if _, errStat := os.Stat(path); errStat != nil {
			err = fmt.Errorf("%w; name a folder that `turnir contest export` wrote", err)
		}
		return m, err
	}
	err = json.Unmarshal(textfile.Clean(content), &m.manifest)
	if m.Format > game.Format {
		return m, fmt.Errorf("%s has format %d, and this turnir reads up to %d; use a newer one",
			path, m.Format, game.Format)
	}
	if err != nil || m.Format < 1 {
		return m, fmt.Errorf("%s is damaged, or is not from an export; get the folder again", path)
	}
	m.hash, m.hasOwnEnds = digest(content), hasOwnEnds(content)
	return m, nil
}
