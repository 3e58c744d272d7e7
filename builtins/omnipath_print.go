package builtins

import (
	"strings"

	"go.starlark.net/starlark"

	"github.com/ibsh/ibsh/format/opastyle"
	"github.com/ibsh/ibsh/internal/client"
	"github.com/ibsh/ibsh/mad"
	"github.com/ibsh/ibsh/mad/opa"
)

// A vendorForm prints a value as Omni-Path's own tools do.
type vendorForm func(opastyle.Options) string

func readingForm(reading *opa.Reading) vendorForm {
	return func(o opastyle.Options) string { return opastyle.Reading(reading, o) }
}

// render prints in one of the vendor's styles, unless there is no form or the style is JSON.
func (f vendorForm) render(s *Session, style Style) (string, bool) {
	if f == nil || style == StyleJSON {
		return "", false
	}
	return f(s.vendorOptions(style)), true
}

func (s *Session) vendorOptions(style Style) opastyle.Options {
	return opastyle.Options{Options: s.Format, Dots: style == StyleDots}
}

// vendorText prints an Omni-Path record, unless the vendor has no form of it.
func (r *Record) vendorText(style Style) (string, bool) {
	if r.vendor == nil && style != StyleJSON && opa.Owns(r.Layout) {
		return opastyle.Record(r.Record, r.session.vendorOptions(style))
	}
	return r.vendor.render(r.session, style)
}

// vendorList prints the SA's records, or those of an Aggregate, with the vendor's line between them.
func vendorList(values []starlark.Value, alike bool, style Style) (string, bool) {
	texts := make([]string, len(values))
	for i, v := range values {
		r, ok := v.(*Record)
		if !ok || alike && r.Layout.Class != mad.ClassSA {
			return "", false
		}
		if texts[i], ok = r.vendorText(style); !ok {
			return "", false
		}
	}
	return strings.Join(texts, opastyle.Separator), true
}

// vendorHeading says whose a value is within a list, which the vendor's forms do not.
func (s *Session) vendorHeading(v starlark.Value) string {
	var target starlark.Value
	switch v := v.(type) {
	case *Record:
		if opa.Owns(v.Layout) {
			target = v.Target
		}
	case *entries:
		if v.vendor != nil {
			target = v.target
		}
	case *multicastTable:
		if v.vendor != nil {
			target = v.target
		}
	case Object[*cable], Object[laneArbitration]:
		target, _ = fieldOf(v, "target")
	}
	if target == nil || target == starlark.None {
		return ""
	}
	return s.cell("target", target) + ":\n"
}

// decodeOmniPath is decode for the data area of a reply, or for a module's whole memory.
func (s *Session) decodeOmniPath(layout *mad.Layout, data []byte, modifier uint32, detail int) (starlark.Value, error) {
	memory := opa.CableMemory{Data: data[:min(len(data), 2*opa.PageSize)], PortType: opa.PortTypeStandard}
	switch {
	case layout == &opa.CableInfoLayout && memory.Page(1) != nil && opa.Form(data[opa.PageSize]).Known():
		return cableClass.New(&cable{memory, detail, starlark.None}), nil
	case modifier == 0 || layout.Class != mad.ClassSMP || opa.Capacity(layout) == 1:
		record, err := layout.Decode(data)
		return s.newRecord(record), err
	}
	reply, err := opa.Decode(layout, modifier, data)
	if err != nil {
		return nil, err
	}
	return s.readingRecords(&opa.Reading{Layout: layout, Replies: []opa.Reply{reply}, Switch: true}, starlark.None, client.Target{Port: client.NoPort}), nil
}
