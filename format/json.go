package format

import (
	"encoding/json"
	"fmt"
	"strconv"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/ibsh/ibsh/mad"
)

// AppendJSONString appends s as a JSON string that is also safe to show on a terminal.
func AppendJSONString(out []byte, s string) []byte {
	if isPlain(s) {
		return append(append(append(out, '"'), s...), '"')
	}
	quoted, _ := json.Marshal(s) // cannot fail for a string
	for _, r := range string(quoted) {
		if unicode.IsGraphic(r) {
			out = utf8.AppendRune(out, r)
			continue
		}
		for _, unit := range utf16.AppendRune(nil, r) { // JSON lets controls such as right-to-left marks through
			out = fmt.Appendf(out, `\u%04x`, unit)
		}
	}
	return out
}

func isPlain(s string) bool {
	for _, c := range []byte(s) {
		if c < ' ' || c > '~' || c == '"' || c == '\\' {
			return false
		}
	}
	return true
}

// AppendJSON appends a record as an object. Enumerations are given by name, and GUIDs and
// keys as hex strings, since many readers of JSON would round them.
func (o Options) AppendJSON(out []byte, r mad.Record) []byte {
	return append(o.AppendJSONFields(append(out, '{'), r), '}')
}

// AppendJSONFields appends a record's fields to an object that is open.
func (o Options) AppendJSONFields(out []byte, r mad.Record) []byte {
	for i := range r.Layout.Fields {
		if out[len(out)-1] != '{' {
			out = append(out, ',')
		}
		f := &r.Layout.Fields[i]
		out = o.AppendJSONField(append(AppendJSONString(out, f.Name), ':'), f, r.Data)
	}
	return out
}

// AppendJSONField appends one field's value.
func (o Options) AppendJSONField(out []byte, f *mad.Field, data []byte) []byte {
	switch {
	case f.Count > 0:
		out = append(out, '[')
		for i := range f.Count {
			if i > 0 {
				out = append(out, ',')
			}
			element := f.Element(i)
			out = o.AppendJSONField(out, &element, data)
		}
		return append(out, ']')
	case f.Kind == mad.KindStruct:
		return o.AppendJSON(out, mad.Record{Layout: f.Layout, Data: f.Bytes(data)})
	case f.Kind == mad.KindText:
		return AppendJSONString(out, mad.Text(f.Bytes(data)))
	case f.Kind == mad.KindBool:
		return strconv.AppendBool(out, f.Uint(data) != 0)
	case f.Kind == mad.KindFlags && f.IsNumber():
		return AppendJSONString(out, f.Enum.Text(f.Uint(data)))
	case f.IsNumber() && (f.Kind == mad.KindUint || f.Kind == mad.KindLID || f.Kind == mad.KindHex && f.Width <= 32):
		return strconv.AppendUint(out, f.Uint(data), 10)
	}
	return AppendJSONString(out, o.Field(f, data))
}
