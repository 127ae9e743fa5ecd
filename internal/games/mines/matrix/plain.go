package matrix

import "unsafe"

// The kernels in use. A processor that has faster ones replaces them at the start.
var (
	product = productPlain
	rectify = rectifyPlain
	gate    = gatePlain
	add     = addPlain
	sum     = sumPlain
	gather  = gatherPlain
	scatter = scatterPlain
)

// productPlain sets row i of out to start[i*startStep] plus the sum, over k
// below depth, of a[i*aRow+k*aStep] times b[k].
func productPlain(out, start *Row, startStep int, a *float32, aRow, aStep int, b *Row, rows, depth int) {
	starts, factors := unsafe.Slice(start, (rows-1)*startStep+1), unsafe.Slice(a, (rows-1)*aRow+(depth-1)*aStep+1)
	outs, bs := unsafe.Slice(out, rows), unsafe.Slice(b, depth)
	for i := range outs {
		for j := 0; j < Width; j += 8 {
			s := (*[8]float32)(starts[i*startStep][j:])
			s0, s1, s2, s3, s4, s5, s6, s7 := s[0], s[1], s[2], s[3], s[4], s[5], s[6], s[7]
			for k := range bs {
				x, w := factors[i*aRow+k*aStep], (*[8]float32)(bs[k][j:])
				s0, s1, s2, s3 = s0+x*w[0], s1+x*w[1], s2+x*w[2], s3+x*w[3]
				s4, s5, s6, s7 = s4+x*w[4], s5+x*w[5], s6+x*w[6], s7+x*w[7]
			}
			*(*[8]float32)(outs[i][j:]) = [8]float32{s0, s1, s2, s3, s4, s5, s6, s7}
		}
	}
}

func flat(first *Row, rows int) []float32 { return unsafe.Slice(&first[0], rows*Width) }

func rectifyPlain(out, base, x *Row, rows int) {
	outs, bases := flat(out, rows), flat(base, rows)
	for i, value := range flat(x, rows) {
		slope := min(max(value, 0), 1)
		outs[i] = bases[i] + slope*(value-slope/2)
	}
}

func gatePlain(out, slope, x *Row, rows int) {
	outs, slopes := flat(out, rows), flat(slope, rows)
	for i, value := range flat(x, rows) {
		outs[i] = slopes[i] * min(max(value, 0), 1)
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
		near := unsafe.Slice(grid, int(p)+stride+2)[int(p)-stride-1:]
		above, level, below := near[:3], near[stride:][:3], near[2*stride:][:3]
		owns[i] = level[1]
		for j := range Width {
			var total float32
			reach := ReachOf(j &^ 7)
			if reach.Sides {
				total = above[1][j] + level[0][j] + level[2][j] + below[1][j]
			}
			if reach.Corners {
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
