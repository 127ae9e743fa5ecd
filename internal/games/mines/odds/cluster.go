package odds

// Clusters groups the unknown cells that lie within two steps of each other, by flood fill.
// No count covers cells of two clusters, so only the total of mines links them.
func (b *Board) Clusters() (clusters [][]Spot) {
	grid := b.grid
	found := make([]bool, len(grid))   // unknown cells that are in a cluster
	crossed := make([]bool, len(grid)) // cells whose unknown neighbours are all in one
	spots := make([]Spot, 0, b.Unknown())
	for first, square := range grid {
		if square.State != Unknown || found[first] {
			continue
		}
		begin := len(spots)
		spots = append(spots, Spot(first))
		found[first] = true
		for i := begin; i < len(spots); i++ {
			for via := range b.Block(spots[i]) {
				if crossed[via] {
					continue
				}
				crossed[via] = true
				for rest := grid[via].Unknowns; rest != 0; rest = rest.Rest() {
					next := b.Neighbour(via, rest)
					if !found[next] {
						spots = append(spots, next)
						found[next] = true
					}
				}
			}
		}
		clusters = append(clusters, spots[begin:])
	}
	return clusters
}
