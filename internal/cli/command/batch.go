package command

import (
	"cmp"
	"context"
	"iter"

	"github.com/spf13/cobra"

	"turnir/internal/sandbox/cores"
)

// A Batch answers questions on all cores, and prints each answer as soon as the earlier ones are out.
type Batch[Question, Answer any] struct {
	Jobs   int // 0 for as many as the machine has threads
	Answer func(context.Context, Question) (Answer, error)
	Print  func(Answer)
}

// BatchJobsFlag adds --jobs for a [Batch].
func BatchJobsFlag(cmd *cobra.Command, jobs *int) {
	Flag(cmd, jobs, "jobs", "", AtLeast(1), "use `N` cores (default: all)")
}

type batchResult[Answer any] struct {
	answer Answer
	err    error
}

// Run answers the questions. It reports one that is wrong and goes on, but then fails the command at the end.
func (b Batch[Question, Answer]) Run(ctx context.Context, env *Env, questions iter.Seq2[Question, error]) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	const lead = 1024 // answers that may wait for a slow one
	pending := make(chan chan batchResult[Answer], lead)
	// This goroutine is not waited for, because nothing can interrupt its wait for input.
	go b.start(ctx, questions, pending)

	var failure error
	for env.Stdout.Err() == nil {
		var next chan batchResult[Answer]
		select {
		case next = <-pending:
		case <-ctx.Done():
			return ctx.Err()
		}
		if next == nil {
			return cmp.Or(ctx.Err(), failure) // start also closes the channel when it is interrupted
		}
		switch result := <-next; {
		case ctx.Err() != nil:
			return ctx.Err()
		case result.err != nil:
			env.Status.Notice(result.err.Error())
			failure = ErrReported
		default:
			b.Print(result.answer)
		}
	}
	return failure
}

// start sends, for each question in turn, the channel on which its result will come.
func (b Batch[Question, Answer]) start(
	ctx context.Context, questions iter.Seq2[Question, error], pending chan<- chan batchResult[Answer],
) {
	defer close(pending)
	busy := make(chan struct{}, min(cmp.Or(b.Jobs, cores.Threads()), cores.Threads()))
	for question, err := range questions {
		done := make(chan batchResult[Answer], 1)
		select {
		case pending <- done:
		case <-ctx.Done():
			return
		}
		if err != nil {
			done <- batchResult[Answer]{err: err}
			continue
		}
		busy <- struct{}{}
		go func() {
			defer func() { <-busy }()
			answer, err := b.Answer(ctx, question)
			done <- batchResult[Answer]{answer, err}
		}()
	}
}
