// Package mad is the wire: management datagram headers, statuses and attribute
// layouts. It does no I/O.
//
// Each layout is written once, in spec/*.spec (the format is described in
// internal/gen). From it come a Go type over the wire bytes, such as [PortInfo],
// and a static [Layout], such as [PortInfoLayout], which drives everything that
// treats attributes alike: Starlark records, printers, SA component masks and help.
//
// Accessors do not check lengths. Bytes from outside go through [Layout.Decode] first.
package mad

import (
	"fmt"
	"strings"
)

//go:generate go run ./internal/gen

// Modifier says what an attribute's modifier, or its selecting field, addresses.
type Modifier uint8

// The kinds of modifier.
const (
	ModifierNone   Modifier = iota
	ModifierPort            // the modifier is a port number
	ModifierSelect          // the port number goes in the port_select field
	ModifierCustom          // blocks, positions and the like, composed by the caller
)

// Layout describes an attribute or a structure within one.
type Layout struct {
	Name     string
	Help     string
	Class    Class  // zero for a structure that is not an attribute
	ID       uint16 // attribute ID
	Size     int    // bytes
	Modifier Modifier
	Fields   []Field // in wire order, without reserved bits
}

// Field returns the named field, or nil.
func (l *Layout) Field(name string) *Field {
	for i := range l.Fields {
		if l.Fields[i].Name == name {
			return &l.Fields[i]
		}
	}
	return nil
}

// FieldNames lists the fields in wire order.
func (l *Layout) FieldNames() []string {
	names := make([]string, len(l.Fields))
	for i := range l.Fields {
		names[i] = l.Fields[i].Name
	}
	return names
}

// New returns a record of zeros.
func (l *Layout) New() Record { return Record{l, make([]byte, l.Size)} }

// Decode views the start of data as a record; padding after it is ignored.
func (l *Layout) Decode(data []byte) (Record, error) {
	if len(data) < l.Size {
		return Record{}, fmt.Errorf("%s needs %d bytes, got %d", l.Name, l.Size, len(data))
	}
	return Record{l, data[:l.Size:l.Size]}, nil
}

// Find returns the layout with that name in any letter case, or nil.
func Find(layouts []*Layout, name string) *Layout {
	for _, l := range layouts {
		if len(l.Name) == len(name) && strings.EqualFold(l.Name, name) {
			return l
		}
	}
	return nil
}

// FindID returns the attribute that a MAD of that class carries under id, or nil.
func FindID(layouts []*Layout, class Class, id uint16) *Layout {
	if class == ClassDirectedSMP {
		class = ClassSMP
	}
	for _, l := range layouts {
		if l.ID == id && (l.Class == class || l.Class == ClassAnyGMP && class != ClassSMP) {
			return l
		}
	}
	return nil
}

// Record is an attribute's bytes together with their layout.
type Record struct {
	Layout *Layout
	Data   []byte
}

// Masked returns a copy of the record's bytes with every key zeroed.
func (r Record) Masked() []byte {
	data := append([]byte(nil), r.Data...)
	r.Layout.clearSecrets(data)
	return data
}

func (l *Layout) clearSecrets(data []byte) {
	for i := range l.Fields {
		switch f := &l.Fields[i]; f.Kind {
		case KindSecret:
			clear(f.Bytes(data))
		case KindStruct:
			for n := range max(f.Count, 1) {
				element := f.Element(n)
				f.Layout.clearSecrets(element.Bytes(data))
			}
		default:
		}
	}
}
