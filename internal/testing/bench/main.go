// Command bench times real CLI runs against a floor provider, and the command
// line and the generator against ten times their input. Run it through make bench.
//
// Each row alternates its two sides within one run and reports their medians,
// so its ratio holds on a machine whose speed drifts.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"

	"github.com/kindform/terraform-provider-k8s/internal/testing/kit"
)

// bench stands in for a test, for the helpers of kit.
type bench struct {
	cli, bin, scratch       string
	fluxSchema, fluxCatalog string
	runs                    int
	cleanups                []func()
}

type skipped string

func (*bench) Helper()                {}
func (b *bench) Cleanup(clean func()) { b.cleanups = append(b.cleanups, clean) }
func (*bench) Name() string           { return "bench" }

// Every sort of failure ends the run.
func (*bench) Fail()                                  { log.Panic("failed") }
func (*bench) FailNow()                               { log.Panic("failed") }
func (*bench) Error(arguments ...any)                 { log.Panic(arguments...) }
func (*bench) Fatal(arguments ...any)                 { log.Panic(arguments...) }
func (*bench) Errorf(format string, arguments ...any) { log.Panicf(format, arguments...) }
func (*bench) Fatalf(format string, arguments ...any) { log.Panicf(format, arguments...) }

func (*bench) Skipf(format string, arguments ...any) {
	panic(skipped(fmt.Sprintf(format, arguments...)))
}
func (b *bench) TempDir() string { return kit.Must(os.MkdirTemp(b.scratch, "")) }

func (b *bench) binary(name string) string { return filepath.Join(b.bin, name) }

// row is one comparison.
type row struct {
	name string
	// goal bounds the ratio.
	goal  float64
	sides func() (measured, baseline side)
}

func main() {
	b := &bench{}
	flag.StringVar(&b.cli, "cli", "terraform", "terraform or tofu")
	flag.StringVar(&b.bin, "bin", "bin", "the `folder` with terraform-provider-k8s, floor and generator")
	flag.IntVar(&b.runs, "runs", 41, "the most runs of each side; slow rows get fewer")
	flag.StringVar(&b.fluxSchema, "flux-schema", "", "the `path` of a flux-schema binary to compare check with")
	flag.StringVar(&b.fluxCatalog, "flux-catalog", "", "the `folder` of its local catalog")
	only := flag.String("only", "", "a `pattern` for the rows to run")
	flag.Parse()
	b.bin, b.scratch = kit.Must(filepath.Abs(b.bin)), kit.Must(os.MkdirTemp("", "bench"))
	defer os.RemoveAll(b.scratch)

	fmt.Printf("%s on %s/%s, %d cores\n\n", b.cli, runtime.GOOS, runtime.GOARCH, runtime.NumCPU())
	fmt.Println("| Work | Time | Baseline | Ratio | Goal | Peak memory | Baseline's |\n|---|---|---|---|---|---|---|")
	for _, r := range slices.Concat(b.planRows(), b.checkRows(), b.scalingRows(), b.recipeRows(), b.clusterRows()) {
		if regexp.MustCompile(*only).MatchString(r.name) {
			b.report(r)
		}
	}
}

// cleanUp stops what a row has started.
func (b *bench) cleanUp() {
	for _, clean := range slices.Backward(b.cleanups) {
		clean()
	}
	b.cleanups = nil
}

func (b *bench) report(r row) {
	defer b.cleanUp()
	defer func() {
		if cause := recover(); cause != nil {
			reason, ok := cause.(skipped)
			if !ok {
				panic(cause)
			}
			fmt.Printf("| %s | skipped: %s |\n", r.name, reason)
		}
	}()
	measured, baseline := r.sides()
	ours, theirs := b.compare(measured, baseline)
	goal := "none"
	if r.goal > 0 {
		goal = fmt.Sprint(r.goal)
	}
	fmt.Printf("| %s | %.3f s | %.3f s | %.2f | %s | %d MB | %d MB |\n", r.name,
		ours.time.Seconds(), theirs.time.Seconds(), ours.time.Seconds()/theirs.time.Seconds(), goal, ours.memory/1e6, theirs.memory/1e6)
}
