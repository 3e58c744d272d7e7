package sim

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/ibsh/ibsh/internal/fabric"
	"github.com/ibsh/ibsh/mad"
	"github.com/ibsh/ibsh/umad"
)

// bench is a simulator with an open transport, and a clock that only the test moves.
type bench struct {
	*Sim
	t     testing.TB
	wire  *transport
	clock time.Time
}

func newBench(t testing.TB, spec string) *bench {
	t.Helper()
	s, err := Open(spec)
	require.NoError(t, err)
	b := &bench{Sim: s, t: t, wire: s.Transport().(*transport), clock: time.Now()}
	s.now = func() time.Time { return b.clock }
	return b
}

func (b *bench) wait(d time.Duration) { b.clock = b.clock.Add(d) }

func (b *bench) find(name string) *fabric.Port {
	a := arguments{fabric: b.fabric, words: []string{name}}
	p := a.port()
	require.NoError(b.t, a.err)
	return p
}

// arrived takes all that has been delivered.
func (b *bench) arrived() (all []mad.MAD) {
	for len(b.wire.queue) > 0 {
		p, err := b.wire.Receive()
		require.NoError(b.t, err)
		all = append(all, p.MAD)
	}
	return all
}

// ask returns the reply, or nil.
func (b *bench) ask(lid uint32, m mad.MAD) mad.MAD {
	b.t.Helper()
	require.NoError(b.t, b.wire.Send(umad.Packet{Address: umad.Address{LID: lid, QP: 1}, MAD: m}))
	if all := b.arrived(); len(all) > 0 {
		return all[len(all)-1]
	}
	return nil
}

func (b *bench) get(name string, class mad.Class, id uint16, modifier uint32) mad.MAD {
	return b.ask(b.find(name).EndPort().LID, mad.New(class, mad.MethodGet, id, modifier))
}

func (b *bench) directed(route string, m mad.MAD) mad.MAD {
	r, err := mad.ParseRoute(route)
	require.NoError(b.t, err)
	m.SetClass(mad.ClassDirectedSMP)
	mad.DirectedSMP(m).SetRoute(r)
	return b.ask(mad.PermissiveLID, m)
}

func smpGet(id uint16, modifier uint32) mad.MAD {
	return mad.New(mad.ClassSMP, mad.MethodGet, id, modifier)
}

const smallTopology = `switchguid=0x10
Switch	4 "S-0000000000000010"		# "edge" enhanced port 0 lid 40 lmc 0
[1]	"H-0000000000000020"[1](21) 		# "a" lid 7 4xFDR10
[2]	"H-0000000000000030"[1](31) 		# "b" lid 65535 2xXDR

caguid=0x20
Ca	1 "H-0000000000000020"		# "a"
[1](21) 	"S-0000000000000010"[1]		# lid 7 lmc 0 "edge" lid 40 4xFDR10

caguid=0x30
Ca	1 "H-0000000000000030"		# "b"
[1](31) 	"S-0000000000000010"[2]		# lid 65535 lmc 0 "edge" lid 40 2xXDR
`

func writeTopology(t *testing.T, name, text string) string {
	path := filepath.Join(t.TempDir(), name)
	require.NoError(t, os.WriteFile(path, []byte(text), 0o600))
	return path
}

func TestFileKeepsRatesAndValidLIDs(t *testing.T) {
	b := newBench(t, writeTopology(t, "a+b.topo", smallTopology)+"+seed=1")
	assert.Equal(t, []uint32{40, 7, 1}, []uint32{b.find("edge").LID, b.find("a").LID, b.find("b").LID})

	fdr10 := mad.PortInfo(b.get("edge", mad.ClassSMP, mad.AttrPortInfo, 1).Data())
	assert.Equal(t, mad.LinkSpeedQDR, fdr10.LinkSpeedActive())
	assert.Zero(t, fdr10.LinkSpeedExtActive())
	vendor := mad.MellanoxPortInfo(b.get("edge", mad.ClassSMP, mad.AttrMellanoxPortInfo, 1).Data())
	assert.Equal(t, mad.MellanoxSpeedFDR10, vendor.LinkSpeedActive())

	xdr := mad.PortInfo(b.get("edge", mad.ClassSMP, mad.AttrPortInfo, 2).Data())
	assert.Equal(t, mad.LinkSpeedExt2XDR, xdr.LinkSpeedExtActive2())
	assert.Equal(t, mad.LinkWidth2x, xdr.LinkWidthActive())
	assert.Zero(t, xdr.CapabilityMask(), "only port 0 has a switch's capabilities")
	zero := mad.PortInfo(b.get("edge", mad.ClassSMP, mad.AttrPortInfo, 0).Data())
	assert.NotZero(t, zero.CapabilityMask2()&mad.Capability2XDR)
}

func TestBadSpecs(t *testing.T) {
	cut, _, _ := strings.Cut(smallTopology, "caguid=0x30")
	for spec, want := range map[string]string{
		"dmeo":                            "no such file, and not one of demo, faulty",
		writeTopology(t, "cut.topo", cut): "cut short",
		"demo+dorp=1":                     "not one of seed, drop",
		"demo+drop":                       "want drop=PROBABILITY",
		"demo+drop=5":                     "from 0 to 1",
		"demo+drop=NaN":                   "from 0 to 1",
		"demo+nosm=1":                     "want nosm",
		"demo+drop=1@x":                   "after the @",
		"demo+dead=leaf09":                `no node is called "leaf09"`,
		"demo+dead=gpu01":                 "2 nodes",
		"demo+cut=leaf01/20":              "has no cable",
		"demo+cut=leaf01/99":              "has no port 99",
		"demo+speed=leaf01/1:NDR":         "want one of the speeds",
		"demo+counter=leaf01/1:typos:1":   "want one of the counters",
		"demo+failset=0":                  "from 1 up",
		"demo+lmc=1@5":                    "cannot change",
		"fattree3:16+lmc=7":               "more than the 49151 LIDs",
	} {
		_, err := Open(spec)
		assert.ErrorContains(t, err, want, spec)
	}
}

func FuzzOptions(f *testing.F) {
	for _, word := range strings.Fields(faultyOptions + " nosm+failover@1 dead=node00005 lmc=2+local=leaf01 vanish=leaf01@1 mkey=5:1") {
		f.Add(word)
	}
	f.Fuzz(func(t *testing.T, options string) {
		s, err := Open("demo+" + options)
		if err != nil {
			return
		}
		wire := s.Transport()
		defer wire.Close()
		for _, attribute := range saAttributes {
			request := mad.New(mad.ClassSA, mad.MethodGetTable, attribute.layout.ID, 0)
			_ = wire.Send(umad.Packet{Address: umad.Address{LID: s.local.SMLID}, MAD: request}) // the device may be removed
		}
	})
}

// FuzzRequests checks that no request brings the simulator down, or gets another's reply.
func FuzzRequests(f *testing.F) {
	for _, layout := range mad.Layouts {
		for _, method := range []mad.Method{mad.MethodGet, mad.MethodSet} {
			if layout.Class != 0 {
				f.Add(uint8(5), []byte(mad.New(layout.Class, method, layout.ID, 1)))
				f.Add(uint8(24), []byte(mad.New(layout.Class, method, layout.ID, 1)))
			}
		}
	}
	f.Fuzz(func(t *testing.T, lid uint8, request []byte) {
		if len(request) < mad.HeaderSize {
			return
		}
		b, to := newBench(t, "demo"), uint32(lid)
		if lid == 0 {
			to = mad.PermissiveLID
		}
		if b.wire.Send(umad.Packet{Address: umad.Address{LID: to}, MAD: request}) != nil {
			return
		}
		for _, reply := range b.arrived() {
			assert.Equal(t, mad.MAD(request).TID(), reply.TID())
			assert.True(t, reply.Method().IsResponse())
		}
		b.table(&mad.MFTRecordLayout, nil)
	})
}

// Sparse random requests get past the first checks, and leave the fabric in odd states for the next.
func TestRandomRequestsNeverPanic(t *testing.T) {
	for seed := range uint64(40) {
		b, random := newBench(t, "faulty+lmc=1"), rand.New(rand.NewPCG(seed, 0))
		methods := []mad.Method{mad.MethodGet, mad.MethodSet, mad.MethodGetTable, mad.MethodDelete, mad.MethodGetMulti}
		answered := 0
		for range 300 {
			layout := mad.Layouts[random.IntN(len(mad.Layouts))]
			if random.IntN(4) == 0 {
				layout = &mad.PortInfoLayout
			}
			m := mad.New(layout.Class, mad.MethodGet, layout.ID, random.Uint32N(40)<<(8*random.IntN(4)))
			lid := 1 + random.Uint32N(b.routes.top()+1)
			if layout.Class == mad.ClassSA {
				lid = b.local.SMLID
				mad.SAHeader(m).SetComponentMask(random.Uint64() & random.Uint64())
			}
			if reply := b.ask(lid, m); reply != nil {
				copy(m.Data(), reply.Data())
				answered++
			}
			if layout == &mad.PortInfoLayout {
				mad.PortInfo(m.Data()).SetPortState(mad.PortState(random.IntN(2)))
				mad.PortInfo(m.Data()).SetPhysState(mad.PhysState(random.IntN(4)))
			}
			for range random.IntN(8) {
				m.Data()[random.IntN(min(layout.Size, len(m.Data())))] = byte(random.Uint32() >> (24 + random.IntN(8)))
			}
			m.SetMethod(methods[random.IntN(len(methods))])
			b.ask(lid, m)
		}
		require.NotZero(t, answered)
	}
}
