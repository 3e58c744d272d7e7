package client

import (
	"context"
	"sync/atomic"
	"time"

	"github.com/ibsh/ibsh/internal/fault"
)

const (
	// A few workers keep their stacks in the processor's cache, and give the garbage collector little to scan.
	firstWorkers = 48
	// Far above the engine's windows, so that requests waiting at slow or dead nodes leave enough others to fill them.
	maxWorkers = 1024
	// Workers that have not finished one call each in this time are waiting, not computing.
	workerPatience = 2 * time.Millisecond
)

// Each calls do for every index below n, many at once. It stops early if ctx is cancelled.
func Each(ctx context.Context, n int, do func(i int)) {
	var next atomic.Int64
	var group fault.Group
	defer group.Wait()
	ended := make(chan struct{}, 1)
	work := func() {
		defer func() {
			select {
			case ended <- struct{}{}:
			default:
			}
		}()
		for i := int(next.Add(1) - 1); i < n && ctx.Err() == nil; i = int(next.Add(1) - 1) {
			do(i)
		}
	}
	for workers, wanted := 0, firstWorkers; ; {
		for ; workers < min(wanted, n, maxWorkers); workers++ {
			group.Go(work)
		}
		if workers == min(n, maxWorkers) {
			return
		}
		before := next.Load()
		select {
		case <-ended:
			return
		case <-time.After(workerPatience):
		}
		if int(next.Load()-before) <= workers {
			wanted *= 2
		}
	}
}
