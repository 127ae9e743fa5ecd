//go:build !purego

package eval

import "golang.org/x/sys/cpu"

//go:generate go run -tags purego ./asmgen -out kernels_amd64.s

// Survey classifies the empty cells.
func (p *Position) Survey(s *Survey) {
	if cpu.X86.HasAVX2 {
		surveyAVX2(p, s)
	} else {
		surveyPlain(p, s)
	}
}

func (n *Network) weigh(p *Position, s *Survey, o *Opinion) {
	if cpu.X86.HasAVX2 {
		weighAVX2(n, p, s, o)
	} else {
		weighPlain(n, p, s, o)
	}
}

//go:noescape
func surveyAVX2(p *Position, s *Survey)

//go:noescape
func weighAVX2(n *Network, p *Position, s *Survey, o *Opinion)
