package site

import (
	"errors"
	"net/http"
	"time"

	"turnir/internal/refusal"
	"turnir/internal/server/adviser"
	"turnir/internal/server/web"
)

// engine takes the boards' questions to the champions.
type engine struct {
	pool      *adviser.Pool
	questions *web.Limiter // by address
}

func newEngine(pool *adviser.Pool) engine {
	return engine{pool, web.NewLimiter("questions for the engine", 1000, 5*time.Millisecond)}
}

func (e engine) ask(r *web.Request) (web.Reply, error) {
	const maxQuestion = 32 << 10 // three times the longest game
	if err := r.Limit(e.questions, r.Address()); err != nil {
		return nil, err
	}
	question, err := e.pool.Read(http.MaxBytesReader(r.Writer, r.HTTP.Body, maxQuestion))
	if refusal.Is(err) {
		return nil, err
	}
	if err != nil {
		return nil, web.Error{Status: http.StatusBadRequest, Reason: "the question cannot be read: " + err.Error()}
	}
	answer, err := e.pool.Ask(r.Ctx, question)
	if errors.Is(err, adviser.ErrBusy) {
		return nil, web.Error{Status: http.StatusTooManyRequests, Reason: err.Error()}
	}
	return web.JSON(answer), err
}
