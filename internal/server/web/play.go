package web

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strconv"
	"strings"

	"turnir/internal/game"
	"turnir/internal/games/exo"
	"turnir/internal/games/mines"
	"turnir/internal/server/adviser"
	"turnir/internal/text"
)

// These pages keep nothing on the server: the address holds the whole game, so it can be shared.

// with shows the page all the same, and what was wrong with its address.
func (p *page) with(err error) (reply, error) {
	if err != nil {
		p.problem, p.status = err.Error(), http.StatusBadRequest
	}
	return p, nil
}

func (v *visit) exoPage(template, script, title string) (reply, error) {
	moves, err := exo.ParseMoves(v.query("moves"))
	return (&page{template: template, script: script, title: title, data: data{"Given": data{"moves": moves}}}).with(err)
}

func (v *visit) playExo() (reply, error) { return v.exoPage("play-exo", "exo-play", "Play E-XO") }

func (v *visit) analyseExo() (reply, error) {
	return v.exoPage("analysis-exo", "exo-analysis", "E-XO analysis")
}

func (v *visit) replayExo() (reply, error) {
	moves, err := exo.ParseMoves(v.query("moves"))
	r := &exo.Record{Result: exo.Result{A: "A", B: "B", Moves: moves, Outcome: exo.Neither, Verdict: game.OK}}
	if names, ok := map[string][2]string{"a": {"You", "champion"}, "b": {"champion", "You"}}[v.query("you")]; ok {
		r.A, r.B = names[exo.A], names[exo.B]
	}
	if board := moves.Board(); board.Over() {
		r.Outcome = board.Outcome()
	}
	return exoReplay(r, setting{Text: "Play E-XO", Link: "/play/exo"}).with(err)
}

var usualShape = mines.Shape{Width: 10, Height: 10, Mines: 25}

// shape reads the parameters size and mines. With an error it gives the usual one.
func (v *visit) shape() (mines.Shape, error) {
	if v.query("size") == "" {
		return usualShape, nil
	}
	shape, err := mines.ParseSize(strings.ReplaceAll(v.query("size"), " ", ""))
	if shape.Mines = number(v.query("mines")); cmp.Or(err, shape.Check()) != nil {
		return usualShape, cmp.Or(err, shape.Check())
	}
	return shape, nil
}

// minefield returns the field in the address, or else a random one.
func (v *visit) minefield() (*mines.Field, error) {
	shape, err := v.shape()
	if v.query("field") != "" {
		var fields []*mines.Field
		if fields, err = mines.ReadFields("the field", strings.NewReader(v.query("field"))); err == nil {
			return fields[0], nil
		}
	}
	return mines.Generate(shape, game.DrawSeed(), 1), err
}

func (v *visit) minefieldPage(template, script, title string) (reply, error) {
	field, err := v.minefield()
	d := data{"Shape": field.Shape, "Given": data{"layout": field.Rows()}, "Typed": ""}
	if err != nil {
		d["Typed"] = v.query("field")
	}
	return (&page{template: template, script: script, title: title, data: d}).with(err)
}

func (v *visit) playMines() (reply, error) {
	return v.minefieldPage("play-mines", "mines-play", "Play Mines")
}

func (v *visit) editor() (reply, error) {
	return v.minefieldPage("editor", "mines-editor", "Field editor")
}

func (v *visit) analyseMines() (reply, error) {
	shape, err := v.shape()
	position, typed := mines.NewPosition(shape), v.query("position")
	if typed != "" {
		var given *mines.Position
		if given, err = mines.ReadPosition("the position", strings.NewReader(typed)); err == nil {
			position, typed = given, ""
		}
	}
	return (&page{template: "analysis-mines", script: "mines-analysis", title: "Mines analysis", data: data{
		"Shape": position.Shape, "Given": data{"position": position.String()}, "Typed": typed,
	}}).with(err)
}

// replayMines takes the moves as cells in reading order, with dots between them.
func (v *visit) replayMines() (reply, error) {
	field, err := v.minefield()
	r := &mines.Record{Result: mines.Result{Verdict: game.OK}, Layout: field.Rows()}
	g := mines.NewGame(field)
	for word := range strings.FieldsFuncSeq(v.query("cells"), func(r rune) bool { return r == '.' }) {
		cell, notNumber := strconv.Atoi(word)
		x, y := field.XY(mines.Cell(cell))
		if notNumber != nil {
			err = fmt.Errorf("%s is not the number of a cell", text.Quote(word))
		} else if err == nil {
			_, err = g.Open(x, y)
		}
		if err != nil {
			break
		}
		r.Moves = append(r.Moves, [2]int{x, y})
	}
	if r.Score, r.Bot = g.Hits, "champion"; v.query("by") != r.Bot {
		r.Bot = "A visitor"
	}
	return minesReplay(r, setting{Text: "Play Mines", Link: "/play/mines"}).with(err)
}

func (v *visit) askEngine() (reply, error) {
	const maxQuestion = 32 << 10 // the longest game of Mines takes a third of that
	if err := v.limit(v.limits.questions, v.addressOf(v.r)); err != nil {
		return nil, err
	}
	var q adviser.Question
	if err := json.NewDecoder(http.MaxBytesReader(v.w, v.r.Body, maxQuestion)).Decode(&q); err != nil {
		return nil, refusal{http.StatusBadRequest, "the question cannot be read: " + err.Error()}
	}
	answer, err := v.Adviser.Ask(v.ctx, q)
	if errors.Is(err, adviser.ErrBusy) {
		return nil, refusal{http.StatusTooManyRequests, err.Error()}
	} else if errors.As(err, new(adviser.Refusal)) {
		return nil, refusal{http.StatusUnprocessableEntity, err.Error()}
	}
	return encodedJSON(answer), err
}
