package external

import (
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"strings"
)

var errAfterDrawing = errors.New("something follows its </svg>; end each drawing with a frame line")

// checkDrawing returns an error unless a picture is one well-formed element.
func checkDrawing(picture string) error {
	decoder := xml.NewDecoder(strings.NewReader(picture))
	if err := decoder.Decode(new(struct{})); err != nil {
		return err
	}
	// The decoder stops at the end of the first element, and a browser does not.
	for {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return err
		}
		switch token := token.(type) {
		case xml.StartElement:
			return errAfterDrawing
		case xml.CharData:
			if len(bytes.TrimSpace(token)) > 0 {
				return errAfterDrawing
			}
		}
	}
}
