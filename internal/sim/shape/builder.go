package shape

import (
	"fmt"
	"slices"

	"github.com/ibsh/ibsh/internal/fabric"
	"github.com/ibsh/ibsh/mad"
)

const (
	firstSwitchGUID = 0x0002c90300a00000
	firstHostGUID   = 0xb8cef60300100000
	guidStep        = 16
	mellanox        = 0x2c9
)

// Builder collects nodes, giving them GUIDs in the order in which they are made.
type Builder struct{ hosts, switches []*fabric.Node }

// Switch makes a switch.
func (b *Builder) Switch(name string) *fabric.Node {
	guid := firstSwitchGUID + guidStep*uint64(len(b.switches))
	n := &fabric.Node{GUID: guid, SystemGUID: guid, Type: mad.NodeTypeSwitch, Description: name,
		VendorID: mellanox, DeviceID: 0xd2f0, EnhancedPort0: true}
	n.AddPort(0).GUID = guid
	b.switches = append(b.switches, n)
	return n
}

// Host makes an adapter with no cables.
func (b *Builder) Host(name string, ports int) *fabric.Node {
	guid := firstHostGUID + guidStep*uint64(len(b.hosts))
	n := &fabric.Node{GUID: guid, SystemGUID: guid, Type: mad.NodeTypeCA, Description: name,
		VendorID: mellanox, DeviceID: 0x101b, NumPorts: ports}
	for number := 1; number <= ports; number++ {
		n.AddPort(number).GUID = guid + uint64(number)
	}
	b.hosts = append(b.hosts, n)
	return n
}

// AddHosts cables numbered hosts to a switch's next ports.
func (b *Builder) AddHosts(sw *fabric.Node, count int) {
	for range count {
		Cable(nextPort(sw), b.Host(fmt.Sprintf("node%05d mlx5_0", len(b.hosts)+1), 1).Port(1))
	}
}

// Cable joins two ports with an active 4x HDR link.
func Cable(a, b *fabric.Port) {
	fabric.Connect(a, b)
	for _, p := range []*fabric.Port{a, b} {
		p.State, p.PhysState = mad.PortStateActive, mad.PhysStateLinkUp
		p.Width, p.Speed = fabric.Width4x, fabric.HDR
	}
}

func link(a, b *fabric.Node) { Cable(nextPort(a), nextPort(b)) }

func nextPort(sw *fabric.Node) *fabric.Port { return sw.AddPort(len(sw.Ports)) }

// Fabric returns the hosts and then the switches, seen from the first host.
// All switches get as many ports as the fullest needs, and at least radix.
func (b *Builder) Fabric(source string, radix int) *fabric.Fabric {
	for _, sw := range b.switches {
		radix = max(radix, len(sw.Ports)-1)
	}
	for _, sw := range b.switches {
		sw.NumPorts = radix
		sw.AddPort(0) // lengthens Ports
	}
	f := &fabric.Fabric{Source: source, Simulated: true, Local: b.hosts[0].Port(1)}
	for _, n := range slices.Concat(b.hosts, b.switches) {
		f.Add(n)
	}
	return f
}
