package discover

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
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

// A SwitchX with an FDR10 and a QDR link to ConnectX-3s, and a QDR link to an adapter that knows no FDR10.
const fdr10Topology = `devid=0xc738
switchguid=0x10
Switch	4 "S-0000000000000010"		# "edge" enhanced port 0 lid 9 lmc 0
[1]	"H-0000000000000020"[1](21)		# "fast" lid 1 4xFDR10
[2]	"H-0000000000000030"[1](31)		# "slow" lid 2 4xQDR
[3]	"H-0000000000000040"[1](41)		# "old" lid 3 4xQDR

devid=0x1003
caguid=0x20
Ca	1 "H-0000000000000020"		# "fast"
[1](21)	"S-0000000000000010"[1]		# lid 1 lmc 0 "edge" lid 9 4xFDR10

devid=0x1003
caguid=0x30
Ca	1 "H-0000000000000030"		# "slow"
[1](31)	"S-0000000000000010"[2]		# lid 2 lmc 0 "edge" lid 9 4xQDR

devid=0x7322
caguid=0x40
Ca	1 "H-0000000000000040"		# "old"
[1](41)	"S-0000000000000010"[3]		# lid 3 lmc 0 "edge" lid 9 4xQDR
`

// withLoss runs a test on a fake clock, with a client whose chosen requests are lost.
func withLoss(t *testing.T, spec string, keys client.Keys, lose func(mad.MAD) bool, test func(*testing.T, *client.Client)) {
	synctest.Test(t, func(t *testing.T) {
		s, err := sim.Open(spec)
		require.NoError(t, err)
		c := client.New(client.Config{Open: func() (umad.Transport, error) { return lossy{s.Transport(), lose}, nil }, Keys: keys})
		defer c.Close()
		test(t, c)
	})
}

type lossy struct {
	umad.Transport
	lose func(mad.MAD) bool
}

func (l lossy) Send(p umad.Packet) error {
	if l.lose(p.MAD) {
		return nil
	}
	return l.Transport.Send(p)
}

func TestFDR10IsToldFromQDR(t *testing.T) {
	path := filepath.Join(t.TempDir(), "fdr10.topo")
	require.NoError(t, os.WriteFile(path, []byte(fdr10Topology), 0o600))
	const fdr10, qdr = fabric.FDR10, fabric.QDR
	for name, c := range map[string]struct {
		discover func(context.Context, *client.Client) (*fabric.Fabric, error)
		silent   bool
		speeds   []fabric.Speed // both ends of each link
		gaps     int
		note     string
	}{
		"by SMPs":    {discover: SMP, speeds: []fabric.Speed{fdr10, fdr10, qdr, qdr, qdr, qdr}},
		"unanswered": {discover: SMP, silent: true, speeds: []fabric.Speed{0, 0, 0, 0, 0, qdr}, gaps: 5},
		"by the SA":  {discover: SA, speeds: []fabric.Speed{qdr, qdr, qdr, qdr, qdr, qdr}, note: "FDR10 links as QDR"},
	} {
		lose := func(m mad.MAD) bool { return c.silent && m.AttributeID() == mad.AttrMellanoxPortInfo }
		withLoss(t, path, client.Keys{}, lose, func(t *testing.T, cl *client.Client) {
			f, err := c.discover(t.Context(), cl)
			require.NoError(t, err)
			var speeds []fabric.Speed
			for _, p := range f.Node(0x10).Ports[1:4] {
				speeds = append(speeds, p.Speed, p.Peer.Speed)
			}
			assert.Equal(t, c.speeds, speeds, name)
			assert.Len(t, f.Unreachable, c.gaps, name)
			assert.Contains(t, fmt.Sprint(f.Notes), c.note, name)
		})
	}
}

func TestSMPSendsEachPortItsOwnKey(t *testing.T) {
	// The adapter's second port has the lower route.
	spec := filepath.Join(t.TempDir(), "crossed.topo")
	require.NoError(t, os.WriteFile(spec, []byte(`Switch 4 "edge"
[1] "dual"[2]
[2] "dual"[1]

Hca 2 "dual"
[1] "edge"[2]
[2] "edge"[1]
`), 0o600))
	spec += "+local=edge/0"
	_, truth, _ := walkSim(t, spec)
	keys := client.Keys{M: fabric.Keys{ByGUID: map[uint64]uint64{}}, Neighbors: fabric.Neighbors{}}
	end := func(p *fabric.Port) fabric.CableEnd {
		return fabric.CableEnd{GUID: p.EndPort().GUID, Port: uint8(p.Number)}
	}
	for p := range truth.Ports {
		keys.M.ByGUID[p.EndPort().GUID] = p.EndPort().GUID
		if p.Peer != nil {
			keys.Neighbors[end(p)] = end(p.Peer)
		}
	}
	wrongKey := func(m mad.MAD) bool {
		at := truth.Local
		for _, exit := range []byte(mad.DirectedSMP(m).Route()[1:]) {
			at = at.Node.Port(int(exit)).Peer
		}
		return mad.SMP(m).MKey() != at.EndPort().GUID
	}
	withLoss(t, spec, keys, wrongKey, func(t *testing.T, c *client.Client) {
		f, err := SMP(t.Context(), c)
		require.NoError(t, err)
		assert.Empty(t, f.Unreachable)
	})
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
