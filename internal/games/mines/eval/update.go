package eval

import "turnir/internal/games/mines/odds"

// This file keeps an evaluator's cells in step with the board, and finds those that have changed.

// maxDrift is how far a cell's odds may drift before its vector is recomputed.
const maxDrift = 5e-4

// updateCells brings e.cells up to date, and lists in e.changed those that have changed.
func (e *Evaluator) updateCells(b *odds.Board, chances *odds.Odds) {
	grid := b.Grid()
	global := globalFeatures(b, chances)
	updateAll := global != e.global // every cell's vector depends on them
	if updateAll {
		e.global = global
		e.extractor.prepare(e.stride, global.Density)
	}
	e.changed = e.changed[:0]
	lastGrid := e.lastGrid[:len(grid)]
	for s, square := range grid {
		if square == lastGrid[s] && !updateAll {
			continue
		}
		lastGrid[s] = square
		isActive := kindOf(square) != inactive
		if isActive || e.cells[s].Kind != inactive {
			e.flood.addStart(odds.Spot(s), isActive)
		}
	}
	if !updateAll {
		// Traits depend on the squares up to two steps away.
		e.flood.spread()
		e.flood.spread()
	}
	for _, reached := range [...][]odds.Spot{e.flood.inactive, e.flood.active} {
		for _, s := range reached {
			cell := &e.cells[s]
			traits := e.extractor.traits(grid, s)
			if traits == cell.Traits && !updateAll {
				continue
			}
			if cell.Kind == safe {
				e.safeCells--
			}
			if traits.Kind == safe {
				e.safeCells++
			}
			cell.Traits = traits
			cell.Group = Group{}
			e.setChance(s, chances.Mine(s))
		}
	}
	e.flood.clear()
	e.updateFrontier(chances)
	e.updateTosses(grid)
}

// updateFrontier finds the cells whose odds or groups have drifted, which may be far from any changed square.
func (e *Evaluator) updateFrontier(chances *odds.Odds) {
	var lastGroup odds.Group
	var group Group
	for s, p := range chances.Frontier {
		cell := &e.cells[s]
		if cell.Kind != unknown {
			continue
		}
		// The cells of a component come together, and need only one exponential.
		next := chances.Group(s)
		group.BoxCells, lastGroup.BoxCells = next.BoxCells, next.BoxCells
		if next != lastGroup {
			lastGroup = next
			group = newGroup(next)
		}
		if abs(float32(p)-cell.Mine) > maxDrift || !group.isNear(cell.Group) {
			cell.Group = group
			e.setChance(s, p)
		}
	}
}

// updateTosses brings up to date the tosses near the changed cells.
func (e *Evaluator) updateTosses(grid []odds.Square) {
	for _, s := range e.changed {
		e.flood.addStart(s, e.cells[s].Kind != inactive)
	}
	starts := len(e.flood.active)
	e.flood.spread()
	e.flood.spread()
	for i, s := range e.flood.active {
		// A start is computed again in any case, so it may as well lose its drift.
		tosses := e.tosses(grid, s)
		if i < starts || !tosses.isNear(e.cells[s].Tosses) {
			e.cells[s].Tosses = tosses
			e.changed = append(e.changed, s)
		}
	}
	e.flood.clear()
}

// setChance sets a cell's chance of a mine, and lists the cell as changed.
func (e *Evaluator) setChance(s odds.Spot, p float64) {
	cell := &e.cells[s]
	e.changed = append(e.changed, s)
	e.entropy -= float64(cell.entropy())
	if cell.Kind != unknown {
		cell.Chance = Chance{}
		e.silences[s] = silenceOf(cell)
		return
	}
	if float32(p) != e.lastChance.Mine {
		e.lastChance = newChance(p)
	}
	cell.Chance = e.lastChance
	e.silences[s] = silenceOf(cell)
	e.entropy += float64(cell.entropy())
}
