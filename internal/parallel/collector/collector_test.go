package collector

import (
	"os"
	"runtime/debug"
	"testing"
)

func TestImportingSetsTheCollector(t *testing.T) {
	if os.Getenv("GOGC") != "" {
		t.Skip("GOGC is set, and wins")
	}
	if got := debug.SetGCPercent(percent); got != percent {
		t.Errorf("the collector was at %d%%, want %d%%", got, percent)
	}
}
