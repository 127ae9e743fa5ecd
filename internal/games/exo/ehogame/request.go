package ehogame

import (
	"errors"
	"fmt"
	"io"
	"mime"
	"net/http"
	"slices"
	"strconv"
	"strings"

	"turnir/internal/text"
	"turnir/internal/units"
)

// A request is an HTTP request that should hold a call.
type request struct {
	*http.Request
	version string // SOAP's namespace, as far as it is known
}

func clientFault(status int, format string, args ...any) *fault {
	return &fault{status, "Client", fmt.Sprintf(format, args...)}
}

// read returns the call, or the fault to refuse it with. It sets the version, which a fault must be written in.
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
			"The request did not come whole within %s.", units.Duration(ioTimeout))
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
