package format

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/ibsh/ibsh/mad"
)

// elementsPerLine keeps a table of GUIDs or keys within a terminal's width.
const elementsPerLine = 8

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
	var out strings.Builder
	o.eachLine(r, func(f *mad.Field, index, value string) {
		out.WriteString(dotsLine(cmp.Or(f.Label, camelCase(f.Name))+index, value))
	})
	return out.String()
}

// DotsLine is the line of the dotted style for a value that is not a record's field.
func DotsLine(name, value string) string { return dotsLine(camelCase(name), value) }

func dotsLine(label, value string) string {
	return label + ":" + strings.Repeat(".", max(32-len(label), 0)) + value + "\n"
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

func camelCase(name string) string {
	words := strings.Split(name, "_")
	for i, word := range words {
		words[i] = strings.ToUpper(word[:1]) + word[1:]
	}
	return strings.Join(words, "")
}
