package builtins

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"go.starlark.net/starlark"

	"github.com/ibsh/ibsh/format"
	"github.com/ibsh/ibsh/internal/fabric"
)

// Style is a way to print a value.
type Style string

// The styles.
const (
	StyleText Style = "text"
	StyleDots Style = "dots"
	StyleJSON Style = "json"
)

// renderer is a value with printed forms of its own, which must be safe for a terminal.
// In a style for which it returns false, it is printed by its attributes.
type renderer interface {
	Render(Style) (string, bool)
}

const (
	// maxNesting ends the printing of a value that contains itself.
	maxNesting = 50
	// maxInline is how many elements of a list are shown within another value.
	maxInline = 16
)

// Render returns a value in one style, safe for a terminal and ending in a newline unless empty.
func (s *Session) Render(v starlark.Value, style Style) (string, error) {
	if style == StyleJSON {
		compact, err := s.appendJSON(nil, "", v, 0)
		if err != nil {
			return "", err
		}
		var out bytes.Buffer
		err = json.Indent(&out, bytes.TrimSpace(compact), "", "  ")
		return out.String() + "\n", err
	}
	text, err := s.renderText(v, style, 0)
	if text != "" && !strings.HasSuffix(text, "\n") {
		text += "\n"
	}
	return text, err
}

func (s *Session) renderText(v starlark.Value, style Style, depth int) (string, error) {
	if depth > maxNesting {
		return "", errNesting
	}
	if r, ok := v.(renderer); ok {
		if text, ok := r.Render(style); ok {
			return text, nil
		}
	}
	switch v := v.(type) {
	case starlark.String:
		return format.EscapeLines(string(v)), nil
	case *result:
		return s.renderText(v.text, style, depth+1)
	case *table:
		return s.renderTable(v)
	case *starlark.List, starlark.Tuple:
		return s.renderList(elements(v.(starlark.Iterable)), style, depth)
	}
	names := fieldNames(v)
	if len(names) == 0 {
		return s.cell("", v), nil
	}
	rows := make([][]string, len(names))
	for i, name := range names {
		value, _ := fieldOf(v, name)
		rows[i] = []string{format.Escape(name), s.cell(name, value)}
	}
	if style == StyleDots {
		return format.Dots(rows), nil
	}
	ports := cabledPorts(v)
	if len(ports) == 0 {
		return format.Table(nil, rows), nil
	}
	below, err := s.renderTable(&table{rows: ports})
	return format.Table(nil, rows) + "\n" + below, err
}

// cabledPorts returns the ports that are listed below a node's fields.
func cabledPorts(v starlark.Value) (ports []starlark.Value) {
	if n, ok := v.(Object[*fabric.Node]); ok {
		for _, p := range n.Value.Ports {
			if p != nil && p.Peer != nil {
				ports = append(ports, portClass.New(p))
			}
		}
	}
	return ports
}

// renderList shows values with fields as a table, and plain ones on a line.
func (s *Session) renderList(values []starlark.Value, style Style, depth int) (string, error) {
	i := slices.IndexFunc(values, func(v starlark.Value) bool { _, failed := v.(*errorValue); return !failed })
	if len(values) == 0 {
		return "[]", nil
	}
	first := values[max(i, 0)]
	hasOwnForm := false
	switch first := first.(type) {
	case renderer, *result, *table:
		hasOwnForm = true
	case *starlark.List: // such as the tables of several ports
		hasOwnForm = first.Len() > 0 && first.Index(0).Type() == "record"
	}
	columns := defaultColumns(first)
	alike := !slices.ContainsFunc(values, func(v starlark.Value) bool { return !sameKind(first, v) })
	if text, ok := vendorList(values, alike, style); ok {
		return text, nil
	}
	switch {
	case alike && len(columns) > 0 && style == StyleText:
		return s.renderTable(&table{rows: values})
	case !hasOwnForm && len(columns) == 0 && i >= 0:
		return s.inline("[", values, "]", "", len(values), depth), nil
	}
	var out strings.Builder
	for _, v := range values {
		text, err := s.renderText(v, style, depth+1)
		if err != nil {
			return "", err
		}
		out.WriteString(s.heading(v, style) + strings.TrimSuffix(text, "\n") + "\n")
	}
	return out.String(), nil
}

// heading says whose a value is within a list, where its printed form does not.
func (s *Session) heading(v starlark.Value, style Style) string {
	if target, err := fieldOf(v, "target"); style == StyleDots && err == nil && target != starlark.None && v.Type() != "error" {
		return s.cell("target", target) + ":\n"
	}
	return s.vendorHeading(v)
}

func sameKind(first, v starlark.Value) bool {
	switch v := v.(type) {
	case *errorValue:
		return true
	case *Record:
		r, ok := first.(*Record)
		return ok && r.Layout == v.Layout
	}
	return v.Type() == first.Type()
}

// fieldNames lists the data that a value holds under names, in the order in which to show it.
func fieldNames(v starlark.Value) []string {
	switch v := v.(type) {
	case *Record:
		return v.Layout.FieldNames()
	case *starlark.Dict:
		names := make([]string, 0, v.Len())
		for key := range v.Entries() {
			name, ok := key.(starlark.String)
			if !ok {
				return nil
			}
			names = append(names, string(name))
		}
		return names
	case *errorValue, starlark.Iterable, starlark.String, starlark.Bytes:
	case starlark.HasAttrs:
		return slices.DeleteFunc(slices.Clone(v.AttrNames()), func(name string) bool {
			value, _ := v.Attr(name)
			_, isMethod := value.(starlark.Callable)
			return isMethod || value == nil
		})
	}
	return nil
}

// fieldOf reads an attribute or a dict's entry; a dict without it gives None.
func fieldOf(v starlark.Value, name string) (starlark.Value, error) {
	switch v := v.(type) {
	case *starlark.Dict:
		if value, found, _ := v.Get(starlark.String(name)); found {
			return value, nil
		}
		return starlark.None, nil
	case starlark.HasAttrs:
		if value, _ := v.Attr(name); value != nil {
			return value, nil
		}
	}
	return nil, fmt.Errorf("a %s has no field %s%s", v.Type(), name, Suggest(name, fieldNames(v)))
}
