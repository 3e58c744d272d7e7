package builtins

import (
	"io"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/ibsh/ibsh/internal/client"
)

func TestLongListsAreMadeOnce(t *testing.T) {
	s := simSession(t, "demo", client.Config{}, io.Discard)
	const objects = "f = discover(); r = get_routes(f); survey = survey_routes(r)\n"
	for _, list := range []string{"f.ports", "f.switches", "f.links", "r.fabric.nodes", "survey.loads"} {
		globals, err := run(t.Context(), s, s.Predeclared(), objects+"a = "+list+"; b = "+list+"; list(a).pop()")
		require.NoError(t, err)
		assert.Same(t, globals["a"], globals["b"], list)

		_, err = run(t.Context(), s, s.Predeclared(), objects+list+".pop()")
		assert.ErrorContains(t, err, "frozen list", list)
	}
}

func TestFabricsDoNotShareTheirLists(t *testing.T) {
	s := simSession(t, "demo", client.Config{}, io.Discard)
	globals, err := run(t.Context(), s, s.Predeclared(), "a = discover().ports; b = discover().ports")
	require.NoError(t, err)
	assert.NotSame(t, globals["a"], globals["b"])
}
