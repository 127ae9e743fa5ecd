// Your player. This one keeps what it is told, and always answers 1.
// The game's rules say which lines come, and what to answer.

package main

import "fmt"

// Player is made anew for each game.
type Player struct {
	lines []string
}

// Name returns your name.
func (p *Player) Name() string { return "Go starter" }

// ReceiveLine takes a line that needs no answer. A game's last line begins with "end".
func (p *Player) ReceiveLine(line string) {
	p.lines = append(p.lines, line)
}

// PlayTurn returns your answer as one line of text, within millis milliseconds.
// text is what the judge says with this turn, and may be empty.
func (p *Player) PlayTurn(millis int, text string) string {
	fmt.Println("turn", millis, text) // print what you like: it is never an answer

	return "1" // choose your answer here
}
