package web

import (
	"cmp"
	"fmt"
	"hash/maphash"
	"html/template"
	"net/http"
	"strconv"
	"strings"
	"time"
)

const (
	eventStream = "text/event-stream"
	// keepAlive is below the time after which proxies drop a silent connection.
	keepAlive = 25 * time.Second
)

// A liveBlock is the part of a page that changes by itself.
type liveBlock struct {
	HTML    template.HTML
	Version string
}

var versionSeed = maphash.MakeSeed()

func (p *Page) live(r *Request) (liveBlock, error) {
	html, err := p.Render(r, "live", nil)
	return liveBlock{html, strconv.FormatUint(maphash.String(versionSeed, string(html)), 36)}, err
}

// stream answers a browser that asks for a page as events: it follows the page's route
// again and again, and sends the live block whenever that has changed. So a stream can
// never show more than its page does.
func (r *Request) stream(route Route, p *Page) error {
	select {
	case r.streams <- struct{}{}:
		defer func() { <-r.streams }()
	default:
		return Error{http.StatusTooManyRequests, "too many people are watching"}
	}
	r.Writer.Header().Set("Content-Type", eventStream)
	r.Writer.Header().Set("Cache-Control", "no-store")
	r.Writer.Header().Set("X-Accel-Buffering", "no") // for nginx
	control := http.NewResponseController(r.Writer)
	seen := cmp.Or(r.HTTP.Header.Get("Last-Event-ID"), r.Query("seen"))
	var sent time.Time
	for ; p != nil; p = r.again(route, p.Refresh) {
		block, err := p.live(r)
		if err != nil || block.Version == seen && time.Since(sent) < keepAlive {
			continue
		}
		event := ":\n\n" // a comment, which only keeps the connection
		if block.Version != seen {
			data := strings.ReplaceAll(lineBreaks.Replace(string(block.HTML)), "\n", "\ndata: ")
			event = fmt.Sprintf("id: %s\ndata: %s\n\n", block.Version, data)
		}
		seen = block.Version
		sent = time.Now()
		_ = control.SetWriteDeadline(sent.Add(2 * keepAlive))
		if _, err := r.Writer.Write([]byte(event)); err != nil || control.Flush() != nil {
			break
		}
	}
	return nil
}

// again returns the page as it is a little later, or nil if the stream must end.
func (r *Request) again(route Route, after time.Duration) *Page {
	select {
	case <-r.Ctx.Done():
		return nil
	case <-r.closing:
		return nil
	case <-time.After(after):
	}
	answer, _ := r.follow(route) // the browser comes back, and then gets any error
	if p, ok := answer.(*Page); ok && p != nil && p.Refresh > 0 {
		return p
	}
	return nil
}
