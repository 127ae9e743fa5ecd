package game_test

import (
	"math"
	"math/big"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"turnir/internal/game"
	"turnir/internal/testkit"
)

func TestDrawnSeedsHave128Bits(t *testing.T) {
	ones, zeros := new(big.Int), new(big.Int)
	all := new(big.Int).Sub(new(big.Int).Lsh(big.NewInt(1), 128), big.NewInt(1))
	for range 64 {
		n, _ := new(big.Int).SetString(string(game.DrawSeed()), 10)
		ones.Or(ones, n)
		zeros.Or(zeros, n.Xor(n, all))
	}
	if ones.Cmp(all) != 0 || zeros.Cmp(all) != 0 {
		t.Errorf("some bit never varied: ones %x, zeros %x", ones, zeros)
	}
}

func TestParseSeed(t *testing.T) {
	for s, want := range map[string]game.Seed{
		"007": "7", "0": "0", "340282366920938463463374607431768211455": "340282366920938463463374607431768211455",
		"340282366920938463463374607431768211456": "", "-1": "", "seven": "", "": "",
	} {
		if got, err := game.ParseSeed(s); got != want || (err == nil) != (want != "") {
			t.Errorf("ParseSeed(%q) = %q, %v; want %q", s, got, err, want)
		}
	}
}

func TestNumbersAgreeWithBigInt(t *testing.T) {
	testkit.Check(t, 2000, func(t *rapid.T) {
		line := strings.TrimSpace(rapid.StringMatching(`(-?[0-9]{1,22}[ \t]{0,2}|[x.\- ]){0,3}`).Draw(t, "line"))
		var want []int
		words := strings.Fields(line)
		for _, word := range words {
			if n, ok := new(big.Float).SetString(word); ok && !strings.ContainsAny(word, "x.") {
				f, _ := n.Float64()
				want = append(want, int(min(max(f, -math.MaxInt32), math.MaxInt32)))
			}
		}
		got := make([]int, 2)
		if ok := game.Numbers(line, got); ok != (len(words) == 2 && len(want) == 2) || ok && !slices.Equal(got, want) {
			t.Fatalf("Numbers(%q) = %v, %v; want %v", line, got, ok, want)
		}
	})
}

func TestLine(t *testing.T) {
	if got, want := game.Line("turn", 600000, 0, 9, 10, 99, 100, -1), "turn 600000 0 9 10 99 100 -1"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
