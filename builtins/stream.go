package builtins

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"

	"go.starlark.net/starlark"

	"github.com/ibsh/ibsh/format"
	"github.com/ibsh/ibsh/mad"
	"github.com/ibsh/ibsh/mad/opa"
)

// saRecords is a list of InfiniBand SA records of one kind. A subnet has millions of paths,
// so they are written a row at a time, in the same forms that Render gives.
type saRecords struct {
	list    *starlark.List
	layout  *mad.Layout
	options format.Options
	style   Style
}

func (s *Session) asSARecords(v starlark.Value, style Style) (*saRecords, bool) {
	list, ok := v.(*starlark.List)
	if !ok || list.Len() == 0 {
		return nil, false
	}
	first, ok := list.Index(0).(*Record)
	if !ok || first.Layout.Class != mad.ClassSA || opa.Owns(first.Layout) {
		return nil, false
	}
	for element := range list.Elements() {
		if r, ok := element.(*Record); !ok || r.Layout != first.Layout || r.Target != nil {
			return nil, false
		}
	}
	return &saRecords{list, first.Layout, s.Format, style}, true
}

func (t *saRecords) all(yield func(mad.Record) bool) {
	for element := range t.list.Elements() {
		if !yield(element.(*Record).Record) {
			return
		}
	}
}

func (t *saRecords) write(w io.Writer) error {
	out := bufio.NewWriterSize(w, bufferSize) // it keeps the first error for Flush
	switch t.style {
	case StyleText:
		t.writeTable(out)
	case StyleDots:
		for r := range t.all {
			fmt.Fprint(out, t.options.Dots(r))
		}
	case StyleJSON:
		var compact []byte
		var indented bytes.Buffer
		separator := "[\n  "
		for r := range t.all {
			compact = t.options.AppendJSON(compact[:0], r)
			if err := json.Indent(&indented, compact, "  ", "  "); err != nil {
				return err
			}
			fmt.Fprintf(out, "%s%s", separator, indented.Bytes())
			indented.Reset()
			separator = ",\n  "
		}
		fmt.Fprint(out, "\n]\n")
	}
	return out.Flush()
}

func (t *saRecords) writeTable(out io.Writer) {
	header := defaultColumns(t.list.Index(0))
	fields, row := make([]*mad.Field, len(header)), make([]string, len(header))
	for i, name := range header {
		fields[i] = t.layout.Field(name)
	}
	format.WriteTable(out, func(yield func([]string) bool) {
		if !yield(header) {
			return
		}
		for r := range t.all {
			for i, f := range fields {
				row[i] = t.options.Field(f, r.Data)
			}
			if !yield(row) {
				return
			}
		}
	})
}
