package routing

import (
	"cmp"
	"slices"

	"github.com/ibsh/ibsh/internal/fabric"
	"github.com/ibsh/ibsh/mad"
)

// none is the index of no switch and of no link.
const none = -1

// network is Tables in flat arrays, for the passes that visit every switch for every LID.
type network struct {
	*Tables
	switches []crossbar
	links    []link
	index    map[*fabric.Node]int32
	owners   []*fabric.Port // the end port that has each LID

	strays     []int // LIDs that the tables route although no port has them
	duplicates []int // LIDs that several ports claim

	// The hosts that cannot send, and are not among their switch's.
	withoutLID, inactive []*fabric.Port
}

type crossbar struct {
	node  *fabric.Node
	lft   LFT
	vls   *VLMaps
	first int32 // its links are those from here on, by port number
	ports int32 // port 0 included
	hosts []*fabric.Port
}

// link is the outward direction of a switch's port.
type link struct {
	end    *fabric.Port // the end port that it delivers to, if any
	from   int32
	to     int32 // the next switch, or none
	number uint8
	entry  uint8 // the port at which it enters the next switch
	vls    uint8 // how many data VLs it runs; all, if that is unknown

	inactive bool
}

// isInactive reports whether a port's link was found to carry no data. The state in a file is not held against it:
// the file may have been written before the SM activated the links.
func isInactive(p *fabric.Port) bool {
	if p.Peer == nil || p.Info.Layout == nil {
		return false
	}
	state := p.Link().State()
	return state == mad.PortStateInit || state == mad.PortStateArmed
}

func (l *link) cabled() bool { return l.end != nil || l.to != none }

func newNetwork(t *Tables) *network {
	n := &network{Tables: t, index: map[*fabric.Node]int32{}}
	nodes := Switches(t.Fabric)
	for i, node := range nodes {
		n.index[node] = int32(i)
	}
	for _, node := range nodes {
		n.addSwitch(node)
	}
	n.assignLIDs()
	n.adoptLIDs()
	n.setAsideSilentHosts()
	return n
}

// Switches returns a fabric's switches in the order of their GUIDs, which does not depend on how they were found.
func Switches(f *fabric.Fabric) []*fabric.Node {
	nodes := slices.DeleteFunc(slices.Clone(f.Nodes), func(n *fabric.Node) bool { return !n.IsSwitch() })
	slices.SortFunc(nodes, func(a, b *fabric.Node) int { return cmp.Compare(a.GUID, b.GUID) })
	return nodes
}

func (n *network) addSwitch(node *fabric.Node) {
	sw := crossbar{
		node: node, lft: n.LFTs[node.GUID], vls: n.VLMaps[node.GUID],
		first: int32(len(n.links)), ports: int32(min(max(node.NumPorts+1, len(node.Ports)), NoRoute)),
	}
	for number := range int(sw.ports) {
		l := link{from: n.index[node], to: none, number: uint8(number)}
		port := node.Port(number)
		if port != nil {
			l.vls, l.inactive = uint8(cmp.Or(port.VLs, DropVL)), isInactive(port)
		}
		switch {
		case number == 0:
			l.end = port
		case port == nil || port.Peer == nil:
		case port.Peer.Node.IsSwitch():
			l.to, l.entry = n.index[port.Peer.Node], uint8(port.Peer.Number)
		default:
			l.end = port.Peer
			sw.hosts = append(sw.hosts, port.Peer)
		}
		n.links = append(n.links, l)
	}
	n.switches = append(n.switches, sw)
}

func (n *network) linksOf(sw *crossbar) []link { return n.links[sw.first : sw.first+sw.ports] }

// exit returns the link by which a switch forwards lid, or none.
func (sw *crossbar) exit(lid int) int32 {
	if port := int32(sw.lft.Port(lid)); port < sw.ports {
		return sw.first + port
	}
	return none
}

func (n *network) port(l *link) *fabric.Port { return n.switches[l.from].node.Port(int(l.number)) }

// home returns the switch that an end port is cabled or belongs to, and the port's number there.
func (n *network) home(end *fabric.Port) (sw int32, number int) {
	if !end.Node.IsSwitch() {
		end = end.Peer
	}
	return n.index[end.Node], end.Number
}

func (n *network) assignLIDs() {
	for _, l := range n.links {
		if l.end == nil || !l.end.HasLID() {
			continue
		}
		first, lmc := int(l.end.LID), l.end.LMC
		if l.number != 0 {
			lmc = max(lmc, n.LMC)
		}
		for lid := first; lid < first+1<<lmc && lid <= MaxUnicastLID; lid++ {
			n.owners = extend(n.owners, lid+1, nil)
			if n.owners[lid] != nil {
				n.duplicates = append(n.duplicates, lid)
			}
			n.owners[lid] = l.end
		}
	}
}

// adoptLIDs gives each LID that the topology does not mention to the port that the tables deliver it to.
// That covers topology files without an LMC, and the LIDs of virtual ports.
func (n *network) adoptLIDs() {
	for _, sw := range n.switches {
		n.owners = extend(n.owners, len(sw.lft), nil)
	}
	var free []int
	for lid, owner := range n.owners {
		if lid > 0 && owner == nil {
			free = append(free, lid)
		}
	}
	routed := make([]bool, len(n.owners))
	for i := range n.switches {
		for _, lid := range free {
			if exit := n.switches[i].exit(lid); exit != none {
				routed[lid] = true
				n.owners[lid] = cmp.Or(n.owners[lid], n.links[exit].end)
			}
		}
	}
	n.strays = slices.DeleteFunc(free, func(lid int) bool { return !routed[lid] || n.owners[lid] != nil })
}

// setAsideSilentHosts takes the hosts that cannot send from their switches.
func (n *network) setAsideSilentHosts() {
	addressed := make(map[*fabric.Port]bool, len(n.owners))
	for _, owner := range n.owners {
		addressed[owner] = true
	}
	for i := range n.switches {
		sw := &n.switches[i]
		hosts := sw.hosts
		sw.hosts = nil
		for _, host := range hosts {
			switch {
			case !addressed[host]:
				n.withoutLID = append(n.withoutLID, host)
			case isInactive(host.Peer):
				n.inactive = append(n.inactive, host)
			default:
				sw.hosts = append(sw.hosts, host)
			}
		}
	}
}

// hostCount returns how many hosts have a LID.
func (n *network) hostCount() int {
	hosts := len(n.inactive)
	for _, sw := range n.switches {
		hosts += len(sw.hosts)
	}
	return hosts
}

// Owner returns the end port that has a LID, or that the tables deliver it to. It may be nil.
func (t *Tables) Owner(lid int) *fabric.Port {
	if owners := newNetwork(t).owners; lid >= 0 && lid < len(owners) {
		return owners[lid]
	}
	return nil
}

// destinations returns the LIDs of hosts, and those of switches if asked.
func (n *network) destinations(switchesToo bool) []int {
	var lids []int
	for lid, owner := range n.owners {
		if owner != nil && (switchesToo || !owner.Node.IsSwitch()) {
			lids = append(lids, lid)
		}
	}
	return lids
}

// sources returns the end ports whose routes begin at a switch: its hosts, and itself if asked.
func (sw *crossbar) sources(switchesToo bool) []*fabric.Port {
	if zero := sw.node.Port(0); switchesToo && zero != nil {
		return append(slices.Clip(sw.hosts), zero)
	}
	return sw.hosts
}
