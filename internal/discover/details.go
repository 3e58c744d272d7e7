package discover

import (
	"slices"

	"github.com/ibsh/ibsh/internal/client"
	"github.com/ibsh/ibsh/internal/fabric"
	"github.com/ibsh/ibsh/mad"
	"github.com/ibsh/ibsh/umad"
)

// read gets an attribute of a port or of its node, and hands it to keep with the fabric locked.
// Either is asked through the port, since each port of an adapter may have a key of its own.
func (w *walk) read(p *fabric.Port, layout *mad.Layout, keep func(data []byte)) bool {
	gap, modifier := fabric.Gap{Node: p.Node, Route: p.Route, What: layout.Name}, uint32(0)
	if layout.Modifier == mad.ModifierPort {
		gap.Port, modifier = p, w.client.PortModifier(layout, p.Number)
	}
	record, err := w.client.Get(w.ctx, client.Target{Node: p.Node, Route: p.Route, Port: p.Number}, w.client.Native(layout), modifier)
	if err != nil {
		w.fail(gap, err)
		return false
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	keep(record.Data)
	return true
}

func (w *walk) fail(gap fabric.Gap, err error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if umad.KindOf(err) == umad.KindDevice {
		w.fatal = err
	}
	gap.Cause = err.Error()
	w.fabric.Unreachable = append(w.fabric.Unreachable, gap)
}

func (w *walk) describe(p *fabric.Port) {
	n := p.Node
	w.read(p, &mad.NodeDescriptionLayout, func(data []byte) { n.Description = mad.Text(data) })
	if n.IsSwitch() {
		w.read(p, &mad.SwitchInfoLayout, func(data []byte) { n.SetSwitchInfo(data) })
	}
}

func (w *walk) readPort(p *fabric.Port) bool {
	return w.wasBatched(p) || w.read(p, &mad.PortInfoLayout, func(data []byte) { p.SetInfo(data) })
}

// resolveSpeeds runs last: a switch port's speed needs the capabilities of port 0,
// which may have answered later, and QDR may turn out to be FDR10.
func (w *walk) resolveSpeeds() {
	var qdr []*fabric.Port
	for p := range w.fabric.Ports {
		if p.Info.Layout == &mad.PortInfoLayout && !p.IsEndPort() {
			p.SetInfo(p.Info.Data)
		}
		if p.Speed == fabric.QDR && p.Number != 0 && knowsFDR10(p.Node) {
			qdr = append(qdr, p)
		}
	}
	client.Each(w.ctx, len(qdr), func(i int) {
		p := qdr[i]
		record, err := w.client.GetOfPort(w.ctx, client.PortTarget(p), &mad.MellanoxPortInfoLayout)
		switch {
		case err == nil:
			p.SetMellanoxInfo(record.Data)
		case umad.StatusOf(err) == 0: // a refusal means plain QDR, but silence could be either
			p.Speed, p.SpeedsSupported, p.SpeedsEnabled = 0, 0, 0
			w.fail(fabric.Gap{Node: p.Node, Port: p, Route: p.Route, What: mad.MellanoxPortInfoLayout.Name}, err)
		}
	})
}

// knowsFDR10 picks the devices that libibnetdisc asks for Mellanox's extended PortInfo.
func knowsFDR10(n *fabric.Node) bool {
	const bull = 0x119f
	within := func(first, last uint16) bool { return n.DeviceID >= first && n.DeviceID <= last }
	among := func(ids ...uint16) bool { return slices.Contains(ids, n.DeviceID) }
	return within(0xc738, 0xc73b) || within(0x1003, 0x101b) || among(0xc839, 0xcb20, 0xcf08, 0xcf09, 0xd2f0, 0xa2d2) ||
		n.VendorID == bull && (within(0x1bd0, 0x1bd5) || within(0x1bc4, 0x1bc6) ||
			among(0x1b02, 0x1b50, 0x1ba0, 0x1bf0, 0x1b33, 0x1b73, 0x1b40, 0x1b41, 0x1b60, 0x1b61, 0x1b83, 0x1b93, 0x1b94, 0x1bb4, 0x1bb5))
}
