package discover

import (
	"context"
	"errors"
	"fmt"

	"github.com/ibsh/ibsh/internal/client"
	"github.com/ibsh/ibsh/internal/fabric"
	"github.com/ibsh/ibsh/internal/routing"
	"github.com/ibsh/ibsh/mad"
	"github.com/ibsh/ibsh/umad"
)

// Trace follows the route between two LIDs, and returns it with the part of the fabric that it saw.
// It reads only the nodes on the way there and on the route, by directed routes. A path may come with an error.
func Trace(ctx context.Context, c *client.Client, from, to uint32) (*routing.Path, *fabric.Fabric, error) {
	w, err := startWalk(ctx, c)
	if err != nil {
		return nil, nil, err
	}
	if w.fabric.OmniPath {
		return nil, nil, umad.Errorf(umad.KindUnsupported, "routes are traced on InfiniBand only")
	}
	w.readNewNodes()
	approach, err := w.trace(w.fabric.Local, from)
	source := approach.Dest
	if err != nil || source == nil { // the way to the source is broken too, so look everywhere
		if w.fabric, err = SMP(ctx, c); err != nil {
			return nil, nil, err
		}
		if source = w.fabric.PortWithLID(from); source == nil {
			return nil, nil, umad.Errorf(umad.KindTarget, "no port that could be reached has LID %d", from)
		}
	}
	path, err := w.trace(source, to)
	w.resolveSpeeds()
	return path, w.fabric, err
}

func (w *walk) trace(source *fabric.Port, lid uint32) (*routing.Path, error) {
	route := routing.Route{Source: source, LID: int(lid)}
	return routing.Trace(route, func(sw *fabric.Node) (int, error) {
		gaps := len(w.fabric.Unreachable)
		number, err := w.forwarding(sw, lid)
		if out := sw.Port(number); err == nil && out != nil && number != 0 {
			w.explore(out)
			w.readNewNodes()
		}
		if len(w.fabric.Unreachable) > gaps {
			err = fmt.Errorf("at or behind port %d: %s", number, w.fabric.Unreachable[gaps].Cause)
		}
		return number, err
	})
}

// forwarding reads one entry of a switch's LFT.
func (w *walk) forwarding(sw *fabric.Node, lid uint32) (int, error) {
	switch {
	case sw.SwitchInfo.Layout == nil:
		return 0, errors.New("its SwitchInfo could not be read")
	case lid > sw.LinearFDBTop:
		return routing.NoRoute, nil
	}
	layout := &mad.LinearForwardingTableLayout
	block, err := w.client.Get(w.ctx, client.NodeTarget(sw), layout, lid/uint32(layout.Size))
	if err != nil {
		return 0, err
	}
	return int(block.Data[int(lid)%layout.Size]), nil
}

// readNewNodes reads the names and LIDs of the nodes that were just found, without exploring their ports.
func (w *walk) readNewNodes() {
	for len(w.switches)+len(w.details) > 0 {
		for _, sw := range w.switches {
			w.details = append(w.details, func() { w.readPort(sw.Port(0)) })
		}
		w.switches = nil
		w.runLevel()
	}
}
