package client

import (
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
)

// The clock is the fake one, so this counts rounds of waiting rather than measuring speed.
func TestEachAddsWorkersWhileCallsWait(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		calls, start := make([]atomic.Int32, 2*maxWorkers), time.Now()
		Each(t.Context(), len(calls), func(i int) {
			calls[i].Add(1)
			time.Sleep(time.Second)
		})
		assert.EqualValues(t, 2, time.Since(start)/time.Second)
		for i := range calls {
			assert.EqualValues(t, 1, calls[i].Load())
		}
	})
}

func TestEachPassesOnAPanic(t *testing.T) {
	assert.Panics(t, func() { Each(t.Context(), 10*maxWorkers, func(int) { panic("always") }) })
}
