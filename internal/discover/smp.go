// Package discover builds a fabric from SMPs or from the SA.
package discover

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/ibsh/ibsh/internal/client"
	"github.com/ibsh/ibsh/internal/fabric"
	"github.com/ibsh/ibsh/mad"
	"github.com/ibsh/ibsh/umad"
)

// A walk is one breadth-first discovery. Each level is one pipelined batch, and ends before the
// next begins, so that a cable is known by the time its far end comes up and is probed only once.
type walk struct {
	ctx    context.Context
	client *client.Client
	skim   bool // read no more than it takes to find every switch

	mu       sync.Mutex // guards all below, and the fabric's nodes and ports
	fabric   *fabric.Fabric
	switches []*fabric.Node // found in this level, to be explored in the next
	details  []func()       // likewise, to be read in the next
	fatal    error
}

// SMP discovers the fabric over directed routes, which need no subnet manager.
// What it cannot read is listed in the fabric; it fails only if the local port does.
func SMP(ctx context.Context, c *client.Client) (*fabric.Fabric, error) {
	w, err := startWalk(ctx, c)
	if err != nil {
		return nil, err
	}
	return w.run()
}

// startWalk returns a walk that knows the local port.
func startWalk(ctx context.Context, c *client.Client) (*walk, error) {
	port, err := c.Port()
	if err != nil {
		return nil, err
	}
	w := &walk{ctx: ctx, client: c}
	w.fabric = &fabric.Fabric{Source: "smp", Taken: time.Now(), Simulated: port.Simulated, OmniPath: port.OmniPath}
	info, err := w.identify(mad.LocalRoute)
	if err != nil {
		return nil, fmt.Errorf("the local port: %w", err)
	}
	local := w.enter(info, mad.LocalRoute)
	w.fabric.Local = local.EndPort()
	if !local.Node.IsSwitch() {
		w.details = []func(){func() { w.describe(local) }, func() { w.explore(local) }}
	}
	return w, nil
}

func (w *walk) run() (*fabric.Fabric, error) {
	for len(w.switches)+len(w.details) > 0 && w.fatal == nil && w.ctx.Err() == nil {
		w.runLevel()
	}
	w.finish()
	if w.ctx.Err() != nil {
		return nil, umad.Errorf(umad.KindInterrupted, "interrupted")
	}
	return w.fabric, w.fatal
}

func (w *walk) runLevel() {
	switches, details := w.switches, w.details
	w.switches, w.details = nil, nil
	if w.fabric.OmniPath {
		w.readSwitchPorts(switches)
	}
	// Taking a port of each switch in turn keeps the window full at two SMPs a node. Each starts
	// at another port, because the same port of neighbouring switches often leads to one node.
	var ports []*fabric.Port
	for turn, more := 0, true; more; turn++ {
		more = false
		for i, n := range switches {
			if turn > n.NumPorts {
				continue
			}
			more = true
			if p := n.Port((turn + i) % (n.NumPorts + 1)); !w.skim || p.Peer == nil {
				ports = append(ports, p)
			}
		}
	}
	client.Each(w.ctx, len(ports)+len(details), func(i int) {
		if i < len(ports) {
			w.explore(ports[i])
		} else {
			details[i-len(ports)]()
		}
	})
}

// explore reads a port and, if its link is up, finds what is at the other end.
func (w *walk) explore(p *fabric.Port) {
	if !w.readPort(p) || p.Number == 0 {
		return
	}
	w.mu.Lock()
	unknown := p.Peer == nil && (p.PhysState == mad.PhysStateLinkUp || p.PhysState == mad.PhysStateLinkErrorRecovery)
	w.mu.Unlock()
	if unknown {
		w.probe(p)
	}
}

func (w *walk) probe(near *fabric.Port) {
	route := near.Node.Route.Via(near.Number)
	info, err := w.identify(route)
	if err != nil {
		w.fail(fabric.Gap{Node: near.Node, Port: near, Route: route, What: fabric.GapPeer}, err)
		return
	}
	if rival := w.connect(near, info, route); rival != nil {
		w.settle(near, rival, info, route)
	}
}

// identify reads the NodeInfo at the end of a route, and checks that it can be used.
func (w *walk) identify(route mad.Route) (fabric.NodeInfo, error) {
	if route.Hops() > mad.MaxHops {
		return nil, fmt.Errorf("it is beyond the %d hops of a directed route", mad.MaxHops)
	}
	record, err := w.client.Get(w.ctx, client.RouteTarget(route), w.client.Native(&mad.NodeInfoLayout), 0)
	if err != nil {
		return nil, err
	}
	info := fabric.NodeInfoOf(record)
	switch port := info.LocalPortNum(); {
	case info.NodeGUID() == 0:
		return nil, errors.New("its node GUID is 0")
	case info.NodeType() < mad.NodeTypeCA || info.NodeType() > mad.NodeTypeRouter:
		return nil, fmt.Errorf("its node type is %d", info.NodeType())
	case port > info.NumPorts() || port == 0 && (route != mad.LocalRoute || info.NodeType() != mad.NodeTypeSwitch):
		return nil, fmt.Errorf("it answers from port %d of %d", port, info.NumPorts())
	}
	return info, nil
}

// connect cables near to the port that answered. If that port is taken, it returns by which.
func (w *walk) connect(near *fabric.Port, info fabric.NodeInfo, route mad.Route) (rival *fabric.Port) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if n := w.fabric.Node(info.NodeGUID()); n != nil {
		far := n.Port(int(info.LocalPortNum()))
		switch {
		case n.Type != info.NodeType() || n.NumPorts != int(info.NumPorts()) || far == near || far == w.fabric.Local && far.Peer != near:
			w.duplicate(n, near, info)
			return nil
		case far != nil && far.Peer != nil && far.Peer != near:
			return far.Peer
		}
	}
	fabric.Connect(near, w.enter(info, route))
	return nil
}

// settle tells a duplicate GUID from a cable that was moved during the sweep, by asking the old place again.
func (w *walk) settle(near, rival *fabric.Port, info fabric.NodeInfo, route mad.Route) {
	again, err := w.identify(rival.Node.Route.Via(rival.Number))
	if err == nil && again.NodeGUID() == info.NodeGUID() || !rival.Node.IsSwitch() && rival != w.fabric.Local {
		w.mu.Lock()
		defer w.mu.Unlock()
		w.duplicate(w.fabric.Node(info.NodeGUID()), near, info)
		return
	}
	w.fail(fabric.Gap{Node: near.Node, Port: near, Route: route, What: fabric.GapPeer},
		fmt.Errorf("0x%016x was at %s earlier in the sweep; its cable seems to have moved", info.NodeGUID(), rival.Name()))
}

func (w *walk) duplicate(first *fabric.Node, via *fabric.Port, info fabric.NodeInfo) {
	w.fabric.Duplicates = append(w.fabric.Duplicates, fabric.Duplicate{Node: first, Via: via})
	if info.NodeType() == mad.NodeTypeSwitch {
		w.fabric.Unreachable = append(w.fabric.Unreachable, fabric.Gap{
			Node: via.Node, Port: via, Route: via.Node.Route.Via(via.Number), What: fabric.GapPeer,
			Cause: fmt.Sprintf("it is a second switch with GUID 0x%016x, and was not explored", first.GUID),
		})
	}
}

// enter returns the port that answered, adding it and its node if they are new.
func (w *walk) enter(info fabric.NodeInfo, route mad.Route) *fabric.Port {
	n := w.fabric.Node(info.NodeGUID())
	if n == nil {
		n = fabric.NewNode(info)
		n.Route = route
		w.fabric.Add(n)
		if n.IsSwitch() || !w.skim {
			w.details = append(w.details, func() { w.describe(n.Port(int(info.LocalPortNum()))) })
		}
		if n.IsSwitch() {
			for number := range n.NumPorts + 1 {
				n.AddPort(number).Route = route
			}
			n.Port(0).GUID = info.PortGUID()
			w.switches = append(w.switches, n)
		}
	} else if len(route) == len(n.Route) && route < n.Route {
		// Of equally short routes take the lowest, not the one that happened to answer first.
		n.Route = route
		for number := 0; n.IsSwitch() && number <= n.NumPorts; number++ {
			n.Port(number).Route = route
		}
	}
	p := n.AddPort(int(info.LocalPortNum()))
	if p.Route == "" {
		p.GUID, p.Route = info.PortGUID(), route
		if !w.skim {
			w.details = append(w.details, func() { w.readPort(p) })
		}
	}
	return p
}

// finish puts the fabric in an order that does not depend on which reply came first.
func (w *walk) finish() {
	if !w.skim {
		w.resolveSpeeds()
	}
	f := w.fabric
	for p := range f.Ports {
		if p.Peer != nil && p.State == mad.PortStateDown && p.Peer.State != mad.PortStateDown {
			f.Unreachable = append(f.Unreachable, fabric.Gap{Node: p.Node, Port: p, What: "link", Cause: "it went down or came up during the sweep"})
		}
	}
	if f.Local.State == mad.PortStateDown && !f.Local.Node.IsSwitch() { // no query has failed, yet this is not the fabric
		f.Unreachable = append(f.Unreachable, fabric.Gap{Node: f.Local.Node, Port: f.Local, What: fabric.GapPeer,
			Cause: "the local port has no link, so the fabric is out of sight; `ibsh doctor` lists the other ports"})
	}
	// A cable that could not be probed from one end may have been from the other.
	f.Unreachable = slices.DeleteFunc(f.Unreachable, func(g fabric.Gap) bool { return g.What == fabric.GapPeer && g.Port.Peer != nil })
	slices.SortFunc(f.Nodes, func(a, b *fabric.Node) int { return cmp.Compare(a.GUID, b.GUID) })
	slices.SortFunc(f.Unreachable, func(a, b fabric.Gap) int {
		return cmp.Or(cmp.Compare(a.Node.GUID, b.Node.GUID), cmp.Compare(portNumber(a.Port), portNumber(b.Port)), cmp.Compare(a.What, b.What))
	})
}

func portNumber(p *fabric.Port) int {
	if p == nil {
		return -1
	}
	return p.Number
}
