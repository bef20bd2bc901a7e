// Package parallel holds what goroutines share: independent work spread over
// the machine's cores, and values that are built once.
package parallel

import (
	"cmp"
	"errors"
	"runtime"
	"sync/atomic"

	"golang.org/x/sync/errgroup"
)

// Map applies work to every item, even after one has failed. Results and errors come in the items' order.
func Map[In, Out any](items []In, work func(In) (Out, error)) ([]Out, error) {
	results, errs := make([]Out, len(items)), make([]error, len(items))
	var next atomic.Int64
	// A worker takes many items, as each new goroutine would have to grow its stack again.
	worker := func() (failure error) {
		for i := next.Add(1) - 1; i < int64(len(items)); i = next.Add(1) - 1 {
			results[i], errs[i] = work(items[i])
			failure = cmp.Or(failure, errs[i])
		}
		return failure
	}
	var group errgroup.Group
	for range min(len(items), runtime.GOMAXPROCS(0)) - 1 {
		group.Go(worker)
	}
	if cmp.Or(worker(), group.Wait()) != nil {
		return results, errors.Join(errs...)
	}
	return results, nil
}
