package dumpfile

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"

	"github.com/ibsh/ibsh/internal/fabric"
	"github.com/ibsh/ibsh/mad"
)

type snapshot struct {
	snapshotHead
	Nodes       []snapshotNode      `json:"nodes"`
	Undefined   []snapshotNode      `json:"undefined_nodes"`
	Links       []snapshotLink      `json:"links"`
	Unreachable []snapshotGap       `json:"unreachable"`
	Duplicates  []snapshotDuplicate `json:"duplicates"`
}

// startsJSON tells a JSON object from a line of opensm-subnet.lst, which also starts with a brace.
func startsJSON(text *bufio.Reader) bool {
	start, _ := text.Peek(text.Size())
	start, brace := bytes.CutPrefix(bytes.TrimSpace(start), []byte("{"))
	return brace && bytes.HasPrefix(bytes.TrimSpace(start), []byte(`"`))
}

func readSnapshot(text io.Reader, name string) (*fabric.Fabric, error) {
	data, err := io.ReadAll(text)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	var s snapshot
	err = json.Unmarshal(data, &s) // goes on after a value of the wrong type, so Format is set
	syntax, badSyntax := errors.AsType[*json.SyntaxError](err)
	switch {
	case badSyntax:
		line := 1 + bytes.Count(data[:syntax.Offset], []byte("\n"))
		return nil, fmt.Errorf("%s:%d: %w; is the snapshot cut short?", name, line, err)
	case s.Format > snapshotFormat:
		return nil, fmt.Errorf("%s: a snapshot in format %d needs a newer ibsh; this one reads format %d", name, s.Format, snapshotFormat)
	case err != nil:
		return nil, fmt.Errorf("%s: not a snapshot from `topo --json`: %w", name, err)
	case s.Format < 1 || s.Nodes == nil || s.Links == nil:
		return nil, fmt.Errorf("%s: not a snapshot from `topo --json`: it lacks \"format\", \"nodes\" or \"links\"", name)
	}
	r := snapshotReader{cabling: newCabling(name)}
	if r.build(&s); r.err != nil {
		return nil, fmt.Errorf("%s: %w", name, r.err)
	}
	return r.fabric, nil
}

// snapshotReader keeps the first error, so that the conversions need not each return one.
type snapshotReader struct {
	cabling
	err error
}

func (r *snapshotReader) check(err error) { r.err = cmp.Or(r.err, err) }

func (r *snapshotReader) build(s *snapshot) {
	f := r.fabric
	f.Taken, f.OmniPath, f.Simulated, f.Notes = s.Taken, s.OmniPath, s.Simulated, s.Notes
	for _, node := range s.Nodes {
		r.addNode(node)
	}
	for _, node := range s.Undefined {
		r.addNode(node).Undefined = true
	}
	for _, link := range s.Links {
		r.addLink(link)
	}
	if s.Local != nil {
		_, f.Local = r.find(*s.Local)
	}
	for _, gap := range s.Unreachable {
		out := fabric.Gap{What: gap.What, Cause: gap.Cause}
		out.Route, _ = mad.ParseRoute(gap.Route) // most gaps have none
		if gap.GUID != "" {
			out.Node, out.Port = r.find(gap.snapshotEnd)
		}
		f.Unreachable = append(f.Unreachable, out)
	}
	for _, duplicate := range s.Duplicates {
		node, _ := r.find(snapshotEnd{GUID: duplicate.GUID})
		f.Duplicates = append(f.Duplicates, fabric.Duplicate{Node: node, Via: r.findPort(duplicate.Via)})
	}
}

func (r *snapshotReader) addNode(s snapshotNode) *fabric.Node {
	n := &fabric.Node{
		GUID: r.guid(s.GUID), SystemGUID: r.guid(s.SystemGUID), Description: s.Description, Alias: s.Alias,
		GUIDStandsIn: s.GUIDStandsIn, VendorID: s.VendorID, DeviceID: s.DeviceID, Revision: s.Revision,
		NumPorts: s.NumPorts, EnhancedPort0: s.EnhancedPort0, LinearFDBTop: s.LinearFDBTop,
	}
	nodeType := slices.Index(snapshotTypes[:], s.Type)
	switch {
	case s.GUID == "" || r.fabric.Node(n.GUID) != nil:
		r.check(fmt.Errorf("node %q has no GUID of its own", s.Description))
	case nodeType < 1:
		r.check(fmt.Errorf("node %s has type %q; want switch, ca or router", s.GUID, s.Type))
	case n.NumPorts < 0 || n.NumPorts > 255:
		r.check(fmt.Errorf("node %s has %d ports", s.GUID, n.NumPorts))
	}
	if r.err != nil {
		return n
	}
	n.Type = mad.NodeType(nodeType)
	if s.DescriptionHex != "" {
		raw, err := hex.DecodeString(s.DescriptionHex)
		r.check(err)
		n.Description = string(raw)
	}
	for _, s := range s.Ports {
		p := r.port(n, s.Number)
		p.GUID, p.LID, p.LMC, p.SMLID, p.IsSM = r.guid(s.GUID), s.LID, s.LMC&7, s.SMLID, s.IsSM
		p.State, p.PhysState = mad.PortState(stateOf(&mad.PortStateEnum, s.State)), mad.PhysState(stateOf(&mad.PhysStateEnum, s.PhysState))
		p.Width, p.WidthsSupported, p.WidthsEnabled = widthOf(s.Width), widthOf(s.WidthsSupported), widthOf(s.WidthsEnabled)
		p.Speed, p.SpeedsSupported, p.SpeedsEnabled = speedOf(s.Speed), speedOf(s.SpeedsSupported), speedOf(s.SpeedsEnabled)
		p.MTU, p.MTUCap, p.VLs, p.VLCap = s.MTU, s.MTUCap, s.VLs, s.VLCap
	}
	r.check(r.add(n))
	return n
}

func (r *snapshotReader) addLink(link snapshotLink) {
	a, b := r.findPort(link.A), r.findPort(link.B)
	if r.err != nil {
		return
	}
	if a == b || a.Peer != nil || b.Peer != nil {
		r.check(fmt.Errorf("the link from %q to %q shares a port with another", a.Name(), b.Name()))
	}
	for _, p := range []*fabric.Port{a, b} {
		_, err := addCabledPort(p.Node, p.Number)
		r.check(err)
	}
	fabric.Connect(a, b)
}

func (r *snapshotReader) find(end snapshotEnd) (*fabric.Node, *fabric.Port) {
	n := r.fabric.Node(r.guid(end.GUID))
	if n == nil {
		r.check(fmt.Errorf("the snapshot refers to node %q, which is not among its nodes", end.GUID))
	}
	if n == nil || end.Port == nil {
		return n, nil
	}
	return n, r.port(n, *end.Port)
}

func (r *snapshotReader) findPort(end snapshotEnd) *fabric.Port {
	_, p := r.find(end)
	if p == nil {
		r.check(fmt.Errorf("a reference to node %q lacks its port", end.GUID))
	}
	return p
}

func (r *snapshotReader) port(n *fabric.Node, number int) *fabric.Port {
	if number < 0 || number > 255 {
		r.check(fmt.Errorf("node %q has no port %d", n.Name(), number))
		number = 0
	}
	return n.AddPort(number)
}

func (r *snapshotReader) guid(text string) uint64 {
	guid, err := strconv.ParseUint(cmp.Or(text, "0"), 0, 64)
	if err != nil {
		r.check(fmt.Errorf("%q is not a GUID", text))
	}
	return guid
}

// A name that only a later version knows is unknown here, in these three.

func widthOf(text string) fabric.Width {
	width, _ := fabric.ParseWidth(text)
	return width
}

func speedOf(text string) fabric.Speed {
	speed, _ := fabric.ParseSpeed(text)
	return speed
}

func stateOf(names *mad.Enum, text string) uint64 {
	for _, known := range names.Values {
		if known.Text == text {
			return known.Value
		}
	}
	raw, _ := strconv.ParseUint(cmp.Or(text, "0"), 10, 8)
	return raw
}
