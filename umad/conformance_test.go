package umad_test

import (
	"errors"
	"flag"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/ibsh/ibsh/internal/sim"
	"github.com/ibsh/ibsh/mad"
	"github.com/ibsh/ibsh/umad"
)

// The peer tests run this test again in the lab, once for each of the other transports.
var transportName = flag.String("transport", "sim", "the transport to hold to the contract: sim, kernel or ibsim, each on the demo fabric")

// subject is an open transport under test.
type subject struct {
	umad.Transport
	*testing.T
	port umad.Port
}

func openSubject(t *testing.T) subject {
	s := subject{T: t}
	var err error
	switch *transportName {
	case "kernel":
		s.Transport, err = umad.OpenKernel("", 0)
	case "ibsim":
		s.Transport, err = umad.OpenIBSim("")
	default:
		demo, err := sim.Open("demo")
		require.NoError(t, err)
		s.Transport = demo.Transport()
	}
	require.NoError(t, err)
	t.Cleanup(func() { s.Close() })
	s.port, err = s.Port()
	require.NoError(t, err)
	return s
}

func directed(route mad.Route, tid uint64) umad.Packet {
	m := mad.New(mad.ClassDirectedSMP, mad.MethodGet, mad.AttrNodeInfo, 0)
	mad.DirectedSMP(m).SetRoute(route)
	m.SetTID(tid)
	return umad.Packet{Address: umad.Address{LID: mad.PermissiveLID}, MAD: m, Timeout: time.Minute}
}

func (s subject) receive() umad.Packet {
	s.Helper()
	p, err := s.Receive()
	require.NoError(s, err)
	return p
}

func (s subject) exchange(p umad.Packet) umad.Packet {
	s.Helper()
	require.NoError(s, s.Send(p))
	reply := s.receive()
	require.Equal(s, uint32(p.MAD.TID()), uint32(reply.MAD.TID()))
	require.Equal(s, p.MAD.Method().Response(), reply.MAD.Method())
	require.Zero(s, reply.MAD.Status())
	return reply
}

func (s subject) ask(to umad.Address, class mad.Class, method mad.Method, attribute uint16) umad.Packet {
	s.Helper()
	return s.exchange(umad.Packet{Address: to, MAD: mad.New(class, method, attribute, 0), Timeout: time.Minute})
}

var contract = map[string]func(s subject){
	"the port is the one that answers locally": func(s subject) {
		node := mad.NodeInfo(s.exchange(directed(mad.LocalRoute, 0xaaaaaaaa_fedcba98)).MAD.Data())
		info := mad.PortInfo(s.ask(umad.Address{LID: s.port.LID}, mad.ClassSMP, mad.MethodGet, mad.AttrPortInfo).MAD.Data())
		assert.Equal(s, mad.NewGID(info.GIDPrefix(), node.PortGUID()), s.port.GID)
		assert.EqualValues(s, node.LocalPortNum(), s.port.Number)
		assert.EqualValues(s, info.MasterSMLID(), s.port.SMLID)
		assert.Equal(s, mad.PortStateActive, s.port.State)
		assert.Contains(s, s.port.PKeys, uint16(mad.FullPKey))
		assert.False(s, s.port.OmniPath)
	},
	"a reply tells where it came from": func(s subject) {
		to := umad.Address{LID: s.port.SMLID, QP: 1}
		from := s.ask(to, mad.ClassPerf, mad.MethodGet, mad.AttrClassPortInfo).Address
		assert.Equal(s, to, umad.Address{LID: from.LID, QP: from.QP})
	},
	"a burst is answered in full, and no buffer is shared": func(s subject) {
		const count = 1000
		request := directed(mad.LocalRoute.Via(s.port.Number), 0)
		for tid := range uint64(count) {
			request.MAD.SetTID(tid)
			require.NoError(s, s.Send(request))
		}
		var replies []mad.MAD
		for range count {
			replies = append(replies, s.receive().MAD)
		}
		tids := map[uint32]bool{}
		for _, reply := range replies {
			require.Equal(s, mad.NodeTypeSwitch, mad.NodeInfo(reply.Data()).NodeType())
			tids[uint32(reply.TID())] = true
		}
		assert.Len(s, tids, count)
	},
	"a lost request is never answered": func(s subject) {
		const uncabled = 20
		lost := directed(mad.LocalRoute.Via(s.port.Number).Via(uncabled), 1)
		lost.Timeout = time.Millisecond
		require.NoError(s, s.Send(lost))
		time.Sleep(50 * time.Millisecond) // for any notice of the timeout to be queued
		s.exchange(directed(mad.LocalRoute, 2))
	},
	"a bad packet harms no other": func(s subject) {
		bad := directed(mad.LocalRoute, 1)
		bad.MAD = append(bad.MAD, make([]byte, mad.MaxSize)...)
		if s.Send(bad) == nil {
			s.receive()
		}
		s.exchange(directed(mad.LocalRoute, 2))
	},
	"a table is whole, or is seen to be cut": func(s subject) {
		reply := s.ask(umad.Address{LID: s.port.SMLID, QP: 1}, mad.ClassSA, mad.MethodGetTable, mad.AttrNodeRecord)
		table, err := mad.DecodeTable(&mad.NodeRecordLayout, reply.MAD)
		if *transportName == "ibsim" {
			assert.ErrorIs(s, err, mad.ErrCutTable)
			return
		}
		require.NoError(s, err)
		assert.Equal(s, 27, table.Len())
	},
	"listening twice is harmless": func(s subject) {
		for range 2 {
			if err := s.Listen(mad.ClassSA, mad.MethodReport); *transportName == "ibsim" {
				assert.ErrorIs(s, err, errors.ErrUnsupported)
			} else {
				assert.NoError(s, err)
			}
		}
	},
	"Close ends Receive and Send": func(s subject) {
		time.AfterFunc(10*time.Millisecond, func() { s.Close() })
		_, err := s.Receive()
		assert.Error(s, err)
		s.Close()
		assert.Error(s, s.Send(directed(mad.LocalRoute, 1)))
	},
}

func TestConformance(t *testing.T) {
	for name, check := range contract {
		t.Run(name, func(t *testing.T) { check(openSubject(t)) })
	}
}
