package store

import (
	"context"
)

// An Entry is one version of what an entrant plays with.
type Entry struct {
	Label       string
	Version     int
	Counts      bool
	Uploaded    bool   // as opposed to named by the contest's file
	Received    int64  // Unix milliseconds
	Fingerprint string // the same for two versions that play alike
	Need        string // what a worker must offer to play it; empty for nothing
	Bot, Folder string // a built-in or a command line, and where that runs
	Problem     string // why it cannot be read, or for an upload what the compiler said
	Next        Step   // of an upload's inspection
}

const (
	entryColumns  = "label, version, counts, uploaded, received, fingerprint, need, bot, folder, problem, next_step"
	selectEntries = "SELECT " + entryColumns + " FROM entries "
	whereVersion  = "WHERE contest = $1 AND label = $2 AND version = $3"
)

func (e *Entry) columns() []any {
	return []any{
		&e.Label, &e.Version, &e.Counts, &e.Uploaded, &e.Received, &e.Fingerprint,
		&e.Need, &e.Bot, &e.Folder, &e.Problem, (*int)(&e.Next),
	}
}

// Entries returns every version of a contest's entries, with each entrant's in order.
func (v View) Entries(ctx context.Context, contest string) ([]Entry, error) {
	return all(ctx, v, (*Entry).columns, selectEntries+"WHERE contest = $1 ORDER BY version", contest)
}

// Versions returns one entrant's entries, the newest first.
func (v View) Versions(ctx context.Context, contest, label string) ([]Entry, error) {
	const query = selectEntries + "WHERE contest = $1 AND label = $2 ORDER BY version DESC"
	return all(ctx, v, (*Entry).columns, query, contest, label)
}

// Entry returns one version of an entry.
func (v View) Entry(ctx context.Context, contest, label string, version int) (Entry, error) {
	return one(ctx, v, (*Entry).columns, selectEntries+whereVersion, contest, label, version)
}

// Source returns the zip of an entry's files.
func (v View) Source(ctx context.Context, contest, label string, version int) ([]byte, error) {
	return one(ctx, v, oneColumn[[]byte], "SELECT source FROM entries "+whereVersion, contest, label, version)
}

// AddEntry adds an entrant's next version, which does not count yet, and returns its number.
func (tx Tx) AddEntry(ctx context.Context, contest string, e Entry, source []byte, report string) (int, error) {
	const (
		nextVersion   = "SELECT COALESCE(MAX(version), 0) + 1 FROM entries WHERE contest = $1 AND label = $2"
		insertEntrant = "INSERT INTO entrants (contest, label) VALUES ($1, $2) ON CONFLICT DO NOTHING"
		insertEntry   = `INSERT INTO entries (contest, label, version, counts, uploaded, received, fingerprint,
				need, bot, folder, problem, next_step, source, report)
			VALUES ($1, $2, $3, 0, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13)`
	)
	version, err := one(ctx, tx.View, oneColumn[int], nextVersion, contest, e.Label)
	if err != nil {
		return 0, err
	}
	if err := tx.exec(ctx, insertEntrant, contest, e.Label); err != nil {
		return 0, err
	}
	err = tx.exec(ctx, insertEntry, contest, e.Label, version, boolToInt(e.Uploaded), e.Received, e.Fingerprint,
		e.Need, e.Bot, e.Folder, e.Problem, int(e.Next), source, report)
	return version, err
}

// ChooseVersion makes one version the one that counts. Version 0 withdraws the entrant.
func (tx Tx) ChooseVersion(ctx context.Context, contest, label string, version int) error {
	const countNone = "UPDATE entries SET counts = 0 WHERE contest = $1 AND label = $2 AND counts = 1"
	if err := tx.exec(ctx, countNone, contest, label); err != nil {
		return err
	}
	return tx.exec(ctx, "UPDATE entries SET counts = 1 "+whereVersion, contest, label, version)
}

// MoveEntry changes where a command runs, as when its contest has moved to another machine.
func (tx Tx) MoveEntry(ctx context.Context, contest string, e Entry) error {
	const query = "UPDATE entries SET need = $4, folder = $5 " + whereVersion
	return tx.exec(ctx, query, contest, e.Label, e.Version, e.Need, e.Folder)
}
