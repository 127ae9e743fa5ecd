//go:build !(amd64 || arm64) || purego

package eval

import "turnir/internal/games/exo"

// usesAssembly reports whether the assembly kernels run in place of their plain twins.
func usesAssembly() bool { return false }

func (p *Position) classify(classes *CellClasses) { classifyPlain(p, classes) }

func (p *Position) prospect(usable *[2]exo.Bitboard, prospects *CellProspects) {
	prospectPlain(p, usable, prospects)
}

func (n *Network) forward(p *Position, inputs *Inputs, out *Output) {
	forwardPlain(n, p, inputs, out)
}
