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
// The simulator comes late, so that only the command line can choose it.
var layers = strings.Fields(`internal/fault mad mad/opa format format/opastyle
	internal/fabric internal/routing internal/dumpfile internal/compare internal/healthpage
	internal/ibsim umad internal/client internal/discover internal/change
	builtins stdlib scripts internal/sim/shape internal/sim internal/shell cmd/ibsh`)

func TestImportsRunOneWay(t *testing.T) {
	const module = "github.com/ibsh/ibsh/"
	out, err := exec.Command("go", "list", "-f", "{{.ImportPath}} {{join .Imports ` `}}", "../../...").Output()
	require.NoError(t, err)
	var shipped []string
	for line := range strings.Lines(string(out)) {
		paths := strings.Fields(line)
		name := strings.TrimPrefix(paths[0], module)
		if strings.HasPrefix(name, "test/") || strings.HasSuffix(name, "/gen") {
			continue
		}
		shipped = append(shipped, name)
		below := layers[:max(slices.Index(layers, name), 0)]
		for _, path := range paths[1:] {
			if imported, ours := strings.CutPrefix(path, module); ours {
				assert.Contains(t, below, imported, "%s imports it", name)
			}
		}
	}
	assert.ElementsMatch(t, layers, shipped)
}
