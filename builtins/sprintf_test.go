package builtins

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"go.starlark.net/starlark"
)

// FuzzSprintf checks that a bad format is an error, never Go's "%!" in the output.
func FuzzSprintf(f *testing.F) {
	for _, seed := range []string{"%016x %s", "%*d", "%-5.2f%r", "%1-2d%c", "%.*s", "%1.2.3d%d", "%"} {
		f.Add(seed, int64(-3))
	}
	f.Fuzz(func(t *testing.T, format string, n int64) {
		text, err := sprintf(format, starlark.Tuple{starlark.MakeInt64(n), starlark.MakeInt(7)})
		if err == nil {
			assert.NotRegexp(t, `%!.?\((BAD|NOVERB|int64|EXTRA|MISSING)`, text)
		}
	})
}
