// Testbot plays both games legally and badly, and misbehaves to order. It shares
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
	out      = bufio.NewWriterSize(os.Stdout, 1<<16)
	flushing = true
	answered bool // by an action
	hoard    [][]byte
)

func main() {
	var player player
	seen := map[string]int{}
	for in := bufio.NewScanner(os.Stdin); in.Scan(); {
		words := strings.Fields(in.Text())
		seen[words[0]]++
		answered = false
		happen(in.Text(), words[0], words[0]+strconv.Itoa(seen[words[0]]))
		if answer := player.answer(words); answer != "" && !answered {
			say(answer)
		}
	}
	happen("", "eof")
}

func say(line string) {
	_, _ = out.WriteString(line + "\n")
	if flushing {
		_ = out.Flush()
	}
}

type player struct {
	width, opened int
}

// answer opens the cells in reading order, or drops in the leftmost open column.
func (p *player) answer(words []string) string {
	switch words[0] {
	case "hello":
		return "name Test Bot"
	case "start":
		p.width, p.opened = number(words[1]), 0
	case "turn":
		if p.width > 0 {
			p.opened++
			return "open " + strconv.Itoa((p.opened-1)%p.width) + " " + strconv.Itoa((p.opened-1)/p.width)
		}
		var heights [11]int
		for _, column := range words[2:] {
			heights[number(column)]++
		}
		return "drop " + strconv.Itoa(1+slices.IndexFunc(heights[1:], func(h int) bool { return h < 10 }))
	}
	return ""
}

func happen(line string, events ...string) {
	for _, arg := range os.Args[1:] {
		if event, order, _ := strings.Cut(arg, ":"); slices.Contains(events, event) {
			action, value, _ := strings.Cut(order, "=")
			actions[action](strings.ReplaceAll(value, "LINE", line))
		}
	}
}

var actions = map[string]func(value string){
	"say":    say,
	"answer": func(line string) { say(line); answered = true },
	"raw": func(escaped string) {
		_, _ = os.Stdout.WriteString(must(strconv.Unquote(`"` + escaped + `"`)))
		answered = true
	},
	"log":     func(line string) { fmt.Fprintln(os.Stderr, line) },
	"stderr":  func(bytes string) { _, _ = os.Stderr.WriteString(strings.Repeat("noise...\n", number(bytes)/9)) },
	"noflush": func(string) { flushing = false },
	"close":   func(string) { _ = os.Stdout.Close() },
	"exit":    func(status string) { os.Exit(number(status)) },
	"sleep":   func(d string) { time.Sleep(must(time.ParseDuration(d))) },
	"spin":    func(d string) { spin(must(time.ParseDuration(d))) },
	"flood": func(text string) {
		for chunk := strings.Repeat(must(strconv.Unquote(`"`+text+`"`)), 4096); ; {
			_, _ = os.Stdout.WriteString(chunk)
		}
	},
	"threads": func(n string) {
		runtime.GOMAXPROCS(number(n) + 1)
		for range number(n) {
			go spin(time.Hour)
		}
	},
	"grow": func(mebibytes string) { hoard = append(hoard, slices.Repeat([]byte{1}, number(mebibytes)<<20)) },
	"free": func(string) { hoard = nil; debug.FreeOSMemory() },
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
	for until := cpuTime() + d; cpuTime() < until; {
		for i := range 20_000 {
			runtime.KeepAlive(i)
		}
	}
}

func number(s string) int { return must(strconv.Atoi(s)) }

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
