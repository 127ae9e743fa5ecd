package ehogame

import (
	"embed"
	"errors"
	"fmt"
	"io"
	"mime"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"

	"turnir/internal/text"
	"turnir/internal/units"
)

//go:embed static
var static embed.FS

// patience is how long a client may take to send a request, or to take a reply.
const patience = 5 * time.Second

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
	_ = control.SetWriteDeadline(time.Now().Add(patience))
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

type request struct {
	*http.Request
	version string // as far as it is known
}

func clientFault(status int, format string, args ...any) *fault {
	return &fault{status, "Client", fmt.Sprintf(format, args...)}
}

func (r *request) read(w http.ResponseWriter) (none Call, _ *fault) {
	kind, parameters, _ := mime.ParseMediaType(r.Header.Get("Content-Type"))
	if kind == mediaTypes[soap12] {
		r.version = soap12
	} else if kind != mediaTypes[soap11] {
		status := http.StatusInternalServerError
		if strings.Contains(kind, "xml") {
			status = http.StatusUnsupportedMediaType
		}
		return none, clientFault(status, "Send text/xml for SOAP 1.1, or application/soap+xml for SOAP 1.2.")
	}
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxBody))
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return none, clientFault(http.StatusRequestEntityTooLarge, "A request may have %s.", units.Size(maxBody))
	} else if err != nil {
		return none, clientFault(http.StatusRequestTimeout,
			"The request did not come whole within %s.", units.Duration(patience))
	}
	root, err := parse(body, parameters["charset"])
	switch {
	case err != nil:
		return none, clientFault(http.StatusBadRequest, "The request cannot be read: %v.", err)
	case mediaTypes[root.Name.Space] == "" || root.Name.Local != "Envelope":
		const reason = "The request is not an Envelope of SOAP 1.1 or 1.2."
		return none, &fault{http.StatusInternalServerError, "VersionMismatch", reason}
	case root.Name.Space == soap11 && r.version == soap12:
		return none, clientFault(http.StatusUnsupportedMediaType, "Send an envelope of SOAP 1.1 as text/xml.")
	}
	r.version = root.Name.Space
	header := root.child(r.version, "Header")
	if header != nil && slices.ContainsFunc(header.children, r.mustUnderstand) {
		return none, &fault{http.StatusInternalServerError, "MustUnderstand", "The service understands no SOAP header."}
	}
	return r.call(root.child(r.version, "Body"), parameters["action"])
}

func (r *request) mustUnderstand(header *element) bool {
	for _, a := range header.Attr {
		if a.Name.Space == r.version && a.Name.Local == "mustUnderstand" && (a.Value == "1" || a.Value == "true") {
			return true
		}
	}
	return false
}

// call reads the call in a body. The action chooses the operation. The body does so if the action names
// none, unless that action came in the SOAPAction header of SOAP 1.1.
func (r *request) call(body *element, action string) (call Call, _ *fault) {
	actions := r.Header.Values("SOAPAction")
	hasActionHeader := r.version == soap11 && actions != nil
	if hasActionHeader {
		action = strings.Trim(actions[0], `" `)
	}
	for _, operation := range []string{StartGame, MakeMove} {
		bodyMayChoose := !hasActionHeader && call.Operation == ""
		if action == serviceSpace+operation || bodyMayChoose && body.child(serviceSpace, operation) != nil {
			call.Operation = operation
		}
	}
	if call.Operation == "" {
		return call, clientFault(http.StatusInternalServerError,
			"The action %s is not known; the service has %s%s and %[2]s%[4]s.",
			text.Quote(action), serviceSpace, StartGame, MakeMove)
	}
	arguments := body.child(serviceSpace, call.Operation)
	if call.Operation == StartGame {
		call.User, call.Opponent = arguments.value("userName"), arguments.value("opUserName")
		return call, nil
	}
	call.Session = arguments.value("sessionID")
	if arguments.child(serviceSpace, "pos") == nil {
		return call, nil
	}
	column, err := strconv.ParseInt(strings.TrimSpace(arguments.value("pos")), 10, 32)
	if err != nil {
		return call, clientFault(http.StatusInternalServerError,
			"pos is %s, which is not an int. Your clock is still running.", text.Quote(arguments.value("pos")))
	}
	call.Column = int(column)
	return call, nil
}
