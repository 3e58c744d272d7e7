package builtins

import (
	"io"
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.starlark.net/starlark"

	"github.com/ibsh/ibsh/internal/client"
)

// A class that is missing from Classes works, but help and the reference page do not know it.
func TestEveryClassIsListed(t *testing.T) {
	registry, err := os.ReadFile("registry.go")
	require.NoError(t, err)
	files, err := filepath.Glob("*.go")
	require.NoError(t, err)
	declaration := regexp.MustCompile(`(?m)^(?:var |\t)(\w+) += Class\[`)
	for _, file := range files {
		text, err := os.ReadFile(file)
		require.NoError(t, err)
		for _, match := range declaration.FindAllSubmatch(text, -1) {
			assert.True(t, regexp.MustCompile(`&`+string(match[1])+`\b`).Match(registry), "%s is not in Classes", match[1])
		}
	}
}

func TestNoNameIsDeclaredTwice(t *testing.T) {
	declared := len(Modules) + len(Constants)
	for _, topic := range Topics {
		declared += len(topic.Builtins)
	}
	assert.Len(t, new(Session).Predeclared(), declared)
}

// Params is only text for help, so nothing else keeps it true.
func TestDocumentedKeywordsAreAccepted(t *testing.T) {
	s := simSession(t, "demo", client.Config{}, io.Discard)
	for _, topic := range Topics {
		for _, b := range topic.Builtins {
			if b.Params == "" || regexp.MustCompile(`(^| )\*\w`).MatchString(b.Params) {
				continue // what precedes *args is positional
			}
			for _, name := range keywordsOf(b, 0, nil) {
				_, err := starlark.Call(s.NewThread(t.Context()), b.Value(), nil, []starlark.Tuple{{name, starlark.None}})
				if err != nil && name != starlark.String("**fields") {
					assert.NotContains(t, err.Error(), "unexpected keyword")
				}
			}
		}
	}
}
