package testkit

import (
	"fmt"
	"os"
	"os/exec"
	"slices"
	"testing"
)

// RunWithPrograms runs a package's tests with the given main packages built,
// and on the PATH. It returns the exit status for TestMain.
func RunWithPrograms(m *testing.M, packages ...string) int {
	dir, err := os.MkdirTemp("", "turnir-test-")
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		return 1
	}
	defer os.RemoveAll(dir)
	for _, path := range packages {
		build := exec.Command("go", "build", "-o", dir, path)
		if path == TestBot {
			build.Args = slices.Insert(build.Args, 2, "-race=false") // the detector would double its memory
		}
		if build.Stdout, build.Stderr = os.Stderr, os.Stderr; build.Run() != nil {
			return 1
		}
	}
	if os.Setenv("PATH", dir+string(os.PathListSeparator)+os.Getenv("PATH")) != nil {
		return 1
	}
	return m.Run()
}

// TestBot is the package of a bot that misbehaves to order.
const TestBot = "turnir/internal/testkit/testbot"

// Need skips the test unless the programs are installed. Where TURNIR_TEST_ALL
// is set, as in CI, a missing one fails it instead.
func Need(t testing.TB, programs ...string) {
	t.Helper()
	for _, program := range programs {
		if _, err := exec.LookPath(program); err != nil {
			Skip(t, program+" is not installed")
		}
	}
}

// Skip skips the test, or where TURNIR_TEST_ALL is set fails it.
func Skip(t testing.TB, reason string) {
	t.Helper()
	if os.Getenv("TURNIR_TEST_ALL") != "" {
		t.Fatal(reason)
	}
	t.Skip(reason)
}
