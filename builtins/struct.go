package builtins

import (
	"go.starlark.net/starlark"
	"go.starlark.net/starlarkstruct"
	"go.starlark.net/syntax"
)

// structValue is the stock struct, made safe to print when it holds a list that holds it,
// as a tree's nodes do. The stock one overflows the stack, which would skip the deferred calls.
type structValue struct {
	*starlarkstruct.Struct
	printing bool
}

func newStruct(fields starlark.StringDict) starlark.Value {
	return &structValue{Struct: starlarkstruct.FromStringDict(starlarkstruct.Default, fields)}
}

func (s *structValue) String() string {
	if s.printing {
		return "struct(...)"
	}
	s.printing = true
	defer func() { s.printing = false }()
	return s.Struct.String()
}

// CompareSameType implements == and !=.
func (s *structValue) CompareSameType(op syntax.Token, y starlark.Value, depth int) (bool, error) {
	return s.Struct.CompareSameType(op, y.(*structValue).Struct, depth)
}
