package routing

import (
	"fmt"

	"github.com/ibsh/ibsh/internal/fabric"
)

// Path is the way that one route takes.
type Path struct {
	Exits []*fabric.Port // the port by which it leaves each node
	Fault Fault
	Last  *fabric.Node // where it arrives or goes wrong
	Port  int          // the last switch's entry for the LID
}

// Trace follows a route, asking lookup for each switch's entry. If that fails, the path so far comes with the error.
func Trace(r Route, lookup func(sw *fabric.Node) (port int, err error)) (Path, error) {
	path := Path{Last: r.Source.Node, Port: r.Source.Number}
	crossed := map[*fabric.Node]bool{}
	for at := r.Source; at != r.Dest; {
		path.Last = at.Node
		exit := at
		switch {
		case crossed[at.Node] && at.Node.IsSwitch():
			path.Fault = ForwardingLoop
			return path, nil
		case at.Node.IsSwitch():
			crossed[at.Node] = true
			var err error
			if path.Port, err = lookup(at.Node); err != nil {
				return path, fmt.Errorf("%s: %w", at.Node.Name(), err)
			}
			exit = at.Node.Port(path.Port)
		case len(path.Exits) > 0:
			path.Fault = Misdelivered
			return path, nil
		}
		switch {
		case path.Port == NoRoute:
			path.Fault = Missing
		case exit == r.Dest && path.Port == 0:
		case path.Port == 0:
			path.Fault = Misdelivered
		case exit == nil || exit.Peer == nil:
			path.Fault = DeadEnd
		default:
			path.Exits, at = append(path.Exits, exit), exit.Peer
			continue
		}
		return path, nil
	}
	path.Last = r.Dest.Node
	return path, nil
}

// Trace follows a route through the tables.
func (t *Tables) Trace(r Route) (Path, error) {
	return Trace(r, func(sw *fabric.Node) (int, error) {
		lft, ok := t.LFTs[sw.GUID]
		if !ok || !t.Live && r.LID >= len(lft) {
			return 0, fmt.Errorf("its entry for LID %d is not in the tables", r.LID)
		}
		return lft.Port(r.LID), nil
	})
}
