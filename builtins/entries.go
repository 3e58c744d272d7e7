package builtins

import (
	"errors"
	"fmt"
	"strconv"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/ibsh/ibsh/format"
)

// entries is a node's whole table. To scripts it is an immutable sequence, whose values are
// made on demand, as a switch may have 48,000 of them. It prints only the entries in use.
type entries struct {
	session       *Session
	target        starlark.Value
	kind          string
	index, column string // the headings
	length        int
	value         func(i int) starlark.Value
	text          func(i int) string // empty for an entry that is not in use
	vendor        vendorForm         // on Omni-Path, printed instead
}

func (e *entries) String() string             { return e.list().String() }
func (e *entries) Type() string               { return "entries" }
func (e *entries) Freeze()                    {}
func (e *entries) Truth() starlark.Bool       { return true } // so that only an error is falsy
func (e *entries) Hash() (uint32, error)      { return 0, errors.New("unhashable: entries") }
func (e *entries) Len() int                   { return e.length }
func (e *entries) Index(i int) starlark.Value { return e.value(i) }
func (e *entries) Iterate() starlark.Iterator { return e.list().Iterate() }
func (e *entries) AttrNames() []string        { return []string{"target"} }

func (e *entries) Slice(start, end, step int) starlark.Value { return e.list().Slice(start, end, step) }

func (e *entries) Has(v starlark.Value) (bool, error) {
	for i := range e.length {
		if found, err := starlark.Equal(e.value(i), v); found || err != nil {
			return found, err
		}
	}
	return false, nil
}

func (e *entries) Attr(name string) (starlark.Value, error) {
	if name != "target" {
		return nil, nil
	}
	return e.target, nil
}

func (e *entries) CompareSameType(op syntax.Token, y starlark.Value, depth int) (bool, error) {
	return starlark.CompareDepth(op, e.list(), y.(*entries).list(), depth)
}

func (e *entries) list() *starlark.List {
	values := make([]starlark.Value, e.length)
	for i := range values {
		values[i] = e.value(i)
	}
	return starlark.NewList(values)
}

// Render implements renderer.
func (e *entries) Render(style Style) (string, bool) {
	if style == StyleJSON {
		text, err := e.session.appendJSON(nil, e.column, e.list(), 0)
		return string(text), err == nil
	}
	if text, ok := e.vendor.render(e.session, style); ok {
		return text, true
	}
	var rows [][]string
	for i := range e.length {
		if text := e.text(i); text != "" {
			rows = append(rows, []string{strconv.Itoa(i), text})
		}
	}
	title := fmt.Sprintf("%s of %s: %d of %d entries in use", e.kind, e.session.cell("target", e.target), len(rows), e.length)
	return renderIndexed(style, title, e.index, e.column, rows), true
}

// renderIndexed prints rows of an index and a value.
func renderIndexed(style Style, title, index, column string, rows [][]string) string {
	if style == StyleDots {
		for _, row := range rows {
			row[0] = column + "[" + row[0] + "]"
		}
		return format.Dots(rows)
	}
	if len(rows) == 0 {
		return title
	}
	return title + "\n" + format.Table([]string{index, column}, rows)
}

// renderNamed prints rows of a name and a value as a record's fields are.
func renderNamed(style Style, title string, rows [][]string) string {
	if style == StyleDots {
		return format.Dots(rows)
	}
	for _, row := range rows {
		row[0] = "  " + row[0]
	}
	return title + "\n" + format.Table(nil, rows)
}
