package store

import (
	"context"
)

// A Contest is a row of the table of that name.
type Contest struct {
	ID, Name   string
	Rules      string // JSON
	Seed, Salt string // secret until it is published
	FieldsHash string
	Deadline   string // RFC 3339, or empty
	Published  bool
	Created    int64
	// Revision and the number of pending games together tell whether its table may have changed.
	Revision int64

	Zone       string // the name of the deadline's, if it has one
	Categories string // JSON; empty for the usual ones
	FileSaid   string // what its file said at the last run, in JSON
	// PeopleFixed means that its table takes names and categories from its roles, no longer from the users.
	PeopleFixed   bool
	LenientPrizes bool // a prize needs no finished game
	// GamesStamp grows whenever attempts are added or moved.
	GamesStamp int64

	Billing
}

// A Billing is what an organiser says of a contest that none of its own games depends on.
type Billing struct {
	Title       string `json:"title,omitempty"`
	Description string `json:"description,omitempty"` // Markdown
	Season      string `json:"season,omitempty"`
	Ladder      bool   `json:"ladder,omitempty"`
}

const selectContests = `SELECT id, name, rules, seed, salt, fields_hash, deadline, published, created, revision,
	zone, categories, file_said, people_fixed, lenient_prizes, games_stamp, title, description, season, ladder
	FROM contests WHERE deleted = 0 `

func (c *Contest) columns() []any {
	return []any{
		&c.ID, &c.Name, &c.Rules, &c.Seed, &c.Salt, &c.FieldsHash, &c.Deadline, &c.Published, &c.Created, &c.Revision,
		&c.Zone, &c.Categories, &c.FileSaid, &c.PeopleFixed, &c.LenientPrizes, &c.GamesStamp,
		&c.Title, &c.Description, &c.Season, &c.Ladder,
	}
}

// Contests returns all the contests, the oldest first.
func (v View) Contests(ctx context.Context) ([]Contest, error) {
	return all(ctx, v, (*Contest).columns, selectContests+"ORDER BY created, name")
}

// Contest finds a contest by its name.
func (v View) Contest(ctx context.Context, name string) (Contest, error) {
	return one(ctx, v, (*Contest).columns, selectContests+"AND name = $1", name)
}

// ContestByID finds a contest by its ID.
func (v View) ContestByID(ctx context.Context, id string) (Contest, error) {
	return one(ctx, v, (*Contest).columns, selectContests+"AND id = $1", id)
}

// PutContest adds a contest, or changes the one with that ID.
func (tx Tx) PutContest(ctx context.Context, c Contest) error {
	const query = `INSERT INTO contests (id, name, rules, seed, salt, fields_hash, deadline, published, created,
			zone, categories, file_said, people_fixed, title, description, season, ladder)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17)
		ON CONFLICT (id) DO UPDATE SET rules = $3, seed = $4, salt = $5, fields_hash = $6, deadline = $7,
			published = $8, zone = $10, categories = $11, file_said = $12, people_fixed = $13,
			title = $14, description = $15, season = $16, ladder = $17`
	return tx.exec(ctx, query,
		c.ID, c.Name, c.Rules, c.Seed, c.Salt, c.FieldsHash, c.Deadline, boolToInt(c.Published), c.Created,
		c.Zone, c.Categories, c.FileSaid, boolToInt(c.PeopleFixed),
		c.Title, c.Description, c.Season, boolToInt(c.Ladder))
}

// StampGames notes that attempts are being added or moved.
func (tx Tx) StampGames(ctx context.Context, id string) error {
	return tx.exec(ctx, "UPDATE contests SET games_stamp = games_stamp + 1, revision = revision + 1 WHERE id = $1", id)
}

// Revise notes a change to a contest's table.
func (tx Tx) Revise(ctx context.Context, id string) error {
	return tx.exec(ctx, "UPDATE contests SET revision = revision + 1 WHERE id = $1", id)
}

// SetFields replaces a contest's fields.
func (tx Tx) SetFields(ctx context.Context, contest string, layouts []string) error {
	if err := tx.exec(ctx, "DELETE FROM fields WHERE contest = $1", contest); err != nil {
		return err
	}
	rows := make([][]any, len(layouts))
	for i, layout := range layouts {
		rows[i] = []any{contest, i + 1, layout}
	}
	return tx.insertRows(ctx, "fields (contest, number, layout)", rows)
}

// Field returns a field by its number, counted from 1.
func (v View) Field(ctx context.Context, contest string, number int) (string, error) {
	const query = "SELECT layout FROM fields WHERE contest = $1 AND number = $2"
	return one(ctx, v, oneColumn[string], query, contest, number)
}

// Fields returns all of a contest's fields, in order.
func (v View) Fields(ctx context.Context, contest string) ([]string, error) {
	return all(ctx, v, oneColumn[string], "SELECT layout FROM fields WHERE contest = $1 ORDER BY number", contest)
}
