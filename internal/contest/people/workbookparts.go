package people

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"path"

	"golang.org/x/net/html/charset"

	"turnir/internal/units"
)

// maxCellText is in bytes. Excel itself allows 32,767 characters.
const maxCellText = 128 << 10

// checkParts reads each part of a workbook to its end. Excelize ignores a wrong checksum, and ends a sheet's
// rows with no error where its XML is broken. Either would change or lose people in silence.
func checkParts(content []byte) error {
	archive, err := zip.NewReader(bytes.NewReader(content), int64(len(content)))
	if err != nil {
		return err
	}
	for _, part := range archive.File {
		if err := checkPart(part); err != nil {
			return fmt.Errorf("%s: %w", part.Name, err)
		}
	}
	return nil
}

func checkPart(part *zip.File) error {
	in, err := part.Open()
	if err != nil {
		return err
	}
	defer in.Close()
	isSheet, _ := path.Match("xl/worksheets/*.xml", part.Name)
	if isSheet || part.Name == "xl/sharedStrings.xml" {
		return checkCells(in)
	}
	_, err = io.Copy(io.Discard, in)
	return err
}

// checkCells reads the XML of a sheet or of the shared texts. Excelize reads a whole row at once, and copies
// a shared text for each cell that has it. So the size of a row must be bounded before it does.
func checkCells(in io.Reader) error {
	decoder := xml.NewDecoder(in)
	decoder.CharsetReader = charset.NewReaderLabel // as excelize's has
	var valuesInRow, textInCell int
	for {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return err
		}
		switch token := token.(type) {
		case xml.CharData:
			textInCell += len(token)
		case xml.StartElement:
			switch token.Name.Local {
			case "row":
				valuesInRow = 0
			case "v":
				valuesInRow++
			case "c", "si":
				textInCell = 0
			}
		}
		if valuesInRow > maxColumns {
			return fmt.Errorf("a row has more than %d columns", maxColumns)
		}
		if textInCell > maxCellText {
			return fmt.Errorf("a cell has more than %s of text", units.Size(maxCellText))
		}
	}
}
