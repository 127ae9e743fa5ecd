//go:build !purego

package eval

import (
	"golang.org/x/sys/cpu"

	"turnir/internal/games/exo"
)

//go:generate go run -tags purego ./asmgen -out kernels_amd64.s

// usesAssembly reports whether the assembly kernels run in place of their plain twins.
func usesAssembly() bool { return cpu.X86.HasAVX2 }

func (p *Position) classify(classes *CellClasses) {
	if usesAssembly() {
		classifyAVX2(p, classes)
	} else {
		classifyPlain(p, classes)
	}
}

func (p *Position) prospect(usable *[2]exo.Bitboard, prospects *CellProspects) {
	if usesAssembly() {
		prospectAVX2(p, usable, prospects)
	} else {
		prospectPlain(p, usable, prospects)
	}
}

func (n *Network) forward(p *Position, inputs *Inputs, out *Output) {
	if usesAssembly() {
		forwardAVX2(n, p, inputs, out)
	} else {
		forwardPlain(n, p, inputs, out)
	}
}

//go:noescape
func classifyAVX2(p *Position, classes *CellClasses)

//go:noescape
func prospectAVX2(p *Position, usable *[2]exo.Bitboard, prospects *CellProspects)

//go:noescape
func forwardAVX2(n *Network, p *Position, inputs *Inputs, out *Output)
