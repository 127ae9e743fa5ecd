package inspect

import (
	"context"
	"encoding/json"

	"turnir/internal/arena/check"
	"turnir/internal/contest"
	"turnir/internal/entry"
	"turnir/internal/game"
	"turnir/internal/store"
)

// A Report is what has been found of an upload so far. If it does not build, the
// compiler's words are the entry's Problem. The keys of its JSON are the released ones.
type Report struct {
	Selection *entry.Selection `json:"selection,omitempty"`
	Toolchain string           `json:"toolchain,omitempty"`
	Warnings  string           `json:"warnings,omitempty"`
	Findings  []check.Finding  `json:"trials,omitempty"`
	Practice  []PracticeGame   `json:"rehearsals,omitempty"`
	// RefereeFailed is set if the game's own referee has failed in the check or a practice game.
	RefereeFailed bool `json:"referee_failed,omitempty"`
	// Delay is a failure of ours, after which the step is tried again.
	Delay string `json:"delay,omitempty"`
}

// A PracticeGame is how one of them went.
type PracticeGame struct {
	Number  int          `json:"number"`
	Title   string       `json:"title"`
	Labels  [2]string    `json:"labels"`
	Result  string       `json:"result"`
	Verdict game.Verdict `json:"verdict"`
	// BrokenOff is set if the game was too long for a practice. It then has no result and no record.
	BrokenOff bool `json:"broken_off,omitempty"`
}

// Summary returns the game as lists show any other.
func (p PracticeGame) Summary() game.Summary {
	return game.Summary{Pairing: game.Pairing{Labels: p.Labels}, Result: p.Result, Verdict: p.Verdict}
}

// Failure returns the trial that the upload has not passed, or nil.
func (r Report) Failure() *check.Finding {
	if n := len(r.Findings); n > 0 && r.Findings[n-1].Verdict != game.OK {
		return &r.Findings[n-1]
	}
	return nil
}

// ReportOn returns what has been found of a version.
func ReportOn(ctx context.Context, v store.View, c *contest.Contest, label string, version int) (Report, error) {
	var report Report
	encoded, err := v.Report(ctx, c.ID, label, version)
	if err == nil {
		err = json.Unmarshal([]byte(encoded), &report)
	}
	return report, err
}

// Failures returns the trials that an entrant's uploads have not passed, by version.
func Failures(ctx context.Context, v store.View, c *contest.Contest, label string) (map[int]*check.Finding, error) {
	reports, err := v.Reports(ctx, c.ID, label)
	if err != nil {
		return nil, err
	}
	failures := map[int]*check.Finding{}
	for version, encoded := range reports {
		var report Report
		if err := json.Unmarshal([]byte(encoded), &report); err != nil {
			return nil, err
		}
		failures[version] = report.Failure()
	}
	return failures, nil
}
