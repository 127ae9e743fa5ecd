//go:build !purego

package train

import "golang.org/x/sys/cpu"

//go:generate go run ./asmgen -out vector_amd64.s

func init() {
	if cpu.X86.HasAVX2 {
		gather = gatherAVX2
		scatter = scatterAVX2
		addScaled = addScaledAVX2
		dot = dotAVX2
		activate = activateAVX2
		activateBackward = activateBackwardAVX2
		usesAVX2 = true
	}
}

func gatherAVX2(v *vector, table []vector, rows []uint16)
func scatterAVX2(v *vector, table []vector, rows []uint16)
func addScaledAVX2(v, w *vector, factor float32)
func dotAVX2(v, w *vector) float32
func activateAVX2(sum, activation, pool *vector, ceiling float32)
func activateBackwardAVX2(gradient, poolGradient, sum, pool *vector, ceiling float32)
