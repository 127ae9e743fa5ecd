package similar

import (
	"cmp"
	"maps"
	"slices"
)

// sketch returns its digest and its smallest hashes. Two entries that share much code share many of
// those (MinHash), and a short entry keeps all of its own.
func (p *profile) sketch() []uint64 {
	const size = 256
	hashes := []uint64{p.digest}
	for _, g := range p.grams {
		if len(hashes) == size {
			break
		}
		if g.hash() != hashes[len(hashes)-1] {
			hashes = append(hashes, g.hash())
		}
	}
	return hashes
}

// candidates returns the pairs that are worth comparing in full, each with the lower index first.
// Their number grows only as that of the entries does.
func candidates(profiles []*profile) [][2]int {
	// A hash that a crowd has ties each of them only to the next few. That still links a large group of copies.
	const crowd, neighbours = 32, 2
	holders := map[uint64][]int{}
	for i, p := range profiles {
		for _, hash := range p.sketch() {
			holders[hash] = append(holders[hash], i)
		}
	}
	votes := make([][]int32, len(profiles))
	for i := range votes {
		votes[i] = make([]int32, len(profiles))
	}
	for _, all := range holders {
		for i, a := range all {
			others := all[i+1:]
			if len(all) > crowd {
				others = others[:min(len(others), neighbours)]
			}
			for _, b := range others {
				votes[a][b]++
				votes[b][a]++
			}
		}
	}
	chosen := map[[2]int]bool{}
	for a, row := range votes {
		for _, b := range mostVoted(row, max(5, 5000/len(profiles))) {
			chosen[[2]int{min(a, b), max(a, b)}] = true
		}
	}
	return slices.Collect(maps.Keys(chosen))
}

func mostVoted(votes []int32, most int) (indices []int) {
	for i, n := range votes {
		if n > 0 {
			indices = append(indices, i)
		}
	}
	slices.SortStableFunc(indices, func(a, b int) int { return cmp.Compare(votes[b], votes[a]) })
	return indices[:min(len(indices), most)]
}
