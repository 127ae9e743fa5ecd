//go:build !purego

package eval

// usesAssembly reports whether the assembly kernels run in place of their plain twins. Every arm64 has NEON.
func usesAssembly() bool { return true }

// Classify finds the class of each empty cell.
func (p *Position) Classify(classes *CellClasses) { classifyNEON(p, classes) }

func (n *Network) forward(p *Position, classes *CellClasses, out *Output) {
	forwardNEON(n, p, classes, out)
}

//go:noescape
func classifyNEON(p *Position, classes *CellClasses)

//go:noescape
func forwardNEON(n *Network, p *Position, classes *CellClasses, out *Output)
