package format

import (
	"fmt"

	"github.com/ibsh/ibsh/mad"
	"github.com/ibsh/ibsh/mad/opa"
)

// MAD describes a whole MAD on one line. Its attribute is decoded if it is one of the layouts;
// other data is left out, as nothing says where it holds keys.
func (o Options) MAD(m mad.MAD, layouts []*mad.Layout) string {
	omniPath := m.BaseVersion() == mad.VersionOPA
	if omniPath {
		layouts = opa.Layouts
	}
	layout := mad.FindID(layouts, m.Class(), m.AttributeID())
	name := Hex(uint64(m.AttributeID()), 4)
	if layout != nil {
		name = layout.Name
	}
	line := fmt.Sprintf("%v %v %s modifier=%#x tid=%08x", m.Class(), m.Method(), name, m.Modifier(), uint32(m.TID()))
	hasData := !m.Method().IsRead()
	switch {
	case m.Class() == mad.ClassDirectedSMP && m.BaseVersion() == mad.VersionIB && len(m) >= mad.Size:
		line += " route=" + mad.DirectedSMP(m).Route().String()
	case m.Class() == mad.ClassDirectedSMP && omniPath && len(m) >= opa.DirectedSMPLayout.Size:
		line += " route=" + opa.DirectedSMP(m).Route().String()
	case m.Class() == mad.ClassSA && len(m) >= mad.SADataOffset:
		mask := mad.SAHeader(m).ComponentMask()
		line += fmt.Sprintf(" mask=%#x bytes=%d", mask, len(m.Data()))
		hasData = hasData || mask != 0
	}
	if m.Status() != 0 {
		return line + ": " + m.Status().Text(m.Class())
	}
	if hasData && layout != nil {
		if record, err := layout.Decode(m.Data()); err == nil {
			line += ": " + o.Line(record)
		}
	}
	return line
}
