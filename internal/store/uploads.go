package store

import (
	"context"
)

// A Step is what is still to be done with an upload. The earlier ones are the more urgent.
type Step int

// The steps.
const (
	Done Step = iota
	Build
	Check
	Practise
)

// An Upload is an entry with a step still to be done.
type Upload struct {
	Contest string
	Entry
}

func (u *Upload) columns() []any { return append(u.Entry.columns(), &u.Contest) }

// Uploads returns those of all contests, the most urgent first.
func (v View) Uploads(ctx context.Context) ([]Upload, error) {
	const query = "SELECT " + entryColumns + `, contest FROM entries
		WHERE next_step > 0 AND contest IN (SELECT id FROM contests WHERE deleted = 0)
		ORDER BY next_step, received`
	return all(ctx, v, (*Upload).columns, query)
}

// Advance stores an upload's next step, problem and report, and reports whether it did.
// It does not if somebody else has done the step meanwhile.
func (tx Tx) Advance(ctx context.Context, u Upload, from Step, report string) (bool, error) {
	const query = "UPDATE entries SET next_step = $5, problem = $6, report = $7 " + whereVersion + " AND next_step = $4"
	changed, err := tx.execCount(ctx, query, u.Contest, u.Label, u.Version, int(from), int(u.Next), u.Problem, report)
	return changed > 0, err
}

// Report returns the JSON of an upload's inspection so far.
func (v View) Report(ctx context.Context, contest, label string, version int) (string, error) {
	return one(ctx, v, oneColumn[string], "SELECT report FROM entries "+whereVersion, contest, label, version)
}

// Reports returns the reports of all an entrant's uploads, by version.
func (v View) Reports(ctx context.Context, contest, label string) (map[int]string, error) {
	type row struct {
		version int
		report  string
	}
	columns := func(r *row) []any { return []any{&r.version, &r.report} }
	const query = "SELECT version, report FROM entries WHERE contest = $1 AND label = $2 AND uploaded = 1"
	rows, err := all(ctx, v, columns, query, contest, label)
	reports := map[int]string{}
	for _, r := range rows {
		reports[r.version] = r.report
	}
	return reports, err
}

// PutUploadPractice stores the record of one of an upload's practice games.
// Their table keeps its released name.
func (tx Tx) PutUploadPractice(ctx context.Context, u Upload, number int, record []byte) error {
	const query = `INSERT INTO rehearsals (contest, label, version, number, record) VALUES ($1, $2, $3, $4, $5)
		ON CONFLICT (contest, label, version, number) DO UPDATE SET record = $5`
	return tx.exec(ctx, query, u.Contest, u.Label, u.Version, number, compress(record))
}

// UploadPractice returns the JSON of one of an upload's practice games.
func (v View) UploadPractice(ctx context.Context, contest, label string, version, number int) ([]byte, error) {
	const query = "SELECT record FROM rehearsals " + whereVersion + " AND number = $4"
	return v.readRecord(ctx, query, contest, label, version, number)
}
