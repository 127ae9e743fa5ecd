package site

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"sync/atomic"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/sync/singleflight"

	"turnir/internal/contest"
	"turnir/internal/contest/ladder"
	"turnir/internal/game"
	"turnir/internal/server/web"
)

// ladders is the pages of a contest's rated practice.
type ladders struct {
	boards     *scoreboards
	latest     *lru.Cache[string, *watchedLadder]
	challenges *web.Limiter // by user
}

func newLadders(boards *scoreboards) ladders {
	latest, _ := lru.New[string, *watchedLadder](100) // it fails only for a size below 1
	return ladders{boards, latest, web.NewLimiter("challenges", 10, 30*time.Second)}
}

// A watchedLadder is a contest's ladder, which all its viewers share.
type watchedLadder struct {
	follower ladder.Follower
	renewals singleflight.Group
	shown    atomic.Pointer[shownLadder]
}

// A shownLadder is a board with what it has cost to make, which decides how long it is kept.
type shownLadder struct {
	*ladder.Board
	AtRest  bool
	cost    time.Duration
	expires time.Time
}

func (p ladders) watched(c *contest.Contest) *watchedLadder {
	fresh := new(watchedLadder)
	if known, ok, _ := p.latest.PeekOrAdd(c.ID, fresh); ok {
		return known
	}
	return fresh
}

// of returns a ladder that may be a moment old. One that is slow to fit is renewed in
// the background, and gets a fifth of a core at most.
func (p ladders) of(r *web.Request) (*shownLadder, error) {
	if !r.Contest.Ladder {
		return nil, web.ErrNoPage
	}
	w := p.watched(r.Contest)
	last := w.shown.Load()
	if last != nil && time.Now().Before(last.expires) {
		return last, nil
	}
	c := *r.Contest // the caller may go on to change it
	renewed := w.renewals.DoChan("", func() (any, error) {
		began := time.Now()
		board, err := w.follower.Board(p.boards.ctx, p.boards.store.View, &c)
		if err != nil {
			return last, err
		}
		next := &shownLadder{Board: board}
		if last != nil && last.Board == board {
			next.AtRest = last.AtRest
		} else {
			next.AtRest = board.IsAtRest()
		}
		next.cost = time.Since(began)
		next.expires = time.Now().Add(max(recheck, 4*next.cost))
		w.shown.Store(next)
		return next, nil
	})
	if last != nil && last.cost > quick {
		return last, nil
	}
	result := <-renewed
	return result.Val.(*shownLadder), result.Err
}

// ownLabel returns the visitor's label in the contest, or nothing if they cannot have one.
func ownLabel(r *web.Request) (string, error) {
	if r.User == nil {
		return "", nil
	}
	own, err := r.Contest.EntrantOf(r.Ctx, r.DB, *r.User)
	if errors.Is(err, contest.ErrUnconfirmed) {
		return "", nil
	}
	return own.Label, err
}

func (p ladders) page(r *web.Request, name, title string) (*web.Page, *shownLadder, error) {
	board, err := p.of(r)
	if err != nil {
		return nil, nil, err
	}
	own, err := ownLabel(r)
	if err != nil {
		return nil, nil, err
	}
	isOpen := ladder.IsOpen(r.Contest, time.Now())
	page, _, err := p.boards.contestPage(r, name, title, web.Data{
		"Ladder": board, "Own": own, "Open": isOpen, "CanChallenge": isOpen && board.Current(own) != nil,
	})
	page.Refresh = time.Second
	return page, board, err
}

func (p ladders) ladder(r *web.Request) (web.Reply, error) {
	page, board, err := p.page(r, "ladder", "Ladder")
	if err != nil {
		return nil, err
	}
	const rowsOnAPage = 100
	pager := r.Pager(len(board.Rows), rowsOnAPage).At(web.At(r.Contest, "ladder"))
	rows := web.PageOf(pager, board.Rows)
	isOwn := func(row ladder.Row) bool { return row.Bot == page.Data["Own"] }
	if i := slices.IndexFunc(board.Rows, isOwn); i >= 0 && !slices.ContainsFunc(rows, isOwn) {
		rows = append(slices.Clone(rows), board.Rows[i])
	}
	players := make([]*ladder.Player, len(board.Rows))
	for i, row := range board.Rows {
		players[i] = row.Player
	}
	page.Data["Rows"] = rows
	page.Data["Pager"] = pager
	page.Data["Scale"] = scaleOf(players)
	return page, nil
}

// progress is public, as are the ratings and the games that it is made of.
func (p ladders) progress(r *web.Request) (web.Reply, error) {
	const listed = 15
	page, board, err := p.page(r, "progress", "Progress")
	if err != nil {
		return nil, err
	}
	label := cmp.Or(r.Query("entrant"), page.Data["Own"].(string))
	versions := board.Versions(label)
	if len(versions) == 0 {
		return nil, web.Error{Status: http.StatusNotFound, Reason: "no version of that entrant's is on the ladder yet"}
	}
	current := board.Current(label)
	page.Title = label + " · " + page.Title
	maps.Copy(page.Data, web.Data{
		"Label": label, "Current": current, "Versions": versions, "Chart": chartOf(board.Board, versions),
		"Step": board.LastStep(label), "Losses": nil,
		"Challenges": board.Challenges(label, listed), "Waiting": len(board.ChallengesWaiting(label)),
	})
	if current != nil {
		page.Data["Losses"] = board.Losses(current, listed)
	}
	return page, nil
}

func (p ladders) challenge(r *web.Request) (web.Reply, error) {
	own, err := ownLabel(r)
	if err != nil {
		return nil, err
	}
	if err := r.Limit(p.challenges, r.User.Name); err != nil {
		return nil, err
	}
	w := p.watched(r.Contest)
	board, err := w.follower.Board(r.Ctx, r.DB, r.Contest)
	if err != nil {
		return nil, err
	}
	opponent := board.Current(r.Field("entrant"))
	if version := web.Number(r.Field("version")); version > 0 {
		opponent = board.Player(own, version)
	}
	if err := board.Challenge(r.Ctx, r.Store, own, opponent); err != nil {
		return nil, err
	}
	const notice = "The challenge is played before the ladder's other games. Its result will show here."
	return web.Redirect{To: web.At(r.Contest, "progress"), Notice: notice}, nil
}

func (ladders) game(r *web.Request) (web.Reply, error) {
	c := r.Contest
	id := web.Number(r.HTTP.PathValue("id"))
	encoded, err := r.DB.LadderRecord(r.Ctx, c.ID, id)
	if err != nil {
		return nil, err
	}
	record, err := game.DecodeRecord(c.Game, encoded)
	if err != nil {
		return nil, err
	}
	var isHidden bool
	if !r.IsOrganiser() {
		own, err := ownLabel(r)
		if err != nil {
			return nil, err
		}
		if labels := record.Scoresheet().Labels; own == "" || !slices.Contains(labels[:], own) {
			isHidden, err = ladder.HidesGames(r.Ctx, r.DB, c)
			if err != nil {
				return nil, err
			}
		}
		game.Redact(record, own, isHidden)
	}
	from := fmt.Sprintf("%s, ladder game %d", c.ShownName(), id)
	return web.Replay{Game: c.Game, Record: record, Hidden: isHidden, From: from, Back: web.At(c, "ladder")}.Reply(r)
}
