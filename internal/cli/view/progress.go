package view

import (
	"fmt"
	"os"
	"sync"
	"time"

	"github.com/vbauerster/mpb/v8"
	"github.com/vbauerster/mpb/v8/decor"

	"turnir/internal/text"
)

const barSteps = 1000

// A Status is where notices go, and on a terminal a progress bar below them.
// It is safe for concurrent use.
type Status struct {
	file *os.File

	mu       sync.Mutex
	progress *mpb.Progress // nil while no bar shows
}

// NewStatus returns a status that writes to file.
func NewStatus(file *os.File) *Status { return &Status{file: file} }

// Notice prints something that the user should know, but that is not a result.
// The message may quote other people's text, so it is made printable.
func (s *Status) Notice(message string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	line := "turnir: " + text.Printable(message) + "\n"
	if s.progress != nil {
		_, _ = s.progress.Write([]byte(line))
	} else {
		_, _ = s.file.WriteString(line)
	}
}

// A Bar shows how far the work has come, and estimates the time left.
type Bar struct {
	status *Status
	bar    *mpb.Bar // nil if it is not on a terminal

	mu    sync.Mutex
	label string
}

// Bar shows a bar until its [Bar.Close].
func (s *Status) Bar(label string) *Bar {
	b := &Bar{status: s, label: label}
	if !IsTerminal(s.file) {
		return b
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	began := time.Now()
	s.progress = mpb.New(mpb.WithOutput(s.file), mpb.WithWidth(40))
	b.bar = s.progress.New(barSteps, mpb.BarStyle().Lbound(" ").Filler("█").Tip("█").Padding("░").Rbound(" "),
		mpb.PrependDecorators(decor.Any(func(decor.Statistics) string {
			b.mu.Lock()
			defer b.mu.Unlock()
			return b.label
		})),
		mpb.AppendDecorators(decor.Any(func(st decor.Statistics) string {
			if st.Current == 0 {
				return ""
			}
			left := time.Since(began) / time.Duration(st.Current) * time.Duration(st.Total-st.Current)
			return fmt.Sprint(left.Round(time.Second), " left")
		})))
	return b
}

// Shows reports whether anybody can see the bar.
func (b *Bar) Shows() bool { return b.bar != nil }

// Set moves the bar to a fraction of the way.
func (b *Bar) Set(fraction float64, format string, args ...any) {
	if b.bar == nil {
		return
	}
	b.mu.Lock()
	b.label = fmt.Sprintf(format, args...)
	b.mu.Unlock()
	b.bar.SetCurrent(min(int64(fraction*barSteps), barSteps-1)) // a full bar could not go back
}

// Close takes the bar off the screen.
func (b *Bar) Close() {
	if b.bar == nil {
		return
	}
	b.status.mu.Lock()
	defer b.status.mu.Unlock()
	b.bar.Abort(true)
	b.status.progress.Wait()
	b.status.progress = nil
}
