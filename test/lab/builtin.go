//go:build linux

package main

import (
	"errors"
	"slices"
	"sync"
	"time"

	"golang.org/x/sys/unix"

	"github.com/ibsh/ibsh/internal/ibsim"
	"github.com/ibsh/ibsh/internal/sim"
	"github.com/ibsh/ibsh/mad"
	"github.com/ibsh/ibsh/umad"
)

// builtIn is the local port of ibsh's own fabric, as a wire.
type builtIn struct {
	transport umad.Transport
	node      mad.NodeInfo
	port      mad.PortInfo
	bell      int // an eventfd, rung for each arrival

	mu      sync.Mutex
	arrived []ibsim.Packet
}

func openBuiltIn(spec string) (*builtIn, error) {
	fabric, err := sim.Open(spec)
	if err != nil {
		return nil, err
	}
	b := &builtIn{transport: fabric.Transport()}
	var failures [4]error
	b.node, failures[0] = b.getLocal(mad.AttrNodeInfo)
	b.port, failures[1] = b.getLocal(mad.AttrPortInfo)
	b.bell, failures[2] = unix.Eventfd(0, unix.EFD_CLOEXEC|unix.EFD_NONBLOCK)
	failures[3] = b.transport.Listen(mad.ClassSA, mad.MethodReport)
	go b.collect()
	return b, errors.Join(failures[:]...)
}

func (b *builtIn) getLocal(attribute uint16) ([]byte, error) {
	m := mad.New(mad.ClassDirectedSMP, mad.MethodGet, attribute, 0)
	mad.DirectedSMP(m).SetRoute(mad.LocalRoute)
	if err := b.Send(ibsim.Packet{LID: mad.PermissiveLID, MAD: m}); err != nil {
		return nil, err
	}
	reply, err := b.transport.Receive()
	if err != nil {
		return nil, err
	}
	return reply.MAD.Data(), nil
}

func (b *builtIn) collect() {
	for {
		p, err := b.transport.Receive()
		if err != nil {
			return
		}
		b.mu.Lock()
		b.arrived = append(b.arrived, ibsim.Packet{LID: uint16(p.LID), QP: p.QP, MAD: p.MAD})
		b.mu.Unlock()
		_, _ = unix.Write(b.bell, hostOrder.AppendUint64(nil, 1)) // an eventfd has room for 2^64 rings
	}
}

func (b *builtIn) Send(p ibsim.Packet) error {
	return b.transport.Send(umad.Packet{Address: umad.Address{LID: uint32(p.LID), QP: p.QP}, MAD: p.MAD, Timeout: time.Minute})
}

func (b *builtIn) Receive(packets []ibsim.Packet) ([]ibsim.Packet, error) {
	_, err := unix.Read(b.bell, make([]byte, 8))
	b.mu.Lock()
	defer b.mu.Unlock()
	packets, b.arrived = append(packets, b.arrived...), nil
	return packets, err
}

// PortInfo is the first reading with the present addresses. On Omni-Path the rest is blank.
func (b *builtIn) PortInfo() (mad.PortInfo, error) {
	now, err := b.transport.Port()
	info := slices.Clone(b.port)
	if now.OmniPath {
		clear(info)
		info.SetPhysState(mad.PhysStateLinkUp)
	}
	info.SetLID(uint16(now.LID))
	info.SetMasterSMLID(uint16(now.SMLID))
	info.SetPortState(now.State)
	return info, err
}

func (b *builtIn) PKeys() ([]uint16, error) {
	port, err := b.transport.Port()
	return port.PKeys, err
}

func (b *builtIn) FD() int                         { return b.bell }
func (b *builtIn) NodeInfo() (mad.NodeInfo, error) { return b.node, nil }
func (b *builtIn) SetIsSM(bool) error              { return errors.ErrUnsupported }
