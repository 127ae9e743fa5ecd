package contest

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"time"

	"turnir/internal/bot"
	"turnir/internal/entry"
	"turnir/internal/game"
	"turnir/internal/store"
	"turnir/internal/text"
)

// Open creates the contest of a file's plan, or brings it up to date: a new or changed entry
// gets its games, and one that has gone is withdrawn. What was set on the site stays, unless
// the file has changed in that very point. It tells notify of each change.
func Open(ctx context.Context, s *store.Store, p *Plan, notify func(string)) (c *Contest, _ error) {
	news := slices.Concat(p.Notices, secondDownloads(p.Bots))
	var changes []string
	var isNew bool
	err := s.Update(ctx, func(tx store.Tx) (err error) {
		if c, err = findOrStart(ctx, tx.View, p.Name); err != nil {
			return err
		}
		roles, err := tx.Roles(ctx, c.ID)
		if err != nil {
			return err
		}
		isNew = roles == nil
		changes, err = c.adoptFile(ctx, tx, p)
		return err
	})
	if err != nil {
		return nil, err
	}
	for _, line := range append(news, changes...) {
		notify(line)
	}
	in := &intake{contest: c, store: s, isFirst: isNew, notify: notify}
	if err := in.admitAll(ctx, p); err != nil {
		return nil, err
	}
	return c, c.Schedule(ctx, s)
}

// secondDownloads points out entries such as ana.py and "ana (1).py".
func secondDownloads(bots []bot.Named) (notices []string) {
	byLabel := map[string]string{}
	for _, named := range bots {
		byLabel[named.Label] = named.Entry
	}
	for _, named := range bots {
		if first := byLabel[entry.FirstDownload(named.Label)]; first != "" && named.Entry != "" {
			notices = append(notices, text.Printable(fmt.Sprintf(
				"%s and %s look like two downloads of one entry, and both play; if so, keep only the right one, as %[1]s",
				filepath.Base(first), filepath.Base(named.Entry))))
		}
	}
	return notices
}

// findOrStart returns the contest of that name, or a new one that is not stored yet.
func findOrStart(ctx context.Context, v store.View, name string) (*Contest, error) {
	c, err := decode(v.Contest(ctx, name))
	if errors.Is(err, store.ErrNotFound) {
		return &Contest{Contest: store.Contest{
			ID: fmt.Sprintf("%x", rand.Text()[:16]), Name: name, Seed: string(game.DrawSeed()), Salt: rand.Text(), Created: time.Now().UnixMilli(),
		}}, nil
	}
	return c, err
}

// fileSaid is what a contest's file has said of the settings that the site can change at any time.
type fileSaid struct {
	Deadline   time.Time `json:"deadline"`
	Categories string    `json:"categories"`
}

func (c *Contest) adoptFile(ctx context.Context, tx store.Tx, p *Plan) (news []string, _ error) {
	var last fileSaid
	_ = json.Unmarshal([]byte(c.FileSaid), &last) // it fails only if no file has said anything
	now, isStored := fileSaid{p.Deadline, p.categories()}, c.Rules.Game != ""
	switch {
	case now.Deadline.Equal(c.Deadline):
	case c.Published || now.Deadline.Equal(last.Deadline):
		news = append(news, fmt.Sprintf("the deadline stays as it was set (%s), though the file says otherwise", showDeadline(c.Deadline)))
	default:
		c.Deadline = now.Deadline
		if isStored {
			news = append(news, "the deadline is now as the file says: "+showDeadline(c.Deadline))
		}
	}
	switch {
	case now.Categories == c.Categories:
	case c.Published || now.Categories == last.Categories:
		news = append(news, "the categories stay as they were set, though the file says otherwise")
	default:
		c.Categories = now.Categories
	}
	said, _ := json.Marshal(now) // it holds nothing that could fail
	c.FileSaid = string(said)
	change, err := c.adoptRules(ctx, tx, p)
	if change != "" && isStored {
		news = append(news, fmt.Sprintf("the setting %s is now as the file says", change))
	}
	return news, err
}

// adoptRules stores the contest with the plan's rules and fields. It returns the first setting that has changed.
func (c *Contest) adoptRules(ctx context.Context, tx store.Tx, p *Plan) (change string, _ error) {
	change = p.Rules.changeFrom(&c.Rules)
	if p.Seed != "" && string(p.Seed) != c.Seed {
		change, c.Seed = "seed", string(p.Seed)
	}
	layouts := layoutsOf(p.Rules.layFields(game.Seed(c.Seed), p.Given))
	if hash := hashFields(c.Salt, layouts); hash != c.FieldsHash {
		c.FieldsHash, change = hash, cmp.Or(change, "fields")
	}
	if change == "" {
		return "", errors.Join(c.save(ctx, tx), tx.Revise(ctx, c.ID))
	}
	played, err := tx.Results(ctx, c.ID)
	if err != nil {
		return "", err
	} else if played > 0 || c.Published {
		return "", settingRefusal{change, fmt.Sprintf("differs from that under which %s has already played %s", c.Name, text.Count(played, "game"))}
	}
	c.Rules = p.Rules
	if err := c.save(ctx, tx); err != nil {
		return "", err
	}
	// A game that is being played under the old rules must not count.
	return change, errors.Join(tx.SetFields(ctx, c.ID, layouts), tx.Supersede(ctx, c.ID, store.Counts), tx.StampGames(ctx, c.ID))
}
