package command_test

import (
	"context"
	"errors"
	"runtime"
	"testing"

	"turnir/internal/cli/command"
)

// The end of the questions and the interrupt can be seen in either order, so it is tried many times.
func TestAnInterruptedBatchDoesNotSucceed(t *testing.T) {
	for range 200 {
		ctx, interrupt := context.WithCancel(t.Context())
		stopped := make(chan struct{})
		batch := command.Batch[int, int]{
			Answer: func(context.Context, int) (int, error) { return 0, nil },
			Print: func(int) {
				interrupt()
				<-stopped
				runtime.Gosched()
			},
		}
		questions := func(yield func(int, error) bool) {
			defer close(stopped)
			yield(1, nil)
			<-ctx.Done()
		}
		if err := batch.Run(ctx, command.NewEnv(nil), questions); !errors.Is(err, context.Canceled) {
			t.Fatalf("got %v, want %v", err, context.Canceled)
		}
	}
}
