package contest

import (
	"context"
	"encoding/json"

	"turnir/internal/game"
	"turnir/internal/standings"
	"turnir/internal/store"
)

// PublicInfo is all that is public of a contest besides its games.
type PublicInfo struct {
	game.Header
	Name       string          `json:"contest"`
	Title      string          `json:"title,omitempty"`
	Rules      json.RawMessage `json:"rules"`
	Published  bool            `json:"published"`
	FieldsHash string          `json:"fields_hash,omitempty"`
	Seed       string          `json:"seed,omitempty"`
	Salt       string          `json:"salt,omitempty"`
	Entrants   []PublicEntrant `json:"entrants"`
	Deadline   string          `json:"deadline,omitempty"`
	Record     []Event         `json:"record,omitempty"`
	// StrictPrizes means that a prize needs a finished game. It did not in the first release.
	StrictPrizes bool `json:"strict_prizes,omitempty"`
}

// A PublicEntrant is who plays under a label.
type PublicEntrant struct {
	Bot string `json:"bot"`
	standings.Person
	Reference bool `json:"reference,omitempty"`
}

// PublicInfo returns what is public of the contest that has that table.
func (c *Contest) PublicInfo(t *Table) PublicInfo {
	info := PublicInfo{
		Header: t.Header, Name: c.Name, Rules: json.RawMessage(c.Contest.Rules), Published: c.Published,
		FieldsHash: c.FieldsHash, Entrants: []PublicEntrant{}, Deadline: c.Contest.Deadline, Record: t.Record,
		StrictPrizes: !c.LenientPrizes, Title: c.Title,
	}
	if c.Published {
		info.Seed, info.Salt = c.Seed, c.Salt
	}
	for _, line := range t.Lines {
		info.Entrants = append(info.Entrants, PublicEntrant{line.Bot, line.Person, line.Reference})
	}
	return info
}

// WholeRecord returns a game with all that is private, for an organiser.
func (c *Contest) WholeRecord(ctx context.Context, v store.View, k store.Key) (game.Record, error) {
	encoded, err := v.Record(ctx, c.ID, k)
	if err != nil {
		return nil, err
	}
	return game.DecodeRecord(c.Game, encoded)
}

// RecordFor returns a game as the entrant with a label may see it, or with none as anybody may: with
// nobody else's transcript or stderr, and until the contest is published with nothing that is secret.
func (c *Contest) RecordFor(ctx context.Context, v store.View, k store.Key, viewer string) (game.Record, error) {
	record, err := c.WholeRecord(ctx, v, k)
	if err != nil {
		return nil, err
	}
	game.Redact(record, viewer, c.HidesGames())
	return record, nil
}
