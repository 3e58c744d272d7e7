package format

import (
	"encoding/hex"
	"slices"
	"strconv"
	"strings"

	"github.com/ibsh/ibsh/mad"
)

// Masked stands in for a key that is not zero.
const Masked = "<masked>"

// Options apply to every style.
type Options struct {
	ShowKeys bool
}

// Hex writes v with at least that many digits.
func Hex(v uint64, digits int) string {
	text := strconv.FormatUint(v, 16)
	return "0x" + strings.Repeat("0", max(digits-len(text), 0)) + text
}

// GUID writes a GUID as all the fabric tools do.
func GUID(guid uint64) string { return Hex(guid, 16) }

// Hides reports whether the field holds a key that must not be shown.
func (o Options) Hides(f *mad.Field, data []byte) bool {
	return f.Kind == mad.KindSecret && !o.ShowKeys && slices.ContainsFunc(f.Bytes(data), func(b byte) bool { return b != 0 })
}

// Field returns a field's value on one line, safe for a terminal.
func (o Options) Field(f *mad.Field, data []byte) string {
	switch {
	case o.Hides(f, data):
		return Masked
	case f.Count > 0:
		elements := make([]string, f.Count)
		for i := range elements {
			element := f.Element(i)
			elements[i] = o.Field(&element, data)
		}
		return strings.Join(elements, " ")
	case f.IsNumber():
		return number(f, f.Uint(data))
	case f.Kind == mad.KindGID:
		return mad.GID(f.Bytes(data)).String()
	case f.Kind == mad.KindText:
		return Escape(mad.Text(f.Bytes(data)))
	case f.Kind == mad.KindStruct:
		return "(" + o.Line(mad.Record{Layout: f.Layout, Data: f.Bytes(data)}) + ")"
	}
	return hex.EncodeToString(f.Bytes(data))
}

func number(f *mad.Field, v uint64) string {
	switch f.Kind {
	case mad.KindHex, mad.KindGUID, mad.KindSecret:
		return Hex(v, (f.Width+3)/4)
	case mad.KindEnum, mad.KindFlags:
		if text := f.Enum.Text(v); text != "" {
			return text
		}
	default:
	}
	return strconv.FormatUint(v, 10)
}
