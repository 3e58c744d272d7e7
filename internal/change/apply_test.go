package change

import (
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/ibsh/ibsh/internal/client"
	"github.com/ibsh/ibsh/internal/discover"
	"github.com/ibsh/ibsh/internal/fabric"
	"github.com/ibsh/ibsh/internal/sim"
	"github.com/ibsh/ibsh/mad"
	"github.com/ibsh/ibsh/umad"
)

// bench is a simulated fabric on a fake clock. Its hooks make it behave as only hardware does.
type bench struct {
	*testing.T
	umad.Transport
	client    *client.Client
	onSend    func(umad.Packet) (forward bool)
	onReceive func(mad.MAD)
}

func onBench(t *testing.T, spec string, test func(*bench)) {
	synctest.Test(t, func(t *testing.T) {
		s, err := sim.Open(spec)
		require.NoError(t, err)
		b := &bench{T: t, Transport: s.Transport()}
		b.client = client.New(client.Config{
			Open: func() (umad.Transport, error) { return b, nil }, Engine: umad.Options{Write: true}, Discover: discover.SMP,
		})
		defer b.client.Close()
		test(b)
	})
}

func (b *bench) Send(p umad.Packet) error {
	if b.onSend != nil && !b.onSend(p) {
		return nil
	}
	return b.Transport.Send(p)
}

func (b *bench) Receive() (umad.Packet, error) {
	p, err := b.Transport.Receive()
	if err == nil && b.onReceive != nil {
		b.onReceive(p.MAD)
	}
	return p, err
}

type values map[string]uint64

var disabled = values{"phys_state": uint64(mad.PhysStateDisabled)}

func (b *bench) tryPlan(target string, layout *mad.Layout, set values) (*Step, error) {
	t, err := b.client.Resolve(b.Context(), target)
	require.NoError(b, err)
	want := layout.New()
	var fields []*mad.Field
	for name, v := range set {
		layout.Field(name).SetUint(want.Data, v)
		fields = append(fields, layout.Field(name))
	}
	return Plan(b.Context(), b.client, t, 0, want, fields)
}

func (b *bench) plan(target string, set values) *Step {
	s, err := b.tryPlan(target, &mad.PortInfoLayout, set)
	require.NoError(b, err)
	return s
}

func (b *bench) apply(steps ...*Step) error {
	_, err := Apply(b.Context(), b.client, steps, false)
	return err
}

// port discovers the fabric, leaving what the client knows as it is, and returns one port.
func (b *bench) port(name string) *fabric.Port {
	f, err := discover.SMP(b.Context(), b.client)
	require.NoError(b, err)
	ports := slices.Collect(f.Ports)
	return ports[slices.IndexFunc(ports, func(p *fabric.Port) bool { return p.Name() == name })]
}

func (b *bench) hoqLife(name string) uint8 { return mad.PortInfo(b.port(name).Info.Data).HoqLife() }

func TestARouteThatStartsAtALIDChangesThePortItNames(t *testing.T) {
	onBench(t, "demo", func(b *bench) {
		// From leaf02 to spine01. The guard's own route, taken from leaf02 too, would lead elsewhere.
		require.NoError(b, b.apply(b.plan("25+0,35/3", disabled)))
		assert.Equal(b, mad.PhysStateDisabled, b.port("spine01/3").PhysState)
	})
}

func TestADuplicateGUIDDoesNotLeadToItsTwin(t *testing.T) {
	onBench(t, "demo+dupguid=leaf04:leaf03", func(b *bench) {
		steps := []*Step{b.plan("0,1,35,4/2", disabled)}
		assert.ErrorContains(b, b.apply(steps...), "another node has its GUID")
		steps = []*Step{b.plan("0,1,35,3/2", disabled), b.plan("0,1,35,4/3", disabled)}
		_, err := Apply(b.Context(), b.client, steps, true)
		require.NoError(b, err)
		for target, off := range map[string]bool{"0,1,35,3/2": true, "0,1,35,3/3": false, "0,1,35,4/2": false, "0,1,35,4/3": true} {
			assert.Equal(b, off, physState(b.plan(target, disabled).Old) == mad.PhysStateDisabled, target)
		}
	})
}

func TestAnUndoFindsItsNodeAfterTheLIDsHaveMoved(t *testing.T) {
	onBench(t, "demo", func(b *bench) {
		before := b.hoqLife("leaf03/2")
		require.NoError(b, b.apply(b.plan("leaf04/2", values{"hoq_life": 9})))
		steps := []*Step{b.plan("26/2", values{"hoq_life": 3})}
		require.NoError(b, b.apply(steps...))
		require.EqualValues(b, 3, b.hoqLife("leaf03/2"))

		b.onSend = func(p umad.Packet) bool {
			if p.LID == 26 {
				p.LID = 27 // leaf04
			}
			return b.Transport.Send(p) != nil
		}
		require.Nil(b, Restore(b.Context(), b.client, steps))
		assert.Equal(b, []uint8{before, 9}, []uint8{b.hoqLife("leaf03/2"), b.hoqLife("leaf04/2")})
	})
}

func TestALinkMayTakeAMomentToChangeState(t *testing.T) {
	onBench(t, "demo", func(b *bench) {
		settled := time.Now().Add(time.Second)
		b.onReceive = func(m mad.MAD) {
			if info := mad.PortInfo(m.Data()); m.AttributeID() == mad.AttrPortInfo && m.Class().IsSMP() &&
				info.PhysState() == mad.PhysStateDisabled && time.Now().Before(settled) {
				info.SetPhysState(mad.PhysStateLinkUp)
			}
		}
		require.NoError(b, b.apply(b.plan("leaf03/2", disabled)))
		assert.Equal(b, mad.PhysStateDisabled, b.port("leaf03/2").PhysState)
	})
}

func TestASetThatIsAcceptedAndIgnoredFails(t *testing.T) {
	onBench(t, "demo", func(b *bench) {
		b.onSend = func(p umad.Packet) bool {
			if p.MAD.Method() == mad.MethodSet {
				p.MAD.SetMethod(mad.MethodGet)
			}
			return true
		}
		assert.ErrorContains(b, b.apply(b.plan("leaf03/2", disabled)), "phys_state did not change as asked; everything is as it was")
	})
}

func TestUndoingANarrowedLinkTrainsItAgain(t *testing.T) {
	onBench(t, "demo", func(b *bench) {
		steps := []*Step{b.plan("leaf03/2", values{"phys_state": uint64(mad.PhysStatePolling), "link_width_enabled": uint64(mad.LinkWidth1x)})}
		require.NoError(b, b.apply(steps...))
		require.Equal(b, fabric.Width1x, b.port("leaf03/2").Width)
		require.Nil(b, Restore(b.Context(), b.client, steps))
		assert.Equal(b, fabric.Width4x, b.port("leaf03/2").Width)
	})
}

func TestAnUplinkThatIsNotActiveDoesNotCount(t *testing.T) {
	onBench(t, "demo+stuck=leaf03/36", func(b *bench) {
		assert.ErrorContains(b, b.apply(b.plan("leaf03/35", disabled)), "the last uplink of leaf03")
		assert.NoError(b, b.apply(b.plan("leaf03/36", disabled)))
	})
}

func TestTheGuardJudgesALinkAsItIsWhenApplied(t *testing.T) {
	onBench(t, "demo", func(b *bench) {
		off := []*Step{b.plan("spine01/3", disabled)}
		require.NoError(b, b.apply(off...))
		plannedWhileDown := b.plan("leaf03/35", disabled)
		require.Nil(b, Restore(b.Context(), b.client, off))
		require.NoError(b, b.apply(b.plan("spine02/3", disabled)))
		assert.ErrorContains(b, b.apply(plannedWhileDown), "the last uplink of leaf03")
	})
}

func TestTheLastStepWinsEvenWithTheOldValue(t *testing.T) {
	onBench(t, "demo", func(b *bench) {
		before := b.hoqLife("leaf03/2")
		back := b.plan("leaf03/2", values{"hoq_life": uint64(before)})
		assert.Empty(b, Undo([]*Step{back}))
		require.NoError(b, b.apply(b.plan("leaf03/2", values{"hoq_life": 3}), back))
		assert.Equal(b, before, b.hoqLife("leaf03/2"))
	})
}

func TestASwitchInfoSetLeavesTheSMItsNewsOfPorts(t *testing.T) {
	onBench(t, "demo", func(b *bench) {
		b.onReceive = func(m mad.MAD) {
			if m.Class().IsSMP() && m.AttributeID() == mad.AttrSwitchInfo {
				mad.SwitchInfo(m.Data()).SetPortStateChange(true)
			}
		}
		s, err := b.tryPlan("leaf03", &mad.SwitchInfoLayout, values{"life_time_value": 3})
		require.NoError(b, err)
		assert.False(b, mad.SwitchInfo(s.New.Data).PortStateChange())
	})
}

func TestWhatCannotBeUndoneIsNotPromised(t *testing.T) {
	onBench(t, "demo", func(b *bench) {
		b.onReceive = func(m mad.MAD) {
			if m.Class().IsSMP() && m.AttributeID() == mad.AttrPortInfo {
				mad.PortInfo(m.Data()).SetPKeyViolations(5)
			}
		}
		cleared := b.plan("node00002", values{"p_key_violations": 0})
		require.NoError(b, b.apply(cleared))
		assert.Empty(b, Undo([]*Step{cleared}))

		_, err := b.tryPlan("node00005", &mad.SMInfoLayout, values{"priority": 3})
		assert.ErrorContains(b, err, "cannot be read back or undone")
	})
}

func TestAKeyHiddenBehindTheOtherPortIsNotErased(t *testing.T) {
	onBench(t, "demo+mkey=7:1", func(b *bench) {
		_, err := b.tryPlan(b.port("storage01 mlx5_0/1").Route.String()+"/2", &mad.PortInfoLayout, values{"subnet_timeout": 3})
		assert.ErrorContains(b, err, "would erase")
	})
}
