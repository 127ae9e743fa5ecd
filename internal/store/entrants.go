package store

import "context"

// A Role is what holds for a label in a contest, whichever of its versions counts.
type Role struct {
	Contest, Label string
	// Owner is a user's ID. It is empty while the entry goes to whoever has its name.
	Owner string
	// FullName and Category are set once the contest's people are fixed.
	FullName, Category string
	Reference          bool    // it plays, but changes nobody's result
	ListedAs           Listing // by the contest's file, at its last run
	Disqualified       string  // the reason
	Named              bool    // some version was not uploaded, but named by an organiser
}

// A Listing is how a contest's file has named a label.
type Listing string

// The listings.
const (
	Unlisted    Listing = ""
	AsEntrant   Listing = "entrant"
	AsReference Listing = "reference"
)

const roleColumns = `r.contest, r.label, owner, full_name, category, reference, listed_as, disqualified,
	EXISTS (SELECT 1 FROM entries n WHERE n.contest = r.contest AND n.label = r.label AND n.uploaded = 0)`

func (r *Role) columns() []any {
	return []any{&r.Contest, &r.Label, &r.Owner, &r.FullName, &r.Category, &r.Reference, (*string)(&r.ListedAs), &r.Disqualified, &r.Named}
}

// Roles returns those of everybody who has ever had an entry in a contest.
func (v View) Roles(ctx context.Context, contest string) ([]Role, error) {
	return all(ctx, v, (*Role).columns, "SELECT "+roleColumns+" FROM entrants r WHERE contest = $1 ORDER BY label", contest)
}

// Role returns one label's.
func (v View) Role(ctx context.Context, contest, label string) (Role, error) {
	return one(ctx, v, (*Role).columns, "SELECT "+roleColumns+" FROM entrants r WHERE contest = $1 AND label = $2", contest, label)
}

// PutRole changes a label's role.
func (tx Tx) PutRole(ctx context.Context, r Role) error {
	return tx.exec(ctx, `UPDATE entrants SET owner = $3, full_name = $4, category = $5, reference = $6, listed_as = $7, disqualified = $8
		WHERE contest = $1 AND label = $2`, r.Contest, r.Label, r.Owner, r.FullName, r.Category, boolToInt(r.Reference), string(r.ListedAs), r.Disqualified)
}

// An Entrant sums up all the versions under one label.
type Entrant struct {
	Role
	Versions int
	Counting int  // the version that counts, or 0
	Waiting  bool // some upload is still to be built
	Bytes    int64
}

// Entrants returns everybody who has ever had an entry in a contest.
func (v View) Entrants(ctx context.Context, contest string) ([]Entrant, error) {
	columns := func(e *Entrant) []any { return append(e.columns(), &e.Versions, &e.Counting, &e.Waiting, &e.Bytes) }
	return all(ctx, v, columns, "SELECT "+roleColumns+`, versions, counting, waiting, bytes FROM entrants r JOIN (
		SELECT label, MAX(version) AS versions, MAX(version * counts) AS counting,
			MAX(CASE WHEN next_step = $2 THEN 1 ELSE 0 END) AS waiting, COALESCE(SUM(LENGTH(source)), 0) AS bytes
		FROM entries WHERE contest = $1 GROUP BY label) AS sums ON sums.label = r.label
		WHERE r.contest = $1 ORDER BY r.label`, contest, int(Build))
}

// Relabel gives an entrant another label, unless that is taken or a game has the old one. It reports whether it did.
func (tx Tx) Relabel(ctx context.Context, contest, from, to string) (bool, error) {
	inUse, err := one(ctx, tx.View, oneColumn[bool], `SELECT EXISTS (SELECT 1 FROM entrants WHERE contest = $1 AND label = $3)
		OR EXISTS (SELECT 1 FROM games WHERE contest = $1 AND (a = $2 OR b = $2))`, contest, from, to)
	if err != nil || inUse {
		return false, err
	}
	for _, table := range []string{"entrants", "entries", "rehearsals"} {
		if err := tx.exec(ctx, "UPDATE "+table+" SET label = $3 WHERE contest = $1 AND label = $2", contest, from, to); err != nil {
			return false, err
		}
	}
	return true, nil
}

// Events returns the JSON of all that is on a contest's record, in order.
func (v View) Events(ctx context.Context, contest string) ([]string, error) {
	return all(ctx, v, oneColumn[string], "SELECT content FROM events WHERE contest = $1 ORDER BY number", contest)
}

// AddEvent adds to a contest's record.
func (tx Tx) AddEvent(ctx context.Context, contest, content string) error {
	number, err := one(ctx, tx.View, oneColumn[int], "SELECT COALESCE(MAX(number), 0) + 1 FROM events WHERE contest = $1", contest)
	if err != nil {
		return err
	}
	return tx.exec(ctx, "INSERT INTO events (contest, number, content) VALUES ($1, $2, $3)", contest, number, content)
}
