//go:build !(amd64 || arm64) || purego

package eval

// usesAssembly reports whether the assembly kernels run in place of their plain twins.
func usesAssembly() bool { return false }

// Classify finds the class of each empty cell.
func (p *Position) Classify(classes *CellClasses) { classifyPlain(p, classes) }

func (n *Network) forward(p *Position, classes *CellClasses, out *Output) {
	forwardPlain(n, p, classes, out)
}
