// Package intake takes entries into a contest: those that its file names, uploads, and
// built-in bots. It stores each as a new version, and says which version counts.
package intake

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"

	"turnir/internal/bot"
	"turnir/internal/contest"
	"turnir/internal/contest/schedule"
	"turnir/internal/contest/settings"
	"turnir/internal/entry"
	"turnir/internal/store"
	"turnir/internal/text"
)

// Open creates the contest of a file's plan, or brings it up to date: a new or changed entry
// gets its games, and one that has gone is withdrawn. It tells notify of each change.
func Open(ctx context.Context, s *store.Store, p *settings.Plan, notify func(string)) (*contest.Contest, error) {
	in := &fileIntake{store: s, notify: notify}
	var changes []string
	err := s.Update(ctx, func(tx store.Tx) (err error) {
		in.contest, changes, err = settings.AdoptFile(ctx, tx, p)
		if err != nil {
			return err
		}
		roles, err := tx.Roles(ctx, in.contest.ID)
		in.isFirst = len(roles) == 0
		return err
	})
	if err != nil {
		return nil, err
	}
	for _, line := range slices.Concat(p.Notices, secondDownloads(p.Bots), changes) {
		notify(line)
	}
	if err := in.admitAll(ctx, p); err != nil {
		return nil, err
	}
	return in.contest, schedule.Missing(ctx, s, in.contest)
}

// secondDownloads points out entries such as ana.py and "ana (1).py".
func secondDownloads(bots []bot.Named) []string {
	byLabel := map[string]string{}
	for _, named := range bots {
		byLabel[named.Label] = named.Entry
	}
	var notices []string
	for _, named := range bots {
		if first := byLabel[entry.FirstDownload(named.Label)]; first != "" && named.Entry != "" {
			notices = append(notices, text.Printable(fmt.Sprintf(
				"%s and %s look like two downloads of one entry, and both play; "+
					"if so, keep only the right one, as %[1]s",
				filepath.Base(first), filepath.Base(named.Entry))))
		}
	}
	return notices
}
