package fabric

import (
	"maps"
	"slices"
	"strings"

	"github.com/ibsh/ibsh/mad"
)

// Host is a computer and its adapters.
type Host struct {
	Name string
	HCAs []*Node
}

// Hosts returns the hosts that have a name, sorted, as are their adapters.
func (f *Fabric) Hosts() []*Host {
	byName := map[string]*Host{}
	for _, n := range slices.SortedFunc(slices.Values(f.Nodes), CompareNames) {
		if name, _ := n.Host(); name != "" {
			if byName[name] == nil {
				byName[name] = &Host{Name: name}
			}
			byName[name].HCAs = append(byName[name].HCAs, n)
		}
	}
	return slices.SortedFunc(maps.Values(byName), func(a, b *Host) int { return strings.Compare(a.Name, b.Name) })
}

// IsAggregationNode reports whether the node is the SHARP engine inside a switch.
// It looks like an adapter, but belongs to no host and comes and goes with SHARP.
func (n *Node) IsAggregationNode() bool {
	return n.Type == mad.NodeTypeCA && strings.Contains(n.Description, "Aggregation Node")
}

// IsHCA reports whether the node is an adapter in a host.
func (n *Node) IsHCA() bool { return n.Type == mad.NodeTypeCA && !n.IsAggregationNode() }

// Host splits an adapter's name, such as "node17 mlx5_0", into its host and its device.
// Both are empty if the name is still the factory's, which many hosts share.
func (n *Node) Host() (host, device string) {
	name := n.Alias
	if name == "" {
		name = strings.TrimSpace(n.Description)
	}
	host, device, _ = strings.Cut(name, " ")
	if !n.IsHCA() || !isHostName(host) || isFactoryName(host, device) {
		return "", ""
	}
	return host, strings.TrimSpace(device)
}

func isFactoryName(host, device string) bool {
	switch host, _, _ = strings.Cut(host, "."); host {
	case "localhost", "Mellanox", "QLogic", "Intel", "Cornelis", "NVIDIA":
		return true
	}
	// A host that has no name yet leaves only the device's.
	deviceOnly := strings.HasPrefix(host, "HCA-") || strings.HasPrefix(host, "mlx") || strings.HasPrefix(host, "hfi1_")
	return strings.HasSuffix(device, "Mellanox Technologies") || device == "" && deviceOnly
}

func isHostName(name string) bool {
	for i, c := range []byte(name) {
		if !isAlphanumeric(c) && (i == 0 || c != '-' && c != '_' && c != '.') {
			return false
		}
	}
	return name != ""
}

func isAlphanumeric(c byte) bool { return c-'0' < 10 || (c|0x20)-'a' < 26 }

// ShortName is the host in "node17 mlx5_0" or the switch in "MF0;leaf01:MQM8700/U1", and
// otherwise the whole name. The chips of a director keep their slot: "core1/L07/U1".
func (n *Node) ShortName() string {
	if host, _ := n.Host(); host != "" {
		return host
	}
	_, managed, ok := strings.Cut(n.Name(), ";")
	name, model, ok2 := strings.Cut(managed, ":")
	if !ok || !ok2 || !n.IsSwitch() {
		return n.Name()
	}
	if strings.Count(model, "/") > 1 {
		name += model[strings.Index(model, "/"):]
	}
	return name
}
