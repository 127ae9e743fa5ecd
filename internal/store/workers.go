package store

import (
	"context"
	"strings"
)

// A Worker is a process that plays games.
type Worker struct {
	ID      string   `json:"-"`
	Machine string   `json:"machine"`
	Pid     int      `json:"pid"`
	Jobs    int      `json:"jobs"`           // how many games it plays at once
	Site    bool     `json:"site,omitempty"` // it serves the web site too
	Offers  []string `json:"offers"`         // the needs that it meets

	heartbeats int64 // a count, so that no two clocks need agree
}

// CanPlay reports whether the worker meets all the needs of a backlog's games.
func (w Worker) CanPlay(b Backlog) bool { return len(Unmet(b.Needs, w.Offers)) == 0 }

// Workers returns those who have joined, and have not left or been found dead.
func (v View) Workers(ctx context.Context) ([]Worker, error) {
	var offers string
	columns := func(w *Worker) []any {
		return []any{&w.ID, &w.Machine, &w.Pid, &w.Jobs, &w.Site, &offers, &w.heartbeats}
	}
	const query = "SELECT id, machine, pid, jobs, site, offers, beat FROM workers ORDER BY machine, pid"
	var workers []Worker
	for w, err := range each(ctx, v, columns, query) {
		if err != nil {
			return nil, err
		}
		w.Offers = strings.Fields(offers)
		workers = append(workers, w)
	}
	return workers, nil
}

// putWorker lists a worker, or updates its count of heartbeats. A single statement needs no transaction.
func (s *Store) putWorker(ctx context.Context, w Worker, heartbeats int64) error {
	const query = `INSERT INTO workers (id, machine, pid, jobs, offers, beat, site, version)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT (id) DO UPDATE SET beat = $6`
	offers := strings.Join(w.Offers, " ")
	args := []any{w.ID, w.Machine, w.Pid, w.Jobs, offers, heartbeats, boolToInt(w.Site), s.version}
	_, err := s.writer.ExecContext(ctx, query, storable(args)...)
	return s.fail(ctx, err)
}
