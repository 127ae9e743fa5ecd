package ehogame

import (
	"embed"
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"time"
)

//go:embed static
var static embed.FS

// ioTimeout is how long a client may take to send a request, or to take a reply.
const ioTimeout = 5 * time.Second

// Route reports whether a path is the service's, in any case, and returns the key in it.
func Route(path string) (key string, ok bool) {
	rest, starts := strings.CutPrefix(strings.ToLower(path), "/webservices/eho/")
	key, ends := strings.CutSuffix(rest, "ehogame.asmx")
	isOneSegment := key == "" || strings.Index(key, "/") == len(key)-1
	return strings.TrimSuffix(key, "/"), starts && ends && isOneSegment
}

// ServeHTTP never redirects, since .NET's client would throw.
func (s Service) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	switch r.Method {
	case http.MethodGet, http.MethodHead:
		describe(w, r)
	case http.MethodPost:
		s.answer(w, r)
	default:
		w.Header().Set("Allow", "GET, HEAD, POST")
		http.Error(w, "Use GET for the service's description, and POST for a call.", http.StatusMethodNotAllowed)
	}
}

func describe(w http.ResponseWriter, r *http.Request) {
	file, kind := "help.html", "text/html"
	if query := strings.ToLower(strings.TrimSuffix(r.URL.RawQuery, "=")); query == "wsdl" || query == "disco" {
		file, kind = query+".xml", "text/xml"
	}
	scheme := "http"
	if r.TLS != nil || r.Header.Get("X-Forwarded-Proto") == "https" {
		scheme = "https"
	}
	page, _ := static.ReadFile("static/" + file)
	address := scheme + "://" + r.Host + r.URL.EscapedPath()
	body := strings.ReplaceAll(string(page), "ADDRESS", escape(address))
	send(w, http.StatusOK, kind, []byte(body))
}

func send(w http.ResponseWriter, status int, kind string, body []byte) {
	control := http.NewResponseController(w)
	_ = control.SetWriteDeadline(time.Now().Add(ioTimeout))
	w.Header().Set("Content-Type", kind+"; charset=utf-8")
	w.Header().Set("Content-Length", strconv.Itoa(len(body)))
	w.Header().Set("Cache-Control", "private, max-age=0")
	w.WriteHeader(status)
	// If the caller has gone, the clock decides.
	_, _ = w.Write(body)
	_ = control.Flush()
}

var mediaTypes = map[string]string{soap11: "text/xml", soap12: "application/soap+xml"}

func (s Service) answer(w http.ResponseWriter, r *http.Request) {
	req := request{Request: r, version: soap11}
	refuse := func(f *fault) { send(w, f.status, mediaTypes[req.version], f.encode(req.version)) }
	call, f := req.read(w)
	if f != nil {
		refuse(f)
		return
	}
	defer func() {
		if bug := recover(); bug != nil {
			refuse(&fault{http.StatusInternalServerError, "Server", fmt.Sprint("The server failed: ", bug)})
		}
	}()
	call.Key, _ = Route(r.URL.Path)
	s(r.Context(), call, func(reply Reply) {
		send(w, http.StatusOK, mediaTypes[req.version], reply.encode(req.version, call.Operation))
	})
}
