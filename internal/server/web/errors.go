package web

import (
	"errors"
	"net/http"

	"turnir/internal/refusal"
	"turnir/internal/store"
	"turnir/internal/viewer"
)

// An Error is a refusal that has a status of its own.
type Error struct {
	Status int
	Reason string
}

func (e Error) Error() string { return e.Reason }

// The errors that many pages have.
var (
	ErrNoPage    = Error{http.StatusNotFound, "there is no such page"}
	ErrOrganiser = Error{http.StatusForbidden, "this is for organisers"}
	errCrossSite = Error{http.StatusForbidden, "this form was sent from another site, so nothing was done"}
)

// asVisitorsError returns err as the visitor is to read it, if its type says that it is theirs.
func asVisitorsError(err error) (Error, bool) {
	if errors.As(err, new(*store.Error)) { // which may have been joined with a refusal that it has caused
		return Error{}, false
	}
	if own, ok := errors.AsType[Error](err); ok {
		return own, true
	}
	if refusal.Is(err) {
		return Error{http.StatusUnprocessableEntity, refusal.OnSite(err)}, true
	}
	return Error{}, false
}

// explain keeps our own failures to the log.
func explain(err error) Error {
	if shown, ok := asVisitorsError(err); ok {
		return shown
	}
	switch {
	case errors.Is(err, store.ErrNotFound):
		return ErrNoPage
	case errors.As(err, new(*store.Error)):
		return Error{
			http.StatusServiceUnavailable,
			"the server cannot reach its database, so nothing was done; try again in a minute",
		}
	}
	return Error{http.StatusInternalServerError, "the server has failed; its log says why"}
}

func (r *Request) fail(err error) {
	if r.Ctx.Err() != nil || r.reportGone(err) {
		return
	}
	shown := explain(err)
	if shown.Status >= http.StatusInternalServerError {
		r.Log.Error("a request failed", "path", r.HTTP.URL.Path, "error", err)
	}
	if r.HTTP.Header.Get("Accept") == jsonType {
		http.Error(r.Writer, viewer.Sentence(shown.Reason), shown.Status)
		return
	}
	r.Contest = nil
	page := ownPages.Page("refusal", http.StatusText(shown.Status), Data{"Reason": shown.Reason})
	page.Status = shown.Status
	_ = page.Send(r)
}
