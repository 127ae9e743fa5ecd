package ehogame

import (
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"
	"sync"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"turnir/internal/text"
)

// The namespaces.
const (
	serviceSpace = "http://tempuri.org/"
	soap11       = "http://schemas.xmlsoap.org/soap/envelope/"
	soap12       = "http://www.w3.org/2003/05/soap-envelope"
)

// A call has some 400 bytes and four levels.
const (
	maxBody  = 16 << 10
	maxDepth = 32
)

// An element is a part of a message. Unlike xml.Unmarshal it tells an empty element
// from a missing one, and finds the first of two, as ASP.NET does.
type element struct {
	xml.StartElement
	text     []byte
	children []*element
}

// child returns the first child with a name, or nil. So does a nil element.
func (e *element) child(space, local string) *element {
	if e != nil {
		for _, c := range e.children {
			if c.Name == (xml.Name{Space: space, Local: local}) {
				return c
			}
		}
	}
	return nil
}

// value returns the text of one of the service's elements, or nothing if it is missing.
func (e *element) value(local string) string {
	if c := e.child(serviceSpace, local); c != nil {
		return string(c.text)
	}
	return ""
}

// parse reads a document that came with that HTTP charset, or with none.
func parse(body []byte, charset string) (*element, error) {
	body, err := toUTF8(body, charset)
	if err != nil {
		return nil, err
	}
	decoder := xml.NewDecoder(bytes.NewReader(body))
	decoder.CharsetReader = func(_ string, converted io.Reader) (io.Reader, error) { return converted, nil }
	open := []*element{{}}
	for {
		token, err := decoder.Token()
		inner := open[len(open)-1]
		switch {
		case errors.Is(err, io.EOF) && len(inner.children) == 1:
			return inner.children[0], nil
		case errors.Is(err, io.EOF):
			return nil, errors.New("it is not one XML element")
		case err != nil:
			return nil, err
		}
		switch token := token.(type) {
		case xml.Directive:
			return nil, errors.New("a DTD is not allowed")
		case xml.StartElement:
			if len(open) > maxDepth {
				return nil, fmt.Errorf("it is nested more than %d deep", maxDepth)
			}
			child := &element{StartElement: token}
			inner.children = append(inner.children, child)
			open = append(open, child)
		case xml.EndElement:
			open = open[:len(open)-1]
		case xml.CharData:
			inner.text = append(inner.text, token...)
		}
	}
}

var declaredCharset = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^<\?xml[^>]*encoding=["']([\w-]+)`)
})

// toUTF8 goes by a byte-order mark, else by the HTTP charset, else by the XML declaration.
func toUTF8(body []byte, charset string) ([]byte, error) {
	if charset == "" && bytes.HasPrefix(body, []byte("<?")) {
		// A declaration that can be read as bytes is not in UTF-16, whatever it says.
		if said := declaredCharset().FindSubmatch(body); said != nil && !bytes.EqualFold(said[1], []byte("utf-16")) {
			charset = string(said[1])
		}
	}
	from := encodingNamed(charset)
	if from == nil {
		return nil, fmt.Errorf("the charset %s is not known; use UTF-8", text.Quote(charset))
	}
	if from == unicode.UTF8 && bytes.HasPrefix(body, []byte("<")) {
		return body, nil
	}
	converted, _, err := transform.Bytes(unicode.BOMOverride(from.NewDecoder()), body)
	return converted, err
}

func encodingNamed(charset string) encoding.Encoding {
	normalize := func(name string) string { return strings.ToLower(strings.ReplaceAll(name, " ", "-")) }
	charset = normalize(charset)
	switch charset {
	case "", "utf-8", "utf8", "us-ascii":
		return unicode.UTF8
	case "utf-16", "utf-16le":
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case "utf-16be":
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	}
	for _, e := range charmap.All {
		if normalize(fmt.Sprint(e)) == charset {
			return e
		}
	}
	return nil
}
