package site

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"turnir/internal/contest"
	"turnir/internal/contest/schedule"
	"turnir/internal/contest/settings"
	"turnir/internal/entry"
	"turnir/internal/entry/language"
	"turnir/internal/external"
	"turnir/internal/game"
	"turnir/internal/refusal"
	"turnir/internal/server/web"
	"turnir/internal/text"
	"turnir/internal/viewer"
)

// ownGames is the pages that have to do with a game that an organiser brings.
type ownGames struct{ trust bool }

// readFiles reads a form whose file is a zip, or one file by itself. The notice names what was ignored.
func readFiles(r *web.Request) (_ entry.Files, notice string, _ error) {
	var sent entry.Submission
	err := r.File(entry.MaxSize, func(name string, content io.Reader, _ time.Time) (err error) {
		sent, err = unpack(name, content)
		return err
	})
	if len(sent.Ignored) > 0 {
		notice = fmt.Sprintf(" Ignored as what tools leave behind: %s. If the game needs such a file, rename it.",
			text.Printable(entry.List(sent.Ignored)))
	}
	return sent.Files, notice, err
}

// readGame also builds the referee, if this machine can. Otherwise a worker will.
func (o ownGames) readGame(r *web.Request) (_ game.Portable, notice string, _ error) {
	files, ignored, err := readFiles(r)
	if err != nil {
		return nil, "", err
	}
	g, notices, err := external.FromFiles(files)
	if err != nil {
		return nil, "", refusal.Errorf("this cannot be the game: %w", err)
	}
	if contest.CanRunEntries(o.trust) == nil {
		if err := g.BuildReferee(r.Ctx, nil); errors.Is(err, game.ErrReferee) {
			return nil, "", refusal.Mark(err)
		}
	}
	for i := range notices {
		notices[i] = " " + viewer.Sentence(notices[i])
	}
	return g, strings.Join(notices, "") + ignored, nil
}

func (ownGames) newContest(*web.Request) (web.Reply, error) {
	return pages.Page("new-game", "A game of your own", web.Data{}), nil
}

func (o ownGames) createContest(r *web.Request) (web.Reply, error) {
	g, notice, err := o.readGame(r)
	if err != nil {
		return nil, err
	}
	draft := settings.NewDraft(g)
	draft.Name = r.Field("name")
	r.Contest, err = settings.Create(r.Ctx, r.Store, r.Games, draft)
	return changed(r, "The contest is open for entries, with the game's own settings."+notice, err)
}

func (o ownGames) replace(r *web.Request) (web.Reply, error) {
	g, notice, err := o.readGame(r)
	if err != nil {
		return nil, err
	}
	if own := r.Contest.Portable(); own != nil && own.Hash() == g.Hash() {
		return nil, refusal.New("the contest has this very version of the game, so nothing was changed")
	}
	replaced, err := settings.ReplaceGame(r.Ctx, r.Store, r.Contest, g)
	if err != nil {
		return nil, err
	}
	if replaced.Notice == "" {
		return changed(r, "The game is replaced. Any games that were waiting must be queued again."+notice, nil)
	}
	if replaced.Rejudged > 0 {
		notice += " Nothing counts until you apply the rejudge."
	}
	return changed(r, replaced.Notice+notice, schedule.Missing(context.WithoutCancel(r.Ctx), r.Store, r.Contest))
}

func (ownGames) setFolder(r *web.Request) (web.Reply, error) {
	files, ignored, err := readFiles(r)
	if err != nil {
		return nil, err
	}
	err = settings.SetFolder(r.Ctx, r.Store, r.Contest, r.Field("setting"), files)
	notice := fmt.Sprintf("The contest has %s, with a new hash. Any games that were waiting must be queued again.",
		text.Count(len(files), "secret file"))
	return changed(r, notice+ignored, err)
}

func (ownGames) download(r *web.Request) (web.Reply, error) {
	g := r.Contest.Portable()
	if g == nil {
		return nil, web.ErrNoPage
	}
	if !r.Contest.Published && !r.IsOrganiser() {
		return nil, forbidden("the game's referee is secret until the contest is published")
	}
	return web.Download{Name: g.Info().Name + ".zip", Content: g.Archive()}, nil
}

func (ownGames) kit(r *web.Request) (web.Reply, error) { return kitOf(r, r.Contest.Game) }

func languagesWithKits(g game.Game) []*language.Language {
	return slices.DeleteFunc(slices.Clone(language.All()), func(l *language.Language) bool {
		return !l.HasKit() && g.Kits().Starters[l.ID] == nil
	})
}
