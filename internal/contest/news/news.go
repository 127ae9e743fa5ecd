// Package news is a contest's announcements, and the questions to its organisers with their answers.
// All of it is plain text. None of it is part of the table or of an export, so it goes on after publication.
package news

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"turnir/internal/contest"
	"turnir/internal/refusal"
	"turnir/internal/store"
	"turnir/internal/text"
)

const (
	// MaxLength is that of an announcement, a question or an answer, in characters.
	MaxLength = 2000
	// maxUnanswered is how many of one person's questions can wait in a contest.
	maxUnanswered = 10
)

// tidy returns what somebody has written as it is stored.
func tidy(what, written string) (string, error) {
	written = strings.TrimSpace(text.Printable(written))
	if written == "" {
		return "", refusal.Errorf("the %s is empty; write something", what)
	}
	if length := utf8.RuneCountInString(written); length > MaxLength {
		return "", refusal.Errorf("the %s has %d characters; shorten it to %d", what, length, MaxLength)
	}
	return written, nil
}

// update is like [contest.Contest.Update], but does not have the table made again.
func update(ctx context.Context, s *store.Store, c *contest.Contest, write func(store.Tx) error) error {
	return s.Update(ctx, func(tx store.Tx) error {
		if err := c.Reload(ctx, tx.View); err != nil {
			return err
		}
		return write(tx)
	})
}

// Announce tells everybody something.
func Announce(ctx context.Context, s *store.Store, c *contest.Contest, announcement string) error {
	announcement, err := tidy("announcement", announcement)
	if err != nil {
		return err
	}
	return update(ctx, s, c, func(tx store.Tx) error {
		return tx.AddPost(ctx, c.ID, store.Post{Text: announcement, ToAll: true})
	})
}

// Ask puts a question to the organisers. One that is sent twice is stored once.
func Ask(ctx context.Context, s *store.Store, c *contest.Contest, asker store.User, question string) error {
	question, err := tidy("question", question)
	if err != nil {
		return err
	}
	return update(ctx, s, c, func(tx store.Tx) error {
		if _, err := tx.User(ctx, asker.Name); err != nil { // who may have just been removed
			return err
		}
		waiting, err := tx.UnansweredOf(ctx, c.ID, asker.ID)
		if err != nil || slices.Contains(waiting, question) {
			return err
		}
		if len(waiting) >= maxUnanswered {
			return refusal.Errorf("%d of your questions are unanswered; wait for an answer first", len(waiting))
		}
		return tx.AddPost(ctx, c.ID, store.Post{Asker: asker.ID, Question: question})
	})
}

// An Edit is an organiser's answer to a question, or their correction of any post.
type Edit struct {
	Text string
	// These are only for a question. It can be reworded, since it may give its asker away.
	Question string // empty to keep it
	ToAll    bool
}

// Change applies an edit to a post.
func Change(ctx context.Context, s *store.Store, c *contest.Contest, id int64, e Edit) error {
	return update(ctx, s, c, func(tx store.Tx) error {
		old, err := tx.Post(ctx, c.ID, id)
		if errors.Is(err, store.ErrNotFound) {
			return refusal.New("that post has been deleted")
		}
		if err != nil {
			return err
		}
		p, err := e.appliedTo(old)
		if err != nil {
			return err
		}
		switch now := time.Now().UnixMilli(); {
		case old.Text == "" || p.ToAll && !old.ToAll: // it is news to somebody
			p.Posted, p.Edited = now, 0
		case p.Text != old.Text || p.Question != old.Question:
			p.Edited = now
		}
		return tx.ChangePost(ctx, c.ID, p)
	})
}

func (e Edit) appliedTo(p store.Post) (_ store.Post, err error) {
	if p.Question == "" {
		p.Text, err = tidy("announcement", e.Text)
		return p, err
	}
	if p.Asker == "" && !e.ToAll {
		return p, refusal.New("whoever asked this has been removed; answer to all, or delete it")
	}
	if e.Question != "" {
		p.Question, err = tidy("question", e.Question)
		if err != nil {
			return p, err
		}
	}
	p.ToAll = e.ToAll
	p.Text, err = tidy("answer", e.Text)
	return p, err
}
