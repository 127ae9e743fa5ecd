package web

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strings"

	"turnir/internal/contest"
	"turnir/internal/store"
)

// A visit is one request.
type visit struct {
	*site
	w       http.ResponseWriter
	r       *http.Request
	ctx     context.Context
	db      store.View
	user    *store.User      // nil for a visitor
	contest *contest.Contest // if the route has one
}

// A refusal is an error that is the visitor's to read.
type refusal struct {
	status int
	reason string
}

func (r refusal) Error() string { return r.reason }

var (
	errNoPage    = refusal{http.StatusNotFound, "there is no such page"}
	errCrossSite = refusal{http.StatusForbidden, "this form was sent from another site, so nothing was done"}
	errNotYours  = refusal{http.StatusForbidden, "only its owner and the organisers may see this"}
	errOrganiser = refusal{http.StatusForbidden, "this is for organisers"}
)

func (s *site) handler(route route) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		v := &visit{site: s, w: w, r: r, ctx: r.Context(), db: s.Store.View}
		var answer reply
		err := v.limit(s.limits.requests, s.addressOf(r))
		if err == nil {
			answer, err = v.follow(route)
		}
		if p, ok := answer.(*page); ok && err == nil && p.refresh > 0 && r.Header.Get("Accept") == eventStream {
			err = v.stream(route, p)
		} else if err == nil {
			err = answer.send(v)
		}
		if err != nil {
			v.fail(err)
		}
	}
}

func (s *site) refusing(why refusal) http.Handler {
	return s.handler(route{handle: func(*visit) (reply, error) { return nil, why }})
}

// follow checks who is asking before it reads anything that they have sent.
func (v *visit) follow(route route) (reply, error) {
	switch err := v.identify(); {
	case err != nil:
		return nil, err
	case route.who != anybody && v.user == nil && v.r.Method == http.MethodPost:
		return nil, refusal{http.StatusForbidden, "you are not signed in, so nothing was done; sign in, and send it again"}
	case route.who != anybody && v.user == nil:
		return redirect{to: link("/sign-in", "next", v.r.URL.RequestURI())}, nil
	case route.who == organiser && !v.user.Organiser:
		return nil, errOrganiser
	}
	if strings.Contains(route.pattern, "{contest}") {
		var err error
		if v.contest, err = contest.Find(v.ctx, v.db, v.r.PathValue("contest")); err != nil {
			return nil, err
		}
	}
	if route.form == nil {
		return route.handle(v)
	}
	return v.submit(route)
}

// submit takes any error of a form's handler for the sender's to mend, but for the store's.
func (v *visit) submit(route route) (answer reply, err error) {
	if !strings.HasPrefix(v.r.Header.Get("Content-Type"), "multipart/") {
		if err := v.readForm(); err != nil {
			return nil, err
		}
	}
	answer, turnedDown := route.handle(v)
	if _, ours := errors.AsType[*store.Error](turnedDown); turnedDown == nil || ours || errors.Is(turnedDown, store.ErrNotFound) {
		return answer, turnedDown
	}
	if answer, err = route.form(v); err != nil {
		return nil, err
	}
	p := answer.(*page)
	if p.problem, p.status = contest.OnSite(turnedDown), http.StatusUnprocessableEntity; errors.As(turnedDown, new(refusal)) {
		p.status = explain(turnedDown).status
	}
	return p, nil
}

// explain keeps our own failures to the log.
func explain(err error) refusal {
	if r, ok := errors.AsType[refusal](err); ok {
		return r
	} else if errors.Is(err, store.ErrNotFound) {
		return errNoPage
	} else if _, ok := errors.AsType[*store.Error](err); ok {
		return refusal{http.StatusServiceUnavailable, "the server cannot reach its database, so nothing was done; try again in a minute"}
	}
	return refusal{http.StatusInternalServerError, "the server has failed; its log says why"}
}

func (v *visit) fail(err error) {
	r := explain(err)
	if v.ctx.Err() != nil {
		return
	} else if r.status >= http.StatusInternalServerError {
		v.Log.Error("a request failed", "path", v.r.URL.Path, "error", err)
	}
	if v.r.Header.Get("Accept") == jsonType {
		http.Error(v.w, sentence(r.reason), r.status)
		return
	}
	v.contest = nil
	_ = (&page{template: "refusal", title: http.StatusText(r.status), status: r.status, data: data{"Reason": r.reason}}).send(v)
}

func (v *visit) isOrganiser() bool { return v.user != nil && v.user.Organiser }

// link returns a path with those of the parameters that are not empty, given as names and values in turn.
func link(path string, parameters ...any) string {
	query := url.Values{}
	for i := 0; i < len(parameters); i += 2 {
		if value := fmt.Sprint(parameters[i+1]); value != "" {
			query.Set(fmt.Sprint(parameters[i]), value)
		}
	}
	return strings.TrimSuffix(path+"?"+query.Encode(), "?")
}

// at returns the address of one of a contest's pages.
func at(c *contest.Contest, page string, parameters ...any) string {
	return link(strings.TrimSuffix("/contests/"+url.PathEscape(c.Name)+"/"+page, "/"), parameters...)
}
