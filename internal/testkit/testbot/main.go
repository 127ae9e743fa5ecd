// Testbot plays legally and badly, and misbehaves as its arguments say. It shares
// no code with the judge.
//
// Each argument is EVENT:ACTION[=VALUE]. An event is the first word of one of
// the judge's lines, or that word and a number for the nth such line only, or
// "eof". The actions run in order, before the line is answered:
//
//	testbot hello:sleep=3s turn2:say=hi turn5:exit=1
package main

import (
	"bufio"
	"fmt"
	"os"
	"runtime"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"time"
)

var (
	out        = bufio.NewWriterSize(os.Stdout, 1<<16)
	flushing   = true
	answered   bool // by an action
	heldMemory [][]byte
)

func main() {
	var player player
	seen := map[string]int{}
	in := bufio.NewScanner(os.Stdin)
	for in.Scan() {
		words := strings.Fields(in.Text())
		event := words[0]
		seen[event]++
		answered = false
		runActions(in.Text(), event, event+strconv.Itoa(seen[event]))
		answer := player.answer(words)
		if answer != "" && !answered {
			say(answer)
		}
	}
	runActions("", "eof")
}

func say(line string) {
	_, _ = out.WriteString(line + "\n")
	if flushing {
		_ = out.Flush()
	}
}

type player struct {
	width  int // of the field, or 0 in a game of dropping pieces
	opened int
}

// answer opens the cells in reading order, or drops in the leftmost open column.
func (p *player) answer(words []string) string {
	switch words[0] {
	case "hello":
		return "name Test Bot"
	case "start":
		p.width = number(words[1])
		p.opened = 0
	case "turn":
		if p.width > 0 {
			return p.openNextCell()
		}
		return dropLeftmost(words[2:])
	}
	return ""
}

func (p *player) openNextCell() string {
	cell := p.opened
	p.opened++
	return fmt.Sprintf("open %d %d", cell%p.width, cell/p.width)
}

// dropLeftmost is given the columns played so far, which are counted from 1.
func dropLeftmost(played []string) string {
	const size = 10
	var heights [size]int
	for _, column := range played {
		heights[number(column)-1]++
	}
	open := slices.IndexFunc(heights[:], func(height int) bool { return height < size })
	return fmt.Sprintf("drop %d", open+1)
}

// runActions runs the arguments that name one of the events. LINE in a value stands for the judge's line.
func runActions(line string, events ...string) {
	for _, arg := range os.Args[1:] {
		event, command, _ := strings.Cut(arg, ":")
		if slices.Contains(events, event) {
			action, value, _ := strings.Cut(command, "=")
			actions[action](strings.ReplaceAll(value, "LINE", line))
		}
	}
}

var actions = map[string]func(value string){
	"say": say,
	"answer": func(line string) {
		say(line)
		answered = true
	},
	"raw": func(escaped string) {
		_, _ = os.Stdout.WriteString(unescape(escaped))
		answered = true
	},
	"log": func(line string) { fmt.Fprintln(os.Stderr, line) },
	"stderr": func(bytes string) {
		const noise = "noise...\n"
		_, _ = os.Stderr.WriteString(strings.Repeat(noise, number(bytes)/len(noise)))
	},
	"noflush": func(string) { flushing = false },
	"close":   func(string) { _ = os.Stdout.Close() },
	"exit":    func(status string) { os.Exit(number(status)) },
	"sleep":   func(d string) { time.Sleep(must(time.ParseDuration(d))) },
	"spin":    func(d string) { spin(must(time.ParseDuration(d))) },
	"flood": func(text string) {
		chunk := strings.Repeat(unescape(text), 4096)
		for {
			_, _ = os.Stdout.WriteString(chunk)
		}
	},
	"threads": func(n string) {
		runtime.GOMAXPROCS(number(n) + 1)
		for range number(n) {
			go spin(time.Hour)
		}
	},
	"grow": func(mebibytes string) {
		block := slices.Repeat([]byte{1}, number(mebibytes)<<20)
		heldMemory = append(heldMemory, block)
	},
	"free": func(string) {
		heldMemory = nil
		debug.FreeOSMemory()
	},
	// note adds its process id to a file, for a test to find it by.
	"note": func(path string) {
		file := must(os.OpenFile(path, os.O_CREATE|os.O_APPEND|os.O_WRONLY, 0o600))
		fmt.Fprintln(file, os.Getpid())
		_ = file.Close()
	},
	// snoop prints all that it was given.
	"snoop": func(string) {
		fmt.Fprintln(os.Stderr, os.Args, os.Environ(), must(os.Getwd()), must(os.ReadDir(".")))
	},
	"cpu": func(string) { fmt.Fprintln(os.Stderr, "cpu", cpuTime().Milliseconds()) },
}

// spin uses up that much CPU time, however long that takes.
func spin(d time.Duration) {
	until := cpuTime() + d
	for cpuTime() < until {
		for i := range 20_000 {
			runtime.KeepAlive(i)
		}
	}
}

// unescape reads the escapes of a Go string, such as \n.
func unescape(s string) string { return must(strconv.Unquote(`"` + s + `"`)) }

func number(s string) int { return must(strconv.Atoi(s)) }

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
