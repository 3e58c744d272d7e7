package discover

import (
	"github.com/ibsh/ibsh/internal/client"
	"github.com/ibsh/ibsh/internal/fabric"
	"github.com/ibsh/ibsh/mad/opa"
)

// readSwitchPorts reads the PortInfo of Omni-Path switches, seven ports to an SMP.
// The ports of a batch that fails are asked for singly later, which tells which one is at fault.
func (w *walk) readSwitchPorts(switches []*fabric.Node) {
	client.Each(w.ctx, len(switches), func(i int) {
		n := switches[i]
		// An eight-bit NumPorts is always in range.
		modifiers, _ := opa.Range{Layout: &opa.PortInfoLayout, Count: n.NumPorts + 1}.Modifiers(opa.Room(true))
		client.Each(w.ctx, len(modifiers), func(batch int) {
			reply, err := w.client.GetMany(w.ctx, client.Target{Node: n, Route: n.Route, Port: client.NoPort}, &opa.PortInfoLayout, modifiers[batch])
			if err != nil {
				return
			}
			w.mu.Lock()
			defer w.mu.Unlock()
			for number, record := range reply.All {
				n.Port(number).SetInfo(record.Data)
			}
		})
	})
}

// wasBatched reports whether readSwitchPorts has read the port.
func (w *walk) wasBatched(p *fabric.Port) bool {
	w.mu.Lock()
	defer w.mu.Unlock()
	return p.Info.Layout == &opa.PortInfoLayout && p.Node.IsSwitch()
}
