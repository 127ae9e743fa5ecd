// Opens the box in the middle.

package main

import "fmt"

type Player struct{}

func (p *Player) Name() string { return "Greedy" }

func (p *Player) ReceiveLine(line string) {}

func (p *Player) PlayTurn(millis int, text string) string {
	var low, high int
	fmt.Sscan(text, &low, &high)
	return fmt.Sprint((low + high) / 2)
}
