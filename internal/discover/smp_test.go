package discover

import (
	"fmt"
	"testing"
	"testing/synctest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/ibsh/ibsh/internal/client"
	"github.com/ibsh/ibsh/internal/fabric"
	"github.com/ibsh/ibsh/internal/sim"
	"github.com/ibsh/ibsh/mad"
	"github.com/ibsh/ibsh/umad"
)

// walkSim discovers a simulated fabric on a fake clock, so that timeouts cost nothing.
func walkSim(t *testing.T, spec string) (found, truth *fabric.Fabric, probes int) {
	synctest.Test(t, func(t *testing.T) {
		s, err := sim.Open(spec)
		require.NoError(t, err)
		count := func(sent bool, p umad.Packet) {
			if sent && p.MAD.AttributeID() == mad.AttrNodeInfo {
				probes++
			}
		}
		c := client.New(client.Config{Open: func() (umad.Transport, error) { return s.Transport(), nil }, Engine: umad.Options{Trace: count}})
		defer c.Close()
		found, err = SMP(t.Context(), c)
		require.NoError(t, err)
		truth = s.Fabric()
	})
	return found, truth, probes
}

func cables(f *fabric.Fabric) []string {
	var lines []string
	for _, l := range f.Links() {
		lines = append(lines, fmt.Sprint(l.A.Name(), l.B.Name(), l.B.EndPort().LID, l.A.Width, l.A.Speed, l.B.Speed))
	}
	return lines
}

func TestSMPFindsEveryCable(t *testing.T) {
	for _, spec := range []string{
		"demo", "demo+nosm", "demo+lmc=2", "demo+local=leaf02/0", "torus:3,3,2,1", "random:20,5,2,7",
		"fattree2:4,8,8+drop=0.05+seed=1", "fattree2:4,8,8+drop=0.05+seed=2", "fattree2:4,8,8+reorder=0.2+duplicate=0.2+busy=0.2",
	} {
		t.Run(spec, func(t *testing.T) {
			found, truth, _ := walkSim(t, spec)
			assert.Empty(t, found.Unreachable)
			assert.Empty(t, found.Duplicates)
			assert.ElementsMatch(t, cables(truth), cables(found))
		})
	}
}

func TestSMPProbesEachCableOnce(t *testing.T) {
	found, _, probes := walkSim(t, "fattree3:6")
	assert.Equal(t, len(found.Links())+1, probes)
}

func TestSMPNamesThePortsThatLeadToADeadSwitch(t *testing.T) {
	found, _, _ := walkSim(t, "demo+dead=leaf03")
	var ports []string
	for _, gap := range found.Unreachable {
		ports = append(ports, gap.Port.Name())
	}
	assert.Equal(t, []string{"spine01/3", "spine02/3"}, ports)
}

func TestSMPReportsADuplicateGUIDAndGoesOn(t *testing.T) {
	found, truth, _ := walkSim(t, "demo+dupguid=node00016:node00003")
	require.Len(t, found.Duplicates, 1)
	assert.Equal(t, "leaf04/4", found.Duplicates[0].Via.Name())
	assert.Len(t, found.Links(), len(truth.Links())-1)
}

func TestSMPStopsAtTheHopLimit(t *testing.T) {
	found, _, _ := walkSim(t, "ring:140,1")
	require.NotEmpty(t, found.Unreachable)
	assert.Contains(t, found.Unreachable[0].Cause, "beyond the 63 hops")
}

func BenchmarkSMP(b *testing.B) {
	s, err := sim.Open("fattree3:36")
	require.NoError(b, err)
	c := client.New(client.Config{Open: func() (umad.Transport, error) { return s.Transport(), nil }})
	defer c.Close()
	for b.Loop() {
		_, err := SMP(b.Context(), c)
		require.NoError(b, err)
	}
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(c.Sent()), "ns/MAD")
}
