// Your E-XO player. This one fills the columns from the middle outwards.

package main

import "fmt"

const rows = 10

// Player is made anew for each game.
type Player struct{}

// Name returns your name.
func (p *Player) Name() string { return "Go starter" }

// NextMove returns a column from 1 to 10, within millis milliseconds. moves has
// the columns played so far by both sides, from the first move on.
func (p *Player) NextMove(moves []int, millis int) int {
	var heights [11]int
	for _, column := range moves {
		heights[column]++
	}
	for _, column := range []int{5, 6, 4, 7, 3, 8, 2, 9, 1} {
		if heights[column] < rows {
			return column
		}
	}
	return 10
}

// GameOver ends the game. The result is "win", "loss" or "draw".
func (p *Player) GameOver(result, reason string) {
	fmt.Println(result, reason)
}
