// Package jail is the part of the sandbox that runs in the shim: it applies a [Policy] to this
// process, layer by layer, and then executes the program.
//
// It must not import net. Go would then initialize it after most of our libraries, and each launch would wait for them.
package jail

// A Policy says what a program may do beyond computing.
type Policy struct {
	Read     []string // files and folders, besides the system's programs and libraries
	Write    []string // folders; for a compiler only
	Compiler bool
	// Endpoint, if set, names an environment variable. It gives the program the port of
	// a listener on 127.0.0.1, which is all that the program can reach over the network.
	Endpoint string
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
