package builtins

import (
	"bufio"
	"bytes"
	"encoding/json"
	"io"

	"go.starlark.net/starlark"

	"github.com/ibsh/ibsh/format"
	"github.com/ibsh/ibsh/mad"
	"github.com/ibsh/ibsh/mad/opa"
)

// streamList writes a list an element at a time, in the same forms that Render gives: a subnet has
// millions of paths. It reports false for a list whose form depends on all of it.
func (s *Session) streamList(w io.Writer, list *starlark.List, style Style) (bool, error) {
	if list.Len() == 0 || style != StyleJSON && !arePlainRecords(list) {
		return false, nil
	}
	out := bufio.NewWriterSize(w, bufferSize)
	var err error
	switch style {
	case StyleText:
		s.streamTable(out, list)
	case StyleDots:
		for i := 0; i < list.Len() && err == nil; i++ {
			_, err = out.WriteString(s.Format.Dots(list.Index(i).(*Record).Record))
		}
	case StyleJSON:
		err = s.streamJSON(out, list)
	}
	if err != nil {
		return true, err
	}
	return true, out.Flush()
}

// arePlainRecords reports whether a list holds InfiniBand records of one kind, of which only the fields are shown.
func arePlainRecords(list *starlark.List) bool {
	first, ok := list.Index(0).(*Record)
	if !ok || len(first.Layout.Fields) == 0 || opa.Owns(first.Layout) {
		return false
	}
	for element := range list.Elements() {
		if r, ok := element.(*Record); !ok || r.Layout != first.Layout || r.Target != nil {
			return false
		}
	}
	return true
}

func (s *Session) streamJSON(out *bufio.Writer, list *starlark.List) (err error) {
	var compact []byte
	var indented bytes.Buffer
	separator := "[\n  "
	for element := range list.Elements() {
		if compact, err = s.appendElement(compact[:0], "", element, 1); err != nil {
			return err
		}
		indented.WriteString(separator)
		if err := json.Indent(&indented, bytes.TrimSpace(compact), "  ", "  "); err != nil {
			return err
		}
		if _, err := indented.WriteTo(out); err != nil {
			return err
		}
		separator = ",\n  "
	}
	_, err = out.WriteString("\n]\n")
	return err
}

func (s *Session) streamTable(out io.Writer, records *starlark.List) {
	first := records.Index(0).(*Record)
	header := defaultColumns(first)
	fields, row := make([]*mad.Field, len(header)), make([]string, len(header))
	for i, name := range header {
		fields[i] = first.Layout.Field(name)
	}
	format.WriteTable(out, func(yield func([]string) bool) {
		if !yield(header) {
			return
		}
		for r := range records.Elements() {
			for i, f := range fields {
				row[i] = s.Format.Field(f, r.(*Record).Data)
			}
			if !yield(row) {
				return
			}
		}
	})
}
