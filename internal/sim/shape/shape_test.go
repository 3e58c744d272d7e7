package shape

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestSizes(t *testing.T) {
	for spec, want := range map[string][2]int{ // nodes and links
		"fattree2:3,5,4":  {28, 35},
		"fattree3:6":      {99, 162},
		"fattree3:8,3":    {88, 144},
		"torus:3,2,4,2":   {72, 120},
		"ring:2,1":        {4, 4},
		"random:40,6,2,7": {120, 200},
	} {
		f, err := Generate(spec)
		require.NoError(t, err)
		assert.Equal(t, want, [2]int{len(f.Nodes), len(f.Links())}, spec)
	}
}

func TestNamesAndCabling(t *testing.T) {
	f, err := Generate("fattree2:2,3,4")
	require.NoError(t, err)
	assert.Equal(t, "node00001 mlx5_0/1", f.Local.Name())
	assert.Equal(t, uint64(0xb8cef60300100001), f.Local.GUID)
	assert.Equal(t, "leaf01/1", f.Local.Peer.Name())
	assert.Equal(t, "spine02/3", f.Node(0x0002c90300a00040).Port(6).Peer.Name())
}

func TestRefusals(t *testing.T) {
	for spec, want := range map[string]string{
		"fattree2":                  "want fattree2:SPINES,LEAVES,HOSTS",
		"fattree2:0,1,1":            "at least 1,1,1",
		"ring:3,1,1":                "want ring:",
		"ring:-3,1":                 "want ring:",
		"fattree2:1,300,1":          "300 ports",
		"fattree3:60":               "58500 nodes",
		"torus:65535,65535,65535,1": "switches; the limit",
		"random:16000,200,1,0":      "switch ports",
		"cube:3":                    "not one of",
	} {
		_, err := Generate(spec)
		assert.ErrorContains(t, err, want, spec)
	}
}
