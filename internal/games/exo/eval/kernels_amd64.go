//go:build !purego

package eval

import "golang.org/x/sys/cpu"

//go:generate go run -tags purego ./asmgen -out kernels_amd64.s

// usesAssembly reports whether the assembly kernels run in place of their plain twins.
func usesAssembly() bool { return cpu.X86.HasAVX2 }

// Classify finds the class of each empty cell.
func (p *Position) Classify(classes *CellClasses) {
	if usesAssembly() {
		classifyAVX2(p, classes)
	} else {
		classifyPlain(p, classes)
	}
}

func (n *Network) forward(p *Position, classes *CellClasses, out *Output) {
	if usesAssembly() {
		forwardAVX2(n, p, classes, out)
	} else {
		forwardPlain(n, p, classes, out)
	}
}

//go:noescape
func classifyAVX2(p *Position, classes *CellClasses)

//go:noescape
func forwardAVX2(n *Network, p *Position, classes *CellClasses, out *Output)
