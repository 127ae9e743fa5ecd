//go:build !purego

package train

import "golang.org/x/sys/cpu"

//go:generate go run ./asmgen -out vector_amd64.s

func init() {
	if cpu.X86.HasAVX2 {
		gather, scatter = gatherAVX2, scatterAVX2
		addScaled, dot = addScaledAVX2, dotAVX2
		activate, deactivate = activateAVX2, deactivateAVX2
	}
}

func gatherAVX2(v *vector, table []vector, rows []uint16)
func scatterAVX2(v *vector, table []vector, rows []uint16)
func addScaledAVX2(v, w *vector, factor float32)
func dotAVX2(v, w *vector) float32
func activateAVX2(root, judgement, pool *vector, ceiling float32)
func deactivateAVX2(slope, poolSlope, root, pool *vector, ceiling float32)
