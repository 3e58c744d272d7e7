package client

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/ibsh/ibsh/internal/sim"
	"github.com/ibsh/ibsh/umad"
)

func TestResetClearsOneCounterAtATime(t *testing.T) {
	// The built-in fabric's switches have three generations of performance agent.
	for lid, supported := range map[uint32]int{24: 21, 26: 16, 27: 22} {
		spec := "demo"
		for i, kind := range ibCounters {
			spec += fmt.Sprintf("+counter=leaf0%d/9:%s:%d", lid-23, kind.wireName(), 1+i%14)
		}
		fabric, err := sim.Open(spec)
		require.NoError(t, err)
		c := New(Config{Open: func() (umad.Transport, error) { return fabric.Transport(), nil }, Engine: umad.Options{Write: true}})
		t.Cleanup(func() { c.Close() })

		port := Target{LID: lid, Port: 9}
		want, err := c.Counters(t.Context(), port, AllCounters)
		require.NoError(t, err)
		for i, kind := range ibCounters {
			cleared, err := c.ResetCounters(t.Context(), port, 1<<i)
			if !want.Known.Has(i) {
				require.Equal(t, umad.KindUnsupported, umad.KindOf(err), kind.Name)
				continue
			}
			require.NoError(t, err)
			require.EqualValues(t, 1+i%14, cleared.Counts[i], kind.Name)
			want.Counts[i], want.Raised = 0, want.Raised&^(1<<i)
			now, err := c.Counters(t.Context(), port, AllCounters)
			require.NoError(t, err)
			require.Equal(t, want, now, kind.Name)
			supported--
		}
		require.Zero(t, supported, "LID %d", lid)
	}
}
