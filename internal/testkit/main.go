package testkit

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"turnir/internal/entry/language"
	"turnir/internal/sandbox"
)

// RunWithPrograms runs a package's tests with the given main packages built, and
// on the PATH, and with a build cache of their own. It returns the exit status for TestMain.
func RunWithPrograms(m *testing.M, packages ...string) int {
	dir, err := os.MkdirTemp("", "turnir-test-")
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		return 1
	}
	defer os.RemoveAll(dir)
	for _, path := range packages {
		args := []string{"build"}
		if strings.Contains(path, "/testkit/") {
			args = append(args, "-race=false") // the detector would double a bot's memory
		}
		args = append(args, "-o", dir, path)
		build := exec.Command("go", args...)
		build.Stdout = os.Stderr
		build.Stderr = os.Stderr
		if err := build.Run(); err != nil {
			return 1
		}
	}
	err = errors.Join(
		os.Chmod(dir, 0o755),
		os.Setenv("TURNIR_CACHE", dir),
		os.Setenv(language.FileSetting, os.DevNull), // the tests know only the built-in languages
		os.Setenv("PATH", dir+string(os.PathListSeparator)+os.Getenv("PATH")),
	)
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		return 1
	}
	return m.Run()
}

// The packages of the programs that tests use.
const (
	TestBot = "turnir/internal/testkit/testbot" // misbehaves as its arguments say
	Without = "turnir/internal/testkit/without" // hides some of the kernel's layers of confinement
)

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

// NeedToRun is like [Need], for a command that succeeds only if a library is there.
func NeedToRun(t testing.TB, library, program string, args ...string) {
	t.Helper()
	if exec.Command(program, args...).Run() != nil {
		Skip(t, library+" is not installed")
	}
}

// NeedLanguage is like [Need], for a language's toolchain.
func NeedLanguage(t testing.TB, id string) {
	t.Helper()
	l, err := language.Named(id)
	if err == nil {
		_, err = l.Toolchain()
	}
	if err != nil {
		Skip(t, err.Error())
	}
}

// NeedSandbox is like [Need], for every layer of confinement.
func NeedSandbox(t testing.TB) {
	t.Helper()
	if missing := sandbox.Probe().Missing; len(missing) > 0 {
		Skip(t, fmt.Sprint("this kernel lacks ", missing))
	}
}

// Skip skips the test, or where TURNIR_TEST_ALL is set fails it.
func Skip(t testing.TB, reason string) {
	t.Helper()
	if os.Getenv("TURNIR_TEST_ALL") != "" {
		t.Fatal(reason)
	}
	// go test hides the output of a package that passes, but not what goes to the terminal.
	if terminal, err := os.OpenFile("/dev/tty", os.O_WRONLY, 0); err == nil {
		fmt.Fprintf(terminal, "skipped %s: %s\n", t.Name(), reason)
		_ = terminal.Close()
	}
	t.Skip(reason)
}

// OnEachDatabase runs a test on a new SQLite file and on a new PostgreSQL server.
func OnEachDatabase(t *testing.T, test func(t *testing.T, address string)) {
	t.Run("SQLite", func(t *testing.T) { test(t, filepath.Join(t.TempDir(), "a test?#.db")) })
	t.Run("PostgreSQL", func(t *testing.T) {
		url, _ := Postgres(t)
		test(t, url)
	})
}
