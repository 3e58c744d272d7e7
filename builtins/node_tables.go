package builtins

import (
	"fmt"
	"strconv"
	"strings"

	"go.starlark.net/starlark"

	"github.com/ibsh/ibsh/format"
	"github.com/ibsh/ibsh/internal/client"
	"github.com/ibsh/ibsh/mad"
)

var nodeTableBuiltins = []Builtin{
	{
		Name: "get_lft", Params: "target", Fn: ofNodes(either(getLFT, getOmniPathLFT)),
		Doc: `Reads a switch's unicast routes: a sequence of ports by LID, with None where there is no route.
Like every table here it comes back whole or not at all.`,
		Example: `get_lft("leaf01")[local_port().lid]`,
	},
	{
		Name: "get_mft", Params: "target", Fn: ofNodes(either(getMFT, getOmniPathMFT)),
		Doc:     `Reads a switch's multicast routes: a mapping from each MLID in use to the list of its ports.`,
		Example: `get_mft("leaf01").items()`,
	},
	{
		Name: "get_pkeys", Params: "target, port = None", Fn: ofPorts(either(getPKeys, getOmniPathPKeys)),
		Doc:     `Reads a port's partition table: a sequence of P_Keys by index, with 0 in the empty places.`,
		Example: `0xffff in get_pkeys("node00001")`,
	},
	{
		Name: "get_guids", Params: "target, port = None", Fn: ofPorts(getGUIDs),
		Doc:     `Reads an end port's GUID table: its own GUID, then its aliases, with 0 in the empty places.`,
		Example: `get_guids("node00001")`,
	},
	{
		Name: "get_sl2vl", Params: "target, port = None", Fn: ofPorts(getSLToVL),
		Doc: `Reads SL-to-VL tables: a list of records with .in_port, .out_port and .vls, the VL of each SL.
A switch's port gives every way out of it, a whole switch every pair of ports, and an adapter one record.`,
		Example: `get_sl2vl("leaf01/1")[2].vls`,
	},
	{
		Name: "get_vlarb", Params: "target, port = None", Fn: ofPorts(either(getVLArbitration, getOmniPathVLArb)),
		Doc:     `Reads a port's VL arbitration: .high_limit, and the lists .low and .high of records with .vl and .weight.`,
		Example: `get_vlarb("leaf01/1").low`,
	},
}

func getLFT(c *Call, t client.Target, given starlark.Value) (starlark.Value, error) {
	ports, err := c.Client.LFT(c.Ctx, t)
	return &entries{
		session: c.Session, target: given, kind: "LinearForwardingTable", index: "lid", column: "port", length: len(ports),
		value: func(lid int) starlark.Value { return portNumberValue(ports[lid]) },
		text:  func(lid int) string { return textIf(ports[lid] != client.NoRoute, strconv.Itoa(int(ports[lid]))) },
	}, err
}

func getPKeys(c *Call, t client.Target, given starlark.Value) (starlark.Value, error) {
	keys, err := c.Client.PKeys(c.Ctx, t)
	return &entries{
		session: c.Session, target: given, kind: "PKeyTable", index: "index", column: "p_key", length: len(keys),
		value: func(i int) starlark.Value { return smallInt(keys[i]) },
		text:  func(i int) string { return textIf(keys[i] != 0, format.Hex(uint64(keys[i]), 4)) },
	}, err
}

func getGUIDs(c *Call, t client.Target, given starlark.Value) (starlark.Value, error) {
	guids, err := c.Client.GUIDs(c.Ctx, t)
	return &entries{
		session: c.Session, target: given, kind: "GUIDInfo", index: "index", column: "guid", length: len(guids),
		value: func(i int) starlark.Value { return starlark.MakeUint64(guids[i]) },
		text:  func(i int) string { return textIf(guids[i] != 0, format.GUID(guids[i])) },
	}, err
}

func textIf(inUse bool, text string) string {
	if !inUse {
		return ""
	}
	return text
}

// dictView is what a dict offers but for comparison, which would take another type for a dict.
type dictView interface {
	starlark.IterableMapping
	Len() int
	Attr(name string) (starlark.Value, error)
	AttrNames() []string
}

// multicastTable is a frozen dict that prints its keys as MLIDs.
type multicastTable struct {
	dictView
	session *Session
	target  starlark.Value
	routes  []client.MulticastRoute
	vendor  vendorForm // on Omni-Path, printed instead
}

func (m *multicastTable) Type() string         { return "mft" }
func (m *multicastTable) Truth() starlark.Bool { return true } // so that only an error is falsy
func (m *multicastTable) AttrNames() []string  { return append(m.dictView.AttrNames(), "target") }

func (m *multicastTable) Attr(name string) (starlark.Value, error) {
	if name == "target" {
		return m.target, nil
	}
	return m.dictView.Attr(name)
}

// Render implements renderer.
func (m *multicastTable) Render(style Style) (string, bool) {
	if text, ok := m.vendor.render(m.session, style); ok {
		return text, true
	}
	rows, members := make([][]string, len(m.routes)), make([]string, len(m.routes))
	for i, route := range m.routes {
		mlid, ports := format.Hex(uint64(route.MLID), 4), strings.Trim(fmt.Sprintf("%d", route.Ports), "[]")
		rows[i], members[i] = []string{mlid, ports}, fmt.Sprintf("%q:[%s]", mlid, strings.ReplaceAll(ports, " ", ","))
	}
	if style == StyleJSON {
		return "{" + strings.Join(members, ",") + "}", true
	}
	title := fmt.Sprintf("MulticastForwardingTable of %s: %d in use", m.session.cell("target", m.target), len(m.routes))
	return renderIndexed(style, title, "mlid", "ports", rows), true
}

func getMFT(c *Call, t client.Target, given starlark.Value) (starlark.Value, error) {
	routes, err := c.Client.MFT(c.Ctx, t)
	return c.newMulticastTable(routes, given), err
}

func (s *Session) newMulticastTable(routes []client.MulticastRoute, given starlark.Value) *multicastTable {
	dict := starlark.NewDict(len(routes))
	for _, route := range routes {
		put(dict, smallInt(route.MLID), listOf(route.Ports, smallInt))
	}
	dict.Freeze()
	return &multicastTable{dictView: dict, session: s, target: given, routes: routes}
}

var slToVLWayLayout = mad.Layout{Name: "SLToVL", Size: 10, Fields: []mad.Field{
	{Name: "in_port", Width: 8},
	{Name: "out_port", Offset: 8, Width: 8},
	{Name: "vls", Offset: 16, Width: 4, Count: 16},
}}

func getSLToVL(c *Call, t client.Target, _ starlark.Value) (starlark.Value, error) {
	ways, err := c.Client.SLToVLWays(c.Ctx, t)
	return listOf(ways, func(way client.SLToVLWay) starlark.Value {
		return c.newRecord(mad.Record{Layout: &slToVLWayLayout, Data: append([]byte{byte(way.In), byte(way.Out)}, way.Table...)})
	}), err
}

type arbitration struct {
	client.VLArbitration
	session *Session
	target  starlark.Value
}

func getVLArbitration(c *Call, t client.Target, given starlark.Value) (starlark.Value, error) {
	tables, err := c.Client.VLArbitration(c.Ctx, t)
	return arbitrationClass.New(&arbitration{tables, c.Session, given}), err
}

var arbitrationClass = Class[*arbitration]{
	Name: "vlarb", Help: "How a port shares its link between virtual lanes.",
	Attrs: []Attr[*arbitration]{
		{"target", "Whom it was read from", func(a *arbitration) starlark.Value { return a.target }},
		{"high_limit", "Units of 4 KB that high priority may send before low has a turn", func(a *arbitration) starlark.Value { return smallInt(a.HighLimit) }},
		{"low", "The low-priority turns", func(a *arbitration) starlark.Value { return a.records(a.Low) }},
		{"high", "The high-priority turns", func(a *arbitration) starlark.Value { return a.records(a.High) }},
	},
	Columns: []string{}, // too wide for a table: a list shows each in turn
	Render:  (*arbitration).render,
}

func (a *arbitration) records(turns []mad.VLWeight) *starlark.List {
	return listOf(turns, func(turn mad.VLWeight) starlark.Value {
		return a.session.newRecord(mad.Record{Layout: &mad.VLWeightLayout, Data: turn})
	})
}

func (a *arbitration) render(style Style) (string, bool) {
	rows := [][]string{{"high_limit", strconv.Itoa(int(a.HighLimit))}, {"low", turnsText(a.Low)}, {"high", turnsText(a.High)}}
	return renderNamed(style, "VLArbitrationTable of "+a.session.cell("target", a.target), rows), style != StyleJSON
}

// turnsText lists the turns that have a weight, as OpenSM's options do: "VL:weight,...".
func turnsText(turns []mad.VLWeight) string {
	var texts []string
	for _, turn := range turns {
		if turn.Weight() > 0 {
			texts = append(texts, fmt.Sprintf("%d:%d", turn.VL(), turn.Weight()))
		}
	}
	if texts == nil {
		return "none"
	}
	return strings.Join(texts, ",")
}
