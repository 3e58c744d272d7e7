package builtins

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/ibsh/ibsh/internal/client"
)

func TestShowPrintsWhatRenderReturns(t *testing.T) {
	for _, spec := range []string{"demo", "opa"} {
		var out strings.Builder
		s := simSession(t, spec, client.Config{}, &out)
		for _, list := range []string{
			`sa_query("NodeRecord")`, `get_portinfo([1, 2])`, `get_portinfo([1, "nowhere"])`, `[record("PortInfo")] * 2`, `[expect_record("PortInfo")]`,
			`[discover()]`, `discover().links`, `get_counters([1, 2])`, `[get_lft("leaf01")]`, `[1, [], {"a": [2]}]`,
		} {
			globals, err := run(t.Context(), s, s.Predeclared(), "list = "+list)
			require.NoError(t, err)
			for _, style := range []Style{StyleText, StyleDots, StyleJSON} {
				out.Reset()
				require.NoError(t, s.show(t.Context(), globals["list"], style))
				text, err := s.Render(globals["list"], style)
				require.NoError(t, err)
				assert.Equal(t, text, out.String(), list)
			}
		}
	}
}
