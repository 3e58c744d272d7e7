package builtins

import (
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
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
