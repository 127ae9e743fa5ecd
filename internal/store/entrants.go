package store

import "context"

// A Role is what a contest knows of an entrant, whichever version of their entry counts.
type Role struct {
	Contest, Label string
	// Owner is a user's ID. While it is empty, the entry belongs to the user whose name is its label.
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

const selectRoles = "SELECT " + roleColumns + " FROM entrants r "

func (r *Role) columns() []any {
	return []any{
		&r.Contest, &r.Label, &r.Owner, &r.FullName, &r.Category, &r.Reference,
		(*string)(&r.ListedAs), &r.Disqualified, &r.Named,
	}
}

// Roles returns the role of everybody who has ever had an entry in a contest.
func (v View) Roles(ctx context.Context, contest string) ([]Role, error) {
	return all(ctx, v, (*Role).columns, selectRoles+"WHERE contest = $1 ORDER BY label", contest)
}

// Role returns one label's role.
func (v View) Role(ctx context.Context, contest, label string) (Role, error) {
	return one(ctx, v, (*Role).columns, selectRoles+"WHERE contest = $1 AND label = $2", contest, label)
}

// PutRole changes a label's role.
func (tx Tx) PutRole(ctx context.Context, r Role) error {
	const query = `UPDATE entrants
		SET owner = $3, full_name = $4, category = $5, reference = $6, listed_as = $7, disqualified = $8
		WHERE contest = $1 AND label = $2`
	return tx.exec(ctx, query, r.Contest, r.Label,
		r.Owner, r.FullName, r.Category, boolToInt(r.Reference), string(r.ListedAs), r.Disqualified)
}

// An Entrant sums up all the versions under one label.
type Entrant struct {
	Role
	Versions int
	Counting int  // the version that counts, or 0
	Waiting  bool // some upload is still to be built
	Bytes    int64
}

func (e *Entrant) columns() []any {
	return append(e.Role.columns(), &e.Versions, &e.Counting, &e.Waiting, &e.Bytes)
}

// Entrants returns everybody who has ever had an entry in a contest.
func (v View) Entrants(ctx context.Context, contest string) ([]Entrant, error) {
	const query = "SELECT " + roleColumns + `, versions, counting, waiting, bytes FROM entrants r JOIN (
			SELECT label, MAX(version) AS versions, MAX(version * counts) AS counting,
				MAX(CASE WHEN next_step = $2 THEN 1 ELSE 0 END) AS waiting, COALESCE(SUM(LENGTH(source)), 0) AS bytes
			FROM entries WHERE contest = $1 GROUP BY label
		) AS sums ON sums.label = r.label
		WHERE r.contest = $1 ORDER BY r.label`
	return all(ctx, v, (*Entrant).columns, query, contest, int(Build))
}

// Relabel gives an entrant another label, and reports whether it did. It does not
// if the new label is in use, or if a game has the old one.
func (tx Tx) Relabel(ctx context.Context, contest, from, to string) (bool, error) {
	const query = `SELECT EXISTS (SELECT 1 FROM entrants WHERE contest = $1 AND label = $3)
		OR EXISTS (SELECT 1 FROM games WHERE contest = $1 AND (a = $2 OR b = $2))`
	inUse, err := one(ctx, tx.View, oneColumn[bool], query, contest, from, to)
	if err != nil || inUse {
		return false, err
	}
	for _, table := range []string{"entrants", "entries", "rehearsals"} {
		update := "UPDATE " + table + " SET label = $3 WHERE contest = $1 AND label = $2"
		if err := tx.exec(ctx, update, contest, from, to); err != nil {
			return false, err
		}
	}
	return true, nil
}
