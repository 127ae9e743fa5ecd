package mines

import (
	"encoding/binary"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"turnir/internal/text"
	"turnir/internal/textfile"
)

// IsMBF reports whether a file's name is that of a board in the Minesweeper Board Format.
func IsMBF(file string) bool { return strings.EqualFold(filepath.Ext(file), ".mbf") }

// ReadMBF reads such a board. It has a byte each for the width and the height, two for the number of mines,
// high first, and then a byte each for the x and the y of every mine.
func (v Variant) ReadMBF(file string, r io.Reader, maxCells int) (*Field, error) {
	const maxSize = 1 << 18
	content, err := textfile.ReadAll(file, r, maxSize)
	if err != nil {
		return nil, err
	}
	f, err := v.decodeMBF(content, maxCells)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", file, err)
	}
	return f, nil
}

func (v Variant) decodeMBF(content []byte, maxCells int) (*Field, error) {
	const headerSize = 4
	if len(content) < headerSize {
		return nil, fmt.Errorf("it has %s, which is too few for an MBF board", text.Count(len(content), "byte"))
	}
	shape := Shape{int(content[0]), int(content[1]), int(binary.BigEndian.Uint16(content[2:])), v}
	if size := headerSize + 2*shape.Mines; len(content) != size {
		return nil, fmt.Errorf("it has %d bytes, but an MBF board with %s has %d; save it again",
			len(content), text.Count(shape.Mines, "mine"), size)
	}
	if err := shape.CheckUpTo(maxCells); err != nil {
		return nil, err
	}
	f := emptyField(shape)
	for place := range slices.Chunk(content[headerSize:], 2) {
		x, y := int(place[0]), int(place[1])
		switch c := shape.At(x, y); {
		case !shape.Contains(x, y):
			return nil, fmt.Errorf("the mine at (%d, %d) is off its %dx%d field", x, y, shape.Width, shape.Height)
		case f.IsMine(c):
			return nil, fmt.Errorf("it has two mines at (%d, %d)", x, y)
		case shape.IsSafeCorner(c):
			return nil, errMinedCorner(x, y)
		default:
			f.lay(c)
		}
	}
	return f, nil
}
