package site_test

import (
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"turnir/internal/contest"
	"turnir/internal/contest/news"
	"turnir/internal/refusal"
	"turnir/internal/store"
	"turnir/internal/testkit"
)

const (
	newsPage = "/contests/cup/news"
	ask      = "/contests/cup/ask"
	announce = "/contests/cup/announce"
	editPost = "/contests/cup/edit-post"
)

// firstPost returns the field that names the post at the top of an organiser's page.
func (s *testSite) firstPost() string {
	_, rest, _ := strings.Cut(s.organiser.get(newsPage).body, `name="post" value="`)
	id, _, _ := strings.Cut(rest, `"`)
	return "post=" + id
}

func TestAnAnnouncementIsOnEveryPageAndStaysText(t *testing.T) {
	s := newSite(t)
	mojca, visitor := s.organiser, s.visitor()
	mojca.post(announce, "announcement=Welcome").redirectsTo(newsPage)
	mojca.post(announce, "announcement="+url.QueryEscape("<b>**Friday**</b> שלום")).redirectsTo(newsPage)
	const escaped = "&lt;b&gt;**Friday**&lt;/b&gt; שלום"
	visitor.get(newsPage).shows("Welcome", escaped).hides("Correct or delete")
	for _, page := range []string{"", "/games", "/rules", "/results"} {
		visitor.get("/contests/cup" + page).shows(escaped).hides("Welcome")
	}

	post := s.firstPost()
	mojca.post(editPost, post+"&text=Saturday").redirectsTo(newsPage)
	visitor.get(newsPage).shows("Saturday", "corrected").hides("Friday")
	mojca.post("/contests/cup/delete-post", post).redirectsTo(newsPage)
	visitor.get("/contests/cup").shows("Welcome").hides("Saturday")
	mojca.post(editPost, post+"&text=Sunday").showsProblem("has been deleted")
}

func TestAQuestionIsPrivateUntilItIsAnsweredToAll(t *testing.T) {
	s := newSite(t)
	mojca, ana := s.organiser, s.signIn(store.User{Name: "ana.novak"})
	others := []*client{s.visitor(), s.signIn(store.User{Name: "bor"})}
	for range 2 { // a double click
		ana.post(ask, "question=May+I+use+threads").redirectsTo(newsPage)
	}
	mojca.get("/contests/cup/manage").shows("1 unanswered")
	mojca.get(newsPage).shows("threads", "ana.novak")
	ana.get(newsPage).shows("threads", "Your question").hides("1 unanswered")
	others[0].get(newsPage).hides("threads")

	post := s.firstPost()
	mojca.post(editPost, post+"&to=all&question=Reworded&text=").showsProblem("answer is empty").shows(">Reworded<")
	mojca.post(editPost, post+"&to=asker&text=Certainly").redirectsTo(newsPage)
	mojca.get("/contests/cup").hides("unanswered")
	ana.get(newsPage).shows("Certainly", "answered privately")
	for _, c := range others {
		c.get(newsPage).hides("threads", "Certainly")
	}

	mojca.post(editPost, post+"&to=all&question=Are+threads+allowed&text=Certainly").redirectsTo(newsPage)
	for _, c := range others {
		c.get(newsPage).shows("Are threads allowed", "Certainly").hides("ana.novak", "May I", "Your question")
	}
}

func TestPostsAreLimited(t *testing.T) {
	s := newSite(t)
	ana := s.contestant()
	longest := strings.Repeat("č", 2000)
	ana.post(ask, "question=+").showsProblem("is empty")
	ana.post(ask, "question=x"+longest).showsProblem("has 2001 characters").shows(longest)
	for _, question := range []string{longest, "Why", "When"} {
		ana.post(ask, "question="+question).redirectsTo(newsPage)
	}
	ana.post(ask, "question=Where").hasStatus(http.StatusTooManyRequests).shows(">Where<")

	// To reach the limit on waiting questions through the site would take minutes.
	ctx, db := t.Context(), s.options.Store
	cup, asker := testkit.Must(contest.Find(ctx, db.View, s.options.Games, "cup")), testkit.Must(db.User(ctx, "ana"))
	for n := 4; n <= 11; n++ {
		if err := news.Ask(ctx, db, cup, asker, fmt.Sprint(n)); refusal.Is(err) != (n == 11) {
			t.Errorf("question %d: got the error %v, want only the 11th refused", n, err)
		}
	}

	for n := range 31 {
		s.organiser.post(announce, fmt.Sprintf("announcement=Number+%d.", n)).redirectsTo(newsPage)
	}
	s.visitor().get(newsPage).shows("Number 30.", "Number 1.").hides("Number 0.")
	s.visitor().get(newsPage + "?page=2").shows("Number 0.").hides("Number 1.")
}

func TestPostsGoWithTheirAskerAndTheirContest(t *testing.T) {
	s := newSite(t)
	mojca, ana := s.organiser, s.contestant()
	ana.post(ask, "question=Of+use+to+all").redirectsTo(newsPage)
	public := s.firstPost()
	mojca.post(editPost, public+"&to=all&text=Yes").redirectsTo(newsPage)
	ana.post(ask, "question=Personal").redirectsTo(newsPage)
	mojca.post(editPost, s.firstPost()+"&to=asker&text=No").redirectsTo(newsPage)
	ana.post(ask, "question=Waiting").redirectsTo(newsPage)

	mojca.post("/organise/remove?name=ana", "").hasStatus(http.StatusSeeOther)
	mojca.get(newsPage).shows("Of use to all").hides("Personal", "Waiting", "unanswered", "Asked by")
	mojca.post(editPost, public+"&to=asker&text=Yes").showsProblem("has been removed")

	db := s.options.Store
	cup := testkit.Must(db.Contest(t.Context(), "cup"))
	mojca.post("/contests/cup/delete", "name=cup").redirectsTo("/organise")
	if got := testkit.Must(db.CountPosts(t.Context(), cup.ID, store.User{Organiser: true})); got != 0 {
		t.Errorf("got %d posts of a deleted contest, want none", got)
	}
}
