package dumpfile

import (
	"bufio"
	"bytes"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"io"
	"time"
	"unicode/utf8"

	"github.com/ibsh/ibsh/internal/fabric"
	"github.com/ibsh/ibsh/mad"
)

// snapshotFormat goes up only when old readers would misread a snapshot. They skip keys that are new.
const snapshotFormat = 1

// In a snapshot, a key that is absent is unknown.
type snapshotHead struct {
	Format    int          `json:"format"`
	Source    string       `json:"source"`
	Taken     time.Time    `json:"taken,omitzero"`
	OmniPath  bool         `json:"omni_path,omitempty"`
	Simulated bool         `json:"simulated,omitempty"`
	Notes     []string     `json:"notes,omitempty"`
	Local     *snapshotEnd `json:"local,omitempty"`
}

type snapshotNode struct {
	GUID           string         `json:"guid"`
	Description    string         `json:"description"`
	DescriptionHex string         `json:"description_hex,omitempty"` // the bytes, if they are not UTF-8
	Alias          string         `json:"alias,omitempty"`
	Type           string         `json:"type"`
	Aggregation    bool           `json:"aggregation_node,omitempty"`
	Host           string         `json:"host,omitempty"`
	GUIDStandsIn   bool           `json:"guid_stands_in,omitempty"`
	SystemGUID     string         `json:"system_guid,omitempty"`
	VendorID       uint32         `json:"vendor_id,omitempty"`
	DeviceID       uint16         `json:"device_id,omitempty"`
	Revision       uint32         `json:"revision,omitempty"`
	NumPorts       int            `json:"num_ports,omitempty"`
	EnhancedPort0  bool           `json:"enhanced_port0,omitempty"`
	LinearFDBTop   uint32         `json:"linear_fdb_top,omitempty"`
	Ports          []snapshotPort `json:"ports"`
}

type snapshotPort struct {
	Number          int    `json:"number"`
	GUID            string `json:"guid,omitempty"`
	LID             uint32 `json:"lid,omitempty"`
	LMC             uint8  `json:"lmc,omitempty"`
	SMLID           uint32 `json:"sm_lid,omitempty"`
	IsSM            bool   `json:"is_sm,omitempty"`
	State           string `json:"state,omitempty"`
	PhysState       string `json:"phys_state,omitempty"`
	Width           string `json:"width,omitempty"`
	Speed           string `json:"speed,omitempty"`
	WidthsSupported string `json:"widths_supported,omitempty"`
	WidthsEnabled   string `json:"widths_enabled,omitempty"`
	SpeedsSupported string `json:"speeds_supported,omitempty"`
	SpeedsEnabled   string `json:"speeds_enabled,omitempty"`
	MTU             int    `json:"mtu,omitempty"`
	MTUCap          int    `json:"mtu_cap,omitempty"`
	VLs             int    `json:"vls,omitempty"`
	VLCap           int    `json:"vl_cap,omitempty"`
}

// snapshotEnd refers to a port, or without Port to a node. The name is for people.
type snapshotEnd struct {
	GUID string `json:"guid,omitempty"`
	Port *int   `json:"port,omitempty"`
	Name string `json:"name,omitempty"`
}

type snapshotLink struct {
	A     snapshotEnd `json:"a"`
	B     snapshotEnd `json:"b"`
	Width string      `json:"width,omitempty"`
	Speed string      `json:"speed,omitempty"`
}

type snapshotGap struct {
	snapshotEnd
	Route string `json:"route,omitempty"`
	What  string `json:"what"`
	Cause string `json:"cause"`
}

type snapshotDuplicate struct {
	GUID string      `json:"guid"`
	Via  snapshotEnd `json:"via"`
}

var snapshotTypes = [...]string{mad.NodeTypeCA: "ca", mad.NodeTypeSwitch: "switch", mad.NodeTypeRouter: "router"}

// WriteSnapshot writes the fabric as JSON, with a line for each node and each cable.
func WriteSnapshot(w io.Writer, f *fabric.Fabric) error {
	head := snapshotHead{snapshotFormat, f.Source, f.Taken.Truncate(time.Second), f.OmniPath, f.Simulated, f.Notes, nil}
	if f.Local != nil {
		head.Local = new(endOf(f.Local))
	}
	text, err := json.Marshal(head)
	if err != nil {
		return err
	}
	var defined, undefined []*fabric.Node
	for _, n := range f.Nodes {
		if n.Undefined {
			undefined = append(undefined, n)
		} else {
			defined = append(defined, n)
		}
	}
	out := bufio.NewWriter(w)
	out.Write(text[:len(text)-1])
	writeJSONList(out, "nodes", defined, snapshotOfNode)
	if undefined != nil {
		writeJSONList(out, "undefined_nodes", undefined, snapshotOfNode)
	}
	writeJSONList(out, "links", f.Links(), func(l fabric.Link) snapshotLink {
		width, speed := l.Width(), l.Speed()
		return snapshotLink{endOf(l.A), endOf(l.B), width.String(), speed.String()}
	})
	writeJSONList(out, "unreachable", f.Unreachable, snapshotOfGap)
	writeJSONList(out, "duplicates", f.Duplicates, func(d fabric.Duplicate) snapshotDuplicate {
		return snapshotDuplicate{fmt.Sprintf("0x%016x", d.Node.GUID), endOf(d.Via)}
	})
	out.WriteString("}\n")
	return out.Flush()
}

// writeJSONList encodes one item at a time, so that a large fabric is never in memory twice.
func writeJSONList[Item, JSON any](out *bufio.Writer, key string, items []Item, convert func(Item) JSON) {
	fmt.Fprintf(out, ",\n%q:[", key)
	for i, item := range items {
		if i > 0 {
			out.WriteByte(',')
		}
		text, _ := json.Marshal(convert(item)) // cannot fail: only strings, numbers and booleans
		out.WriteByte('\n')
		writeEscapingC1(out, text)
	}
	out.WriteByte(']')
}

// writeEscapingC1 escapes U+0080 to U+009F, which JSON lets pass and terminals obey.
func writeEscapingC1(out *bufio.Writer, text []byte) {
	for {
		at := bytes.IndexByte(text, 0xc2)
		if at < 0 {
			out.Write(text)
			return
		}
		fmt.Fprintf(out, `%s\u%04x`, text[:at], text[at+1])
		text = text[at+2:]
	}
}

func snapshotOfNode(n *fabric.Node) snapshotNode {
	node := snapshotNode{
		GUID: fmt.Sprintf("0x%016x", n.GUID), Description: n.Description, Alias: n.Alias, Type: snapshotTypes[recordType(n)],
		Aggregation: n.IsAggregationNode(), GUIDStandsIn: n.GUIDStandsIn, SystemGUID: guidText(n.SystemGUID),
		VendorID: n.VendorID, DeviceID: n.DeviceID, Revision: n.Revision, NumPorts: n.NumPorts,
		EnhancedPort0: n.EnhancedPort0, LinearFDBTop: n.LinearFDBTop, Ports: make([]snapshotPort, 0, len(n.Ports)),
	}
	node.Host, _ = n.Host()
	if !utf8.ValidString(n.Description) {
		node.DescriptionHex = hex.EncodeToString([]byte(n.Description))
	}
	for _, p := range n.Ports {
		if p == nil {
			continue
		}
		node.Ports = append(node.Ports, snapshotPort{
			Number: p.Number, GUID: guidText(p.GUID), LID: p.LID, LMC: p.LMC, SMLID: p.SMLID, IsSM: p.IsSM,
			State: knownText(p.State), PhysState: knownText(p.PhysState), Width: p.Width.String(), Speed: p.Speed.String(),
			WidthsSupported: p.WidthsSupported.String(), WidthsEnabled: p.WidthsEnabled.String(),
			SpeedsSupported: p.SpeedsSupported.String(), SpeedsEnabled: p.SpeedsEnabled.String(),
			MTU: p.MTU, MTUCap: p.MTUCap, VLs: p.VLs, VLCap: p.VLCap,
		})
	}
	return node
}

func snapshotOfGap(gap fabric.Gap) snapshotGap {
	out := snapshotGap{Route: gap.Route.String(), What: gap.What, Cause: gap.Cause}
	if gap.Port != nil {
		out.snapshotEnd = endOf(gap.Port)
	} else if gap.Node != nil {
		out.snapshotEnd = snapshotEnd{GUID: fmt.Sprintf("0x%016x", gap.Node.GUID), Name: gap.Node.Name()}
	}
	return out
}

func endOf(p *fabric.Port) snapshotEnd {
	return snapshotEnd{fmt.Sprintf("0x%016x", p.Node.GUID), &p.Number, p.Name()}
}

func guidText(guid uint64) string {
	if guid == 0 {
		return ""
	}
	return fmt.Sprintf("0x%016x", guid)
}

func knownText[State interface {
	~uint8
	String() string
}](state State) string {
	if state == 0 {
		return ""
	}
	return state.String()
}
