package builtins

import (
	"context"
	"io"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.starlark.net/starlark"

	"github.com/ibsh/ibsh/internal/client"
	"github.com/ibsh/ibsh/internal/fault"
)

func TestPanicsDoNotSkipDeferredCalls(t *testing.T) {
	for _, code := range []string{
		`broken(1)`, `broken([1, 2])`, `pmap(broken, [1, 2])`, `pmap(lambda _: pmap(broken, [[1], [2]]), [1, 2])`, `defer(broken, [1])`,
	} {
		var out strings.Builder
		s := simSession(t, "demo", client.Config{}, &out)
		names := s.Predeclared()
		names["broken"] = newFunction("broken", ofNodes(func(*Call, client.Target, starlark.Value) (starlark.Value, error) { panic("a bug") }))
		err := fault.Catch(func() error {
			_, err := run(t.Context(), s, names, `defer(print, "undone")`+"\n"+code)
			return err
		})
		if deferred := s.RunDeferred(t.Context()); err == nil {
			err = deferred
		}
		assert.ErrorContains(t, err, "please report it: a bug", code)
		assert.Equal(t, "undone\n", out.String(), code)
	}
}

// interrupter presses Ctrl-C at the first output.
type interrupter struct {
	interrupt func()
	written   int
}

func (w *interrupter) Write(p []byte) (int, error) {
	w.interrupt()
	w.written += len(p)
	return len(p), nil
}

func TestInterruptEndsLongOutput(t *testing.T) {
	for _, code := range []string{
		`print("x" * 999999)`, `printf("%s", "x" * 999999)`, `write_file("-", "x" * 999999)`, `show(discover().ports * 99)`,
		`show(sa_query("PathRecord") * 9)`, `show(get_routes().switches)`,
	} {
		ctx, cancel := context.WithCancel(t.Context())
		out := &interrupter{interrupt: cancel}
		s := simSession(t, "demo", client.Config{}, out)
		_, _ = run(ctx, s, s.Predeclared(), code)
		assert.Positive(t, out.written, code)
		assert.LessOrEqual(t, out.written, bufferSize, code)
		cancel()
	}
}

func TestInterruptKeepsTheOldFile(t *testing.T) {
	s := simSession(t, "demo", client.Config{}, io.Discard)
	require.NoError(t, os.WriteFile("kept", []byte("old"), 0o600))
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	require.Error(t, s.Files.write(ctx, "kept", func(w io.Writer) error {
		cancel()
		_, err := io.WriteString(w, "half")
		return err
	}))
	text, err := os.ReadFile("kept")
	require.NoError(t, err)
	assert.Equal(t, "old", string(text))
}

// Only the race detector can fail this for its purpose: values that calls share must not be read within wait.
func TestPmapCallsShareValuesSafely(t *testing.T) {
	s := simSession(t, "demo", client.Config{}, io.Discard)
	globals, err := run(t.Context(), s, s.Predeclared(), `
f, shared = discover(), {}
wrong = [struct(a = shared), table([shared]), report("", shared), shared]
def work(i):
    shared[i] = str(wrong[:3])[:9]
    get_nodeinfo(wrong)
    catch(get_routes, wrong)
    catch(trace_route, wrong[0], "node00001")
    get_mft(f.switches)
    show([get_counters(f.ports[i]), catch(find_peer, "leaf01/1"), discover(via = "sa").switches])
    return get_nodedesc("leaf01").description
names = set(pmap(work, range(8)))
`)
	require.NoError(t, err)
	assert.Equal(t, 1, starlark.Len(globals["names"]))
}
