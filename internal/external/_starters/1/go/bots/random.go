// Opens any box that may have the prize.

package main

import (
	"fmt"
	"hash/crc32"
	"math/rand"
)

type Player struct{}

func (p *Player) Name() string { return "Random" }

func (p *Player) ReceiveLine(line string) {}

func (p *Player) PlayTurn(millis int, text string) string {
	seed := crc32.ChecksumIEEE([]byte(text)) // so that a seed repeats a whole match
	chance := rand.New(rand.NewSource(int64(seed)))
	var low, high int
	fmt.Sscan(text, &low, &high)
	return fmt.Sprint(low + chance.Intn(high-low+1))
}
