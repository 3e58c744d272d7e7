package sim

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/ibsh/ibsh/mad"
	"github.com/ibsh/ibsh/umad"
)

func TestLossIsSeeded(t *testing.T) {
	losses := func(seed int) (lost []int) {
		b := newBench(t, fmt.Sprint("demo+drop=0.2+seed=", seed))
		for i := range 1000 {
			if b.get("leaf02", mad.ClassSMP, mad.AttrNodeInfo, 0) == nil {
				lost = append(lost, i)
			}
		}
		return lost
	}
	assert.InDelta(t, 200, len(losses(1)), 50)
	assert.Equal(t, losses(1), losses(1))
	assert.NotEqual(t, losses(1), losses(2))
}

func TestNthSet(t *testing.T) {
	for option, want := range map[string]string{
		"failset=2":  "ok refused ok, 1 1 3",
		"failset=2-": "ok refused refused, 1 1 1",
		"dropset=2":  "ok silent ok, 1 1 3",
		"loseset=2":  "ok silent ok, 1 2 3",
	} {
		b := newBench(t, "demo+"+option)
		var outcomes, values []any
		for value := range byte(3) {
			set := mad.New(mad.ClassSMP, mad.MethodSet, mad.AttrPortMirrorFilter, 0)
			set.Data()[0] = value + 1
			outcome := "ok"
			if reply := b.directed("0,1", set); reply == nil {
				outcome = "silent"
			} else if reply.Status() != 0 {
				outcome = "refused"
			}
			outcomes, values = append(outcomes, outcome), append(values, b.directed("0,1", smpGet(mad.AttrPortMirrorFilter, 0)).Data()[0])
		}
		assert.Equal(t, want, fmt.Sprintf("%s %s %s, %d %d %d", append(outcomes, values...)...), option)
	}
}

func TestDamageIsDetectable(t *testing.T) {
	for _, option := range []string{"truncate=1", "garble=1"} {
		b := newBench(t, "demo+"+option)
		for i := range 200 {
			request := saRequest(mad.MethodGetTable, &mad.LinkRecordLayout, nil)
			if i%2 == 0 {
				request = saRequest(mad.MethodGet, &mad.NodeRecordLayout, fields{"lid": 1})
			}
			reply := b.ask(b.local.SMLID, request)
			_, err := mad.DecodeTable(mad.FindID(mad.Layouts, mad.ClassSA, request.AttributeID()), reply)
			require.True(t, err != nil || reply.TID() != request.TID() || reply.Class() != request.Class() ||
				reply.Method() != request.Method().Response() || reply.AttributeID() != request.AttributeID(), option)
		}
	}
}

func TestOnlyALiveAgentIsBusy(t *testing.T) {
	b := newBench(t, "demo+busy=1+dead=node00002")
	assert.Equal(t, mad.StatusBusy, b.get("node00003", mad.ClassPerf, mad.AttrPortCounters, 0).Status())
	assert.Nil(t, b.get("node00002", mad.ClassPerf, mad.AttrPortCounters, 0))
}

func TestRedirect(t *testing.T) {
	b := newBench(t, "demo+redirect=1")
	reply := b.get("node00002", mad.ClassPerf, mad.AttrPortCounters, 0)
	require.Equal(t, mad.StatusRedirect, reply.Status())
	to := mad.ClassPortInfo(reply.Data())
	require.NoError(t, b.wire.Send(umad.Packet{
		Address: umad.Address{LID: uint32(to.RedirectLID()), QP: to.RedirectQP()},
		MAD:     mad.New(mad.ClassPerf, mad.MethodGet, mad.AttrPortCounters, 0),
	}))
	assert.Zero(t, b.arrived()[0].Status())
}

func TestLateAndDuplicateRepliesAllArrive(t *testing.T) {
	b := newBench(t, "demo+delay=1ms+reorder=0.5+duplicate=1")
	for tid := range uint64(20) {
		m := smpGet(mad.AttrNodeInfo, 0)
		m.SetTID(tid)
		require.NoError(t, b.wire.Send(umad.Packet{Address: umad.Address{LID: 2}, MAD: m}))
	}
	copies := make([]int, 20)
	for range 40 {
		p, err := b.wire.Receive()
		require.NoError(t, err)
		copies[p.MAD.TID()]++
		require.LessOrEqual(t, copies[p.MAD.TID()], 2)
	}
}

func TestSwitchVanishes(t *testing.T) {
	b := newBench(t, "demo+vanish=leaf03@1")
	assert.Len(t, b.table(&mad.NodeRecordLayout, nil), 27)
	assert.Len(t, b.table(&mad.NodeRecordLayout, nil), 21)
	assert.Nil(t, b.directed("0,1,35,3", smpGet(mad.AttrNodeInfo, 0)))
}

func TestNewMasterForgetsRegistrations(t *testing.T) {
	for option, master := range map[string]string{"restart@1": "node00005", "failover@1": "node00013"} {
		b := newBench(t, "demo+"+option)
		require.Zero(t, b.askSA(mad.MethodSet, &mad.ServiceRecordLayout, fields{"service_id": 1, "service_gid": gidOf(b.local)}).Status())
		assert.Nil(t, b.askSA(mad.MethodGetTable, &mad.NodeRecordLayout, nil))
		b.wait(restartTime)
		assert.Len(t, b.askSA(mad.MethodGetTable, &mad.ServiceRecordLayout, nil), mad.SADataOffset)
		port, err := b.wire.Port()
		require.NoError(t, err)
		assert.Equal(t, b.find(master).LID, port.SMLID)
	}
}

func TestRoutesOutliveTheSM(t *testing.T) {
	for _, option := range []string{"nosm@1", "dead=node00005", "vanish=node00005"} {
		b := newBench(t, "demo+"+option)
		for range 2 {
			assert.NotNil(t, b.get("node00016", mad.ClassPerf, mad.AttrPortCounters, 0), option)
		}
		assert.Nil(t, b.askSA(mad.MethodGetTable, &mad.NodeRecordLayout, nil), option)
	}
}

func TestLateSMConfiguresTheSubnet(t *testing.T) {
	b := newBench(t, "demo+nosm+sm=leaf02@1")
	assert.Zero(t, mad.PortInfo(b.directed("0", smpGet(mad.AttrPortInfo, 0)).Data()).LID())
	assert.NotZero(t, mad.PortInfo(b.directed("0", smpGet(mad.AttrPortInfo, 0)).Data()).LID())
	b.wait(restartTime)
	assert.Len(t, b.table(&mad.PathRecordLayout, nil), 27*27)
}

func TestDeviceRemoval(t *testing.T) {
	b := newBench(t, "demo+remove@1")
	assert.NotNil(t, b.directed("0", smpGet(mad.AttrNodeInfo, 0)))
	assert.ErrorIs(t, b.wire.Send(umad.Packet{MAD: smpGet(mad.AttrNodeInfo, 0)}), errRemoved)
	_, err := b.wire.Receive()
	assert.ErrorIs(t, err, errRemoved)
}
