//go:build peers

package peers

import (
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/ibsh/ibsh/test/harness"
)

func TestTransportsKeepTheContract(t *testing.T) {
	tests := filepath.Join(t.TempDir(), "umad.test")
	out, err := exec.Command("go", "test", "-c", "-o", tests, "../../umad").CombinedOutput()
	require.NoError(t, err, "%s", out)
	for name, c := range map[string]struct {
		backend   harness.Backend
		transport string
	}{
		"kernel on ibsim":               {harness.Device, "kernel"},
		"kernel on the built-in fabric": {harness.BuiltIn, "kernel"},
		"stock ibsim":                   {harness.StockIBSim, "ibsim"},
	} {
		t.Run(name, func(t *testing.T) {
			lab := startLab(t, harness.Config{Backend: c.backend})
			assert.Contains(t, lab.OK(tests, "-test.run=Conformance", "-test.v", "-test.timeout=5m", "-transport="+c.transport), "PASS: TestConformance/")
		})
	}
}

func TestOnDebianKernel(t *testing.T) {
	out, err := exec.Command("../kernel/run").CombinedOutput()
	require.NoError(t, err, "%s", out)
	t.Logf("%s", out)
}
