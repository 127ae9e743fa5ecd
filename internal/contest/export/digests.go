package export

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"turnir/internal/entry"
	"turnir/internal/text"
	"turnir/internal/textfile"
)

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
