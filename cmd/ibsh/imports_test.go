package main

import (
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// layers lists the shipped packages from the bottom up, as docs/architecture.md describes them.
var layers = strings.Fields(`internal/fault mad mad/opa format format/opastyle
	internal/fabric internal/routing internal/dumpfile internal/compare internal/healthpage
	internal/ibsim umad internal/sim/shape internal/sim internal/client internal/discover internal/change
	builtins stdlib scripts internal/shell cmd/ibsh`)

func TestImportsRunOneWay(t *testing.T) {
	const module = "github.com/ibsh/ibsh/"
	out, err := exec.Command("go", "list", "-deps", "-f", "{{.ImportPath}} {{join .Imports ` `}}", ".").Output()
	require.NoError(t, err)
	for line := range strings.Lines(string(out)) {
		paths := strings.Fields(line)
		name, ours := strings.CutPrefix(paths[0], module)
		if !ours {
			continue
		}
		require.Contains(t, layers, name)
		for _, path := range paths[1:] {
			if imported, ours := strings.CutPrefix(path, module); ours {
				assert.Less(t, slices.Index(layers, imported), slices.Index(layers, name), "%s imports %s", name, imported)
			}
		}
	}
}
