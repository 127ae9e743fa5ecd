package entry

import (
	"path"
	"slices"
	"strings"
)

// What editors, compilers and systems leave among sources, in lower case.
var (
	clutterFolders = strings.Fields(`__macosx __pycache__ venv node_modules obj target backup cmakefiles ipch
		__history __recovery`)
	clutterEndings = strings.Fields(`.o .obj .class .pyc .ppu .pdb .mdb .ilk .bak .jsonl .tlog .idb .ipdb .iobj
		.pch .gch .ipch .lastbuildstate .exe.recipe .sdf .opensdf .ncb .suo .vc.db .vshost.exe .dcu .identcache
		.compiled .gcda .gcno`)
	// environmentParts are what a Python environment has beside its pyvenv.cfg, whatever its name.
	environmentParts = strings.Fields(`pyvenv.cfg bin etc include lib lib64 scripts share`)
)

// isClutter recognises such a file or folder by the last part of its path.
func isClutter(name string, isFolder bool) bool {
	name = strings.ToLower(name)
	if isFolder {
		isHidden := strings.HasPrefix(name, ".") && name != "."
		return isHidden || slices.Contains(clutterFolders, name) ||
			strings.HasSuffix(name, ".tlog") || strings.HasPrefix(name, "cmake-build-")
	}
	hasEnding := func(ending string) bool { return strings.HasSuffix(name, ending) }
	return isSystemFile(name) || slices.ContainsFunc(clutterEndings, hasEnding)
}

// isSystemFile recognises, by its name in lower case, a file that no person has put there.
func isSystemFile(name string) bool {
	// WSL makes a file of the mark that Windows puts on a download. Windows shows its colon as U+F03A.
	isZoneMark := strings.HasSuffix(strings.ReplaceAll(name, "\uF03A", ":"), ":zone.identifier")
	isFolderMetadata := name == "thumbs.db" || name == "desktop.ini"
	return strings.HasPrefix(name, ".") || isFolderMetadata || isZoneMark || isDatabase(name)
}

// isDatabase recognises our own database, which holds secrets. Even to open and close one of its
// files would release the locks that SQLite holds for this process.
func isDatabase(name string) bool {
	return name == "turnir.db" || strings.HasSuffix(name, "-wal") || strings.HasSuffix(name, "-shm")
}

// isIgnored is like [isClutter] for a whole path, and also knows the parts of a Python environment.
func isIgnored(name string, isFolder bool, exists func(name string) bool) bool {
	base := path.Base(name)
	if isClutter(base, isFolder) {
		return true
	}
	return slices.Contains(environmentParts, strings.ToLower(base)) && exists(path.Join(path.Dir(name), "pyvenv.cfg"))
}
