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
)

// The files of an export.
const (
	manifestFile  = "contest.json"
	standingsFile = "standings.csv"
	gamesFile     = "games.jsonl"
	earlierFile   = "earlier.jsonl"
	fieldsFile    = "fields.txt"
	indexFile     = "index.html"
	pagesDir      = "games"
)

var everything = []string{manifestFile, standingsFile, gamesFile, earlierFile, fieldsFile, indexFile, pagesDir, "site.css", "replay.js"}

// A Summary says what an export holds.
type Summary struct {
	*contest.Table
	Hash    string   // of the manifest, and so of every file
	Notices []string // of what the hash does not cover
}

// A sink takes an export's files, one after another.
type sink func(name string, write func(io.Writer) error) error

// Zip writes a contest's export as a zip.
func Zip(ctx context.Context, s *store.Store, name string, to io.Writer) error {
	archive := zip.NewWriter(to)
	_, err := write(ctx, s, name, func(name string, write func(io.Writer) error) error {
		file, err := archive.Create(name)
		if err != nil {
			return err
		}
		return write(file)
	})
	if err != nil {
		return err
	}
	return archive.Close()
}

// Hash returns the hash of the results that an export of a contest would have now.
func Hash(ctx context.Context, s *store.Store, name string) (string, error) {
	summary, err := write(ctx, s, name, func(_ string, write func(io.Writer) error) error { return write(io.Discard) })
	return summary.Hash, err
}

func write(ctx context.Context, s *store.Store, name string, to sink) (summary Summary, _ error) {
	err := s.Snapshot(ctx, func(v store.View) error {
		c, err := contest.Find(ctx, v, name)
		if err == nil {
			summary, err = (&writer{view: v, contest: c, sink: to}).write(ctx)
		}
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
	t, err := w.contest.FullTable(ctx, w.view)
	if err != nil {
		return Summary{}, err
	}
	earlier, err := w.contest.Rejudged(ctx, w.view)
	if err != nil {
		return Summary{}, err
	}
	w.manifest = manifest{w.contest.Charter(t), map[int]string{}, map[string]string{}, map[string]string{}}
	site := newSite(w.contest, w.manifest.Charter, t, len(earlier))
	if err := w.games(ctx, t.Counted, site); err != nil {
		return Summary{}, err
	}
	if earlier != nil {
		err = w.records(ctx, earlierFile, earlier, func(store.Game, []byte) {})
	}
	if err == nil && w.contest.Published && w.contest.FieldsHash != "" {
		err = w.fields(ctx)
	}
	err = errors.Join(err, w.data(standingsFile, sheet.CSV(cells(t))), w.page("site.css", asset("site.css")), w.page("replay.js", asset("replay.js")))
	if err != nil {
		return Summary{}, err
	}

	// The index shows the hash, so its digest is that of the page with a slot in the hash's place.
	index := site.index()
	w.manifest.Files[indexFile], _ = digestFile(bytes.NewReader(index)) // memory cannot fail to be read
	encoded, _ := json.MarshalIndent(w.manifest, "", " ")               // it holds nothing that could fail
	hash := digest(encoded)
	index = bytes.Replace(index, []byte(hashSlot), []byte(hash), 1)
	return Summary{Table: t, Hash: hash}, errors.Join(w.file(indexFile, index), w.file(manifestFile, append(encoded, '\n')))
}

func (w *writer) games(ctx context.Context, games []store.Game, site *site) error {
	err := w.records(ctx, gamesFile, games, func(g store.Game, record []byte) { w.manifest.Games[g.ID] = digest(record) })
	// A zip takes one file at a time, so the pages read the records again.
	for i := 0; i < len(games) && site.Replays && err == nil; i++ {
		var record []byte
		if record, err = w.contest.Record(ctx, w.view, games[i].Key, ""); err == nil {
			err = w.page(fmt.Sprintf("%s/%d.html", pagesDir, games[i].ID), site.game(games[i], record))
		}
	}
	return err
}

func (w *writer) fields(ctx context.Context) error {
	layouts, err := w.view.Fields(ctx, w.contest.ID)
	if err != nil {
		return err
	}
	return w.data(fieldsFile, []byte(contest.FieldsFile(layouts)))
}

func (w *writer) records(ctx context.Context, name string, games []store.Game, also func(store.Game, []byte)) error {
	return w.sink(name, func(file io.Writer) error {
		sum := newFileDigest()
		out := bufio.NewWriter(io.MultiWriter(file, sum))
		for _, g := range games {
			record, err := w.contest.Record(ctx, w.view, g.Key, "")
			if err != nil {
				return err
			}
			also(g, record)
			if _, err := out.Write(append(record, '\n')); err != nil {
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
