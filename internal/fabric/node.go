package fabric

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/ibsh/ibsh/mad"
)

// Node is a switch, a channel adapter or a router.
type Node struct {
	GUID        uint64
	SystemGUID  uint64
	Type        mad.NodeType
	Description string // raw bytes from the node's owner: escape them on the way out
	Alias       string // its name in the node name map
	VendorID    uint32
	DeviceID    uint16
	Revision    uint32
	NumPorts    int
	Ports       []*Port // by number; nil where nothing is known

	GUIDStandsIn bool // its file has no node GUID: this is its port's, or the one that ibsim would assign
	Undefined    bool // its file has cables that lead to it, but no record of it

	EnhancedPort0 bool
	LinearFDBTop  uint32

	Seen       time.Time  // when it was read; zero for a node from a file
	Route      mad.Route  // how discovery reached it
	Info       mad.Record // its NodeInfo, if that was read
	SwitchInfo mad.Record
}

// IsSwitch reports whether the node forwards packets within the subnet.
func (n *Node) IsSwitch() bool { return n.Type == mad.NodeTypeSwitch }

// Name is what users call the node: its alias, its description or else its GUID.
func (n *Node) Name() string {
	if n.Alias != "" {
		return n.Alias
	}
	if name := strings.TrimSpace(n.Description); name != "" {
		return name
	}
	return fmt.Sprintf("0x%016x", n.GUID)
}

// Port returns the port with that number, or nil.
func (n *Node) Port(number int) *Port {
	if number < 0 || number >= len(n.Ports) {
		return nil
	}
	return n.Ports[number]
}

// AddPort returns the port with that number, making it if need be.
func (n *Node) AddPort(number int) *Port {
	if missing := max(number, n.NumPorts) + 1 - len(n.Ports); missing > 0 {
		n.Ports = append(n.Ports, make([]*Port, missing)...)
	}
	if n.Ports[number] == nil {
		n.Ports[number] = &Port{Node: n, Number: number}
	}
	return n.Ports[number]
}

// FirstEndPort returns a switch's port 0, or an adapter's first known port. It may be nil.
func (n *Node) FirstEndPort() *Port {
	for _, p := range n.Ports {
		if p != nil && p.IsEndPort() {
			return p
		}
	}
	return nil
}

// Port is one port of a node.
type Port struct {
	Node   *Node
	Number int
	Peer   *Port

	// Only end ports have these: use EndPort on a switch's other ports.
	GUID  uint64
	LID   uint32
	LMC   uint8
	SMLID uint32
	IsSM  bool

	State     mad.PortState
	PhysState mad.PhysState

	Width, WidthsSupported, WidthsEnabled Width
	Speed, SpeedsSupported, SpeedsEnabled Speed

	MTU, MTUCap int // bytes
	VLs, VLCap  int // data VLs

	Route mad.Route  // an adapter's port answers for itself only, so each has its own route
	Info  mad.Record // its PortInfo, if that was read
}

// IsEndPort reports whether the port has an address of its own.
func (p *Port) IsEndPort() bool { return !p.Node.IsSwitch() || p.Number == 0 }

// EndPort returns the port whose GUID and LID address p: itself, or its switch's port 0.
// If that is unknown, it is p.
func (p *Port) EndPort() *Port {
	if zero := p.Node.Port(0); zero != nil && p.Node.IsSwitch() {
		return zero
	}
	return p
}

// HasLID reports whether the port's LID is an address; unconfigured ports show 0 or 0xffff.
func (p *Port) HasLID() bool { return p.LID != 0 && p.LID != mad.PermissiveLID }

// Name is the port as a target: "leaf01/7".
func (p *Port) Name() string { return p.Node.Name() + "/" + strconv.Itoa(p.Number) }
