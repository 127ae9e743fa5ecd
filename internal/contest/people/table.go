package people

import (
	"fmt"
	"iter"
)

// A table is a roster's file below its headings, in whichever format it came.
type table struct {
	header  header
	rows    iter.Seq2[tableRow, error]
	notices []string
}

type tableRow struct {
	number int
	cells  []string
}

// headerRows is how far down the headings are looked for.
const headerRows = 20

func errNoHeadings(file string) error {
	return fmt.Errorf("%s: no row has the headings; "+
		"begin with one such as: first name, last name, e-mail, telephone, category", file)
}
