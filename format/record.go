package format

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/ibsh/ibsh/mad"
)

// elementsPerLine keeps a table of GUIDs or keys within a terminal's width.
const elementsPerLine = 8

// dots lead from a label to the column of the values.
const dots = "................................"

// Line returns all of a record's fields on one line.
func (o Options) Line(r mad.Record) string {
	fields := make([]string, len(r.Layout.Fields))
	for i := range fields {
		f := &r.Layout.Fields[i]
		fields[i] = f.Name + "=" + o.Field(f, r.Data)
	}
	return strings.Join(fields, ", ")
}

// Text returns a record in the readable style: a field a line, under the names that scripts use.
func (o Options) Text(r mad.Record) string {
	var rows [][]string
	o.eachLine(r, func(f *mad.Field, index, value string) { rows = append(rows, []string{"  " + f.Name + index, value}) })
	return Table(nil, rows)
}

// Dots returns a record in the dotted style of the stock tools.
func (o Options) Dots(r mad.Record) string {
	out := make([]byte, 0, len(r.Layout.Fields)*(len(dots)+16))
	o.eachLine(r, func(f *mad.Field, index, value string) {
		start := len(out)
		if out = append(out, f.Label...); f.Label == "" {
			out = appendCamelCase(out, f.Name)
		}
		out = appendDotted(append(out, index...), start, value)
	})
	return string(out)
}

// Dots returns rows of a name and a value, which must be escaped already, in the dotted style.
func Dots(rows [][]string) string {
	out := make([]byte, 0, len(rows)*(len(dots)+16))
	for _, row := range rows {
		out = appendDotted(appendCamelCase(out, row[0]), len(out), row[1])
	}
	return string(out)
}

// appendDotted completes a line whose label begins at out[start].
func appendDotted(out []byte, start int, value string) []byte {
	out = append(append(out, ':'), dots[min(len(out)-start, len(dots)):]...)
	return append(append(out, value...), '\n')
}

// eachLine splits long arrays over several lines, each with the index of its first element.
func (o Options) eachLine(r mad.Record, line func(f *mad.Field, index, value string)) {
	for i := range r.Layout.Fields {
		f := &r.Layout.Fields[i]
		step := elementsPerLine
		if !f.IsNumber() {
			step = 1
		}
		if f.Count <= step {
			line(f, "", o.Field(f, r.Data))
			continue
		}
		for first := 0; first < f.Count; first += step {
			part := f.Element(first)
			part.Count = min(step, f.Count-first)
			line(f, fmt.Sprintf("[%d]", first), o.Field(&part, r.Data))
		}
	}
}

func appendCamelCase(out []byte, name string) []byte {
	for word := range strings.SplitSeq(name, "_") {
		if first, size := utf8.DecodeRuneInString(word); size > 0 {
			out = append(utf8.AppendRune(out, unicode.ToUpper(first)), word[size:]...)
		}
	}
	return out
}
