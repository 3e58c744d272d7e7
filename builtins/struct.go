package builtins

import (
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
}

func newStruct(fields starlark.StringDict) starlark.Value {
	return &structValue{Struct: starlarkstruct.FromStringDict(starlarkstruct.Default, fields)}
}

func (s *structValue) String() string { return s.guard("struct", s.Struct.String) }

// CompareSameType implements == and !=.
func (s *structValue) CompareSameType(op syntax.Token, y starlark.Value, depth int) (bool, error) {
	return s.Struct.CompareSameType(op, y.(*structValue).Struct, depth)
}
