package builtins

import (
	"slices"
	"strings"

	"go.starlark.net/starlark"

	"github.com/ibsh/ibsh/internal/fabric"
	"github.com/ibsh/ibsh/mad"
)

var (
	nodeClass = Class[*fabric.Node]{
		Name: "node", Help: "A switch, channel adapter or router. It can be used as a target.",
		Columns: []string{"name", "type", "guid", "lid", "num_ports"}, Label: (*fabric.Node).Name,
	}
	portClass = Class[*fabric.Port]{
		Name: "port", Help: "One port of a node. It can be used as a target.",
		Columns: []string{"name", "lid", "state", "width", "speed", "peer"}, Label: (*fabric.Port).Name,
	}
	linkClass = Class[fabric.Link]{
		Name: "link", Help: "One cable.",
		Columns: []string{"a", "b", "width", "speed"},
		Label:   func(l fabric.Link) string { return l.A.Name() + " - " + l.B.Name() },
	}
)

// The attributes are set here because the classes refer to each other.
func init() {
	type node = *fabric.Node
	nodeClass.Attrs = []Attr[node]{
		{"name", "Its name in the node name map, or else its description", func(n node) starlark.Value { return starlark.String(n.Name()) }},
		{"type", `"switch", "ca" or "router"`, func(n node) starlark.Value { return typeName(n.Type) }},
		{"guid", "Node GUID", func(n node) starlark.Value { return starlark.MakeUint64(n.GUID) }},
		{"lid", "A switch's LID, or that of an adapter's first port", func(n node) starlark.Value { return lidValue(n.FirstEndPort()) }},
		{"description", "Node description, as its owner set it", func(n node) starlark.Value { return starlark.String(n.Description) }},
		{"short_name", `Its host, or the switch in "MF0;leaf01:MQM8700/U1"`, func(n node) starlark.Value { return starlark.String(n.ShortName()) }},
		{"host", `The host in "node17 mlx5_0"; None for a factory description`, func(n node) starlark.Value { host, _ := n.Host(); return knownText(host) }},
		{"device", `The device in "node17 mlx5_0"`, func(n node) starlark.Value { _, device := n.Host(); return knownText(device) }},
		{"is_aggregation_node", "Whether it is the SHARP engine inside a switch", func(n node) starlark.Value { return starlark.Bool(n.IsAggregationNode()) }},
		{"system_guid", "System image GUID", func(n node) starlark.Value { return knownInt(n.SystemGUID) }},
		{"vendor_id", "Vendor's OUI", func(n node) starlark.Value { return knownInt(n.VendorID) }},
		{"device_id", "Vendor's device ID", func(n node) starlark.Value { return knownInt(n.DeviceID) }},
		{"num_ports", "Number of physical ports", func(n node) starlark.Value { return knownInt(n.NumPorts) }},
		{"ports", "Its known physical ports", func(n node) starlark.Value { return physicalPorts(slices.Clone(n.Ports)) }},
		{"route", "The directed route by which it was found", func(n node) starlark.Value { return knownName(n.Route) }},
		{"port", "port(number) returns that port, or None", func(n node) starlark.Value {
			return newFunction("port", func(c *Call) (starlark.Value, error) {
				var number int
				err := c.Unpack("number", &number)
				return portValue(n.Port(number)), err
			})
		}},
	}

	type port = *fabric.Port
	portClass.Attrs = []Attr[port]{
		{"name", `Its node's name and its number: "leaf01/7"`, func(p port) starlark.Value { return starlark.String(p.Name()) }},
		{"node", "Its node", func(p port) starlark.Value { return nodeClass.New(p.Node) }},
		{"number", "Port number", func(p port) starlark.Value { return starlark.MakeInt(p.Number) }},
		{"peer", "The port at the other end of its cable", func(p port) starlark.Value { return portValue(p.Peer) }},
		{"link", "Its cable", func(p port) starlark.Value {
			if p.Peer == nil {
				return starlark.None
			}
			return linkClass.New(p.Link())
		}},
		{"guid", "Port GUID; on a switch, that of port 0", func(p port) starlark.Value { return knownInt(p.EndPort().GUID) }},
		{"lid", "Base LID; on a switch, that of port 0", func(p port) starlark.Value { return lidValue(p.EndPort()) }},
		{"lmc", "It has 2 to this power LIDs", func(p port) starlark.Value { return smallInt(p.EndPort().LMC) }},
		{"sm_lid", "LID of its master SM", func(p port) starlark.Value { return knownInt(p.EndPort().SMLID) }},
		{"is_sm", "Whether a subnet manager runs on it", func(p port) starlark.Value { return starlark.Bool(p.IsSM) }},
		{"state", `"Down", "Init", "Armed" or "Active"`, func(p port) starlark.Value { return knownName(p.State) }},
		{"phys_state", `"Polling", "Disabled", "LinkUp" and so on`, func(p port) starlark.Value { return knownName(p.PhysState) }},
		{"width", `Width in use: "4x"`, func(p port) starlark.Value { return knownName(p.Width) }},
		{"speed", `Lane speed in use: "HDR"`, func(p port) starlark.Value { return knownName(p.Speed) }},
		{"widths_supported", `Widths possible: "1x,4x"`, func(p port) starlark.Value { return knownName(p.WidthsSupported) }},
		{"widths_enabled", "Widths allowed", func(p port) starlark.Value { return knownName(p.WidthsEnabled) }},
		{"speeds_supported", "Speeds possible", func(p port) starlark.Value { return knownName(p.SpeedsSupported) }},
		{"speeds_enabled", "Speeds allowed", func(p port) starlark.Value { return knownName(p.SpeedsEnabled) }},
		{"mtu", "MTU in use, in bytes", func(p port) starlark.Value { return knownInt(p.MTU) }},
		{"mtu_cap", "Largest MTU possible", func(p port) starlark.Value { return knownInt(p.MTUCap) }},
		{"vls", "Data VLs in use", func(p port) starlark.Value { return knownInt(p.VLs) }},
		{"vl_cap", "Data VLs possible", func(p port) starlark.Value { return knownInt(p.VLCap) }},
	}

	type link = fabric.Link
	linkClass.Attrs = []Attr[link]{
		{"a", "One end; the switch, if only one end is", func(l link) starlark.Value { return portClass.New(l.A) }},
		{"b", "The other end", func(l link) starlark.Value { return portClass.New(l.B) }},
		{"width", "Width in use; the lesser if the ends disagree", func(l link) starlark.Value { return knownName(l.Width()) }},
		{"speed", "Lane speed in use; the lesser if the ends disagree", func(l link) starlark.Value { return knownName(l.Speed()) }},
		{"state", "The lesser of its ends' logical states", func(l link) starlark.Value { return knownName(l.State()) }},
		{"gbps", "Nominal rate in Gb/s", func(l link) starlark.Value {
			if l.Width() == 0 || l.Speed() == 0 {
				return starlark.None
			}
			return starlark.Float(float64(l.Width().Lanes()) * l.Speed().Gbps())
		}},
		{"best_width", "The widest that both ends allow", func(l link) starlark.Value { return knownName(l.BestWidth()) }},
		{"best_speed", "The fastest that both ends allow", func(l link) starlark.Value { return knownName(l.BestSpeed()) }},
		{"between_switches", "Whether both ends are switches", func(l link) starlark.Value { return starlark.Bool(l.A.Node.IsSwitch() && l.B.Node.IsSwitch()) }},
	}
}

func nodeValue(n *fabric.Node) starlark.Value {
	if n == nil {
		return starlark.None
	}
	return nodeClass.New(n)
}

func portValue(p *fabric.Port) starlark.Value {
	if p == nil {
		return starlark.None
	}
	return portClass.New(p)
}

func lidValue(p *fabric.Port) starlark.Value {
	if p == nil || !p.HasLID() {
		return starlark.None
	}
	return smallInt(p.LID)
}

func typeName(t mad.NodeType) starlark.Value { return starlark.String(strings.ToLower(t.String())) }
