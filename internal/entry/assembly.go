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
		dosMagic, peMagic, wideMagic = 0x5A4D, 0x4550, 0x20B
		isLibrary                    = 0x2000 << 16
		runtimeDirectory             = 14
	)
	header := int64(word(0x3C))
	if word(0)&0xFFFF != dosMagic || word(header) != peMagic || word(header+20)&isLibrary != 0 {
		return false
	}
	directories := header + 24 + 96
	if word(header+24)&0xFFFF == wideMagic {
		directories += 16
	}
	return word(directories-4) > runtimeDirectory && word(directories+8*runtimeDirectory) != 0
}
