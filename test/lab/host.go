//go:build linux

package main

import (
	"slices"
	"sync/atomic"
	"time"

	"golang.org/x/sys/unix"

	"github.com/ibsh/ibsh/internal/ibsim"
	"github.com/ibsh/ibsh/mad"
)

// wire is a port's connection to a simulated fabric: an ibsim client, or the built-in fabric made to look like one.
type wire interface {
	FD() int // readable when Receive has something
	Send(ibsim.Packet) error
	Receive([]ibsim.Packet) ([]ibsim.Packet, error)
	NodeInfo() (mad.NodeInfo, error)
	PortInfo() (mad.PortInfo, error)
	PKeys() ([]uint16, error)
	SetIsSM(bool) error
}

// host is a port that programs run on. It ignores its wire's errors: the lab ends when ibsim does.
type host struct {
	wire      wire
	node      mad.NodeInfo
	inbox     []ibsim.Packet
	issmTaken bool

	portInfo mad.PortInfo
	portRead time.Time
}

func newHost(w wire) (h *host, err error) {
	h = &host{wire: w}
	if h.node, err = w.NodeInfo(); err != nil {
		return nil, err
	}
	h.portInfo, err = w.PortInfo()
	return h, err
}

func (h *host) fillInbox() { h.inbox, _ = h.wire.Receive(h.inbox) }

func (h *host) send(p packet) { _ = h.wire.Send(ibsim.Packet{LID: p.lid, QP: p.qp, MAD: p.mad}) }

// port returns the host's PortInfo, no older than maxAge.
func (h *host) port(maxAge time.Duration) mad.PortInfo {
	if time.Since(h.portRead) >= maxAge {
		if info, err := h.wire.PortInfo(); err == nil {
			h.portInfo, h.portRead = info, time.Now()
		}
	}
	return h.portInfo
}

func (h *host) setIsSM(on bool) {
	h.issmTaken = on
	_ = h.wire.SetIsSM(on)
}

// callers tells OpenSM's threads from the command's, so that the same paths can show each its own host.
type callers struct {
	sm, command    *host
	commandStarted atomic.Bool
	smSession      atomic.Int64
}

func attachHosts(o *options, socket string) (*callers, error) {
	if o.builtIn {
		w, err := openBuiltIn(o.fabric)
		if err != nil {
			return nil, err
		}
		h, err := newHost(w)
		return &callers{sm: h, command: h}, err
	}
	c := new(callers)
	attach := func(node string) (*host, error) {
		client, err := ibsim.Dial(socket, node)
		if err != nil {
			return nil, err
		}
		h, err := newHost(client)
		client.WhileWaiting = func() {
			for _, h := range c.hosts() {
				h.fillInbox()
			}
		}
		return h, err
	}
	sm, err := attach(o.smNode)
	if err != nil {
		return nil, err
	}
	command, err := attach(o.node)
	if err != nil {
		return nil, err
	}
	if command.node.PortGUID() == sm.node.PortGUID() {
		command = sm // the second client stays idle, and ibsim sends it nothing
	}
	c.sm, c.command = sm, command
	return c, nil
}

func (c *callers) hosts() []*host { return slices.Compact([]*host{c.sm, c.command}) }

// identify returns the host that a thread runs on, and whether it is the command's.
func (c *callers) identify(thread int) (h *host, isCommand bool) {
	if !c.commandStarted.Load() {
		return c.sm, false
	}
	if session, _ := unix.Getsid(thread); session != 0 && int64(session) == c.smSession.Load() {
		return c.sm, false
	}
	return c.command, true
}
