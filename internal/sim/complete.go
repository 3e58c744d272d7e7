package sim

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/ibsh/ibsh/internal/fabric"
	"github.com/ibsh/ibsh/internal/sim/shape"
	"github.com/ibsh/ibsh/mad"
)

// complete gives every node and port the values that its source left unknown.
func complete(f *fabric.Fabric) error {
	switches := 0
	for _, n := range f.Nodes {
		n.Type = cmp.Or(n.Type, mad.NodeTypeCA)
		n.SystemGUID = cmp.Or(n.SystemGUID, n.GUID)
		n.NumPorts = max(n.NumPorts, len(n.Ports)-1, 1)
		if n.NumPorts > shape.MaxRadix {
			return fmt.Errorf("%q has %d ports; the limit is %d", n.Name(), n.NumPorts, shape.MaxRadix)
		}
		if n.IsSwitch() {
			switches++
		}
		completePorts(n, f.OmniPath)
	}
	if switches > shape.MaxSwitches {
		return fmt.Errorf("it has %d switches; the limit is %d", switches, shape.MaxSwitches)
	}
	f.Simulated, f.Unreachable, f.Duplicates = true, nil, nil
	if f.Local = localPort(f); f.Local == nil {
		return errors.New("it has no switch and no cabled adapter to send from")
	}
	return nil
}

// completePorts lets each port support no more than it shows, so that no link seems degraded.
func completePorts(n *fabric.Node, omniPath bool) {
	speed, mtu := fabric.HDR, 4096
	if omniPath {
		speed, mtu = fabric.OPA25G, 10240
	}
	var seen fabric.Speed
	for _, p := range n.Ports {
		if p != nil && p.Peer != nil {
			p.Width = cmp.Or(p.Width, p.Peer.Width, fabric.Width4x)
			p.Speed = cmp.Or(p.Speed, p.Peer.Speed, speed)
			seen |= p.Speed | p.SpeedsSupported
		}
	}
	seen = cmp.Or(seen, speed)
	for number := range n.NumPorts + 1 {
		if number == 0 && !n.IsSwitch() {
			continue
		}
		p := n.AddPort(number)
		if p.IsEndPort() {
			p.GUID = cmp.Or(p.GUID, n.GUID+uint64(number))
		}
		if p.Peer == nil {
			p.Width, p.Speed = fabric.Width4x, seen.Best()
		}
		if number == 0 {
			p.SpeedsSupported = speedsUpTo(p.Speed) // the switch's capability masks come from here
		}
		p.SpeedsSupported = cmp.Or(p.SpeedsSupported, speedsUpTo(p.Speed))
		p.WidthsSupported = cmp.Or(p.WidthsSupported, widthsUpTo(p.Width, p.Speed))
		p.SpeedsEnabled = cmp.Or(p.SpeedsEnabled, p.SpeedsSupported)
		p.WidthsEnabled = cmp.Or(p.WidthsEnabled, p.WidthsSupported)
		p.MTUCap = cmp.Or(p.MTUCap, mtu)
		p.VLCap = cmp.Or(p.VLCap, 8)
		p.MTU, p.VLs = cmp.Or(p.MTU, p.MTUCap), cmp.Or(p.VLs, p.VLCap)
		p.IsSM = false
		if p.Peer == nil && number != 0 {
			takeDown(p)
		} else if p.PhysState = mad.PhysStateLinkUp; p.State != mad.PortStateInit {
			p.State = mad.PortStateActive
		}
	}
}

func speedsUpTo(top fabric.Speed) fabric.Speed {
	if top >= fabric.OPA12G {
		return (top<<1 - 1) &^ (fabric.OPA12G - 1)
	}
	return (top<<1-1)&^fabric.FDR10 | top
}

func widthsUpTo(top fabric.Width, speed fabric.Speed) fabric.Width {
	widths := top<<1 - 1
	if speed < fabric.OPA12G {
		widths &^= fabric.Width3x
	}
	if speed < fabric.HDR {
		widths &^= fabric.Width2x
	}
	return widths | top
}

// localPort is where the topology was seen from, or else its first host.
func localPort(f *fabric.Fabric) *fabric.Port {
	if p := f.Local; p != nil && (p.Node.IsSwitch() || p.Peer != nil) {
		return p.EndPort()
	}
	var firstSwitch *fabric.Port
	for p := range f.Ports {
		if p.Node.IsSwitch() {
			firstSwitch = cmp.Or(firstSwitch, p)
		} else if p.Peer != nil {
			return p
		}
	}
	return firstSwitch
}

// assignLIDs keeps each LID that is valid and not taken, and gives the other cabled end ports the lowest free ones.
func assignLIDs(f *fabric.Fabric) error {
	taken := make([]bool, mad.FirstMulticastLID)
	taken[0] = true
	claim := func(p *fabric.Port) bool {
		first, count := int(p.LID), 1<<p.LMC
		if first%count != 0 || first+count > len(taken) || slices.Contains(taken[first:first+count], true) {
			return false
		}
		for i := range count {
			taken[first+i] = true
		}
		return true
	}
	var without []*fabric.Port
	for p := range f.Ports {
		p.LMC = min(p.LMC, maxLMC)
		if !p.IsEndPort() || !isUp(p) {
			p.LID, p.LMC = 0, 0
		} else if !claim(p) {
			without = append(without, p)
		}
	}
	var next [maxLMC + 1]uint32
	for _, p := range without {
		for p.LID = next[p.LMC]; !claim(p); p.LID += 1 << p.LMC {
			if p.LID >= mad.FirstMulticastLID {
				return fmt.Errorf("its ports need more than the %d LIDs of a subnet", mad.FirstMulticastLID-1)
			}
		}
		next[p.LMC] = p.LID
	}
	return nil
}

const maxLMC = 7

// owns reports whether lid is one of the port's own.
func owns(p *fabric.Port, lid uint32) bool { return p.LID != 0 && lid-p.LID < 1<<p.LMC }
