package similar

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"turnir/internal/entry"
	"turnir/internal/entry/kit"
	"turnir/internal/entry/language"
	"turnir/internal/game"
	"turnir/internal/games/testgame"
)

// A dialect writes functions in a language.
type dialect struct{ id, function, assignment, comment string }

var dialects = []dialect{
	{"py", "def %s(v0, v1):\n%s    return v0\n", "    %s = %s\n", "# %s\n"},
	{"lua", "function %s(v0, v1)\n%s  return v0\nend\n", "  %s = %s\n", "--[[ %s ]]\n"},
	{"pas", "function %s(v0, v1: integer): integer;\nbegin\n%send;\n", "  %s := %s;\n", "{ %s }\n"},
	{"go", "func %s(v0, v1 int) int {\n%s\treturn v0\n}\n", "\t%s = %s\n", "// %s\n"},
	{"rs", "fn %s(v0: i32, v1: i32) -> i32 {\n%s v0\n}\n", " let %s = %s;\n", "// %s\n"},
	{"js", "function %s(v0, v1) {\n%s return v0;\n}\n", " %s = %s;\n", "/* %s */\n"},
	{"c", cFunction, " %s = %s;\n", "/* %s */\n"},
	{"cpp", cFunction, " %s = %s;\n", "// %s\n"},
	{"cs", cFunction, " %s = %s;\n", "// %s\n"},
	{"java", cFunction, " %s = %s;\n", "/* %s */\n"},
}

const cFunction = "static int %s(int v0, int v1) {\n%s return v0;\n}\n"

// functions returns some that only their seed's author would write.
func (d dialect) functions(seed, count int) (all []string) {
	random := rand.New(rand.NewPCG(uint64(seed), 1))
	name := func() string { return fmt.Sprint("v", random.IntN(4)) }
	operator := func() byte { return "+-*/"[random.IntN(4)] }
	for i := range count {
		var body strings.Builder
		for range 3 {
			sum := name()
			for range 1 + random.IntN(3) {
				sum = fmt.Sprintf("(%d %c %s) %c %s", random.IntN(100), operator(), sum, operator(), name())
			}
			fmt.Fprintf(&body, d.assignment, name(), sum)
		}
		all = append(all, fmt.Sprintf(d.function, fmt.Sprint("v", 10+i), body.String()))
	}
	return all
}

// disguised renames, respaces, comments and reverses functions.
func (d dialect) disguised(functions []string) (all []string) {
	for _, f := range slices.Backward(functions) {
		f = regexp.MustCompile(`\bv(\d+)`).ReplaceAllString(f, "število_$1")
		f = strings.NewReplacer(" + ", "+", "(", "( ", " {\n", "\n{\n").Replace(f)
		all = append(all, fmt.Sprintf(d.comment, "I wrote this, and it's mine: x = 1")+f)
	}
	return all
}

// inKit returns an entry that is a game's kit with more functions.
func (d dialect) inKit(t testing.TB, g game.Game, label string, functions []string) Entry {
	l, err := language.Named(d.id)
	if err != nil {
		t.Fatal(err)
	}
	k := kit.Of(g, l)
	files := k.ForContestant()
	files[k.PlayerFile()] = slices.Concat(files[k.PlayerFile()], []byte(strings.Join(functions, "\n")))
	e := entryOf(entry.Submission{Files: files}, g, nil)
	e.Label = label
	return e
}

func reportOn(g game.Game, entries ...Entry) *Report {
	given := newGivenCode(g)
	var profiles []*profile
	for _, e := range entries {
		p, _ := newProfile(e, given)
		profiles = append(profiles, p)
	}
	return reportOf(profiles)
}

func TestOnlyADisguisedCopyScoresHighInEveryLanguage(t *testing.T) {
	g := testgame.Game{}
	if len(dialects) != len(language.BuiltIn()) {
		t.Errorf("got %d dialects, want one for each of %v", len(dialects), language.KitIDs())
	}
	for _, d := range dialects {
		for _, size := range []int{1, 2, 20} {
			original := d.functions(1, size)
			r := reportOn(g,
				d.inKit(t, g, "ana", original), d.inKit(t, g, "bor", d.disguised(original)),
				d.inKit(t, g, "cene", d.functions(2, size)), d.inKit(t, g, "kit1", nil), d.inKit(t, g, "kit2", nil))
			if len(r.Pairs) == 0 || r.Pairs[0].A != "ana" || r.Pairs[0].B != "bor" || r.Pairs[0].Similarity < 0.9 {
				t.Fatalf("%s, %d functions: got %v, want ana and bor first, from 0.9", d.id, size, r.Pairs)
			}
			if len(r.Pairs) > 1 && r.Pairs[1].Similarity > 0.35 { // their functions all begin and end alike
				t.Errorf("%s, %d functions: got %v, want the others low", d.id, size, r.Pairs)
			}
			if !slices.Equal(r.OnlyKit, []string{"kit1", "kit2"}) {
				t.Errorf("%s: got %q with only a kit, want the two untouched kits", d.id, r.OnlyKit)
			}
		}
	}
}

type gameWithStarter struct {
	testgame.Game
	starter string
}

func (g gameWithStarter) Kits() game.Kits {
	return game.Kits{Starters: map[string]game.Files{"py": {"player.py": []byte(g.starter)}}}
}

func TestAnOrganisersStarterDoesNotCount(t *testing.T) {
	d := dialects[0]
	g := gameWithStarter{starter: strings.Join(d.functions(9, 30), "\n")}
	entries := []Entry{d.inKit(t, g, "ana", d.functions(1, 2)), d.inKit(t, g, "bor", d.functions(2, 2))}
	if got := reportOn(g, entries...).Warning(); got != "" {
		t.Errorf("got %q, want no warning of two edits of the starter", got)
	}
	if got := reportOn(testgame.Game{}, entries...).Warning(); got == "" {
		t.Error("got no warning in a game without that starter, want one")
	}
}

func TestEveryCopyIsFoundInACrowd(t *testing.T) {
	g, d := testgame.Game{}, dialects[0]
	const authors, copies = 150, 40
	var entries []Entry
	for i := range authors {
		entries = append(entries, d.inKit(t, g, fmt.Sprint("author", i), d.functions(i, 10)))
	}
	for i := range copies {
		entries = append(entries, d.inKit(t, g, fmt.Sprint("copy", i), d.disguised(d.functions(7, 10))))
	}
	named := map[string]bool{}
	for _, p := range reportOn(g, entries...).Pairs {
		if p.IsClose() {
			named[p.A], named[p.B] = true, true
		}
	}
	if len(named) != copies+1 || !named["author7"] {
		t.Errorf("got %v in close pairs, want author7 and the %d copies", named, copies)
	}
}

func TestAComparisonMarksWhatIsSharedAndKeepsTheText(t *testing.T) {
	g, d := testgame.Game{}, dialects[0]
	shared := d.functions(1, 1)[0]
	const own = "print(sorted([v9 ** 3 for v9 in v8 if not v9], key=abs))\n"
	a, b := d.inKit(t, g, "ana", []string{shared, own}), d.inKit(t, g, "bor", d.disguised([]string{shared}))
	whole, byOrigin := "", map[Origin]string{}
	for _, p := range compare([2]Entry{a, b}, newGivenCode(g)).Sides[0].Files[0].Passages {
		whole += p.Text
		byOrigin[p.Origin] += p.Text
	}
	if whole != string(a.Sources[0].Text) {
		t.Errorf("got the text\n%s\nwant\n%s", whole, a.Sources[0].Text)
	}
	wanted := map[Origin]string{Shared: strings.Split(shared, "\n")[2], Given: "class Player", Unshared: "** 3"}
	for origin, want := range wanted {
		if !strings.Contains(byOrigin[origin], want) {
			t.Errorf("got %q as %q, want %q in it", byOrigin[origin], origin, want)
		}
	}
}
