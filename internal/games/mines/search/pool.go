package search

// A pool holds items that never move. It grows by chunks, so that a large tree leaves no garbage behind.
type pool[T any] struct {
	chunks []*[chunkSize]T
	used   int32
}

const chunkSize = 1 << 12

// reset empties the pool, and keeps its memory.
func (p *pool[T]) reset() { p.used = 0 }

// add stores copies of up to 255 items, and returns where the first is.
func (p *pool[T]) add(items []T) (first int32) {
	if room := chunkSize - p.used%chunkSize; int(room) < len(items) {
		p.used += room
	}
	if int(p.used/chunkSize) == len(p.chunks) {
		p.chunks = append(p.chunks, new([chunkSize]T))
	}
	first = p.used
	p.used += int32(len(items))
	copy(p.slice(first, uint8(len(items))), items)
	return first
}

func (p *pool[T]) slice(first int32, count uint8) []T {
	if count == 0 {
		return nil
	}
	return p.chunks[first/chunkSize][first%chunkSize:][:count]
}
