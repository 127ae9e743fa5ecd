package web

import (
	"context"
	"errors"
	"mime"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"

	"turnir/internal/contest"
	"turnir/internal/store"
	"turnir/internal/text"
	"turnir/internal/units"
	"turnir/internal/viewer"
)

const (
	// Thousands of visitors could each hold a form in memory. An organiser's can have inputs, or a roster.
	maxForm, maxOrganisersForm = 64 << 10, 6 << 20
	// transferTime is for an upload or a page, on a poor connection.
	transferTime = 5 * time.Minute
)

// A Request is one that is being answered. It has the site's [Options].
type Request struct {
	*server
	Writer  http.ResponseWriter
	HTTP    *http.Request
	Ctx     context.Context
	DB      store.View       // the store, for reading
	User    *store.User      // nil for a visitor
	Contest *contest.Contest // if the route has one
}

// IsOrganiser reports whether one has sent it.
func (r *Request) IsOrganiser() bool { return r.User != nil && r.User.Organiser }

// Absolute returns the whole address of a path, as this visitor reaches it.
func (r *Request) Absolute(path string) string {
	if r.Proxy {
		return "https://" + r.HTTP.Host + path
	}
	return "http://" + r.HTTP.Host + path
}

// Update runs write in a transaction.
func (r *Request) Update(write func(store.Tx) error) error { return r.Store.Update(r.Ctx, write) }

// mediaType returns that of the body, or nothing if it has none that can be read.
func (r *Request) mediaType() string {
	mediaType, _, _ := mime.ParseMediaType(r.HTTP.Header.Get("Content-Type"))
	return mediaType
}

func (r *Request) readForm() error {
	// ParseForm takes any other body for an empty form, which can mean that a setting is to be cleared.
	const plainForm = "application/x-www-form-urlencoded"
	if r.HTTP.ContentLength != 0 && r.mediaType() != plainForm {
		return Error{http.StatusUnsupportedMediaType, "nothing was done; send this form as " + plainForm}
	}
	most := int64(maxForm)
	if r.IsOrganiser() {
		most = maxOrganisersForm
		_ = http.NewResponseController(r.Writer).SetReadDeadline(time.Now().Add(transferTime))
	}
	r.HTTP.Body = http.MaxBytesReader(r.Writer, r.HTTP.Body, most)
	err := r.HTTP.ParseForm()
	if errors.As(err, new(*http.MaxBytesError)) {
		return Error{http.StatusRequestEntityTooLarge, "the form is larger than " + units.Size(most)}
	}
	if err != nil {
		return Error{http.StatusBadRequest, "the form did not come whole; send it again"}
	}
	return nil
}

// Query returns a parameter of the address, as text that a database can hold.
func (r *Request) Query(name string) string { return clean(r.HTTP.URL.Query().Get(name)) }

// Field is the same for a form.
func (r *Request) Field(name string) string { return clean(r.HTTP.PostForm.Get(name)) }

// Fields returns all of a form in that way.
func (r *Request) Fields() url.Values {
	fields := url.Values{}
	for name, values := range r.HTTP.PostForm {
		for _, value := range values {
			fields.Add(name, clean(value))
		}
	}
	return fields
}

// Password returns a field exactly as it was typed.
func (r *Request) Password(name string) string { return r.HTTP.PostForm.Get(name) }

var lineBreaks = strings.NewReplacer("\r\n", "\n", "\r", "\n")

func clean(s string) string { return strings.TrimSpace(text.Printable(lineBreaks.Replace(s))) }

// Number reads a count from 1, and takes anything else as 0.
func Number(s string) int {
	n, err := strconv.ParseInt(s, 10, 32)
	if err != nil {
		return 0
	}
	return max(int(n), 0)
}

// At returns the address of one of a contest's pages.
func At(c *contest.Contest, page string, parameters ...any) string {
	return viewer.Link(strings.TrimSuffix("/contests/"+url.PathEscape(c.Name)+"/"+page, "/"), parameters...)
}

// SeasonAt returns the address of a season's page.
func SeasonAt(name string) string { return "/seasons/" + url.PathEscape(name) }
