// Package parallel holds what goroutines share: independent work spread over
// the machine's cores, and values that are built once.
package parallel

import (
	"errors"
	"runtime"

	"golang.org/x/sync/errgroup"
)

// Map applies work to every item, even after one has failed. Results and errors come in the items' order.
func Map[In, Out any](items []In, work func(In) (Out, error)) ([]Out, error) {
	results, errs := make([]Out, len(items)), make([]error, len(items))
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, item := range items {
		group.Go(func() error {
			results[i], errs[i] = work(item)
			return errs[i]
		})
	}
	if group.Wait() != nil {
		return results, errors.Join(errs...)
	}
	return results, nil
}
