package builtins

import (
	"io"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/ibsh/ibsh/internal/client"
)

func TestAListSaysWhoseEachResultIs(t *testing.T) {
	s := simSession(t, "demo", client.Config{}, io.Discard)
	for code, want := range map[string]string{
		`json.encode(get_nodedesc(["leaf01"]))`:                  `[{"target":"leaf01","description":"leaf01"}]`,
		`json.encode(table(get_nodedesc(["leaf01"])))`:           `[{"target":"leaf01","description":"leaf01"}]`,
		`json.encode(get_nodedesc([discover().node("leaf01")]))`: `[{"target":"leaf01","description":"leaf01"}]`,
		`json.encode(get_nodedesc("leaf01"))`:                    `{"description":"leaf01"}`,
		`json.encode(get_nodedesc([1]))`:                         `[{"target":1,`,
		`json.encode(get_nodedesc([0x2c90300a00000]))`:           `[{"target":"0x0002c90300a00000",`,
		`render(get_nodedesc([0x2c90300a00000]))`:                "\n0x0002c90300a00000 ",
		`render(get_mft(["leaf01", "leaf02"]), style = "dots")`:  "leaf02:\n",
	} {
		globals, err := run(t.Context(), s, s.Predeclared(), "text = "+code)
		require.NoError(t, err)
		assert.Contains(t, Str(globals["text"]), want, code)
	}
}
