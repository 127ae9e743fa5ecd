package command

import (
	"runtime/debug"
)

// release is set by the linker in a release, as Go may be told to leave the tag out of a build.
var release string

// Version returns that of this program.
func Version() string {
	if release != "" {
		return release
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" && info.Main.Version != "(devel)" {
		return info.Main.Version
	}
	return "devel"
}
