// Takes some stones from any heap.

package main

import (
	"fmt"
	"hash/crc32"
	"math/rand"
	"strconv"
	"strings"
)

type Player struct{}

func (p *Player) Name() string { return "Random" }

func (p *Player) ReceiveLine(line string) {}

func (p *Player) PlayTurn(millis int, text string) string {
	seed := crc32.ChecksumIEEE([]byte(text)) // so that a seed repeats a whole match
	chance := rand.New(rand.NewSource(int64(seed)))
	heaps := strings.Fields(text)
	for {
		heap := chance.Intn(len(heaps))
		stones, _ := strconv.Atoi(heaps[heap])
		if stones > 0 {
			return fmt.Sprint(heap+1, 1+chance.Intn(stones))
		}
	}
}
