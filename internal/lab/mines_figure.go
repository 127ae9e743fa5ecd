package main

import (
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"
)

// A figure is a measurement and its standard error.
type figure struct{ value, stdErr float64 }

func (f figure) String() string { return fmt.Sprintf("%.4f ± %.4f", f.value, f.stdErr) }

func mean(x []float64) figure {
	value, deviation := stat.MeanStdDev(x, nil)
	return figure{value, stat.StdErr(deviation, float64(len(x)))}
}

// ratio divides two totals over the same fields. The error is paired: how hard a field is for both is not in it.
func ratio(ours, theirs []float64) figure {
	value := floats.Sum(ours) / floats.Sum(theirs)
	residuals := slices.Clone(ours)
	floats.AddScaled(residuals, -value, theirs)
	return figure{value, mean(residuals).stdErr / stat.Mean(theirs, nil)}
}

// meanOfFigures averages independent figures.
func meanOfFigures(figures []figure) (result figure) {
	n := float64(len(figures))
	for _, f := range figures {
		result.value += f.value / n
		result.stdErr = math.Hypot(result.stdErr, f.stdErr/n)
	}
	return result
}
