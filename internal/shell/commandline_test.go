package shell

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/ibsh/ibsh/builtins"
)

func FuzzCommandLine(f *testing.F) {
	const script = `
def main(a, b = arg(None, positional = True), n = arg(1, short = "n"), v = arg(False, short = "v"), p = [1], *rest):
    pass
`
	for _, seed := range []string{"x -vn0x10 --p 1,2 y z", "--timeout", "-- --json", "--n= -", "--help"} {
		f.Add(seed)
	}
	sh := newTestShell(f)
	f.Fuzz(func(t *testing.T, line string) {
		o, err := parseOptions(append([]string{"script"}, strings.Fields(line)...))
		if err == nil {
			err = sh.runScript(t.Context(), &source{name: "script", text: []byte(script)}, o.args[1:])
		}
		if err != nil {
			assert.ErrorAs(t, err, new(builtins.UsageError))
		}
	})
}
