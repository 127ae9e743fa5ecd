package ehogame

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"mime"
	"net/http"
	"strconv"
	"strings"
	"time"

	"turnir/internal/game"
	"turnir/internal/games/exo"
	"turnir/internal/units"
)

// A Client calls any EhoGame service.
type Client struct {
	URL  string
	HTTP *http.Client
}

func (c Client) do(ctx context.Context, method, action string, body []byte) (*http.Response, []byte, error) {
	request, err := http.NewRequestWithContext(ctx, method, c.URL, bytes.NewReader(body))
	if err != nil {
		return nil, nil, err
	}
	if action != "" {
		request.Header.Set("Content-Type", "text/xml; charset=utf-8")
		request.Header.Set("SOAPAction", `"`+serviceSpace+action+`"`)
	}
	response, err := c.HTTP.Do(request)
	if err != nil {
		return nil, nil, err
	}
	defer response.Body.Close()
	body, err = io.ReadAll(io.LimitReader(response.Body, 1<<20))
	return response, body, err
}

// Call makes one call.
func (c Client) Call(ctx context.Context, call Call) (Reply, error) {
	response, body, err := c.do(ctx, http.MethodPost, call.Operation, call.encode()) //nolint:bodyclose // do has
	if err != nil {
		return Reply{}, err
	}
	_, parameters, _ := mime.ParseMediaType(response.Header.Get("Content-Type"))
	root, _ := parse(body, parameters["charset"])
	if reason := root.child(soap11, "Body").child(soap11, "Fault").child("", "faultstring"); reason != nil {
		return Reply{}, fmt.Errorf("the server refused %s: %s", call.Operation, reason.text)
	}
	result := root.child(soap11, "Body").child(serviceSpace, call.Operation+"Response")
	status, err := strconv.Atoi(strings.TrimSpace(result.value(call.Operation + "Result")))
	if err != nil {
		return Reply{}, fmt.Errorf("the answer (%s) is not EhoGame's; the address should end in %s",
			response.Status, Path)
	}
	column, _ := strconv.Atoi(strings.TrimSpace(result.value("opMove")))
	return Reply{Status(status), result.value("sessionID"), column, result.value("statusText")}, nil
}

// roundTrip returns the slowest of a few requests that need no thought of the server.
// The first is not counted, as it opens the connection that the game will use.
func (c Client) roundTrip(ctx context.Context) (slowest time.Duration, _ error) {
	for i := range 5 {
		began := time.Now()
		if _, _, err := c.do(ctx, http.MethodGet, "", nil); err != nil { //nolint:bodyclose // do has
			return 0, fmt.Errorf("no server answers: %w", err)
		}
		if i > 0 {
			slowest = max(slowest, time.Since(began))
		}
	}
	return slowest, nil
}

// Play plays one game with a bot of ours, and returns its moves and the last reply.
// The server's clock also runs while messages travel, so twice that is kept back.
func (c Client) Play(
	ctx context.Context, bot game.Responder, user, opponent string, notify func(string),
) (moves exo.Moves, last Reply, err error) {
	trip, err := c.roundTrip(ctx)
	if err != nil {
		return nil, last, err
	}
	left := max(exo.DefaultMoveTime-2*trip, 10*time.Millisecond)
	notify(fmt.Sprintf("a round trip takes up to %s, which leaves %s a move; waiting for an opponent",
		units.Duration(trip), units.Duration(left)))
	var board exo.Board
	play := func(number int) error {
		column, err := board.Drop(number)
		if err == nil {
			moves = append(moves, column)
		}
		return err
	}
	last, err = c.Call(ctx, Call{Operation: StartGame, User: user, Opponent: opponent})
	session := last.Session
	for err == nil {
		opponentHasMoved := last.Column != 0 || last.Status == Playing && len(moves) > 0
		if opponentHasMoved {
			if err := play(last.Column); err != nil && last.Status == Playing {
				return moves, last, fmt.Errorf("the server's opMove is not legal: %w", err)
			}
		}
		if last.Status != Playing {
			break
		}
		var column int
		column, err = exo.AskColumn(ctx, bot, left, moves)
		if err != nil || ctx.Err() != nil {
			return moves, last, errors.Join(err, ctx.Err())
		}
		_ = play(column) // our own bots play legally
		last, err = c.Call(ctx, Call{Operation: MakeMove, Session: session, Column: column})
	}
	return moves, last, err
}
