package builtins

import (
	"cmp"
	"encoding/xml"
	"errors"
	"slices"
	"strings"

	"go.starlark.net/starlark"

	"github.com/ibsh/ibsh/mad"
)

var testingBuiltins = []Builtin{
	{
		Name: "functions", Params: "prefix", Fn: functions,
		Doc: `Returns the functions of the calling file whose names start with prefix, in order, each as .name, .doc and .call.
At a file's top level it sees only those above it.`,
		Example: "def test_one(t):\n    pass\n\n" + `[f.name for f in functions("test_")]`,
	},
	{
		Name: "once", Params: "function, *args, **kwargs", Fn: once,
		Doc: `Returns a function that makes this call the first time, and repeats its result or failure after that.
Under pmap, other callers wait for the first.`,
		Example: `nodes = once(sa_query, "NodeRecord")` + "\n" + `pmap(lambda i: nodes()[i].lid, [0, 1])`,
	},
	{
		Name: "make_gid", Params: "prefix, guid", Fn: makeGID,
		Doc:     `Returns the GID with these upper and lower 64 bits.`,
		Example: `make_gid(0xfe80 << 48, get_nodeinfo("leaf01").port_guid)`,
	},
	{
		Name: "xml_escape", Params: "text", Fn: xmlEscape,
		Doc:     `Returns text as it can stand in an XML element or attribute.`,
		Example: `xml_escape("a < b")`,
	},
}

func functions(c *Call) (starlark.Value, error) {
	var prefix string
	if err := c.Unpack("prefix", &prefix); err != nil {
		return nil, err
	}
	var caller *starlark.Function
	if c.Thread.CallStackDepth() > 1 {
		caller, _ = c.Thread.DebugFrame(1).Callable().(*starlark.Function)
	}
	if caller == nil {
		return nil, errors.New("it must be called from a script")
	}
	var found []*starlark.Function
	for name, value := range caller.Globals() {
		if function, ok := value.(*starlark.Function); ok && function.Name() == name && strings.HasPrefix(name, prefix) {
			found = append(found, function)
		}
	}
	slices.SortFunc(found, func(a, b *starlark.Function) int { return cmp.Compare(a.Position().Line, b.Position().Line) })
	return listOf(found, func(f *starlark.Function) starlark.Value {
		summary, _, _ := strings.Cut(f.Doc(), "\n")
		return newStruct(starlark.StringDict{
			"name": starlark.String(f.Name()), "doc": starlark.String(summary), "call": f,
		})
	}), nil
}

func once(c *Call) (starlark.Value, error) {
	function, err := c.callee()
	if err != nil {
		return nil, err
	}
	args, kwargs := slices.Clone(c.Args[1:]), c.Kwargs // the interpreter reuses c.Args

	// Only one Starlark thread runs at a time, so these need no lock.
	var running *starlark.Thread
	var done chan struct{}
	var result starlark.Value
	var failure error
	return starlark.NewBuiltin(function.Name(), func(thread *starlark.Thread, b *starlark.Builtin, given starlark.Tuple, named []starlark.Tuple) (starlark.Value, error) {
		if err := starlark.UnpackPositionalArgs(b.Name(), given, named, 0); err != nil {
			return nil, err
		}
		call := &Call{Ctx: taskOf(thread).ctx, Thread: thread}
		switch finished := done; {
		case finished == nil:
			running, done = thread, make(chan struct{})
			defer close(done)
			result, failure = starlark.Call(thread, function, args, kwargs)
			if running = nil; call.Ctx.Err() != nil {
				done = nil // deferred functions may still need it
			}
		case running == thread:
			return nil, errors.New("once: the function calls itself")
		case running != nil:
			call.wait(func() {
				select {
				case <-finished:
				case <-call.Ctx.Done():
				}
			})
		}
		return result, cmp.Or(call.interrupted(), failure)
	}), nil
}

func makeGID(c *Call) (starlark.Value, error) {
	var prefix, guid uint64
	err := c.Unpack("prefix", &prefix, "guid", &guid)
	return starlark.String(mad.NewGID(prefix, guid).String()), err
}

func xmlEscape(c *Call) (starlark.Value, error) {
	var text string
	if err := c.Unpack("text", &text); err != nil {
		return nil, err
	}
	var escaped strings.Builder
	err := xml.EscapeText(&escaped, []byte(text))
	return starlark.String(escaped.String()), err
}
