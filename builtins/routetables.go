package builtins

import (
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"

	"go.starlark.net/starlark"

	"github.com/ibsh/ibsh/format"
	"github.com/ibsh/ibsh/internal/client"
	"github.com/ibsh/ibsh/internal/dumpfile"
	"github.com/ibsh/ibsh/internal/fabric"
	"github.com/ibsh/ibsh/internal/routing"
	"github.com/ibsh/ibsh/umad"
)

var routesClass = Class[*routes]{
	Name: "routes", Help: "A fabric's forwarding tables, and what is known of its SLs and VLs.",
	Label: func(r *routes) string { return fmt.Sprintf("routes of %d switches", len(r.LFTs)) },
}

// The attributes are set here because one of them makes routes.
func init() {
	routesClass.Attrs = []Attr[*routes]{
		{"fabric", "The topology that they belong to", func(r *routes) starlark.Value {
			if r.tablesOnly {
				return starlark.None
			}
			return fabricClass.New(r.Fabric)
		}},
		{"switches", "Each switch's tables; shown as `dump_fts -n` prints them", func(r *routes) starlark.Value { return r.dump(appendLFT) }},
		{"multicast", "The same, shown as opensm.mcfdbs; None if those were not read", func(r *routes) starlark.Value {
			if r.MFTs == nil {
				return starlark.None
			}
			return r.dump(appendMFT)
		}},
		{"missing", "What the topology and the forwarding tables lack, or how they disagree", func(r *routes) starlark.Value {
			if r.tablesOnly {
				return stringList(r.ReadGaps())
			}
			return stringList(r.Gaps())
		}},
		{"has_sls", "Whether the SLs of the paths are known", func(r *routes) starlark.Value { return starlark.Bool(r.PathSLs != nil) }},
		{"has_vls", "Whether the SL-to-VL tables are known", func(r *routes) starlark.Value { return starlark.Bool(r.VLMaps != nil) }},
		{"switch", "switch(name) returns one switch's tables", func(r *routes) starlark.Value { return newFunction("switch", r.oneSwitch) }},
		{"only", "only(names) returns the routes with the tables of those switches alone", func(r *routes) starlark.Value { return newFunction("only", r.only) }},
		{"sls", "sls(source, dest) returns the SLs of the paths between two end ports, or None", func(r *routes) starlark.Value { return newFunction("sls", r.sls) }},
	}
}

// find resolves a target within the routes' own fabric.
func (r *routes) find(v starlark.Value) (client.Target, error) {
	text := targetName(v)
	switch v := v.(type) {
	case Object[*fabric.Node]:
		text = format.GUID(v.Value.GUID)
	case Object[*fabric.Port]:
		text = fmt.Sprintf("%s/%d", format.GUID(v.Value.Node.GUID), v.Value.Number)
	}
	t, err := r.finder.Find(text)
	if err == nil {
		return t, nil
	}
	// A topology file without the LMC has only each port's first LID.
	if lid, notLID := strconv.ParseUint(text, 10, 16); notLID == nil {
		if owner := r.Owner(int(lid)); owner != nil {
			return client.Target{Node: owner.Node, Port: owner.Number, LID: uint32(lid)}, nil
		}
	}
	return t, fmt.Errorf("%s: %w", targetName(v), err)
}

// route resolves the two ends of a route.
func (r *routes) route(source, dest starlark.Value) (routing.Route, error) {
	var ends [2]client.Target
	for i, v := range []starlark.Value{source, dest} {
		t, err := r.find(v)
		if err != nil {
			return routing.Route{}, err
		}
		if ends[i], err = t.OnePort(); err != nil {
			return routing.Route{}, fmt.Errorf("%s: %w", targetName(v), err)
		} else if ends[i].LID == 0 {
			return routing.Route{}, umad.Errorf(umad.KindTarget, "%s has no LID", targetName(v))
		}
	}
	return routing.Route{Source: ends[0].EndPort(), Dest: ends[1].EndPort(), LID: int(ends[1].LID)}, nil
}

func (r *routes) findSwitch(v starlark.Value) (*fabric.Node, error) {
	t, err := r.find(v)
	if err != nil {
		return nil, err
	}
	if _, ok := r.LFTs[t.Node.GUID]; !ok {
		return nil, umad.Errorf(umad.KindTarget, "%s: there is no forwarding table for it", targetName(v))
	}
	return t.Node, nil
}

func (r *routes) oneSwitch(c *Call) (starlark.Value, error) {
	var name starlark.Value
	if err := c.Unpack("name", &name); err != nil {
		return nil, err
	}
	sw, err := r.findSwitch(name)
	return switchTablesClass.New(switchTables{r.Tables, sw}), err
}

func (r *routes) only(c *Call) (starlark.Value, error) {
	var names starlark.Iterable
	if err := c.Unpack("names", &names); err != nil {
		return nil, err
	}
	t := *r.Tables
	t.Fabric, t.LFTs = &fabric.Fabric{}, map[uint64]routing.LFT{}
	for _, name := range elements(names) {
		sw, err := r.findSwitch(name)
		if err != nil {
			return nil, err
		}
		if t.Fabric.Node(sw.GUID) == nil {
			t.Fabric.Add(sw)
			t.LFTs[sw.GUID] = r.LFTs[sw.GUID]
		}
	}
	return newRoutes(&t, true), nil
}

func (r *routes) sls(c *Call) (starlark.Value, error) {
	var source, dest starlark.Value
	if err := c.Unpack("source", &source, "dest", &dest); err != nil {
		return nil, err
	}
	route, err := r.route(source, dest)
	if err != nil || r.PathSLs == nil {
		return starlark.None, err
	}
	return listOf(r.PathSLs.SLs(route.Source, route.LID), smallInt), nil
}

func portNumberValue[N ~int | ~uint8](port N) starlark.Value {
	if int(port) == routing.NoRoute {
		return starlark.None
	}
	return smallInt(port)
}

type switchTables struct {
	tables *routing.Tables
	node   *fabric.Node
}

var switchTablesClass = Class[switchTables]{
	Name: "switch_tables", Help: "One switch's forwarding tables.",
	Render: func(s switchTables, style Style) (string, bool) {
		if style == StyleJSON {
			return "", false
		}
		return string(appendLFT(nil, s)), true
	},
	Attrs: []Attr[switchTables]{
		{"node", "The switch", func(s switchTables) starlark.Value { return nodeClass.New(s.node) }},
		{"guid", "Its node GUID", func(s switchTables) starlark.Value { return starlark.MakeUint64(s.node.GUID) }},
		{"lft", "The output port for each LID from 0; None for no route", func(s switchTables) starlark.Value {
			return listOf(s.tables.LFTs[s.node.GUID], portNumberValue)
		}},
		{"mft", "The output ports by multicast LID; None if they were not read", switchTables.mft},
		{"vls", "vls(in_port, out_port) returns the VL of each SL, or None", func(s switchTables) starlark.Value { return newFunction("vls", s.vls) }},
	},
}

func (s switchTables) mft() starlark.Value {
	table, read := s.tables.MFTs[s.node.GUID]
	// A file leaves out the switches that forward no group.
	if s.tables.MFTs == nil || !read && s.tables.Live {
		return starlark.None
	}
	groups := starlark.NewDict(len(table))
	for _, mlid := range slices.Sorted(maps.Keys(table)) {
		put(groups, smallInt(mlid), listOf(table[mlid], smallInt))
	}
	return groups
}

func (s switchTables) vls(c *Call) (starlark.Value, error) {
	var in, out uint8
	err := c.Unpack("in_port", &in, "out_port", &out)
	table, ok := s.tables.VLMaps[s.node.GUID].Get(int(in), int(out))
	if err != nil || !ok {
		return starlark.None, err
	}
	vls := make([]uint8, 16)
	for sl := range vls {
		vls[sl] = table.VL(uint8(sl))
	}
	return listOf(vls, smallInt), nil
}

func appendLFT(b []byte, s switchTables) []byte {
	return dumpfile.AppendLFT(b, s.node, format.Escape(s.node.Name()), s.tables.LFTs[s.node.GUID])
}

func appendMFT(b []byte, s switchTables) []byte {
	return dumpfile.AppendMFT(b, s.node.GUID, s.tables.MFTs[s.node.GUID])
}

// tableDump is a list of switches' tables that prints as another tool's file, a switch at a time.
type tableDump struct {
	starlark.Sequence
	tables     []switchTables
	appendText func([]byte, switchTables) []byte
}

func (r *routes) dump(appendText func([]byte, switchTables) []byte) starlark.Value {
	d := &tableDump{appendText: appendText}
	for _, sw := range routing.Switches(r.Fabric) {
		if _, read := r.LFTs[sw.GUID]; read {
			d.tables = append(d.tables, switchTables{r.Tables, sw})
		}
	}
	d.Sequence = switchTablesClass.List(d.tables)
	return d
}

func (d *tableDump) String() string { return fmt.Sprintf("[the tables of %d switches]", d.Len()) }
func (d *tableDump) Type() string   { return "table_dump" }

// Index implements starlark.Indexable.
func (d *tableDump) Index(i int) starlark.Value { return switchTablesClass.New(d.tables[i]) }

// WriteTo implements io.WriterTo.
func (d *tableDump) WriteTo(w io.Writer) (written int64, err error) {
	var text []byte
	for _, tables := range d.tables {
		text = d.appendText(text[:0], tables)
		n, err := w.Write(text)
		if written += int64(n); err != nil {
			return written, err
		}
	}
	return written, nil
}

// Render implements renderer.
func (d *tableDump) Render(style Style) (string, bool) {
	if style == StyleJSON {
		return "", false
	}
	var text strings.Builder
	_, err := d.WriteTo(&text)
	return text.String(), err == nil
}
