package parallel

import (
	"fmt"
	"runtime"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestMapKeepsOrderAndGoesOnAfterAFailure(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(2))
	lastBegan := make(chan struct{})
	results, err := Map([]int{0, 1, 2, 3}, func(i int) (int, error) {
		switch i {
		case 0:
			<-lastBegan // so this fails after item 1, and only if items run side by side
		case 3:
			close(lastBegan)
		}
		if i < 2 {
			return 0, fmt.Errorf("item %d", i)
		}
		return 10 * i, nil
	})
	if diff := cmp.Diff([]any{[]int{0, 0, 20, 30}, "item 0\nitem 1"}, []any{results, fmt.Sprint(err)}); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestMemoBuildsOnceForEachKey(t *testing.T) {
	var memo Memo[int, int]
	var builds atomic.Int32
	var callers sync.WaitGroup
	for i := range 100 {
		callers.Go(func() {
			key := i % 3
			if got := memo.Get(key, func() int { builds.Add(1); runtime.Gosched(); return -key }); got != -key {
				t.Errorf("%d has the value %d", key, got)
			}
		})
	}
	if callers.Wait(); builds.Load() != 3 {
		t.Errorf("%d builds for 3 keys", builds.Load())
	}
}
