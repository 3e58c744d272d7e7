package builtins

import (
	"context"
	"fmt"
	"strings"

	"go.starlark.net/starlark"
)

// Builtin is one predeclared function and its documentation.
type Builtin struct {
	Name    string
	Params  string // as in a def: `target, port = None`
	Doc     string // a sentence, then any details
	Example string // runs on the built-in fabric
	Fn      func(*Call) (starlark.Value, error)
}

// Call is one call of a builtin.
type Call struct {
	*Session
	Ctx    context.Context
	Thread *starlark.Thread
	Name   string
	Args   starlark.Tuple
	Kwargs []starlark.Tuple
}

// Value returns the builtin as a Starlark function.
func (b *Builtin) Value() *starlark.Builtin { return newFunction(b.Name, b.Fn) }

// newFunction makes a builtin or a method, whose errors all start with its name.
func newFunction(name string, fn func(*Call) (starlark.Value, error)) *starlark.Builtin {
	return starlark.NewBuiltin(name, func(thread *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
		t := taskOf(thread)
		result, err := fn(&Call{t.session, t.ctx, thread, name, args, kwargs})
		if _, fromCallee := err.(*starlark.EvalError); err != nil && !fromCallee && !strings.HasPrefix(err.Error(), name) { //nolint:errorlint // only a callee's own error keeps its traceback
			err = fmt.Errorf("%s: %w", name, err)
		}
		return result, err
	})
}

// Unpack reads the arguments as starlark.UnpackArgs does.
func (c *Call) Unpack(pairs ...any) error {
	return starlark.UnpackArgs(c.Name, c.Args, c.Kwargs, pairs...)
}

// unpackKnown is Unpack for a builtin that takes **fields too, which it returns.
func (c *Call) unpackKnown(pairs ...any) (fields []starlark.Tuple, err error) {
	var known []starlark.Tuple
	for _, keyword := range c.Kwargs {
		list := &fields
		for i := 0; i < len(pairs); i += 2 {
			if strings.TrimRight(pairs[i].(string), "?") == string(keyword[0].(starlark.String)) {
				list = &known
			}
		}
		*list = append(*list, keyword)
	}
	return fields, starlark.UnpackArgs(c.Name, c.Args, known, pairs...)
}

// wait runs work that blocks, letting pmap's other calls run meanwhile.
// The work may make new Starlark values, but must not touch any that a script can reach.
func (c *Call) wait(work func()) {
	if turn := taskOf(c.Thread).turn; turn != nil {
		turn.Unlock()
		defer turn.Lock()
	}
	work()
}

// await is wait for work that has a result.
func await[T any](c *Call, work func() (T, error)) (result T, err error) {
	c.wait(func() { result, err = work() })
	return result, err
}
