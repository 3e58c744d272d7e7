package routing

import (
	"fmt"

	"github.com/ibsh/ibsh/internal/fabric"
)

// Path is the way that one route takes.
type Path struct {
	Route
	Exits []*fabric.Port // the port by which it leaves each node
	Fault Fault
	Last  *fabric.Node // where it arrives or goes wrong
	Entry int          // the last switch's entry for the LID
}

// Trace follows a route, asking lookup for each switch's entry. If that fails, the path so far comes with the error.
// A route without a Dest is given the port that it finds to have its LID.
func Trace(r Route, lookup func(sw *fabric.Node) (port int, err error)) (*Path, error) {
	p := &Path{Route: r, Entry: r.Source.Number}
	crossed := map[*fabric.Node]bool{}
	for at := r.Source; p.Fault == Arrives; {
		p.Last = at.Node
		switch {
		case at.IsEndPort() && p.endsAt(at):
			return p, nil
		case at.IsEndPort() && (at != r.Source || len(crossed) > 0):
			p.Fault = Misdelivered
		case crossed[at.Node]:
			p.Fault = ForwardingLoop
		case at.Node.IsSwitch():
			crossed[at.Node] = true
			var err error
			if p.Entry, err = lookup(at.Node); err != nil {
				return p, fmt.Errorf("%s: %w", at.Node.Name(), err)
			}
			fallthrough
		default:
			at = p.leave(at.Node)
		}
	}
	return p, nil
}

func (p *Path) endsAt(end *fabric.Port) bool {
	if p.Dest == nil && end.Answers(uint32(p.LID)) {
		p.Dest = end
	}
	return end == p.Dest
}

// leave returns the port that a packet comes to from a node, or sets the fault.
func (p *Path) leave(n *fabric.Node) *fabric.Port {
	switch exit := n.Port(p.Entry); {
	case p.Entry == NoRoute:
		p.Fault = Missing
	case exit != nil && p.Entry == 0:
		return exit
	case exit == nil || exit.Peer == nil:
		p.Fault = DeadEnd
	case isInactive(exit):
		p.Fault = Inactive
	default:
		p.Exits = append(p.Exits, exit)
		return exit.Peer
	}
	return nil
}

// Trace follows a route through the tables.
func (t *Tables) Trace(r Route) (*Path, error) {
	return Trace(r, func(sw *fabric.Node) (int, error) {
		lft, ok := t.LFTs[sw.GUID]
		if !ok || !t.Live && r.LID >= len(lft) {
			return 0, fmt.Errorf("its entry for LID %d is not in the tables", r.LID)
		}
		return lft.Port(r.LID), nil
	})
}
