package testkit

import (
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"syscall"
	"testing"
	"time"

	"turnir/internal/sandbox/process"
)

// Postgres starts a server for one test, on loopback. stop ends it as a crash would.
func Postgres(t testing.TB) (url string, stop func()) {
	t.Helper()
	bin := postgresBin(t)
	dir, err := os.MkdirTemp("", "turnir-postgres-")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = os.RemoveAll(dir) })
	attributes := new(syscall.SysProcAttr)
	if os.Geteuid() == 0 { // PostgreSQL refuses to run as root
		_ = os.Chown(dir, process.Nobody, process.Nobody)
		attributes.Credential = &syscall.Credential{Uid: process.Nobody, Gid: process.Nobody}
	}
	command := func(name string, args ...string) *exec.Cmd {
		cmd := exec.Command(filepath.Join(bin, name), args...)
		cmd.Dir = dir
		cmd.SysProcAttr = attributes
		return cmd
	}

	initdb := command("initdb", "-D", "data", "-U", "judge", "-E", "UTF8", "--no-locale", "--no-sync")
	if output, err := initdb.CombinedOutput(); err != nil {
		t.Fatalf("initdb: %v: %s", err, output)
	}
	port := freePort(t)
	server := command("postgres", "-D", "data", "-h", "127.0.0.1", "-p", port, "-k", "")
	if err := server.Start(); err != nil {
		t.Fatal(err)
	}
	stop = sync.OnceFunc(func() {
		_ = server.Process.Signal(syscall.SIGQUIT)
		_ = server.Wait()
	})
	t.Cleanup(stop)

	isReady := func() bool { return command("pg_isready", "-h", "127.0.0.1", "-p", port, "-U", "judge").Run() == nil }
	began := time.Now()
	for !isReady() {
		if time.Since(began) > 20*time.Second {
			t.Fatal("PostgreSQL did not start")
		}
		time.Sleep(50 * time.Millisecond)
	}
	return "postgres://judge:hunter2@127.0.0.1:" + port + "/postgres", stop
}

// postgresBin returns the folder of PostgreSQL's programs. It prefers Debian's to those on the PATH.
func postgresBin(t testing.TB) string {
	t.Helper()
	packaged, _ := filepath.Glob("/usr/lib/postgresql/*/bin/initdb")
	if len(packaged) > 0 {
		return filepath.Dir(packaged[len(packaged)-1])
	}
	initdb, err := exec.LookPath("initdb")
	if err != nil {
		Skip(t, "PostgreSQL is not installed")
	}
	initdb, _ = filepath.EvalSymlinks(initdb) // the other programs are beside the link's target
	return filepath.Dir(initdb)
}

func freePort(t testing.TB) string {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	return fmt.Sprint(listener.Addr().(*net.TCPAddr).Port)
}
