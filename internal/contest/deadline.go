package contest

import (
	"cmp"
	"context"
	"regexp"
	"strconv"
	"strings"
	"time"
	_ "time/tzdata" // for a deadline's zone, where the system has no table

	"turnir/internal/refusal"
	"turnir/internal/store"
	"turnir/internal/text"
	"turnir/internal/units"
)

// ParseDeadline reads a time with its zone.
func ParseDeadline(s string) (time.Time, error) {
	if at, err := time.Parse(time.RFC3339, strings.Replace(s, " ", "T", 1)); err == nil {
		return at, nil
	}
	words := strings.Fields(s)
	if len(words) != 3 {
		return time.Time{}, errDeadline
	}
	zone, err := parseZone(words[2])
	if err != nil {
		return time.Time{}, err
	}
	for _, clock := range []string{"15:04", "15:04:05"} {
		if wall, err := time.Parse("2006-01-02 "+clock, words[0]+" "+words[1]); err == nil {
			return inZone(wall, zone)
		}
	}
	return time.Time{}, errDeadline
}

// inZone returns the moment at which a zone's clocks show that time, and refuses one that they skip.
func inZone(wall time.Time, zone *time.Location) (time.Time, error) {
	at := time.Date(wall.Year(), wall.Month(), wall.Day(),
		wall.Hour(), wall.Minute(), wall.Second(), wall.Nanosecond(), zone)
	if at.Format(time.DateTime) != wall.Format(time.DateTime) {
		return time.Time{}, refusal.Errorf("%s has no %s, as its clocks go forward then; choose another time",
			zone, wall.Format("2006-01-02 15:04"))
	}
	return at, nil
}

var errDeadline = refusal.WithRemedies("write the date, the time and the zone",
	`for example "2027-03-01 23:59 Europe/Ljubljana" or 2027-03-01T23:59:00+01:00`,
	"a zone is such as Europe/Ljubljana or UTC+1")

// parseZone reads a zone's name, or its offset in any of the ways that the site and browsers show one.
func parseZone(s string) (*time.Location, error) {
	offset := regexp.MustCompile(`^(?i:UTC|GMT)?([-+−])([01]?\d)(?::?([0-5]\d))?$`).FindStringSubmatch(s)
	if offset == nil {
		zone, err := time.LoadLocation(s)
		if err != nil || s == "Local" {
			return nil, refusal.Errorf("there is no time zone %s; write one such as Europe/Ljubljana or UTC+1",
				text.Quote(s))
		}
		return zone, nil
	}
	hours, _ := strconv.Atoi(offset[2])
	minutes, _ := strconv.Atoi(offset[3]) // which may be left out
	seconds := 3600*hours + 60*minutes
	if offset[1] != "+" {
		seconds = -seconds
	}
	return time.FixedZone("", seconds), nil
}

// storedDeadline returns that of a row, in the zone in which it was given.
func storedDeadline(row store.Contest) (time.Time, error) {
	if row.Deadline == "" {
		return time.Time{}, nil
	}
	at, err := time.Parse(time.RFC3339, row.Deadline)
	if zone, errZone := time.LoadLocation(row.Zone); row.Zone != "" && errZone == nil {
		return at.In(zone), err
	}
	// The parser gives this machine's own zone if that has the same offset.
	_, offset := at.Zone()
	return at.In(time.FixedZone("", offset)), err
}

// zoneName returns the name of a time's zone, if it has one that means the same on every machine.
func zoneName(t time.Time) string {
	if name := t.Location().String(); name != "Local" {
		return name
	}
	return ""
}

// ShowZone returns a time's zone as [ParseDeadline] reads it.
func ShowZone(t time.Time) string { return cmp.Or(zoneName(t), t.Format("UTC-07:00")) }

// ShowTime returns a time with its zone, as a deadline is announced.
func ShowTime(t time.Time) string { return t.Format("2006-01-02 15:04:05 UTC-07:00") }

// SetDeadline moves the deadline. The zero time is none.
func (c *Contest) SetDeadline(ctx context.Context, s *store.Store, at time.Time) error {
	return c.Update(ctx, s, func(tx store.Tx) error {
		if c.Published {
			return c.SettingsFinal()
		}
		c.Deadline = at
		return c.Save(ctx, tx)
	})
}

// SettingsFinal refuses to change a published contest.
func (c *Contest) SettingsFinal() error {
	return refusal.Errorf("%s is published, and its settings are final", c.ShownName())
}

// Closed says why the contest takes no upload at that moment, if it does not.
func (c *Contest) Closed(at time.Time) error {
	if !c.Deadline.IsZero() && at.After(c.Deadline) {
		return refusal.Errorf("the deadline was %s, and the entry came %s after it",
			ShowTime(c.Deadline), units.Duration(at.Sub(c.Deadline)))
	}
	if c.Published {
		return refusal.Errorf("%s is published, and takes no more entries", c.ShownName())
	}
	return nil
}
