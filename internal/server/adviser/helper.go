package adviser

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"time"

	"turnir/internal/game"
	"turnir/internal/sandbox/cores"
)

// timeLimit is for a whole question, on a machine that has little time to spare.
const timeLimit = 12 * time.Second

// A response is a helper's line for one question.
type response struct {
	Answer  json.RawMessage `json:"answer,omitempty"`
	Refusal string          `json:"refusal,omitempty"`
	Late    bool            `json:"late,omitempty"`
}

// Help makes this process a helper: it answers questions, one at a time, until there are no more.
func Help(ctx context.Context, games game.List, in io.Reader, out io.Writer) error {
	questions, responses := json.NewDecoder(in), json.NewEncoder(out)
	for {
		var q Encoded
		if err := questions.Decode(&q); errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		if err := responses.Encode(respond(ctx, kindsOf(games), q)); err != nil {
			return err
		}
	}
}

func respond(ctx context.Context, kinds map[string]Kind, q Encoded) response {
	ctx, cancel := context.WithTimeout(ctx, timeLimit)
	defer cancel()
	answer, err := think(ctx, kinds[q.Kind].New(), q.Body)
	r := response{Answer: answer, Late: ctx.Err() != nil}
	if err != nil {
		r.Refusal = err.Error()
	}
	return r
}

func think(ctx context.Context, q Question, body json.RawMessage) (json.RawMessage, error) {
	if err := json.Unmarshal(body, q); err != nil {
		return nil, err
	}
	if err := cores.Yield(ctx); err != nil {
		return nil, err
	}
	answer, err := q.Answer(ctx)
	if err != nil {
		return nil, err
	}
	return json.Marshal(answer)
}
