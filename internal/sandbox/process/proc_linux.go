//go:build !portable

package process

import (
	"bytes"
	"os"
	"strconv"
	"sync"

	"golang.org/x/sys/unix"
)

var kernelListsChildren = sync.OnceValue(func() bool {
	_, err := os.Stat("/proc/thread-self/children")
	return err == nil
})

func childFinder() func(pid int) []int {
	if kernelListsChildren() {
		return listedChildren
	}
	return searchedChildren()
}

func listedChildren(pid int) (children []int) {
	for _, thread := range readNumberedDir("/proc/" + strconv.Itoa(pid) + "/task") {
		for word := range bytes.FieldsSeq(readProc(pid, "task/"+strconv.Itoa(thread)+"/children")) {
			child, _ := strconv.Atoi(string(word))
			children = append(children, child)
		}
	}
	return children
}

// searchedChildren serves kernels built without the children file, by reading
// the parent of every process.
func searchedChildren() func(pid int) []int {
	children := map[int][]int{}
	for _, pid := range readNumberedDir("/proc") {
		if stat := readStat(pid); stat != nil {
			parent := stat.field(statParent)
			children[parent] = append(children[parent], pid)
		}
	}
	return func(pid int) []int { return children[pid] }
}

// Fields of /proc/PID/stat, numbered as in proc_pid_stat(5).
const (
	statState       = 3
	statParent      = 4
	statGroup       = 5
	statChildUser   = 16
	statChildSystem = 17
	statThreads     = 20
)

// A stat holds the fields of /proc/PID/stat, from statState on.
type stat [][]byte

func readStat(pid int) stat { return parseStat(readProc(pid, "stat")) }

func parseStat(data []byte) stat {
	// The name before the state can hold anything, spaces and brackets too.
	fields := bytes.Fields(data[bytes.LastIndexByte(data, ')')+1:])
	if len(fields) <= statThreads-statState {
		return nil
	}
	return fields
}

func (s stat) state() byte { return s[0][0] }

func (s stat) field(number int) int {
	n, _ := strconv.Atoi(string(s[number-statState]))
	return n
}

// memoryField returns in bytes the value of a line such as "VmRSS: 120 kB".
func memoryField(file []byte, key string) int64 {
	_, rest, _ := bytes.Cut(file, []byte("\n"+key))
	value, _, _ := bytes.Cut(rest, []byte("kB"))
	n, _ := strconv.ParseInt(string(bytes.TrimSpace(value)), 10, 64)
	return n << 10
}

// readProc returns nothing for a process that has ended.
func readProc(pid int, name string) []byte {
	fd, err := unix.Open("/proc/"+strconv.Itoa(pid)+"/"+name, unix.O_RDONLY|unix.O_CLOEXEC, 0)
	if err != nil {
		return nil
	}
	defer unix.Close(fd)
	var data []byte
	var buf [4096]byte
	for {
		n, _ := unix.Read(fd, buf[:])
		if n <= 0 {
			return data
		}
		data = append(data, buf[:n]...)
	}
}

func readNumberedDir(path string) (numbers []int) {
	entries, _ := os.ReadDir(path)
	for _, entry := range entries {
		if n, err := strconv.Atoi(entry.Name()); err == nil {
			numbers = append(numbers, n)
		}
	}
	return numbers
}
