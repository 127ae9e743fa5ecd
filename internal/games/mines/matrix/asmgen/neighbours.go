package main

import "turnir/internal/games/mines/matrix"

type neighbour struct{ down, right int }

// neighboursOf returns those that are summed for a channel. Their order decides the rounding.
func neighboursOf(channel int) (neighbours []neighbour) {
	summed := matrix.NeighbourhoodOf(channel)
	if summed.Sides {
		neighbours = append(neighbours, []neighbour{{-1, 0}, {0, -1}, {0, 1}, {1, 0}}...)
	}
	if summed.Corners {
		neighbours = append(neighbours, []neighbour{{-1, -1}, {-1, 1}, {1, -1}, {1, 1}}...)
	}
	return neighbours
}
