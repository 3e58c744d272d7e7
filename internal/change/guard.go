package change

import (
	"context"
	"fmt"
	"slices"

	"github.com/ibsh/ibsh/internal/client"
	"github.com/ibsh/ibsh/internal/fabric"
	"github.com/ibsh/ibsh/mad"
	"github.com/ibsh/ibsh/umad"
)

// guard looks at the fabric as it is now. Unless forced, it refuses steps that would cut off
// ourselves, an SM or a switch. It gives each step a directed route around the links that go down,
// so that the reply, the read-back and any undo all get through.
func guard(ctx context.Context, c *client.Client, steps []*Step, force bool) error {
	if !slices.ContainsFunc(steps, (*Step).disturbsRoutes) {
		return nil
	}
	f, err := c.Rediscover(ctx)
	if err != nil {
		return err
	}
	cut := map[*fabric.Port]bool{}
	for _, s := range steps {
		if p := s.portIn(f, s.Port); p != nil && s.dropsLink() {
			cut[p], cut[p.Peer] = true, true
		}
	}
	routes := routesOver(f.Local, func(p *fabric.Port) bool { return !cut[p] })
	// A link that is up but not active carries our SMPs and nobody's traffic.
	served := routesOver(f.Local, isActive)
	left := routesOver(f.Local, func(p *fabric.Port) bool { return !cut[p] && isActive(p) })
	cutOff := func(p *fabric.Port) bool { return routes[p] == "" || served[p] != "" && left[p] == "" }
	for _, s := range steps {
		if danger := s.danger(f, cutOff); danger != "" && !force {
			return umad.Errorf(umad.KindDenied, "refusing to take down %s: %s; --force (force = True in a call) does it anyway", s.Owner(), danger)
		}
		if p := s.portIn(f, s.Entry); routes[p] != "" {
			s.Target = client.PortTarget(p)
			s.Target.Route = routes[p]
		}
	}
	return nil
}

func isActive(p *fabric.Port) bool {
	return p.State == mad.PortStateActive && p.Peer.State == mad.PortStateActive
}

func (s *Step) portIn(f *fabric.Fabric, number int) *fabric.Port {
	if n := f.Node(s.NodeGUID); n != nil && !f.IsDuplicate(s.NodeGUID) {
		return n.Port(number)
	}
	return nil
}

// danger says why the step's link should stay up, given the end ports that would be cut off.
func (s *Step) danger(f *fabric.Fabric, cutOff func(*fabric.Port) bool) string {
	p := s.portIn(f, s.Port)
	switch {
	case !s.dropsLink():
		return ""
	case f.IsDuplicate(s.NodeGUID):
		return "another node has its GUID, so nothing says which of them it is"
	case p == nil:
		return "discovery did not reach it, so nothing says what it carries"
	case p.Number == 0:
		return "it is the switch's management port"
	case p == f.Local || p.Peer == f.Local:
		return "it is the link that our own MADs use"
	}
	for _, end := range []*fabric.Port{p, p.Peer} {
		switch {
		case end == nil:
		case end.IsEndPort() && (end.IsSM || end.HasLID() && end.LID == f.Local.SMLID):
			return "it is the link of the subnet manager on " + end.Node.Name()
		case end.Node.IsSwitch() && cutOff(end.EndPort()):
			return "it is the last uplink of " + end.Node.Name()
		}
	}
	if cutOff(p.EndPort()) && p.Peer != nil {
		return fmt.Sprintf("our own MADs reach it only over that link, so it could not be brought back from here; change the other end, %q", p.Peer.Name())
	}
	return ""
}

// routesOver finds a shortest directed route to every end port, over the usable links.
func routesOver(local *fabric.Port, usable func(*fabric.Port) bool) map[*fabric.Port]mad.Route {
	routes := map[*fabric.Port]mad.Route{local: mad.LocalRoute}
	for queue := []*fabric.Port{local}; len(queue) > 0; queue = queue[1:] {
		from, exits := queue[0], queue[0].Node.Ports
		if !from.Node.IsSwitch() {
			exits = []*fabric.Port{from}
		}
		for _, exit := range exits {
			if exit == nil || exit.Peer == nil || !usable(exit) || routes[from].Hops() == mad.MaxHops {
				continue
			}
			if to := exit.Peer.EndPort(); routes[to] == "" {
				routes[to] = routes[from].Via(exit.Number)
				if to.Node.IsSwitch() {
					queue = append(queue, to)
				}
			}
		}
	}
	return routes
}
