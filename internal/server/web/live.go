package web

import (
	"cmp"
	"fmt"
	"hash/maphash"
	"html/template"
	"io"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"
)

const (
	eventStream = "text/event-stream"
	// goneEvent makes the browser load the page again, to learn what has become of it.
	goneEvent = "event: gone\ndata:\n\n"
	// keepAlive is below the time after which proxies drop a silent connection.
	keepAlive = 25 * time.Second
)

// liveBlocks are the parts of a page that change by themselves. Each has a version, so
// that a browser leaves alone those that have not changed, with whatever is typed in them.
type liveBlocks struct {
	ByName  map[string]template.HTML
	Version string // of them all
	all     string
}

var versionSeed = maphash.MakeSeed()

func versionOf(html string) string { return strconv.FormatUint(maphash.String(versionSeed, html), 36) }

func (p *Page) live(r *Request) (liveBlocks, error) {
	live := liveBlocks{ByName: map[string]template.HTML{}}
	names := slices.Clone(p.MoreLive)
	if p.HasLiveBlock() {
		names = append(names, "live")
	}
	for _, name := range names {
		html, err := p.Render(r, name, nil)
		if err != nil {
			return live, err
		}
		block := fmt.Sprintf(`<div id="%s" data-version="%s">%s</div>`, name, versionOf(string(html)), html)
		live.ByName[name] = template.HTML(block)
		live.all += block
	}
	live.Version = versionOf(live.all)
	return live, nil
}

// HasLiveBlock reports whether the page's template defines "live".
func (p *Page) HasLiveBlock() bool { return p.pages.byName()[p.name].Lookup("live") != nil }

func (r *Request) wantsStream() bool { return r.HTTP.Header.Get("Accept") == eventStream }

// reportGone tells a browser that follows one of a contest's pages that the page
// is no more, if that is what err means. It reports whether it has.
func (r *Request) reportGone(err error) bool {
	isOfContest := r.HTTP.PathValue("contest") != ""
	if err == nil || !r.wantsStream() || !isOfContest || explain(err).Status != http.StatusNotFound {
		return false
	}
	r.Writer.Header().Set("Content-Type", eventStream)
	r.Writer.Header().Set("Cache-Control", "no-store")
	_, _ = io.WriteString(r.Writer, goneEvent)
	return true
}

// stream answers a browser that asks for a page as events: it follows the page's route
// again and again, and sends the live blocks whenever one has changed. So a stream can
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
			data := strings.ReplaceAll(lineBreaks.Replace(block.all), "\n", "\ndata: ")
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
	signedOut, err := r.hasSignedOut()
	if err != nil {
		return nil
	}
	if signedOut { // in another tab, and on a shared computer this one must not go on showing private things
		_, _ = io.WriteString(r.Writer, goneEvent)
		return nil
	}
	answer, err := r.follow(route)
	if err != nil {
		r.reportGone(err) // of any other error the browser learns when it comes back
		return nil
	}
	if p, ok := answer.(*Page); ok && p != nil && p.Refresh > 0 {
		return p
	}
	return nil
}
