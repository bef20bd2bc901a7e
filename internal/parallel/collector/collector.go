// Package collector, once imported, sets the garbage collector for a short run whose live heap is small.
//
// It does so in init because Kubernetes' packages allocate 8 MB before main
// starts, and a plan starts the provider three times. In make bench, a plan of one object
// takes a twentieth longer with the setting in main, and check an eighth longer without it.
package collector

import (
	"os"
	"runtime/debug"
)

const percent = 300

func init() {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(percent)
	}
}
