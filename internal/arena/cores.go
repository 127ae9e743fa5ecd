package arena

import (
	"runtime"
	"sync"
)

// Cores returns how many games can run at once with a core each, within any
// limit on the CPUs of this process.
//
// It also lets Go run one thread more than that. Otherwise built-in bots could
// hold every thread, and keep the judge from watching the clocks.
var Cores = sync.OnceValue(func() int {
	cores := min(runtime.GOMAXPROCS(0), runtime.NumCPU())
	runtime.GOMAXPROCS(cores + 1)
	return cores
})
