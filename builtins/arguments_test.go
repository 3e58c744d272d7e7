package builtins

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.starlark.net/starlark"
	"go.starlark.net/starlarkstruct"

	"github.com/ibsh/ibsh/internal/client"
	"github.com/ibsh/ibsh/internal/fabric"
	"github.com/ibsh/ibsh/internal/fault"
	"github.com/ibsh/ibsh/umad"
)

const oddValues = `
def looped(wrap):
    inner = []
    inner.append(wrap(inner))
    return inner[0]

f = discover()
write_fabric(f, "saved")
saved = load_fabric("saved")
odd = [
    None, True, -1, 0, 1, 3, 255, 256, 65535, 1 << 31, (1 << 32) - 1, (1 << 63) - 1, (1 << 64) - 1, 1 << 200, 0.5, float("nan"), float("inf"),
    "", "-", "/", "leaf01", "leaf01/0", "node00001", "0," * 70 + "1", "\x1b[2J\x00" + "\u00e9"[:1], "x" * 300, "PortInfo", "opa.PortInfo", b"", b"\xff" * 3000,
    [], [[]], [None], [""], [1, "leaf01", -1], [()], (), {}, {(1, 2): 3}, {"": 1, "_\x1b_": "\x1b"}, [{}], set([1]), range(3), len, lambda: 1, lambda x: x,
    struct(), [struct(a = [1])] * 3, looped(list), looped(lambda l: [l]), looped(lambda l: {"a": l}), looped(lambda l: struct(a = l)),
    looped(lambda l: table([l])), looped(lambda l: report(l, l)), table(["text"], "a"), catch(fail, "no"), [catch(fail, "no")],
    f, saved, f.switches[0], f.ports[0], f.links[0], saved.cas[0], saved.ports[:2], catch(get_routes, f), catch(get_routes, ["leaf01"]), get_lft("leaf01"), get_counters(1),
    get_portinfo(1), [get_portinfo(1)], sa_query("PortInfoRecord", sa_key = 1)[:2], catch(get_general_info, 1),
    expect_record("PortInfo"), [expect_record("NodeRecord")], expect_record("PortInfo", get_portinfo(1), m_key = None),
    record("Notice"), change("leaf01/3", "PortInfo", phys_state = "Disabled"),
]
`

// keySpellings are the fabric's M_Key in hex, in decimal and as quoted bytes.
var keySpellings = []string{"5ec2e75ec2e7", "104191198413543", `^\xc2\xe7^`}

// TestOddArguments calls each builtin as its example does, with each parameter in turn given each odd value.
// Nothing may panic, send a change, show the key or send an escape character to the terminal.
func TestOddArguments(t *testing.T) {
	for _, mode := range []string{"demo", "demo dry run", "opa dry run"} {
		t.Run(mode, func(t *testing.T) {
			spec, _, dryRun := strings.Cut(mode, " ")
			var changes atomic.Int64
			out := new(watchedOutput)
			s := simSession(t, spec+"+mkey=0x5ec2e75ec2e7", client.Config{
				Keys:   client.Keys{M: fabric.Keys{Default: 0x5ec2e75ec2e7}},
				DryRun: dryRun, Preview: func(change client.Change) { fmt.Fprint(out, new(Session).DescribeChange(change)) },
				Engine: umad.Options{Write: dryRun, Trace: func(sent bool, p umad.Packet) {
					if sent && !p.MAD.Method().IsRead() {
						changes.Add(1)
					}
				}},
			}, out)
			globals, err := run(t.Context(), s, s.Predeclared(), oddValues)
			require.NoError(t, err)
			odd := elements(globals["odd"].(*starlark.List))

			try := func(function starlark.Value, args starlark.Tuple, kwargs []starlark.Tuple) {
				ctx, cancel := context.WithTimeout(t.Context(), 20*time.Millisecond) // some sleep, or ask a LID that nobody has
				defer cancel()
				err := fault.Catch(func() error {
					result, err := starlark.Call(s.NewThread(ctx), function, args, kwargs)
					if err == nil {
						showEveryWay(t.Context(), s, result)
					}
					return err
				})
				if _, panicked := errors.AsType[*fault.Error](err); panicked || out.seen.Swap(false) || changes.Swap(0) > 0 {
					t.Errorf("%s with %.200s %.200s: %v", function, args, fmt.Sprint(kwargs), err)
				}
			}
			for _, v := range odd {
				showEveryWay(t.Context(), s, v)
				assert.False(t, out.seen.Swap(false), "%.200s", v)
				for _, method := range methods(v) {
					for _, w := range odd {
						try(method, starlark.Tuple{w}, nil)
						try(method, starlark.Tuple{w, w}, nil)
					}
				}
			}
			for name, module := range s.Predeclared() {
				if _, isModule := module.(*starlarkstruct.Module); isModule && name != "math" && name != "time" {
					for _, function := range methods(module) {
						for _, v := range odd {
							try(function, starlark.Tuple{v}, nil)
							try(function, starlark.Tuple{v, v}, nil)
						}
					}
				}
			}
			for _, topic := range Topics {
				for _, b := range topic.Builtins {
					args, kwargs := exampleCall(t.Context(), s, b)
					try(b.Value(), nil, nil)
					for _, v := range odd {
						for i := range len(args) + 1 {
							try(b.Value(), slices.Concat(args[:i], starlark.Tuple{v}, args[min(i+1, len(args)):]), kwargs)
						}
						for _, name := range keywordsOf(b, len(args), kwargs) {
							others := slices.DeleteFunc(slices.Clone(kwargs), func(pair starlark.Tuple) bool { return pair[0] == name })
							try(b.Value(), args, append(others, starlark.Tuple{name, v}))
						}
					}
				}
			}
			files, err := os.ReadDir(".")
			require.NoError(t, err)
			for _, file := range files {
				text, err := os.ReadFile(file.Name())
				require.NoError(t, err)
				assert.NotContains(t, string(text), keySpellings[0], file.Name())
			}
		})
	}
}

// watchedOutput notes what must never be printed.
type watchedOutput struct{ seen atomic.Bool }

func (w *watchedOutput) Write(p []byte) (int, error) {
	text := string(p)
	if strings.Contains(text, "\x1b") || slices.ContainsFunc(keySpellings, func(key string) bool { return strings.Contains(text, key) }) {
		w.seen.Store(true)
	}
	return len(p), nil
}

func showEveryWay(ctx context.Context, s *Session, v starlark.Value) {
	for _, style := range []Style{StyleText, StyleDots, StyleJSON} {
		_ = s.show(ctx, v, style) // it may refuse, but not panic
	}
	_, _ = v.Hash()
	_, _ = starlark.Equal(v, v)
	_ = s.print(ctx, v.String())
	if r, ok := v.(*Record); ok {
		bytes, _ := r.Attr("bytes")
		fmt.Fprintf(s.Stdout, "%x", string(bytes.(starlark.Bytes)))
	}
}

// methods lists the functions among the attributes of one of our values.
func methods(v starlark.Value) (functions []starlark.Value) {
	if object, ok := v.(starlark.HasAttrs); ok {
		for _, name := range object.AttrNames() {
			value, _ := object.Attr(name)
			if method, ok := value.(*starlark.Builtin); ok && method.Receiver() == nil {
				functions = append(functions, method)
			}
		}
	}
	return functions
}

// exampleCall returns the arguments that a builtin's example gives it.
func exampleCall(ctx context.Context, s *Session, b Builtin) (args starlark.Tuple, kwargs []starlark.Tuple) {
	names := s.Predeclared()
	names[b.Name] = newFunction(b.Name, func(c *Call) (starlark.Value, error) {
		args, kwargs = slices.Clone(c.Args), c.Kwargs
		return nil, errors.New("far enough")
	})
	_, _ = run(ctx, s, names, b.Example)
	return args, kwargs
}

// keywordsOf lists the parameters after the first few, and the fields that the example sets.
func keywordsOf(b Builtin, given int, kwargs []starlark.Tuple) (names []starlark.Value) {
	params := strings.Split(b.Params, ", ")
	for _, param := range params[min(given, len(params)):] {
		name, _, _ := strings.Cut(param, " ")
		names = append(names, starlark.String(name))
	}
	for _, pair := range kwargs {
		if !slices.Contains(names, pair[0]) {
			names = append(names, pair[0])
		}
	}
	return names
}
