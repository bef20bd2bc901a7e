// Package startup puts off the first garbage collection. Import it for that effect.
//
// The Kubernetes packages allocate about 9 MB while they initialise, nearly all
// of it for good, and a plan starts the provider three times. Go initialises
// packages in the order of their import paths as far as their imports allow, so
// this one, which imports next to nothing, comes before k8s.io.
package startup

import (
	"os"
	"runtime"
	"runtime/debug"
)

const (
	// firstPercent puts the first collection at a heap of 20 MB.
	firstPercent = 500
	laterPercent = 200
)

func init() {
	if os.Getenv("GOGC") != "" {
		return
	}
	debug.SetGCPercent(firstPercent)
	runtime.AddCleanup(new([64]byte), func(percent int) { debug.SetGCPercent(percent) }, laterPercent)
}
