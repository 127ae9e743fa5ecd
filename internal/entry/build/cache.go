package build

import (
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"turnir/internal/game"
)

const (
	buildsDir = "builds"
	// unusedFor is how long a build is kept after its last use.
	unusedFor = 30 * 24 * time.Hour
	// unfinished begins the name of a folder in which a compiler is still at work.
	unfinished = "unfinished-"
	// A build that is still unfinished after abandonedAfter was left by a process that was killed.
	abandonedAfter = time.Hour
)

// cacheDir returns the folder of the builds and of the compilers' own caches.
func cacheDir() (string, error) {
	dir := os.Getenv("TURNIR_CACHE")
	if dir == "" {
		base, err := os.UserCacheDir()
		if err != nil {
			return "", cacheError(err)
		}
		dir = filepath.Join(base, "turnir")
	}
	// The inner folder is ours alone, whatever else the named one is used for.
	dir, err := filepath.Abs(filepath.Join(dir, "entries"))
	if err != nil {
		return "", cacheError(err)
	}
	if err := os.MkdirAll(filepath.Join(dir, buildsDir), 0o700); err != nil {
		return "", cacheError(err)
	}
	dir, err = filepath.EvalSymlinks(dir)
	if err != nil {
		return "", cacheError(err)
	}
	return dir, nil
}

var errDiskFull = errors.New("the disk is full")

func cacheError(err error) error {
	return fmt.Errorf("%w: cannot keep the build: %w; make room, or set TURNIR_CACHE to a folder that you can write",
		game.ErrMachine, err)
}

// hasRoom reports whether size bytes can be written in a folder. It tries to write them,
// as a quota does not show in the free space.
func hasRoom(dir string, size int64) bool {
	file, err := os.CreateTemp(filepath.Join(dir, buildsDir), unfinished)
	if err != nil {
		return false
	}
	defer os.Remove(file.Name())
	_, err = io.CopyN(file, rand.Reader, size) // zeros take no room on a disk that compresses
	return errors.Join(err, file.Close()) == nil
}

// sealFile holds the digest of all the other files of a build. It is hidden, and so is never an entry's own.
const sealFile = ".seal"

func digest(dir string) (string, error) {
	hash := sha256.New()
	err := filepath.WalkDir(dir, func(path string, item fs.DirEntry, err error) error {
		if err != nil || !item.Type().IsRegular() || path == filepath.Join(dir, sealFile) {
			return err
		}
		file, err := os.Open(path)
		if err != nil {
			return err
		}
		defer file.Close()
		info, err := file.Stat()
		if err != nil {
			return err
		}
		fmt.Fprintf(hash, "%q %v %d\n", strings.TrimPrefix(path, dir), info.Mode(), info.Size())
		_, err = io.Copy(hash, file)
		return err
	})
	return fmt.Sprintf("%x", hash.Sum(nil)), err
}

// isWhole reports whether a build is as the compiler left it. A power cut or a cleaner of
// old files can leave its folder in place, with files that are empty or gone.
func isWhole(dir string) bool {
	seal, err := os.ReadFile(filepath.Join(dir, sealFile))
	if err != nil {
		return false
	}
	now, err := digest(dir)
	return err == nil && now == string(seal)
}

// keep seals a build and moves it to its place, where it replaces a damaged one.
func keep(work, dir string) error {
	seal, err := digest(work)
	if err != nil {
		return cacheError(err)
	}
	if err := os.WriteFile(filepath.Join(work, sealFile), []byte(seal), 0o600); err != nil {
		return cacheError(err)
	}
	err = os.Rename(work, dir)
	// If another process has built the same meanwhile, that one will do.
	if err == nil || isWhole(dir) {
		return nil
	}
	err = errors.Join(os.RemoveAll(dir), os.Rename(work, dir))
	if err != nil && !isWhole(dir) {
		return cacheError(err)
	}
	return nil
}

// evict removes the builds that are unused or abandoned.
func evict(cache string) {
	builds, _ := os.ReadDir(filepath.Join(cache, buildsDir))
	for _, build := range builds {
		maxAge := unusedFor
		if strings.HasPrefix(build.Name(), unfinished) {
			maxAge = abandonedAfter
		}
		info, err := build.Info()
		if err == nil && time.Since(info.ModTime()) > maxAge {
			_ = os.RemoveAll(filepath.Join(cache, buildsDir, build.Name())) // the next build tries again
		}
	}
}
