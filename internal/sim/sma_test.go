package sim

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/ibsh/ibsh/internal/fabric"
	"github.com/ibsh/ibsh/mad"
	"github.com/ibsh/ibsh/umad"
)

func TestDirectedRoutes(t *testing.T) {
	b := newBench(t, "demo+nosm")
	reply := b.directed("0,1,36,3", smpGet(mad.AttrNodeInfo, 0))
	info := mad.NodeInfo(reply.Data())
	assert.Equal(t, b.find("leaf03").GUID, info.NodeGUID())
	assert.EqualValues(t, 36, info.LocalPortNum())
	assert.EqualValues(t, mad.DirectionBit, reply.StatusWord())
	assert.Equal(t, []byte{1, 1, 36}, mad.DirectedSMP(reply).ReturnPath()[1:4])

	for _, route := range []string{"0,1,20", "0,1,99", "0,1,2,1"} {
		assert.Nil(t, b.directed(route, smpGet(mad.AttrNodeInfo, 0)), route)
	}
	port := mad.PortInfo(b.directed("0", smpGet(mad.AttrPortInfo, 0)).Data())
	assert.Equal(t, mad.PortStateInit, port.PortState())
	assert.Zero(t, port.LID())
	assert.Equal(t, mad.StatusBadField, b.directed("0,1", smpGet(mad.AttrPortInfo, 37)).Status())
	assert.Equal(t, mad.StatusBadAttribute, b.directed("0", smpGet(mad.AttrSwitchInfo, 0)).Status())
}

func TestRouteMustLeaveByTheLocalPort(t *testing.T) {
	m := mad.New(mad.ClassDirectedSMP, mad.MethodGet, mad.AttrNodeInfo, 0)
	mad.DirectedSMP(m).SetRoute(mad.LocalRoute.Via(2))
	assert.Error(t, newBench(t, "demo").wire.Send(umad.Packet{Address: umad.Address{LID: mad.PermissiveLID}, MAD: m}))
}

// setPort changes a port's PortInfo over a directed route.
func (b *bench) setPort(route string, number uint32, change func(mad.PortInfo)) mad.MAD {
	m := smpGet(mad.AttrPortInfo, number)
	mad.SMP(m).SetMKey(b.mKey.key)
	copy(m.Data(), b.directed(route, m).Data())
	m.SetMethod(mad.MethodSet)
	info := mad.PortInfo(m.Data())
	info.SetPortState(mad.PortStateNoChange)
	info.SetPhysState(mad.PhysStateNoChange)
	change(info)
	return b.directed(route, m)
}

func disable(p mad.PortInfo) { p.SetPhysState(mad.PhysStateDisabled) }

func enable(p mad.PortInfo) { p.SetPhysState(mad.PhysStatePolling) }

func TestDisableAndEnable(t *testing.T) {
	b := newBench(t, "demo")
	p := b.find("leaf01/35")
	require.Zero(t, b.setPort("0,1", 35, disable).Status())
	assert.Equal(t, []mad.PhysState{mad.PhysStateDisabled, mad.PhysStatePolling}, []mad.PhysState{p.PhysState, p.Peer.PhysState})
	eachRoute(b, func(_, _ *fabric.Port, exits []*fabric.Port) { require.NotContains(t, exits, p) })

	b.setPort("0,1,36,2,35", 1, enable)
	assert.Equal(t, mad.PortStateDown, p.State, "only the disabled end can bring the link back")
	b.setPort("0,1", 35, enable)
	assert.Equal(t, mad.PortStateActive, p.Peer.State)
	assert.EqualValues(t, 1, b.portCounters("leaf01", 35).LinkDowned())

	assert.Nil(t, b.setPort("0,1", 1, disable), "the reply has no way back")
	assert.Equal(t, mad.PortStateDown, b.local.State)
}

func TestNewRatesCountFromTheNextTraining(t *testing.T) {
	b := newBench(t, "demo")
	p := b.find("leaf01/2")
	b.setPort("0,1", 2, func(p mad.PortInfo) {
		p.SetLinkWidthEnabled(mad.LinkWidth1x)
		p.SetLinkSpeedExtEnabled(noExtendedSpeeds)
	})
	assert.Equal(t, "4xHDR", p.Width.String()+p.Speed.String())
	b.setPort("0,1", 2, enable)
	assert.Equal(t, "1xQDR", p.Peer.Width.String()+p.Peer.Speed.String())
	b.setPort("0,1", 2, func(p mad.PortInfo) {
		p.SetLinkWidthEnabled(255)
		p.SetLinkSpeedExtEnabled(31)
		enable(p)
	})
	assert.Equal(t, "4xHDR", p.Width.String()+p.Speed.String())

	for name, change := range map[string]func(mad.PortInfo){
		"echoed state":      func(p mad.PortInfo) { p.SetPortState(mad.PortStateActive) },
		"echoed phys state": func(p mad.PortInfo) { p.SetPhysState(mad.PhysStateLinkUp) },
		"width":             func(p mad.PortInfo) { p.SetLinkWidthEnabled(mad.LinkWidth12x) },
		"speed":             func(p mad.PortInfo) { p.SetLinkSpeedExtEnabled(mad.LinkSpeedExtNDR) },
		"no LID":            func(p mad.PortInfo) { p.SetLID(0) },
	} {
		assert.Equal(t, mad.StatusBadField, b.setPort("0,1,2", 1, change).Status(), name)
	}
}

func TestMKey(t *testing.T) {
	unkeyed := func(b *bench) mad.MAD { return b.directed("0,1", smpGet(mad.AttrPortInfo, 0)) }
	assert.EqualValues(t, 7, mad.PortInfo(unkeyed(newBench(t, "demo+mkey=7:0")).Data()).MKey())
	assert.Zero(t, mad.PortInfo(unkeyed(newBench(t, "demo+mkey=7:1")).Data()).MKey())
	assert.Nil(t, newBench(t, "demo+mkey=7:0").directed("0,1", mad.New(mad.ClassSMP, mad.MethodSet, mad.AttrLedInfo, 0)))

	b := newBench(t, "demo+mkey=7")
	assert.Nil(t, unkeyed(b))
	reply := b.setPort("0,1", 0, func(p mad.PortInfo) { p.SetMKeyLeasePeriod(60) })
	assert.EqualValues(t, 1, mad.PortInfo(reply.Data()).MKeyViolations())
	assert.Nil(t, unkeyed(b))
	b.wait(time.Minute)
	assert.NotNil(t, unkeyed(b), "the lease has run out")
}

func (b *bench) portCounters(name string, port uint8) mad.PortCounters {
	m := mad.New(mad.ClassPerf, mad.MethodGet, mad.AttrPortCounters, 0)
	mad.PerfSelect(m.Data()).SetPortSelect(port)
	reply := b.ask(b.find(name).LID, m)
	require.Zero(b.t, reply.Status())
	return reply.Data()
}

func TestCounters(t *testing.T) {
	b := newBench(t, "demo+counter=leaf01/1:symbol_errors:70000+counter=leaf01/1:rcv_errors:5+counter=leaf01/2:rcv_errors:2/s")
	b.wait(10*time.Second + time.Millisecond)
	assert.EqualValues(t, 0xffff, b.portCounters("leaf01", 1).SymbolErrors())
	assert.EqualValues(t, 25, b.portCounters("leaf01", allPorts).RcvErrors())

	reset := mad.New(mad.ClassPerf, mad.MethodSet, mad.AttrPortCounters, 0)
	mad.PerfSelect(reset.Data()).SetPortSelect(1)
	mad.PerfSelect(reset.Data()).SetCounterSelect(1)
	after := mad.PortCounters(b.ask(b.find("leaf01").LID, reset).Data())
	assert.Equal(t, []uint16{0, 5}, []uint16{after.SymbolErrors(), after.RcvErrors()})

	sent := b.portCounters("sniffer01", 1).XmitData()
	assert.Equal(t, sent, b.portCounters("leaf02", 5).RcvData())
	b.wait(time.Second)
	assert.Greater(t, b.portCounters("sniffer01", 1).XmitData(), sent)
	assert.Equal(t, mad.StatusBadAttribute, b.get("sniffer01", mad.ClassPerf, mad.AttrPortCountersExtended, 0).Status())
}

func TestMirroringSupport(t *testing.T) {
	b := newBench(t, "demo")
	for name, want := range map[string]struct {
		firmware       string
		mirrors, lossy bool
	}{"leaf01": {"7.4.0", true, true}, "leaf03": {"7.3.0", true, false}, "leaf04": {"27.2012.1010", false, false}} {
		info := mad.GeneralInfo(b.get(name, mad.ClassMellanox, mad.AttrGeneralInfo, 0).Data())
		assert.Equal(t, want.firmware, info.Firmware())
		assert.Equal(t, want.mirrors, info.DeviceID() == 0x1b3, name)
		assert.Equal(t, want.mirrors, b.get(name, mad.ClassSMP, mad.AttrPortMirrorRoute, 0).Status() == 0, name)
		assert.Equal(t, want.lossy, b.get(name, mad.ClassSMP, mad.AttrLossyConfig, 1).Status() == 0, name)
	}
	set := mad.New(mad.ClassSMP, mad.MethodSet, mad.AttrLossyConfig, 3)
	set.Data()[1] = 2
	b.ask(b.find("leaf01").LID, set)
	stored := func(name string, port uint32) byte {
		return b.get(name, mad.ClassSMP, mad.AttrLossyConfig, port).Data()[1]
	}
	assert.Equal(t, []byte{2, 0, 0}, []byte{stored("leaf01", 3), stored("leaf01", 4), stored("leaf02", 3)})
}
