package site

import (
	"strconv"
	"time"

	"turnir/internal/contest/news"
	"turnir/internal/server/web"
	"turnir/internal/store"
)

// posts is the page News: a contest's announcements, and the questions to its organisers.
type posts struct {
	boards    *scoreboards
	questions *web.Limiter // by user
}

func newPosts(boards *scoreboards) posts {
	return posts{boards, web.NewLimiter("questions", 5, time.Minute)}
}

func (p posts) news(r *web.Request) (web.Reply, error) {
	const postsOnAPage = 30
	var reader store.User
	if r.User != nil {
		reader = *r.User
	}
	count, err := r.DB.CountPosts(r.Ctx, r.Contest.ID, reader)
	if err != nil {
		return nil, err
	}
	pager := r.Pager(count, postsOnAPage).At(web.At(r.Contest, "news"))
	shown, err := r.DB.Posts(r.Ctx, r.Contest.ID, reader, pager.First, postsOnAPage)
	if err != nil {
		return nil, err
	}
	page, _, err := p.boards.contestPage(r, "news", "News", web.Data{
		"Posts": shown, "Pager": pager, "MaxLength": news.MaxLength, "Refused": sentPost(r),
	})
	page.Refresh = time.Second
	return page, err
}

// sentPost returns the ID of the post that a form is about, or 0.
func sentPost(r *web.Request) int64 {
	id, _ := strconv.ParseInt(r.Field("post"), 10, 64) // no post has what it returns with an error
	return id
}

// posted ends a change to the news, which has failed unless err is nil. The log keeps who made it.
func posted(r *web.Request, notice string, err error) (web.Reply, error) {
	if err != nil {
		return nil, err
	}
	r.Log.Info("news", "contest", r.Contest.Name, "user", r.User.Name, "what", notice)
	return web.Redirect{To: web.At(r.Contest, "news"), Notice: notice}, nil
}

func (p posts) ask(r *web.Request) (web.Reply, error) {
	if err := r.Limit(p.questions, r.User.ID); err != nil {
		return nil, err
	}
	err := news.Ask(r.Ctx, r.Store, r.Contest, *r.User, r.Field("question"))
	return posted(r, "Your question is sent. The answer will show here.", err)
}

func (posts) announce(r *web.Request) (web.Reply, error) {
	return posted(r, "It is announced.", news.Announce(r.Ctx, r.Store, r.Contest, r.Field("announcement")))
}

func (posts) edit(r *web.Request) (web.Reply, error) {
	edit := news.Edit{Text: r.Field("text"), Question: r.Field("question"), ToAll: r.Field("to") == "all"}
	return posted(r, "The post is saved.", news.Change(r.Ctx, r.Store, r.Contest, sentPost(r), edit))
}

func (posts) delete(r *web.Request) (web.Reply, error) {
	err := r.Update(func(tx store.Tx) error { return tx.DeletePost(r.Ctx, r.Contest.ID, sentPost(r)) })
	return posted(r, "The post is deleted.", err)
}
