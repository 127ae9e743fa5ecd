package solve

// A lineSet has a bit for each line. The search is compiled once for each size.
type lineSet interface {
	[1]uint64 | [2]uint64 | [3]uint64 | [8]uint64
}

func union[S lineSet](a, b S) S {
	for w := range len(a) {
		a[w] |= b[w]
	}
	return a
}

func intersection[S lineSet](a, b S) S {
	for w := range len(a) {
		a[w] &= b[w]
	}
	return a
}

func difference[S lineSet](a, b S) S {
	for w := range len(a) {
		a[w] &^= b[w]
	}
	return a
}

func isEmpty[S lineSet](a S) bool {
	var lines uint64
	for w := range len(a) {
		lines |= a[w]
	}
	return lines == 0
}

// firstOf returns the set of the first line in a.
func firstOf[S lineSet](a S) (first S) {
	for w := range len(a) {
		if a[w] != 0 {
			first[w] = a[w] & -a[w]
			break
		}
	}
	return first
}
