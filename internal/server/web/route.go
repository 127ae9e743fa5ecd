package web

import (
	"net/http"
	"strings"

	"turnir/internal/contest"
	"turnir/internal/viewer"
)

// An Access is who may use a route. A handler still decides what of it they see.
type Access int

// The kinds of access.
const (
	Anybody Access = iota
	Member
	Organiser
)

// A Handler answers a request. Its error is shown only if it is an [Error] or a refusal.
type Handler func(*Request) (Reply, error)

// A Route is an address, with who may use it.
type Route struct {
	Pattern string // a {contest} in it is looked up for the handler
	Who     Access
	Handle  Handler
	// Form shows the page again, with the reason, if the handler refuses what was sent.
	Form Handler

	takesFile bool
}

// Get returns the route of a page.
func Get(path string, who Access, handle Handler) Route {
	return Route{Pattern: "GET " + path, Who: who, Handle: handle}
}

// Post returns the route to which a form is sent, given the page that has the form. With none, it reads no form.
func Post(path string, who Access, handle, form Handler) Route {
	return Route{Pattern: "POST " + path, Who: who, Handle: handle, Form: form}
}

// PostFile is like [Post] for a form that has a file, which the handler reads with [Request.File].
func PostFile(path string, who Access, handle, form Handler) Route {
	route := Post(path, who, handle, form)
	route.takesFile = true
	return route
}

func (s *server) handler(route Route) http.HandlerFunc {
	return func(w http.ResponseWriter, httpRequest *http.Request) {
		r := &Request{server: s, Writer: w, HTTP: httpRequest, Ctx: httpRequest.Context(), DB: s.Store.View}
		if err := r.serve(route); err != nil {
			r.fail(err)
		}
	}
}

func (s *server) refusing(why Error) http.Handler {
	return s.handler(Route{Handle: func(*Request) (Reply, error) { return nil, why }})
}

func (r *Request) serve(route Route) error {
	if err := r.Limit(r.requests, r.Address()); err != nil {
		return err
	}
	reply, err := r.follow(route)
	if err != nil {
		return err
	}
	if page, ok := reply.(*Page); ok && page.Refresh > 0 && r.wantsStream() {
		return r.stream(route, page)
	}
	return reply.Send(r)
}

// follow checks who is asking before it reads anything that they have sent.
func (r *Request) follow(route Route) (Reply, error) {
	if err := r.identify(); err != nil {
		return nil, err
	}
	mustSignIn := route.Who != Anybody && r.User == nil
	switch {
	case mustSignIn && r.HTTP.Method == http.MethodPost:
		const reason = "you are not signed in, so nothing was done; sign in, and send it again"
		return nil, Error{http.StatusForbidden, reason}
	case mustSignIn:
		return Redirect{To: viewer.Link("/sign-in", "next", r.HTTP.URL.RequestURI())}, nil
	case route.Who == Organiser && !r.IsOrganiser():
		return nil, ErrOrganiser
	}
	if strings.Contains(route.Pattern, "{contest}") {
		var err error
		r.Contest, err = contest.Find(r.Ctx, r.DB, r.Games, r.HTTP.PathValue("contest"))
		if err != nil {
			return nil, err
		}
	}
	if route.Form == nil {
		return route.Handle(r)
	}
	return r.submit(route)
}

// submit gives a form to its handler, and shows it again if the sender has something to mend.
func (r *Request) submit(route Route) (Reply, error) {
	if !route.takesFile || r.mediaType() != "multipart/form-data" {
		if err := r.readForm(); err != nil {
			return nil, err
		}
	}
	reply, err := route.Handle(r)
	refused, isTheirs := asVisitorsError(err)
	if !isTheirs {
		return reply, err
	}
	reply, err = route.Form(r)
	if err != nil {
		return nil, err
	}
	page := reply.(*Page)
	page.Problem, page.Status = refused.Reason, refused.Status
	return page, nil
}
