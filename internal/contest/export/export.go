// Package export writes what is public of a contest as files and a static site, and
// verifies such a folder from nothing but itself.
package export

import (
	"archive/zip"
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"turnir/internal/contest"
	"turnir/internal/sheet"
	"turnir/internal/store"
	"turnir/internal/viewer"
)

// The files of an export.
const (
	manifestFile  = "contest.json"
	standingsFile = "standings.csv"
	gamesFile     = "games.jsonl"
	earlierFile   = "earlier.jsonl"
	fieldsFile    = "fields.txt"
	gameFile      = "game.zip"
	indexFile     = "index.html"
	pagesDir      = "games"
	indexStyles   = "site.css"
	replayStyles  = "replay.css"
	replayScript  = "replay.js"
)

var everything = []string{
	manifestFile, standingsFile, gamesFile, earlierFile, fieldsFile, gameFile, indexFile, pagesDir,
	indexStyles, replayStyles, replayScript,
}

// A Summary says what an export holds.
type Summary struct {
	*contest.Table
	Hash    string   // of the manifest, and so of every file
	Notices []string // of what the hash does not cover
	// Unjudged is set if only a referee that has not been run could tell whether the games keep to the rules.
	Unjudged bool
}

// A sink takes an export's files, one after another.
type sink func(name string, fill func(io.Writer) error) error

// Zip writes a contest's export as a zip.
func Zip(ctx context.Context, s *store.Store, c *contest.Contest, to io.Writer) error {
	archive := zip.NewWriter(to)
	_, err := write(ctx, s, c, func(name string, fill func(io.Writer) error) error {
		file, err := archive.Create(name)
		if err != nil {
			return err
		}
		return fill(file)
	})
	if err != nil {
		return err
	}
	return archive.Close()
}

// Hash returns the hash of the results that an export of a contest would have now.
func Hash(ctx context.Context, s *store.Store, c *contest.Contest) (string, error) {
	summary, err := write(ctx, s, c, func(_ string, fill func(io.Writer) error) error { return fill(io.Discard) })
	return summary.Hash, err
}

// write exports the contest as it is at one moment. It leaves c as it is.
func write(ctx context.Context, s *store.Store, c *contest.Contest, to sink) (Summary, error) {
	var summary Summary
	current := *c
	err := current.Snapshot(ctx, s, func(v store.View) (err error) {
		w := &writer{view: v, contest: &current, sink: to}
		summary, err = w.write(ctx)
		return err
	})
	return summary, err
}

type writer struct {
	view     store.View
	contest  *contest.Contest
	sink     sink
	manifest manifest
}

func (w *writer) write(ctx context.Context) (Summary, error) {
	t, err := w.contest.Table(ctx, w.view, contest.Full)
	if err != nil {
		return Summary{}, err
	}
	if err := t.CheckCorrected(); err != nil {
		return Summary{}, err
	}
	earlier, err := w.contest.Rejudged(ctx, w.view)
	if err != nil {
		return Summary{}, err
	}
	w.manifest = manifest{
		PublicInfo: w.contest.PublicInfo(t),
		Games:      map[int]string{}, Pages: map[string]string{}, Files: map[string]string{},
	}
	if err := w.dataFiles(ctx, t, earlier); err != nil {
		return Summary{}, err
	}
	if err := w.replays(ctx, t.Counted); err != nil {
		return Summary{}, err
	}
	if err := w.page(indexStyles, indexCSS); err != nil {
		return Summary{}, err
	}

	// The index shows the hash, so its digest is that of the page with a slot in the hash's place.
	index, err := renderIndex(w.contest, t, len(earlier))
	if err != nil {
		return Summary{}, err
	}
	w.manifest.Files[indexFile], _ = digestFile(bytes.NewReader(index)) // memory cannot fail to be read
	encoded, _ := json.MarshalIndent(w.manifest, "", " ")               // it holds nothing that could fail
	hash := digest(encoded)
	index = bytes.Replace(index, []byte(hashSlot), []byte(hash), 1)
	errIndex := w.file(indexFile, index)
	errManifest := w.file(manifestFile, append(encoded, '\n'))
	return Summary{Table: t, Hash: hash}, errors.Join(errIndex, errManifest)
}

// dataFiles writes all that is no page.
func (w *writer) dataFiles(ctx context.Context, t *contest.Table, earlier []store.Game) error {
	addToManifest := func(g store.Game, record []byte) { w.manifest.Games[g.ID] = digest(record) }
	if err := w.records(ctx, gamesFile, t.Counted, addToManifest); err != nil {
		return err
	}
	if earlier != nil {
		if err := w.records(ctx, earlierFile, earlier, func(store.Game, []byte) {}); err != nil {
			return err
		}
	}
	if w.contest.Published && w.contest.HasInputs() {
		inputs, err := w.contest.InputsFile(ctx, w.view)
		if err != nil {
			return err
		}
		if err := w.data(fieldsFile, []byte(inputs)); err != nil {
			return err
		}
	}
	if err := w.gameVersions(ctx); err != nil {
		return err
	}
	return w.data(standingsFile, sheet.CSV(cells(t)))
}

// replays writes a page for each game, unless they are secret.
// A zip takes one file at a time, so it reads the records again.
func (w *writer) replays(ctx context.Context, games []store.Game) error {
	if w.contest.HidesGames() {
		return nil
	}
	for _, g := range games {
		record, err := w.contest.RecordFor(ctx, w.view, g.Key, "")
		if err != nil {
			return err
		}
		page, err := renderGame(w.contest, record)
		if err != nil {
			return err
		}
		if err := w.page(fmt.Sprintf("%s/%d.html", pagesDir, g.ID), page); err != nil {
			return err
		}
	}
	errStyles := w.page(replayStyles, viewer.Styles(w.contest.Game))
	errScript := w.page(replayScript, viewer.Bundle(w.contest.Game))
	return errors.Join(errStyles, errScript)
}

// records writes a file with one game a line, and shows each line to note.
func (w *writer) records(ctx context.Context, name string, games []store.Game, note func(store.Game, []byte)) error {
	return w.sink(name, func(file io.Writer) error {
		sum := newFileDigest()
		out := bufio.NewWriter(io.MultiWriter(file, sum))
		for _, g := range games {
			record, err := w.contest.RecordFor(ctx, w.view, g.Key, "")
			if err != nil {
				return err
			}
			line, err := json.Marshal(record)
			if err != nil {
				return err
			}
			note(g, line)
			if _, err := out.Write(append(line, '\n')); err != nil {
				return err
			}
		}
		err := out.Flush()
		w.manifest.Files[name] = sum.String()
		return err
	})
}

func (w *writer) data(name string, content []byte) error {
	w.manifest.Files[name], _ = digestFile(bytes.NewReader(content)) // memory cannot fail to be read
	return w.file(name, content)
}

func (w *writer) page(name string, content []byte) error {
	w.manifest.Pages[name] = digest(content)
	return w.file(name, asWritten(content))
}

func (w *writer) file(name string, content []byte) error {
	return w.sink(name, func(file io.Writer) error {
		_, err := file.Write(content)
		return err
	})
}
