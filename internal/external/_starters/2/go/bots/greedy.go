// Takes all of the largest heap, but leaves one stone in it if only two heaps are left.

package main

import (
	"fmt"
	"strconv"
	"strings"
)

type Player struct{}

func (p *Player) Name() string { return "Greedy" }

func (p *Player) ReceiveLine(line string) {}

func (p *Player) PlayTurn(millis int, text string) string {
	heap, largest, heapsLeft := 0, 0, 0
	for i, word := range strings.Fields(text) {
		stones, _ := strconv.Atoi(word)
		if stones > 0 {
			heapsLeft++
		}
		if stones > largest {
			heap = i
			largest = stones
		}
	}
	take := largest
	if heapsLeft == 2 && take > 1 {
		take--
	}
	return fmt.Sprint(heap+1, take)
}
