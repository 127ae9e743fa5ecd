package build_test

import (
	"errors"
	"os"
	"strings"
	"testing"
	"time"

	"turnir/internal/entry"
	"turnir/internal/entry/build"
	"turnir/internal/games/testgame"
	"turnir/internal/sandbox/process"
	"turnir/internal/testkit"
)

func TestMain(m *testing.M) { os.Exit(testkit.RunWithPrograms(m)) }

func compile(t *testing.T, b build.Builder, source string) error {
	testkit.NeedLanguage(t, "cpp")
	e, err := entry.Detect(entry.Submission{Files: entry.Files{"bot.cpp": []byte(source)}}, testgame.Game{}, nil)
	if err != nil {
		t.Fatal(err)
	}
	_, err = b.Build(t.Context(), e)
	return err
}

func TestOnlyNewContentIsBuilt(t *testing.T) {
	var builds int
	b := build.Builder{Notify: func(string) { builds++ }}
	for _, source := range []string{"int main() {}\n", "int main() {}\r\n", "int main() { }\n", "int main() {}\n"} {
		if err := compile(t, b, source); err != nil {
			t.Fatal(err)
		}
	}
	if builds != 2 {
		t.Errorf("got %d builds, want 2", builds)
	}
}

func TestABuildEndsAtItsLimits(t *testing.T) {
	const explode = "#define A(x) x x x x x x x x x x\n"
	for want, tc := range map[string]struct {
		source string
		limit  process.Usage
	}{
		"may take only 300 ms": {
			explode + "int main() { A(A(A(A(A(A(A(A(A(;))))))))) }",
			process.Usage{CPU: 300 * time.Millisecond},
		},
		"may use only 50 MiB": {`#include "/dev/urandom"`, process.Usage{Memory: 50 << 20}},
		"error: #error last":  {strings.Repeat("#warning noise\n", 300) + "#error last\n", process.Usage{}},
	} {
		err := compile(t, build.Builder{Limit: tc.limit}, tc.source)
		failure, ok := errors.AsType[*build.Failure](err)
		if !ok || !strings.Contains(failure.Log, want) {
			t.Errorf("got %.300v, want a failure that says %q", err, want)
		}
	}
}

func TestAFloodOfWarningsStillBuilds(t *testing.T) {
	warning := "#warning " + strings.Repeat("x", 1000) + "\n"
	source := strings.Repeat(warning, 1500) + "int main() {}"
	if err := compile(t, build.Builder{}, source); err != nil {
		t.Errorf("got %.300v, want no error", err)
	}
}
