//go:build !amd64 || purego

package eval

// Survey classifies the empty cells.
func (p *Position) Survey(s *Survey) { surveyPlain(p, s) }

func (n *Network) weigh(p *Position, s *Survey, o *Opinion) { weighPlain(n, p, s, o) }
