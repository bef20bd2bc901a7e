package main

import (
	"os"
	"os/exec"
	"testing"

	"github.com/kindform/terraform-provider-k8s/internal/testing/kit"
)

func TestSidesAlternate(t *testing.T) {
	var order string
	named := func(name string) side {
		return side{program: "none", command: func() *exec.Cmd {
			order += name
			return exec.Command(os.Args[0], "-test.run=^$")
		}}
	}
	measured, baseline := (&bench{runs: 4}).compare(named("a"), named("b"))
	kit.Equal(t, "the order of the runs", "aabb"+"abababab", order)
	if measured.time <= 0 || baseline.time <= 0 {
		t.Errorf("the times are %v and %v", measured.time, baseline.time)
	}
}

func TestAFailedRunIsNotTimed(t *testing.T) {
	defer func() {
		if recover() == nil {
			t.Error("the benchmark went on")
		}
	}()
	(&bench{}).run(side{command: func() *exec.Cmd { return exec.Command(os.Args[0], "-no-such-flag") }})
}
