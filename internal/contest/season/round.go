// Package season sums the contest points of a season's published contests, and exports that table.
package season

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"turnir/internal/contest"
	"turnir/internal/contest/people"
	"turnir/internal/refusal"
	"turnir/internal/standings"
	"turnir/internal/store"
	"turnir/internal/text"
)

// A Round is a published contest, as a season counts it.
type Round struct {
	*contest.Contest
	Date    time.Time // of its publication
	Results []Result  // of those who have a rank, the best first
}

// A Result is what one entrant has earned in a round.
type Result struct {
	standings.Place
	Owner  string // a user's ID, if that is known
	Points float64
}

// RoundOf returns a contest that has that table as a round. It refuses one that is not final.
func RoundOf(ctx context.Context, v store.View, c *contest.Contest, t *contest.Table) (Round, error) {
	if !c.Published {
		return Round{}, refusal.Errorf("%s is not published, so its results are not final", c.Name)
	}
	if err := t.CheckCorrected(); err != nil {
		return Round{}, err
	}
	owners, err := ownersOf(ctx, v, c)
	if err != nil {
		return Round{}, err
	}
	round := Round{Contest: c, Date: publicationDate(c, t)}
	points := t.ContestPoints(t.Info)
	for _, line := range t.Lines {
		if line.Rank > 0 {
			round.Results = append(round.Results, Result{*line.Place, owners[line.Bot], points[line.Bot]})
		}
	}
	return round, nil
}

// ownersOf returns the ID of each label's owner, even of one who has been removed since.
func ownersOf(ctx context.Context, v store.View, c *contest.Contest) (map[string]string, error) {
	roles, err := v.Roles(ctx, c.ID)
	if err != nil {
		return nil, err
	}
	var users people.Directory
	if !c.PeopleFixed { // the first release published it
		users, err = v.Users(ctx)
	}
	byName := users.Owners(c.Contest, roles)
	owners := map[string]string{}
	for _, r := range roles {
		owners[r.Label] = cmp.Or(r.Owner, byName[r.Label].ID)
	}
	return owners, err
}

// publicationDate is in the zone of the deadline. The first release noted none, and its contests have their first day.
func publicationDate(c *contest.Contest, t *contest.Table) time.Time {
	date := time.UnixMilli(c.Created)
	for _, e := range t.Record {
		if e.Kind == contest.EventPublished {
			date = e.Time
		}
	}
	return date.In(c.Deadline.Location())
}

// Names returns those of the seasons that some contests are in, in order of their first contests.
func Names(contests []*contest.Contest) (names []string) {
	for _, c := range contests {
		if c.Season != "" && !slices.Contains(names, c.Season) {
			names = append(names, c.Season)
		}
	}
	return names
}

// A TableSource returns a contest's table, perhaps from a cache.
type TableSource func(*contest.Contest) (*contest.Table, error)

// Load returns the table of a season, given all the contests. It counts each entrant's
// best rounds, or all if best is 0. If no contest is in the season, the error is [store.ErrNotFound].
func Load(
	ctx context.Context, v store.View, contests []*contest.Contest, name string, best int, tableOf TableSource,
) (*Table, error) {
	if names := Names(contests); !slices.Contains(names, name) {
		remedy := "no contest has one; set season in a contest's settings"
		if names != nil {
			remedy = "choose from " + text.Shorten(strings.Join(names, ", "), 300)
		}
		return nil, fmt.Errorf("the season %s is %w; %s", text.Quote(name), store.ErrNotFound, remedy)
	}
	var rounds []Round
	var upcoming []*contest.Contest
	for _, c := range contests {
		if c.Season != name {
			continue
		}
		if !c.Published {
			upcoming = append(upcoming, c)
			continue
		}
		t, err := tableOf(c)
		if err != nil {
			return nil, err
		}
		if !t.IsFinal() {
			upcoming = append(upcoming, c)
			continue
		}
		round, err := RoundOf(ctx, v, c, t)
		if err != nil {
			return nil, err
		}
		rounds = append(rounds, round)
	}
	slices.SortStableFunc(rounds, func(a, b Round) int { return a.Date.Compare(b.Date) })
	t := Sum(name, rounds, best)
	t.Upcoming = upcoming
	return t, nil
}
