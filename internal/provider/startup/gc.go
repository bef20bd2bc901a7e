package startup

import (
	"os"
	"runtime"
	"runtime/debug"
)

const (
	// firstPercent puts the first collection at a heap of 14 MB.
	firstPercent = 350
	laterPercent = 200
)

// Initialising allocates about 9 MB, nearly all of it for good, so the first
// garbage collection is put off.
func init() {
	if os.Getenv("GOGC") != "" {
		return
	}
	debug.SetGCPercent(firstPercent)
	runtime.AddCleanup(new([64]byte), func(percent int) { debug.SetGCPercent(percent) }, laterPercent)
}
