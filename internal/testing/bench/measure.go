package main

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"time"
)

// side is a command to time.
type side struct {
	command func() *exec.Cmd
	// program is the executable whose memory counts: the command's own, or a provider.
	program string
}

type result struct {
	time   time.Duration
	memory int64
}

// compare alternates two sides. A first run of each warms its caches, and a
// second one is watched for memory; neither is timed.
func (b *bench) compare(sides ...side) (measured, baseline result) {
	const fewestRuns, enough = 3, 20 * time.Second
	var results [2]result
	var times [2][]time.Duration
	for i, s := range sides {
		b.run(s)
		results[i].memory = b.peakMemory(s)
	}
	for start := time.Now(); len(times[0]) < fewestRuns || len(times[0]) < b.runs && time.Since(start) < enough; {
		for i, s := range sides {
			times[i] = append(times[i], b.run(s))
		}
	}
	for i := range sides {
		slices.Sort(times[i])
		results[i].time = times[i][len(times[i])/2]
	}
	return results[0], results[1]
}

func (b *bench) run(s side) time.Duration {
	command := s.command()
	var stderr bytes.Buffer
	command.Stderr = &stderr
	start := time.Now()
	if err := command.Run(); err != nil {
		b.Fatalf("%v: %v\n%.3000s", command.Args, err, &stderr)
	}
	return time.Since(start)
}

var highWaterMark = regexp.MustCompile(`VmHWM:\s*(\d+) kB`)

// peakMemory polls Linux's record of the largest resident size of each process
// of the program. Elsewhere it returns 0.
func (b *bench) peakMemory(s side) int64 {
	done, peak := make(chan struct{}), make(chan int64)
	go func() {
		var most int64
		for {
			links, _ := filepath.Glob("/proc/[0-9]*/exe")
			for _, link := range links {
				if target, _ := os.Readlink(link); target == s.program {
					status, _ := os.ReadFile(filepath.Join(filepath.Dir(link), "status"))
					if match := highWaterMark.FindSubmatch(status); match != nil {
						size, _ := strconv.ParseInt(string(match[1]), 10, 64)
						most = max(most, size*1024)
					}
				}
			}
			select {
			case <-done:
				peak <- most
				return
			case <-time.After(time.Millisecond):
			}
		}
	}()
	b.run(s)
	close(done)
	return <-peak
}
