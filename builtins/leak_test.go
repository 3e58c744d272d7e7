package builtins

import (
	"io"
	"os"
	"runtime"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
	"go.uber.org/goleak"

	"github.com/ibsh/ibsh/internal/client"
	"github.com/ibsh/ibsh/internal/discover"
	"github.com/ibsh/ibsh/internal/sim"
	"github.com/ibsh/ibsh/umad"
)

func TestAThousandSweepsLeakNothing(t *testing.T) {
	fabric, err := sim.Open("fattree2:1,2,2")
	require.NoError(t, err)
	session := &Session{Stdout: io.Discard, Stderr: io.Discard, Client: client.New(client.Config{
		Open: func() (umad.Transport, error) { return fabric.Transport(), nil }, Discover: discover.SMP,
	})}
	defer session.Client.Close()
	thread, names := session.NewThread(t.Context()), session.Predeclared()
	sweep := func(times int) (heap uint64, descriptors int) {
		const code = `pmap(get_counters, [l.a for l in discover().links]) and sa_query("PathRecord")`
		for range times {
			_, err := starlark.EvalOptions(&syntax.FileOptions{}, thread, "sweep", code, names)
			require.NoError(t, err)
		}
		var memory runtime.MemStats
		runtime.GC()
		runtime.GC()
		runtime.ReadMemStats(&memory)
		open, err := os.ReadDir("/dev/fd")
		require.NoError(t, err)
		return memory.HeapAlloc, len(open)
	}
	heapBefore, descriptorsBefore := sweep(50)
	goroutinesBefore := goleak.IgnoreCurrent()
	heap, descriptors := sweep(1000)
	goleak.VerifyNone(t, goroutinesBefore)
	assert.Equal(t, descriptorsBefore, descriptors)
	assert.Less(t, heap, heapBefore+256<<10)
}
