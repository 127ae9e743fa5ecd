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
	_ = unix.SchedGetaffinity(0, &set) // which then stays empty
	for cpu := 0; len(allowed) < set.Count(); cpu++ {
		if set.IsSet(cpu) {
			allowed = append(allowed, cpu)
		}
	}
	return allowed
})

// allowedCores has the same threads, by their physical core.
var allowedCores = sync.OnceValue(func() [][]int { return groupSiblings(os.DirFS("/"), allowedThreads()) })

func groupSiblings(root fs.FS, threads []int) (cores [][]int) {
	places := map[string]int{}
	for _, thread := range threads {
		siblings, err := fs.ReadFile(root, fmt.Sprintf("sys/devices/system/cpu/cpu%d/topology/thread_siblings_list", thread))
		if place, known := places[string(siblings)]; known && err == nil {
			cores[place] = append(cores[place], thread)
			continue
		}
		places[string(siblings)] = len(cores)
		cores = append(cores, []int{thread})
	}
	return cores
}

func physicalCores(otherwise int) int {
	if len(allowedCores()) == 0 {
		return otherwise
	}
	return len(allowedCores())
}

func quota(otherwise int) int { return readQuota(os.DirFS("/"), otherwise) }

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
		mount, files := "sys/fs/cgroup", []string{"cpu.max"}
		if slices.Contains(strings.Split(fields[1], ","), "cpu") { // version 1
			mount, files = "sys/fs/cgroup/cpu", []string{"cpu.cfs_quota_us", "cpu.cfs_period_us"}
		} else if fields[1] != "" {
			continue
		}
		for group := path.Clean("/" + fields[2]); ; group = path.Dir(group) {
			if numbers := readNumbers(root, path.Join(mount, group), files); len(numbers) == 2 {
				most = min(most, max(numbers[0]/numbers[1], 1))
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
