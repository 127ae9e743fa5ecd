package exo_test

import "testing"

// This file shares no code with the rules or the solver. Columns and rows count from 1.

type cell struct{ column, row int }

// courses returns every set of cells that A can get in some columns, if B answers as the theorem says.
func courses(columns []int) (all []map[cell]bool) {
	heights := make([]int, len(columns))
	var taken []cell
	var play func()
	play = func() {
		full := true
		for i, column := range columns {
			if heights[i] == 10 {
				continue
			}
			full = false
			heights[i]++
			taken = append(taken, cell{column, heights[i]})
			answer := i
			if partner := 1 - i; len(columns) == 2 && (heights[i] == 10 || heights[i] == 1 && heights[partner] == 0) {
				answer = partner
			}
			heights[answer]++
			if heights[answer] > 10 {
				panic("B has no answer")
			}
			play()
			heights[answer]--
			heights[i]--
			taken = taken[:len(taken)-1]
		}
		if full {
			set := map[cell]bool{}
			for _, c := range taken {
				set[c] = true
			}
			all = append(all, set)
		}
	}
	play()
	return all
}

// linesLeft counts the fives of which A can get the part in every block. The blocks do not affect each other.
func linesLeft(blocks [][]int) (left, lines int) {
	blockOf := map[int]int{}
	var coursesOf [][]map[cell]bool
	for i, columns := range blocks {
		coursesOf = append(coursesOf, courses(columns))
		for _, column := range columns {
			blockOf[column] = i
		}
	}
	canGet := func(line []cell, block int) bool {
		for _, course := range coursesOf[block] {
			hasAll := true
			for _, c := range line {
				hasAll = hasAll && (blockOf[c.column] != block || course[c])
			}
			if hasAll {
				return true
			}
		}
		return false
	}
	for _, step := range []cell{{1, 0}, {0, 1}, {1, 1}, {1, -1}} {
		for start := range 100 {
			var line []cell
			for i := range 5 {
				line = append(line, cell{start/10 + 1 + i*step.column, start%10 + 1 + i*step.row})
			}
			if last := line[4]; last.column > 10 || last.row < 1 || last.row > 10 {
				continue
			}
			lines++
			open := true
			for block := range blocks {
				open = open && canGet(line, block)
			}
			if open {
				left++
			}
		}
	}
	return left, lines
}

func TestTheFirstPlayerCannotWin(t *testing.T) {
	if left, lines := linesLeft([][]int{{1}, {2, 3}, {4}, {5}, {6, 7}, {8}, {9}, {10}}); left != 0 || lines != 192 {
		t.Errorf("A can make %d of %d lines, want 0 of 192", left, lines)
	}
	// With no partners, A gets the odd rows whole.
	if left, _ := linesLeft([][]int{{1}, {2}, {3}, {4}, {5}, {6}, {7}, {8}, {9}, {10}}); left != 5*6 {
		t.Errorf("against follow-up alone A can make %d lines, want 30", left)
	}
}
