package matrix

import "unsafe"

// productPlain sets row i of out to start[i*startStep] plus the sum, over k
// below depth, of a[i*aRow+k*aStep] times b[k].
func productPlain(out, start *Row, startStep int, a *float32, aRow, aStep int, b *Row, rows, depth int) {
	starts := unsafe.Slice(start, (rows-1)*startStep+1)
	factors := unsafe.Slice(a, (rows-1)*aRow+(depth-1)*aStep+1)
	outs := unsafe.Slice(out, rows)
	bs := unsafe.Slice(b, depth)
	for i := range outs {
		// Eight sums at a time, in variables, so that the compiler keeps them in registers.
		for j := 0; j < Width; j += 8 {
			s := (*[8]float32)(starts[i*startStep][j:])
			s0, s1, s2, s3, s4, s5, s6, s7 := s[0], s[1], s[2], s[3], s[4], s[5], s[6], s[7]
			for k := range bs {
				x := factors[i*aRow+k*aStep]
				w := (*[8]float32)(bs[k][j:])
				s0 += x * w[0]
				s1 += x * w[1]
				s2 += x * w[2]
				s3 += x * w[3]
				s4 += x * w[4]
				s5 += x * w[5]
				s6 += x * w[6]
				s7 += x * w[7]
			}
			*(*[8]float32)(outs[i][j:]) = [8]float32{s0, s1, s2, s3, s4, s5, s6, s7}
		}
	}
}

// roundPlain rounds each row to fixed point. The results are a [FixedRow] apart.
func roundPlain(out *int16, in *Row, rows int) {
	const step = len(FixedRow{})
	outs := unsafe.Slice(out, (rows-1)*step+Width)
	for i, value := range flat(in, rows) {
		outs[i/Width*step+i%Width] = toFixed(value, InputScale)
	}
}

// fixedProductPlain sets row i of out to bias plus the sum, over k below depth, of the kth pair of a[i] times b[k].
func fixedProductPlain(out, bias *Row, a *FixedRow, b *pairRow, rows, depth int) {
	outs, as, bs := unsafe.Slice(out, rows), unsafe.Slice(a, rows), unsafe.Slice(b, depth)
	for i := range outs {
		// Four sums at a time, in variables, so that the compiler keeps them in registers.
		for j := 0; j < Width; j += 4 {
			var s0, s1, s2, s3 int32
			for k := range bs {
				x, y := int32(as[i][2*k]), int32(as[i][2*k+1])
				w := (*[4][2]int16)(bs[k][j:])
				s0 += x*int32(w[0][0]) + y*int32(w[0][1])
				s1 += x*int32(w[1][0]) + y*int32(w[1][1])
				s2 += x*int32(w[2][0]) + y*int32(w[2][1])
				s3 += x*int32(w[3][0]) + y*int32(w[3][1])
			}
			for column, sum := range [...]int32{s0, s1, s2, s3} {
				outs[i][j+column] = bias[j+column] + float32(sum)/(InputScale*WeightScale)
			}
		}
	}
}

// flat returns the numbers of consecutive rows as one slice.
func flat(first *Row, rows int) []float32 { return unsafe.Slice(&first[0], rows*Width) }

func rectifyPlain(out, residual, x *Row, rows int) {
	outs, residuals := flat(out, rows), flat(residual, rows)
	for i, value := range flat(x, rows) {
		slope := min(max(value, 0), 1)
		outs[i] = residuals[i] + slope*(value-slope/2)
	}
}

func rectifyBackwardPlain(out, grad, x *Row, rows int) {
	outs, grads := flat(out, rows), flat(grad, rows)
	for i, value := range flat(x, rows) {
		outs[i] = grads[i] * min(max(value, 0), 1)
	}
}

func addPlain(out, a, b *Row, rows int) {
	outs, as := flat(out, rows), flat(a, rows)
	for i, value := range flat(b, rows) {
		outs[i] = as[i] + value
	}
}

func sumPlain(total, first *Row, rows int) {
	for i, value := range flat(first, rows) {
		total[i%Width] += value
	}
}

func gatherPlain(own, around, grid *Row, places *int32, n, stride int) {
	owns, arounds := unsafe.Slice(own, n), unsafe.Slice(around, n)
	for i, p := range unsafe.Slice(places, n) {
		topLeft, bottomRight := int(p)-stride-1, int(p)+stride+1
		near := unsafe.Slice(grid, bottomRight+1)[topLeft:]
		above, level, below := near[:3], near[stride:][:3], near[2*stride:][:3]
		owns[i] = level[1]
		for j := range Width {
			var total float32
			summed := NeighbourhoodOf(j)
			if summed.Sides {
				total = above[1][j] + level[0][j] + level[2][j] + below[1][j]
			}
			if summed.Corners {
				total += above[0][j] + above[2][j] + below[0][j] + below[2][j]
			}
			arounds[i][j] = total * NeighbourWeight
		}
	}
}

func scatterPlain(grid *Row, places *int32, rows *Row, n int) {
	from := unsafe.Slice(rows, n)
	for i, p := range unsafe.Slice(places, n) {
		unsafe.Slice(grid, p+1)[p] = from[i]
	}
}
