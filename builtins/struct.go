package builtins

import (
	"slices"

	"go.starlark.net/starlark"
	"go.starlark.net/starlarkstruct"
	"go.starlark.net/syntax"
)

// printing keeps the String of a value from overflowing the stack, which would skip the deferred calls,
// when the value holds a list that holds it, as a tree's nodes do.
type printing bool

func (p *printing) guard(kind string, text func() string) string {
	if *p {
		return kind + "(...)"
	}
	*p = true
	defer func() { *p = false }()
	return text()
}

// structValue is the stock struct, made safe to print.
type structValue struct {
	*starlarkstruct.Struct
	printing
	order []string // of the fields, if they were written in one
}

func structOfKeywords(keywords []starlark.Tuple) starlark.Value {
	s := &structValue{Struct: starlarkstruct.FromKeywords(starlarkstruct.Default, keywords), order: make([]string, len(keywords))}
	for i, keyword := range keywords {
		s.order[i] = string(keyword[0].(starlark.String))
	}
	return s
}

// AttrNames keeps the order in which the fields were written, for a table's columns.
func (s *structValue) AttrNames() []string {
	if s.order == nil {
		return s.Struct.AttrNames()
	}
	return slices.Clone(s.order)
}

func newStruct(fields starlark.StringDict) starlark.Value {
	return &structValue{Struct: starlarkstruct.FromStringDict(starlarkstruct.Default, fields)}
}

func (s *structValue) String() string { return s.guard("struct", s.Struct.String) }

// CompareSameType implements == and !=.
func (s *structValue) CompareSameType(op syntax.Token, y starlark.Value, depth int) (bool, error) {
	return s.Struct.CompareSameType(op, y.(*structValue).Struct, depth)
}
