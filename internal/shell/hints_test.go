package shell

import (
	"context"
	"io"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.starlark.net/starlark"
)

func newTestShell(t testing.TB, words ...string) *shell {
	sh := newShell()
	var err error
	sh.options, err = parseOptions(words)
	require.NoError(t, err)
	require.NoError(t, sh.configure())
	sh.session.Stdout, sh.session.Stderr = io.Discard, io.Discard
	t.Cleanup(func() { sh.session.Client.Close() })
	return sh
}

// enter runs code as if it were typed at the prompt.
func (sh *shell) enter(code string) error {
	command := &source{name: "<input>", text: []byte(code), typed: true}
	return sh.run(func(ctx context.Context) error {
		return sh.evaluate(sh.session.NewThread(ctx), command, func(v starlark.Value) error { return sh.show(ctx, v) })
	})
}

// TestEveryHintIsReached guards against the interpreter's messages changing under the patterns.
func TestEveryHintIsReached(t *testing.T) {
	mistakes := []string{
		`print(f"{1}")`, "try:\n  pass", "import os", "def main(from = 1): pass", "raise Bad()", "class A: pass",
		`open("x")`, "1 is None", "def f():\n  global x", "del x", "def f():\n  yield 1", "sum(x for x in [])",
		"2 ** 8", "1 < 2 < 3", "assert True", `print "a"`, `"\d"`, `"%5d" % 1`, `"a".ljust(3)`, "[].sort()",
		`[c for c in "ab"]`, `re.search("a", "a").group(0)`, "json.dumps(1)", "isinstance(1, int)", "map(str, [])",
		"true", `__name__ == "__main__"`, "sys.argv", `os.system("ls")`,
		"get_portinfo(leaf01/7)", "get_portinfo leaf01", "discover?", "!ls", `record("NodeInfo")["node_guid"]`,
		"get_nodeinfo([]).node_guid", `catch(sa_query("none"))`, "frozen.append(1)", "frozen[0].clear()",
	}
	require.Len(t, mistakes, len(habits))
	sh := newTestShell(t)
	sh.globals["frozen"] = starlark.NewList([]starlark.Value{starlark.NewDict(0)})
	sh.globals["frozen"].Freeze()
	for i, code := range mistakes {
		err := sh.enter(code)
		require.Error(t, err, code)
		assert.Contains(t, sh.explain(err), "hint: "+habits[i].advice)
	}
}
