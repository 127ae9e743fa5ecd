package ehogame

import (
	"encoding/xml"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// envelope wraps a body for the version of SOAP that has that namespace.
func envelope(version, body string) []byte {
	return []byte(`<?xml version="1.0" encoding="utf-8"?>` +
		`<soap:Envelope xmlns:soap="` + version + `"><soap:Body>` + body + `</soap:Body></soap:Envelope>`)
}

// message returns one of the service's elements, given its children's names and values in turn.
func message(name string, fields ...string) string {
	parts := append(make([]string, 0, 32), "<", name, ` xmlns="`+serviceSpace+`">`)
	for field := range slices.Chunk(fields, 2) {
		parts = append(parts, "<", field[0], ">", escape(field[1]), "</", field[0], ">")
	}
	return strings.Join(append(parts, "</", name, ">"), "")
}

// escape also replaces the control characters, on which .NET's client would throw.
func escape(s string) string {
	needsEscape := func(r rune) bool { return r < ' ' || r > '~' || strings.ContainsRune(`<>&"'`, r) }
	if !strings.ContainsFunc(s, needsEscape) {
		return s
	}
	var out strings.Builder
	_ = xml.EscapeText(&out, []byte(s)) // memory cannot fail to be written
	return out.String()
}

// encode keeps to the order of the WSDL, on which strict clients depend.
func (r Reply) encode(version, operation string) []byte {
	fields := []string{operation + "Result", strconv.Itoa(int(r.Status))}
	if operation == StartGame {
		fields = append(fields, "sessionID", r.Session)
	}
	fields = append(fields, "opMove", strconv.Itoa(r.Column), "statusText", r.Text)
	return envelope(version, message(operation+"Response", fields...))
}

func (c Call) encode() []byte {
	if c.Operation == StartGame {
		return envelope(soap11, message(StartGame, "userName", c.User, "opUserName", c.Opponent))
	}
	return envelope(soap11, message(MakeMove, "sessionID", c.Session, "pos", strconv.Itoa(c.Column)))
}

// A fault refuses a request.
type fault struct {
	status int    // of HTTP
	code   string // as SOAP 1.1 names it
	reason string
}

// The body of a fault in each version of SOAP, to be given its code and its reason.
const (
	faultFormat11 = `<soap:Fault><faultcode>soap:%s</faultcode><faultstring>%s</faultstring><detail/></soap:Fault>`
	faultFormat12 = `<soap:Fault><soap:Code><soap:Value>soap:%s</soap:Value></soap:Code>` +
		`<soap:Reason><soap:Text xml:lang="en">%s</soap:Text></soap:Reason><soap:Detail/></soap:Fault>`
)

func (f *fault) encode(version string) []byte {
	if version == soap11 {
		return envelope(version, fmt.Sprintf(faultFormat11, f.code, escape(f.reason)))
	}
	code := f.code
	switch code { // SOAP 1.2 has renamed these two
	case "Client":
		code = "Sender"
	case "Server":
		code = "Receiver"
	}
	return envelope(version, fmt.Sprintf(faultFormat12, code, escape(f.reason)))
}
