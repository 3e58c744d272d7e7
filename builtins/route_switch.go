package builtins

import (
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"go.starlark.net/starlark"

	"github.com/ibsh/ibsh/format"
	"github.com/ibsh/ibsh/internal/dumpfile"
	"github.com/ibsh/ibsh/internal/fabric"
	"github.com/ibsh/ibsh/internal/routing"
)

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
