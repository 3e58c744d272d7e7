package builtins

import (
	"bytes"
	"cmp"
	"fmt"
	"hash/crc32"
	"runtime/debug"
	"slices"
	"sync"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/ibsh/ibsh/format"
	"github.com/ibsh/ibsh/mad"
	"github.com/ibsh/ibsh/mad/opa"
)

// Record is the one Starlark type of every attribute. It is immutable.
type Record struct {
	mad.Record
	session *Session
	Target  starlark.Value // whom it was read from, as the script gave it; nil if nobody
	vendor  vendorForm     // for an Omni-Path record that is printed with its port or block
}

// newRecord wraps a record, whose bytes must not change afterwards.
func (s *Session) newRecord(r mad.Record) *Record { return &Record{Record: r, session: s} }

// newRecords returns an SA table as a list.
func (s *Session) newRecords(table mad.Table) *starlark.List {
	const hugeTable, gcPercent = 100_000, 30
	if table.Len() > hugeTable {
		debug.SetGCPercent(gcPercent) // or a script's garbage would grow to the table's own size
	}
	records, values := make([]Record, table.Len()), make([]starlark.Value, table.Len())
	for i := range records {
		records[i] = Record{Record: table.At(i), session: s}
		values[i] = &records[i]
	}
	return starlark.NewList(values)
}

func (r *Record) String() string        { return r.Layout.Name + "(" + r.session.Format.Line(r.Record) + ")" }
func (r *Record) Type() string          { return "record" }
func (r *Record) Freeze()               {}
func (r *Record) Truth() starlark.Bool  { return true }
func (r *Record) Hash() (uint32, error) { return crc32.ChecksumIEEE(r.visible()), nil }

// visible is the record's bytes as a script may know them.
func (r *Record) visible() []byte {
	if r.session.Format.ShowKeys {
		return r.Data
	}
	return r.Masked()
}

// CompareSameType implements == and !=. Masked keys take no part, or they could be guessed.
func (r *Record) CompareSameType(op syntax.Token, y starlark.Value, _ int) (bool, error) {
	other := y.(*Record)
	return equality(op, r, r.Layout == other.Layout && bytes.Equal(r.visible(), other.visible()))
}

// AttrNames lists the fields, then what every record has.
func (r *Record) AttrNames() []string {
	return append(r.Layout.FieldNames(), "kind", "fields", "target", "bytes", "text", "replace")
}

// Attr reads a field.
func (r *Record) Attr(name string) (starlark.Value, error) {
	if f := r.Layout.Field(name); f != nil {
		return r.session.fieldValue(f, r.Data), nil
	}
	switch name {
	case "kind":
		return starlark.String(r.Layout.Name), nil
	case "fields":
		return stringList(r.Layout.FieldNames()), nil
	case "target":
		if r.Target == nil {
			return starlark.None, nil
		}
		return r.Target, nil
	case "bytes":
		return starlark.Bytes(r.visible()), nil
	case "text":
		return newFunction(name, r.text), nil
	case "replace":
		return newFunction(name, r.replace), nil
	}
	return nil, fmt.Errorf("%s has no field %s%s", r.Layout.Name, name, Suggest(name, r.AttrNames()))
}

func (r *Record) text(c *Call) (starlark.Value, error) {
	var name string
	if err := c.Unpack("field", &name); err != nil {
		return nil, err
	}
	f, err := findField(r.Layout, name)
	if err != nil {
		return nil, err
	}
	return starlark.String(c.Format.Field(f, r.Data)), nil
}

func (r *Record) replace(c *Call) (starlark.Value, error) {
	fields, err := c.unpackKnown()
	if err != nil {
		return nil, err
	}
	changed := &Record{Record: mad.Record{Layout: r.Layout, Data: bytes.Clone(r.Data)}, session: r.session, Target: r.Target}
	_, err = setFields(changed.Record, fields)
	return changed, err
}

// Render implements renderer, but for JSON, which appendJSON writes without a copy.
func (r *Record) Render(style Style) (string, bool) {
	if text, ok := r.vendorText(style); ok || style == StyleJSON {
		return text, ok
	}
	options := r.session.Format
	switch {
	case style == StyleDots:
		return options.Dots(r.Record), true
	case r.Target == nil:
		return r.Layout.Name + "\n" + options.Text(r.Record), true
	}
	return r.Layout.Name + " of " + r.session.cell("target", r.Target) + "\n" + options.Text(r.Record), true
}

func (s *Session) fieldValue(f *mad.Field, data []byte) starlark.Value {
	switch {
	case s.Format.Hides(f, data):
		return starlark.String(format.Masked)
	case f.Count > 0:
		values := make(starlark.Tuple, f.Count)
		for i := range values {
			element := f.Element(i)
			values[i] = s.fieldValue(&element, data)
		}
		return values
	case f.Kind == mad.KindBool:
		return starlark.Bool(f.Uint(data) != 0)
	case f.IsNumber():
		return starlark.MakeUint64(f.Uint(data))
	case f.Kind == mad.KindGID:
		return starlark.String(mad.GID(f.Bytes(data)).String())
	case f.Kind == mad.KindText:
		return starlark.String(mad.Text(f.Bytes(data)))
	case f.Kind == mad.KindStruct:
		return s.newRecord(mad.Record{Layout: f.Layout, Data: f.Bytes(data)})
	}
	return starlark.Bytes(f.Bytes(data))
}

var recordBuiltins = []Builtin{
	{
		Name: "record", Params: "kind, **fields", Fn: makeRecord,
		Doc: `Makes a record; fields left out are zero.
Every record has its fields, and .kind, .fields, .target, .bytes, .text(field) for a field as it is
printed, and .replace(**fields) for a changed copy. GUIDs and enumerations read as ints, and GIDs as
strings; enumerations can also be set by name. A key that is not zero reads as "<masked>".`,
		Example: `record("PortInfo", lid = 7, port_state = "Active").text("port_state")`,
	},
	{
		Name: "decode", Params: "kind, data, modifier = None, detail = 2", Fn: decode,
		Doc: `Makes a record from bytes or a hex string, in which white space is ignored. Padding may follow it.
Omni-Path's kinds start with "opa.". Given the reply's modifier, they make a list of all its ports or blocks.
"opa.CableInfo" also takes a module's whole memory, and makes a cable that is shown in that detail.`,
		Example: `decode("LinkRecord", "0001 01 07 0018 0000")`,
	},
}

// Layouts lists every kind of record.
var Layouts = sync.OnceValue(func() []*mad.Layout { return slices.Concat(mad.Layouts, opa.Layouts) })

func findLayout(kind string) (*mad.Layout, error) {
	layouts := Layouts()
	if layout := mad.Find(layouts, kind); layout != nil {
		return layout, nil
	}
	if layout := opa.FindAlias(kind); layout != nil {
		return layout, nil
	}
	names := make([]string, len(layouts))
	for i, layout := range layouts {
		names[i] = layout.Name
	}
	return nil, fmt.Errorf("no kind of record is named %q%s", kind, cmp.Or(Suggest(kind, names), `; help("records") lists them`))
}

func makeRecord(c *Call) (starlark.Value, error) {
	var kind string
	fields, err := c.unpackKnown("kind", &kind)
	if err != nil {
		return nil, err
	}
	layout, err := findLayout(kind)
	if err != nil {
		return nil, err
	}
	record := layout.New()
	_, err = setFields(record, fields)
	return c.newRecord(record), err
}

func decode(c *Call) (starlark.Value, error) {
	var kind string
	var data wireBytes
	var modifier uint32
	detail := defaultCableDetail
	if err := c.Unpack("kind", &kind, "data", &data, "modifier??", &modifier, "detail?", cableDetail(&detail)); err != nil {
		return nil, err
	}
	layout, err := findLayout(kind)
	if err != nil {
		return nil, err
	}
	if opa.Owns(layout) {
		return c.decodeOmniPath(layout, data, modifier, detail)
	}
	record, err := layout.Decode(data)
	return c.newRecord(record), err
}
