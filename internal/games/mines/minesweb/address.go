package minesweb

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"turnir/internal/game"
	"turnir/internal/games/mines"
	"turnir/internal/server/web"
	"turnir/internal/text"
)

// This file reads a page's address. A page shows a board even if that is wrong, so an error comes with a stand-in.

// askedShape reads the parameters size, mines and rules. With no size, or with an error, it gives the usual shape.
func askedShape(r *web.Request, maxCells int) (mines.Shape, error) {
	variant, err := mines.ParseVariant(cmp.Or(r.Query("rules"), mines.Contest.String()))
	usual := mines.Shape{Width: 10, Height: 10, Mines: 25, Variant: variant}
	if variant.EndsAtMine() {
		usual.Mines = 15
	}
	if r.Query("size") == "" || err != nil {
		return usual, err
	}
	shape, err := mines.ParseSizeUpTo(r.Query("size"), maxCells)
	if err != nil {
		return usual, err
	}
	shape.Variant = variant
	shape.Mines, err = strconv.Atoi(cmp.Or(r.Query("mines"), "0"))
	if err != nil {
		return usual, fmt.Errorf("%s is not a number of mines", text.Quote(r.Query("mines")))
	}
	if err := shape.CheckUpTo(maxCells); err != nil {
		return usual, err
	}
	return shape, nil
}

// askedField returns the field in the address. With none, or with an error, it gives a random one.
func askedField(r *web.Request) (*mines.Field, error) {
	shape, err := askedShape(r, mines.MaxCells)
	random := mines.Generate(shape, game.DrawSeed(), 1)
	if r.Query("field") == "" || err != nil {
		return random, err
	}
	field, err := readField(shape.Variant, r.Query("field"))
	if err != nil {
		return random, err
	}
	return field, nil
}

// readField returns the one field of a text.
func readField(v mines.Variant, typed string) (*mines.Field, error) {
	fields, err := v.ReadFields("the field", strings.NewReader(typed))
	if err != nil {
		return nil, err
	}
	if len(fields) > 1 {
		return nil, fmt.Errorf("these are %d fields, and a board has one; remove the others", len(fields))
	}
	return fields[0], nil
}

// addMoves plays the numbers of some cells, with dots between them. It stops at the first that is wrong.
func addMoves(record *mines.Record, field *mines.Field, cells string) error {
	g := mines.NewGame(field)
	for word := range strings.FieldsFuncSeq(cells, func(r rune) bool { return r == '.' }) {
		cell, err := strconv.Atoi(word)
		if err != nil {
			return fmt.Errorf("%s is not the number of a cell", text.Quote(word))
		}
		x, y := field.XY(mines.Cell(cell))
		if _, err := g.Open(x, y); err != nil {
			return err
		}
		record.Moves = append(record.Moves, [2]int{x, y})
		record.Score = g.Hits
	}
	return nil
}
