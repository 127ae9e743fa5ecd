package cores

import (
	"fmt"
	"testing"
	"testing/fstest"
)

func fileTree(namesAndContents ...string) fstest.MapFS {
	files := fstest.MapFS{}
	for i := 0; i < len(namesAndContents); i += 2 {
		files[namesAndContents[i]] = &fstest.MapFile{Data: []byte(namesAndContents[i+1] + "\n")}
	}
	return files
}

func TestAQuotaCountsAsItsWholeCores(t *testing.T) {
	const (
		self  = "proc/self/cgroup"
		mount = "sys/fs/cgroup/"
	)
	for name, tc := range map[string]struct {
		files fstest.MapFS
		want  int
	}{
		"no control groups": {fileTree(), 16},
		"no limit":          {fileTree(self, "0::/a", mount+"a/cpu.max", "max 100000"), 16},
		"one core":          {fileTree(self, "0::/", mount+"cpu.max", "100000 100000"), 1},
		"two and a half":    {fileTree(self, "0::/a", mount+"a/cpu.max", "250000 100000"), 2},
		"half a core":       {fileTree(self, "0::/a", mount+"a/cpu.max", "50000 100000"), 1},
		"a limit above": {fileTree(self, "0::/a/b",
			mount+"a/b/cpu.max", "800000 100000", mount+"a/cpu.max", "300000 100000"), 3},
		"version 1, in a container": {fileTree(self, "3:cpuset:/\n2:cpu,cpuacct:/docker/1f\n0::/",
			mount+"cpu/cpu.cfs_quota_us", "400000", mount+"cpu/cpu.cfs_period_us", "100000"), 4},
		"version 1, no limit": {fileTree(self, "1:cpu:/",
			mount+"cpu/cpu.cfs_quota_us", "-1", mount+"cpu/cpu.cfs_period_us", "100000"), 16},
	} {
		if got := readQuota(tc.files, 16); got != tc.want {
			t.Errorf("%s: got %d cores, want %d", name, got, tc.want)
		}
	}
}

func TestAGameTakesAWholeCoreUnlessThreadsAreShared(t *testing.T) {
	var files []string
	for thread, siblings := range []string{"0,3", "1,4", "2", "0,3", "1,4"} {
		file := fmt.Sprintf("sys/devices/system/cpu/cpu%d/topology/thread_siblings_list", thread)
		files = append(files, file, siblings)
	}
	all := groupSiblings(fileTree(files...), []int{0, 1, 2, 3, 4})
	for _, tc := range []struct {
		got  [][]int
		want string
	}{
		{candidateSets(all, false), "[[0 3] [1 4] [2]]"},
		{candidateSets(all, true), "[[0] [1] [2] [3] [4]]"},
		{groupSiblings(fileTree(files...), []int{0, 3, 4}), "[[0 3] [4]]"},
		{groupSiblings(fileTree(), []int{0, 1}), "[[0] [1]]"},
	} {
		if fmt.Sprint(tc.got) != tc.want {
			t.Errorf("got %v, want %s", tc.got, tc.want)
		}
	}
}

func TestACoreIsHeldWholeOrNotAtAll(t *testing.T) {
	first, second := "@"+t.TempDir(), "@"+t.TempDir()
	canHold := func(names ...string) bool {
		release, err := hold(names...)
		if err != nil {
			t.Fatal(err)
		}
		if release != nil {
			t.Cleanup(release)
		}
		return release != nil
	}
	got := fmt.Sprint(canHold(second), canHold(first, second), canHold(first))
	if want := "true false true"; got != want {
		t.Errorf("holding one thread, both, and the other: got %s, want %s", got, want)
	}
}
