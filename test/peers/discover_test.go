//go:build peers

package peers

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/ibsh/ibsh/test/harness"
)

func TestDiscoveryEqualsIBNetDiscover(t *testing.T) {
	for name, config := range map[string]harness.Config{
		"demo":               {},
		"LMC 1":              {Fabric: "fattree2:4,8,8", LMC: 1},
		"no SM":              {Fabric: "fattree3:4", NoSM: true},
		"from a switch":      {Node: "leaf02"},
		"from a dual port":   {Node: "storage01 mlx5_0"},
		"stock ibsim":        {Backend: harness.StockIBSim},
		"stock ibsim, torus": {Backend: harness.StockIBSim, Fabric: "torus:4,4,2,1"},
		"built-in fabric":    {Backend: harness.BuiltIn},
	} {
		t.Run(name, func(t *testing.T) {
			lab := startLab(t, config)
			want := harness.TopologyLines(lab.OK("ibnetdiscover"))
			require.Greater(t, len(want), 50)
			assert.Equal(t, want, harness.TopologyLines(lab.OK("ibsh", "topo")))
			if config.Backend != harness.BuiltIn {
				assert.Equal(t, want, harness.TopologyLines(lab.OK("ibsh", "--ibsim", "topo")))
			}
		})
	}
}

func TestDiscoveryIsWholeDespiteLoss(t *testing.T) {
	const fabric = "fattree2:4,8,8"
	want := harness.TopologyLines(startLab(t, harness.Config{Fabric: fabric}).OK("ibnetdiscover"))
	lossy := startLab(t, harness.Config{Fabric: fabric, Drop: 0.05})
	assert.Equal(t, want, harness.TopologyLines(lossy.OK("ibsh", "topo")))
}

func TestDiscoveryKeepsItsWindows(t *testing.T) {
	// Even on a busy machine, the long delay fills the window and the long timeout gives up on nothing.
	r := startLab(t, harness.Config{Fabric: "fattree2:4,8,8", Latency: 20 * time.Millisecond}).Run("ibsh", "--timeout", "1m", "topo")
	require.Zero(t, r.Status, r.Stderr)
	var inFlight, toSame int
	for _, request := range r.Requests {
		assert.True(t, request.Class.IsSMP() && request.Method.IsRead())
		inFlight, toSame = max(inFlight, request.InFlight), max(toSame, request.ToSame)
	}
	assert.Equal(t, 8, inFlight)
	assert.Equal(t, 2, toSame)
}

func TestCutTableIsAnError(t *testing.T) {
	lab := startLab(t, harness.Config{Backend: harness.StockIBSim})
	for _, kind := range []string{"NodeRecord", "LinkRecord", "PathRecord"} {
		r := lab.Run("ibsh", "-c", `len(sa_query("`+kind+`"))`)
		assert.Equal(t, 3, r.Status, kind)
		assert.Empty(t, r.Stdout, kind)
		assert.Contains(t, r.Stderr, "cut", kind)
	}
	assert.Equal(t, "1\n", lab.OK("ibsh", "-c", `len(sa_query("NodeRecord", lid = 1))`), "a table that fits one MAD is whole")
}
