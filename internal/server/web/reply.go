package web

import (
	"mime"
	"net/http"
)

// A Reply is what a handler answers with. If Send fails, it has sent nothing.
type Reply interface{ Send(*Request) error }

// A Redirect leads on to a page, which shows the notice once.
type Redirect struct{ To, Notice string }

// Send implements [Reply].
func (redirect Redirect) Send(r *Request) error {
	if redirect.Notice != "" {
		r.sessions.Put(r.Ctx, noticeKey, redirect.Notice)
	}
	http.Redirect(r.Writer, r.HTTP, redirect.To, http.StatusSeeOther)
	return nil
}

// A Download is a file to save, never one to show.
type Download struct {
	Name    string
	Content []byte
}

// Send implements [Reply].
func (d Download) Send(r *Request) error {
	r.Attach(d.Name)
	_, _ = r.Writer.Write(d.Content)
	return nil
}

// Attach makes what is written next a file to save.
func (r *Request) Attach(name string) {
	header := r.Writer.Header()
	header.Set("Content-Type", "application/octet-stream")
	header.Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": name}))
	header.Set("Cache-Control", "no-store")
}

const jsonType = "application/json"

// JSON is an answer that is already encoded.
type JSON []byte

// Send implements [Reply].
func (j JSON) Send(r *Request) error {
	r.Writer.Header().Set("Content-Type", jsonType)
	_, _ = r.Writer.Write(j)
	return nil
}
