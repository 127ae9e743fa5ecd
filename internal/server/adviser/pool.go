package adviser

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"time"

	"turnir/internal/game"
	"turnir/internal/refusal"
	"turnir/internal/text"

	"github.com/hashicorp/golang-lru/v2/expirable"
)

const (
	// maxWaiting is a classroom or two, all asking at once.
	maxWaiting = 100
	maxWait    = 15 * time.Second
)

// ErrBusy means that there is no time to spare for a question now.
var ErrBusy = errors.New("the engine has no time to spare just now; try again in a moment")

// A Pool puts questions to helpers. It is safe for concurrent use.
type Pool struct {
	kinds   map[string]Kind
	command []string
	free    chan *helper // a nil one has yet to be started
	asking  chan struct{}
	answers *expirable.LRU[string, json.RawMessage]
}

// NewPool returns a pool of so many helpers, each of which command starts when it is first needed.
func NewPool(games game.List, helpers int, command ...string) *Pool {
	p := &Pool{
		kinds: kindsOf(games), command: command,
		free: make(chan *helper, helpers), asking: make(chan struct{}, helpers+maxWaiting),
		// An answer from a busy moment is a shallow one, so none is kept for long.
		answers: expirable.NewLRU[string, json.RawMessage](256, nil, 10*time.Minute),
	}
	for range helpers {
		p.free <- nil
	}
	return p
}

// Read reads a question: JSON with the key "kind", beside the keys that this kind has.
func (p *Pool) Read(in io.Reader) (Encoded, error) {
	var q Encoded
	if err := json.NewDecoder(in).Decode(&q.Body); err != nil {
		return q, err
	}
	var head struct{ Kind string }
	if err := json.Unmarshal(q.Body, &head); err != nil {
		return q, err
	}
	kind, known := p.kinds[head.Kind]
	if !known {
		return q, refusal.Errorf("there is no kind of question %s", text.Quote(head.Kind))
	}
	question := kind.New()
	if err := json.Unmarshal(q.Body, question); err != nil {
		return q, err
	}
	// Written anew, the same question is always the same text, under which its answer can be kept.
	body, err := json.Marshal(question)
	return Encoded{head.Kind, body}, err
}

// Ask returns the JSON of the answer.
func (p *Pool) Ask(ctx context.Context, q Encoded) (json.RawMessage, error) {
	question, _ := json.Marshal(q) // it holds nothing that could fail
	if answer, ok := p.answers.Get(string(question)); ok {
		return answer, nil
	}
	select {
	case p.asking <- struct{}{}:
		defer func() { <-p.asking }()
	default:
		return nil, ErrBusy
	}
	var h *helper
	select {
	case h = <-p.free:
		defer func() { p.free <- h }()
	case <-time.After(maxWait):
		return nil, ErrBusy
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	if answer, ok := p.answers.Get(string(question)); ok { // a whole class has opened the same game
		return answer, nil
	}
	var r response
	var err error
	if h == nil {
		h, err = start(p.command)
	}
	if err == nil {
		r, err = h.ask(question)
	}
	if err != nil {
		h = nil // the next question starts another
	}
	switch {
	case err != nil:
		return nil, err
	case r.Late:
		return nil, ErrBusy
	case r.Refusal != "":
		return nil, refusal.New(r.Refusal)
	case !p.kinds[q.Kind].Varies:
		p.answers.Add(string(question), r.Answer)
	}
	return r.Answer, nil
}

// A helper ends when its input does, which it does even if this process is killed.
type helper struct {
	cmd       *exec.Cmd
	questions io.Writer
	responses *json.Decoder
}

func start(command []string) (*helper, error) {
	cmd := exec.Command(command[0], command[1:]...)
	cmd.Stderr = os.Stderr
	questions, errIn := cmd.StdinPipe()
	responses, errOut := cmd.StdoutPipe()
	if err := errors.Join(errIn, errOut, cmd.Start()); err != nil {
		return nil, fmt.Errorf("cannot start a helper: %w", err)
	}
	return &helper{cmd, questions, json.NewDecoder(responses)}, nil
}

// ask disposes of the helper if it fails.
func (h *helper) ask(question []byte) (r response, err error) {
	overdue := time.AfterFunc(timeLimit+3*time.Second, func() { _ = h.cmd.Process.Kill() })
	_, err = h.questions.Write(append(question, '\n'))
	if err == nil {
		err = h.responses.Decode(&r)
	}
	inTime := overdue.Stop()
	if inTime && err == nil {
		return r, nil
	}
	_ = h.cmd.Process.Kill()
	exit := h.cmd.Wait()
	if inTime {
		return r, fmt.Errorf("a helper failed: %w", errors.Join(err, exit))
	}
	return r, ErrBusy
}
