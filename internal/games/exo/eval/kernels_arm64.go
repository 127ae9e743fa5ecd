//go:build !purego

package eval

import "turnir/internal/games/exo"

// usesAssembly reports whether the assembly kernels run in place of their plain twins. Every arm64 has NEON.
func usesAssembly() bool { return true }

func (p *Position) classify(classes *CellClasses) { classifyNEON(p, classes) }

func (p *Position) prospect(usable *[2]exo.Bitboard, prospects *CellProspects) {
	prospectNEON(p, usable, prospects)
}

func (n *Network) forward(p *Position, inputs *Inputs, out *Output) {
	forwardNEON(n, p, inputs, out)
}

//go:noescape
func classifyNEON(p *Position, classes *CellClasses)

//go:noescape
func prospectNEON(p *Position, usable *[2]exo.Bitboard, prospects *CellProspects)

//go:noescape
func forwardNEON(n *Network, p *Position, inputs *Inputs, out *Output)
