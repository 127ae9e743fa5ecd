package mines

import (
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/stat/distuv"

	"turnir/internal/testkit"
)

func TestMinesAreUniformOverTheCellsThatAreNotSpared(t *testing.T) {
	for _, tc := range []struct {
		shape   Shape
		first   Cell
		layouts int
	}{
		{Shape{3, 2, 2, Classic}, 4, 10}, // 2 of 5 cells
		{Shape{4, 2, 2, Modern}, 0, 6},   // 2 of 4
		{Shape{5, 3, 3, Modern}, 7, 20},  // 3 of 6
	} {
		const perLayout = 300
		counts := map[string]float64{}
		for number := range perLayout * tc.layouts {
			field := Generate(tc.shape, "1", number).Sparing(tc.first, number)
			if slices.ContainsFunc(field.Spared(tc.first), field.IsMine) {
				t.Fatalf("%v has a mine where cell %d is opened first", field, tc.first)
			}
			counts[field.String()]++
		}
		var chiSquared float64
		for _, count := range counts {
			chiSquared += (count - perLayout) * (count - perLayout) / perLayout
		}
		p := distuv.ChiSquared{K: float64(tc.layouts - 1)}.Survival(chiSquared)
		if len(counts) != tc.layouts || p < 0.001 {
			t.Errorf("%+v: got %d layouts, as uneven as chance makes them with p = %.2g", tc, len(counts), p)
		}
	}
}

func TestAnAuditFollowsTheMinesThatTheFirstMoveHasMoved(t *testing.T) {
	rules := &Rules{Variant: Classic}
	field := testkit.Must(Classic.ReadFields("field", strings.NewReader("**.")))[0]
	record := func(v Variant, layout string, x int) *Record {
		return &Record{Variant: v, Layout: []string{layout}, Moves: [][2]int{{x, 0}}}
	}
	for _, tc := range []struct {
		record *Record
		ok     bool
	}{
		{record(Classic, ".**", 0), true},
		{record(Classic, "**.", 2), true},
		{record(Classic, "*.*", 0), false},
		{record(Classic, "**.", 0), false},
		{record(Modern, "**.", 2), false},
	} {
		if err := rules.Audit(tc.record, "", field); (err == nil) != tc.ok {
			t.Errorf("%v under %v rules, from %v: %v", tc.record.Layout, tc.record.Variant, tc.record.Moves, err)
		}
	}
}

// The first move could not be spared on such a field, since its mines would have nowhere to go.
func TestAFieldWithNoHeaderMustLeaveRoomForTheFirstMove(t *testing.T) {
	for _, tc := range []struct {
		variant    Variant
		file, want string
	}{
		{Classic, "***", "f:1: a 3x1 field cannot have 3 mines"},
		{Modern, "....\n\n**..", "f:3: a 4x1 field cannot have 2 mines"},
	} {
		_, err := tc.variant.ReadFields("f", strings.NewReader(tc.file))
		if err == nil || !strings.HasPrefix(err.Error(), tc.want) {
			t.Errorf("%q under %v rules: got %v, want %s", tc.file, tc.variant, err, tc.want)
		}
	}
}

func TestMBFBoards(t *testing.T) {
	for content, want := range map[string]string{
		"\x03\x02\x00\x02\x00\x00\x02\x01": "3 2 2\n*..\n..*\n",
		"\x03\x02":                         "too few",
		"\x03\x02\x01\x00":                 "with 256 mines has 516",
		"\x03\x02\x00\x01\x00\x02":         "(0, 2) is off",
		"\x03\x02\x00\x02\x01\x01\x01\x01": "two mines at (1, 1)",
		"\xff\xff\x00\x00":                 "too large",
	} {
		fields, err := Classic.ReadFields("board.MBF", strings.NewReader(content))
		if err == nil && fields[0].String() != want || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, %v; want %q", content, fields, err, want)
		}
	}
}
