package entry

import (
	"encoding/binary"
	"io"
)

// isAssembly reports whether a file is a .NET program: a Windows executable whose
// header lists the runtime's own header. It reads only those few fields, since
// debug/pe is not meant for hostile files.
func isAssembly(file io.ReaderAt) bool {
	word := func(at int64) uint32 {
		var b [4]byte
		_, _ = file.ReadAt(b[:], at) // past the end it reads as zero
		return binary.LittleEndian.Uint32(b[:])
	}
	const (
		dosMagic       = 0x5A4D // "MZ"
		peMagic        = 0x4550 // "PE"
		pe32PlusMagic  = 0x20B  // of a 64-bit optional header
		peHeaderOffset = 0x3C   // where the DOS header points to the PE header
		// The file's characteristics are the high half of the word at this offset from the PE header.
		characteristicsOffset = 20
		libraryFlag           = 0x2000 << 16
		runtimeDirectory      = 14 // the index of the .NET runtime's header among the data directories
	)
	header := int64(word(peHeaderOffset))
	if word(0)&0xFFFF != dosMagic || word(header) != peMagic {
		return false
	}
	if word(header+characteristicsOffset)&libraryFlag != 0 {
		return false
	}
	optionalHeader := header + 24
	directories := optionalHeader + 96
	if word(optionalHeader)&0xFFFF == pe32PlusMagic {
		directories += 16
	}
	directoryCount := word(directories - 4)
	return directoryCount > runtimeDirectory && word(directories+8*runtimeDirectory) != 0
}
