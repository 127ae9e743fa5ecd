package cores

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"slices"
	"strconv"
	"strings"
	"sync"

	"golang.org/x/sys/unix"
)

// allowedThreads are the hardware threads that this process started with, which is within its cpuset.
var allowedThreads = sync.OnceValue(func() (allowed []int) {
	var set unix.CPUSet
	_ = unix.SchedGetaffinity(0, &set) // on failure the set stays empty
	for cpu := 0; len(allowed) < set.Count(); cpu++ {
		if set.IsSet(cpu) {
			allowed = append(allowed, cpu)
		}
	}
	return allowed
})

// allowedCores has the same threads, by their physical core.
var allowedCores = sync.OnceValue(func() [][]int { return groupSiblings(os.DirFS("/"), allowedThreads()) })

// groupSiblings groups hardware threads by their physical core. A thread of unknown core counts as a core.
func groupSiblings(root fs.FS, threads []int) (cores [][]int) {
	coreIndex := map[string]int{} // by the kernel's list of the core's threads
	for _, thread := range threads {
		file := fmt.Sprintf("sys/devices/system/cpu/cpu%d/topology/thread_siblings_list", thread)
		siblings, err := fs.ReadFile(root, file)
		index, known := coreIndex[string(siblings)]
		if known && err == nil {
			cores[index] = append(cores[index], thread)
			continue
		}
		coreIndex[string(siblings)] = len(cores)
		cores = append(cores, []int{thread})
	}
	return cores
}

func physicalCores(fallback int) int {
	if len(allowedCores()) == 0 {
		return fallback
	}
	return len(allowedCores())
}

func quota(fallback int) int { return readQuota(os.DirFS("/"), fallback) }

// readQuota returns the whole cores that the process's control group and those above it
// allow, and at least one. Go's own count will not do: it rounds up, is never under
// two, and does not look above the group.
func readQuota(root fs.FS, most int) int {
	groups, _ := fs.ReadFile(root, "proc/self/cgroup")
	for line := range strings.Lines(string(groups)) {
		fields := strings.SplitN(strings.TrimSpace(line), ":", 3) // number, controllers, path
		if len(fields) < 3 {
			continue
		}
		controllers := fields[1]
		var mount string
		var files []string
		switch {
		case controllers == "": // version 2
			mount = "sys/fs/cgroup"
			files = []string{"cpu.max"}
		case slices.Contains(strings.Split(controllers, ","), "cpu"): // version 1
			mount = "sys/fs/cgroup/cpu"
			files = []string{"cpu.cfs_quota_us", "cpu.cfs_period_us"}
		default:
			continue
		}
		for group := path.Clean("/" + fields[2]); ; group = path.Dir(group) {
			numbers := readNumbers(root, path.Join(mount, group), files) // the quota and its period
			if len(numbers) == 2 {
				wholeCores := max(numbers[0]/numbers[1], 1)
				most = min(most, wholeCores)
			}
			if group == "/" {
				break
			}
		}
	}
	return most
}

// readNumbers returns the positive numbers in some files. No limit is written "max" or -1.
func readNumbers(root fs.FS, folder string, files []string) (numbers []int) {
	for _, file := range files {
		content, _ := fs.ReadFile(root, path.Join(folder, file))
		for word := range strings.FieldsSeq(string(content)) {
			if n, err := strconv.Atoi(word); err == nil && n > 0 {
				numbers = append(numbers, n)
			}
		}
	}
	return numbers
}
