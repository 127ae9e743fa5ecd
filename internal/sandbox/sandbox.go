package sandbox

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"turnir/internal/process"
)

// A Policy says what a program may do beyond computing.
type Policy struct {
	Read     []string // files and folders, besides the system's programs and libraries
	Write    []string // folders; for a compiler only
	Compiler bool
}

// MaxFileSize bounds each file that a compiler writes.
const MaxFileSize = 256 << 20

// A Layer is one of the kernel's means of confinement.
type Layer string

// The layers, in the order in which they are applied.
const (
	Namespaces Layer = "namespaces"
	Landlock   Layer = "landlock"
	Seccomp    Layer = "seccomp"
)

// Layers returns all the layers.
func Layers() []Layer { return []Layer{Namespaces, Landlock, Seccomp} }

// Protections are what this machine can do.
type Protections struct {
	InForce []Layer          `json:"in_force"`
	Missing map[Layer]string `json:"missing"` // with the reason
}

// Probe tries the layers, once, and returns those that every program then gets.
var Probe = sync.OnceValue(probe)

// Has reports whether a layer is in force.
func (p Protections) Has(layer Layer) bool { return slices.Contains(p.InForce, layer) }

// Confines reports whether the layers are enough to run a stranger's code.
func (p Protections) Confines() bool {
	return p.Has(Seccomp) && (p.Has(Namespaces) || p.Has(Landlock))
}

// Notice says what is missing, if anything is.
func (p Protections) Notice() string {
	if len(p.Missing) == 0 {
		return ""
	}
	var missing []string
	for _, layer := range Layers() {
		if !p.Has(layer) {
			missing = append(missing, string(layer))
		}
	}
	state := "entries are NOT confined, and can do whatever you can"
	if p.Confines() {
		state = fmt.Sprintf("entries are confined by %s and %s", p.InForce[0], p.InForce[1])
	}
	return fmt.Sprintf("%s: this machine has no %s; see `turnir doctor`", state, strings.Join(missing, ", "))
}

// A Guest is a running program.
type Guest struct {
	*process.Process

	mu      sync.Mutex
	refused []string
}

// Refused returns the first few different things that the program has tried and
// was not allowed, each as words to follow "to", such as "start a process".
func (g *Guest) Refused() []string {
	g.mu.Lock()
	defer g.mu.Unlock()
	return slices.Clone(g.refused)
}

// Free starts a program with no confinement.
func Free(spec process.Spec, limit process.Usage) (*Guest, error) {
	p, err := process.Start(spec, limit)
	return &Guest{Process: p}, err
}
