package builtins

import (
	"errors"
	"fmt"

	"go.starlark.net/starlark"

	"github.com/ibsh/ibsh/umad"
)

// errorValue is a failure as a value: what catch returns, and what stands in a list of results
// in place of one that could not be had. It is falsy.
type errorValue struct {
	Err    error
	Target starlark.Value // what was asked, if it was one of a list
}

func (e *errorValue) String() string        { return "error: " + e.Err.Error() }
func (e *errorValue) Type() string          { return "error" }
func (e *errorValue) Freeze()               {}
func (e *errorValue) Truth() starlark.Bool  { return false }
func (e *errorValue) Hash() (uint32, error) { return 0, errors.New("unhashable: error") }
func (e *errorValue) AttrNames() []string   { return []string{"kind", "status", "message", "target"} }

// Attr raises the failure itself when a script takes the error for the value it stands in for.
func (e *errorValue) Attr(name string) (starlark.Value, error) {
	switch name {
	case "kind":
		return starlark.String(umad.KindOf(e.Err)), nil
	case "status":
		if status := umad.StatusOf(e.Err); status != 0 {
			return smallInt(status), nil
		}
		return starlark.None, nil
	case "message":
		return starlark.String(e.Err.Error()), nil
	case "target":
		if e.Target == nil {
			return starlark.None, nil
		}
		return e.Target, nil
	}
	return nil, fmt.Errorf("no .%s, because of: %w", name, e.Err)
}

// isMissing reports whether v stands for something that should have been read and was not.
func isMissing(v starlark.Value) bool {
	e, ok := v.(*errorValue)
	return ok && umad.KindOf(e.Err) != umad.KindUnsupported
}
