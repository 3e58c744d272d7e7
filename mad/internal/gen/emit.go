package main

import (
	"bytes"
	"fmt"
	"go/format"
	"math/bits"
	"os"
	"slices"
	"strings"
)

// An emitter writes one Go file. Names from package mad are written "mad.Name",
// and the qualifier is removed again when the file belongs to mad itself.
type emitter struct {
	bytes.Buffer
	pkg  string
	spec *spec
}

func (e *emitter) printf(format string, args ...any) { fmt.Fprintf(e, format+"\n", args...) }

func (e *emitter) save(path string) error {
	head, body := "// Code generated from spec/ by gen; DO NOT EDIT.\n\npackage "+e.pkg+"\n\n", e.String()
	if e.pkg == "mad" {
		body = strings.ReplaceAll(body, "mad.", "")
	} else {
		head += "import \"github.com/ibsh/ibsh/mad\"\n"
	}
	source, err := format.Source([]byte(head + body))
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return os.WriteFile(path, source, 0o644)
}

func (e *emitter) index() {
	e.printf("// Layouts lists every layout in this package.\nvar Layouts = []*mad.Layout{")
	for _, d := range e.spec.declarations {
		if !d.isEnum() {
			e.printf("&%sLayout,", d.name)
		}
	}
	e.printf("}\n\n// Enums lists every enumeration and set of flags in this package.\nvar Enums = []*mad.Enum{")
	for _, d := range e.spec.declarations {
		if d.isEnum() && !d.isBorrowed() {
			e.printf("&%sEnum,", d.name)
		}
	}
	e.printf("}")
}

func (e *emitter) file(path string) {
	for _, d := range e.spec.declarations {
		switch {
		case d.path != path, d.isBorrowed():
		case d.isEnum():
			e.enum(d)
		default:
			e.table(d)
			e.accessors(d)
		}
	}
}

func (e *emitter) enum(d *declaration) {
	width := 8
	for _, v := range d.values {
		width = max(width, bits.Len64(v.number))
	}
	for _, user := range e.spec.declarations {
		for _, r := range user.rows {
			if r.kind == d.name {
				width = max(width, r.width)
			}
		}
	}
	e.printf("// %s: %s.\ntype %[1]s %[3]s\n\nconst (", d.name, d.help, uintType(width))
	for _, v := range d.values {
		e.printf("%s%s %[1]s = %#[3]x", d.name, v.name, v.number)
	}
	e.printf(")\n\nfunc (v %s) String() string { return %[1]sEnum.Text(uint64(v)) }\n", d.name)
	e.printf("var %sEnum = mad.Enum{Name: %[1]q, Help: %q, Flags: %t, Values: []mad.EnumValue{", d.name, d.help, d.keyword == "flags")
	for _, v := range d.values {
		e.printf("{Value: %#x, Text: %q},", v.number, v.text)
	}
	e.printf("}}\n")
}

func (e *emitter) table(d *declaration) {
	name := d.name
	if e.pkg != "mad" {
		name = e.pkg + "." + name
	}
	if d.keyword == "attr" {
		e.printf("const Attr%s = %s\n", d.name, d.options["id"])
	}
	e.printf("var %sLayout = mad.Layout{\nName: %q, Help: %q, Size: %d,", d.name, name, d.help, d.size)
	if d.keyword == "attr" {
		e.printf("Class: mad.%s, ID: Attr%s,", classes[d.options["class"]], d.name)
	}
	if modifier := d.options["modifier"]; modifier != "" {
		e.printf("Modifier: mad.Modifier%s,", goName(modifier))
	}
	e.printf("Fields: []mad.Field{")
	for _, f := range d.fields {
		e.printf("{Name: %q, Offset: %d, Width: %d, %s, Help: %q},", f.name, f.offset, f.width, e.traits(d, f), f.help)
	}
	e.printf("},\n}\n")
}

func (e *emitter) traits(d *declaration, f row) string {
	var traits string
	switch named := e.spec.byName[f.kind]; {
	case named == nil:
		traits = "Kind: mad." + kinds[f.kind]
	case named.isEnum():
		traits = fmt.Sprintf("Kind: mad.Kind%s, Enum: &%sEnum", goName(named.keyword), f.kind)
	default:
		traits = fmt.Sprintf("Kind: mad.KindStruct, Layout: &%sLayout", f.kind)
	}
	if f.count > 0 {
		traits += fmt.Sprintf(", Count: %d", f.count)
	}
	if f.pad > 0 {
		traits += fmt.Sprintf(", Pad: %d", f.pad)
	}
	if f.options["order"] == "little" {
		traits += ", Swapped: true"
	}
	if f.mask != 0 && d.options["class"] == "sa" {
		traits += fmt.Sprintf(", Mask: %#x", f.mask)
	}
	if noop := f.options["noop"]; noop != "" {
		traits += ", HasNoOp: true, NoOp: " + noop
	}
	if label := f.options["label"]; label != "" {
		traits += fmt.Sprintf(", Label: %q", label)
	}
	return traits
}

func (e *emitter) accessors(d *declaration) {
	e.printf("// %s: %s.\ntype %[1]s []byte\n", d.name, d.help)
	if d.name != "MAD" {
		e.printf("func New%s() %[1]s { return make(%[1]s, %d) }\n", d.name, d.size)
	}
	for _, r := range d.rows {
		if r.name == embed {
			e.printf("func (r %s) %s() %[2]s { return %[2]s(r[%d:]) }", d.name, r.kind, r.offset/8)
		}
	}
	for _, f := range d.fields {
		if !f.embedded {
			e.accessor(d.name, f)
		}
	}
	e.printf("")
}

func (e *emitter) accessor(owner string, f row) {
	index, offset := "", fmt.Sprint(f.offset)
	bytes := fmt.Sprintf("r[%d:%d]", f.offset/8, (f.offset+f.width)/8)
	if f.count > 0 {
		index, offset = "i int, ", fmt.Sprintf("%d+i*%d", f.offset+f.pad, f.width)
		bytes = fmt.Sprintf("r[%d+i*%d:][:%[2]d]", f.offset/8, f.width/8)
	}
	read := fmt.Sprintf("mad.Bits(r, %s, %d)", offset, f.width-f.pad)
	write := fmt.Sprintf("mad.SetBits(r, %s, %d, ", offset, f.width-f.pad)
	typ, get, set := "[]byte", bytes, ""
	switch named := e.spec.byName[f.kind] != nil; {
	case f.kind == "bool":
		typ, get, set = "bool", read+" != 0", "var bit uint64; if v { bit = 1 }; "+write+"bit)"
	case f.options["order"] == "little":
		typ = uintType(f.width)
		get, set = fmt.Sprintf("%s(mad.Swap(%s, %d))", typ, read, f.width), fmt.Sprintf("%smad.Swap(uint64(v), %d))", write, f.width)
	case e.spec.isNumber(&f):
		if typ = uintType(f.width); named {
			typ = f.kind
		}
		get, set = typ+"("+read+")", write+"uint64(v))"
	case f.kind == "gid":
		typ, get, set = "mad.GID", "mad.GID("+bytes+")", "copy("+bytes+", v[:])"
	case f.kind == "text":
		typ, get, set = "string", "mad.Text("+bytes+")", "mad.SetText("+bytes+", v)"
	case named:
		typ, get = f.kind, f.kind+"("+bytes+")"
	}
	e.printf("func (r %s) %s(%s) %s { return %s }", owner, goName(f.name), index, typ, get)
	if set != "" {
		e.printf("func (r %s) Set%s(%sv %s) { %s }", owner, goName(f.name), index, typ, set)
	}
}

func uintType(width int) string {
	size := 8
	for size < width {
		size *= 2
	}
	return fmt.Sprint("uint", size)
}

var initialisms = strings.Fields(`ca cc cct ccti crc dgid dlid fdb fec gid guid hfi id ip led lft lid lmc mft mgid mlid
	edr fdr hdr ndr becn fecn psid qp1 vl15 mtu oui qp qpn rmpp sa sc sgid sl slid sm tid vl`)

// goName turns master_sm_lid into MasterSMLID.
func goName(name string) string {
	parts := strings.Split(name, "_")
	for i, part := range parts {
		switch singular := strings.TrimSuffix(part, "s"); {
		case slices.Contains(initialisms, singular):
			parts[i] = strings.ToUpper(singular) + part[len(singular):]
		default:
			parts[i] = strings.ToUpper(part[:1]) + part[1:]
		}
	}
	return strings.Join(parts, "")
}
